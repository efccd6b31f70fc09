// Answers each part of a packed module with what it unpacks to, and a fault with nothing.

import start, { Unpacker } from "./unpacker.js";

// As bytes, since a host need not know the type of such a file.
const program = fetch(new URL("unpacker_bg.wasm", import.meta.url)).then((response) => response.arrayBuffer());
const unpacker = start({ module_or_path: program }).then(Unpacker.begin);

addEventListener("message", async (/** @type {MessageEvent<Uint8Array>} */ { data }) => {
  try {
    const bytes = (await unpacker).push(data);
    postMessage({ bytes, isWhole: (await unpacker).isWhole() }, { transfer: [bytes.buffer] });
  } catch {
    postMessage(undefined);
  }
});
