// Fetches a packed WebAssembly module, which is unpacked and compiled as it arrives. It is then kept
// unpacked under the same address, so that a later visit has only to compile it.

import { keep } from "./kept.js";
import { addressOf, sizeOf } from "./site.js";

const UNPACKED = { headers: { "Content-Type": "application/wasm" } };

/**
 * @param {Worker} worker
 * @param {(bytes: number) => void} onArrival
 * @returns {TransformStream<Uint8Array, Uint8Array>}
 */
function unpacking(worker, onArrival) {
  let isWhole = false;
  return new TransformStream({
    start: (stream) => (worker.onerror = (event) => stream.error(new Error(event.message))),
    async transform(part, stream) {
      onArrival(part.length);
      worker.postMessage(part);
      const { data } = await new Promise((answered) => (worker.onmessage = answered));
      if (!data) throw new Error("it is damaged");
      isWhole = data.isWhole;
      stream.enqueue(data.bytes);
    },
    flush: (stream) => void (isWhole || stream.error(new Error("it is cut off"))),
  });
}

/**
 * @param {string} name
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<WebAssembly.Module>}
 */
export async function fetchModule(name, onProgress) {
  const response = await fetch(addressOf(name));
  if (!response.ok || !response.body) throw new Error(`${response.status} ${response.statusText}`);
  if (response.headers.get("Content-Type") === UNPACKED.headers["Content-Type"]) return WebAssembly.compileStreaming(response);
  // In a worker, since the decoder would never give its memory back.
  const worker = new Worker(new URL("unpacking-worker.js", import.meta.url), { type: "module" });
  let arrived = 0;
  const stream = response.body.pipeThrough(unpacking(worker, (bytes) => onProgress?.((arrived += bytes) / sizeOf(name))));
  try {
    const [toCompile, toKeep] = stream.tee().map((copy) => new Response(copy, UNPACKED));
    const [module] = await Promise.all([WebAssembly.compileStreaming(toCompile), keep(name, toKeep)]);
    return module;
  } finally {
    worker.terminate();
  }
}
