// Answers each job with its bytes, or with nothing if it has failed.

import { served } from "./computing.js";
import start from "./merels.js";

/** @type {Promise<unknown>} */
let instance;

addEventListener("message", async ({ data }) => {
  if (data.module) return void (instance = start({ module_or_path: data.module }));
  try {
    await instance;
    const bytes = served.work?.(data.work, data.input);
    postMessage(bytes, { transfer: bytes ? [bytes.buffer] : [] });
  } catch {
    postMessage(undefined);
  }
});
