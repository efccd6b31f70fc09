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
 * A worker unpacks it, since the decoder would never give its memory back.
 * @template T
 * @param {ReadableStream<Uint8Array>} packed
 * @param {(unpacked: ReadableStream<Uint8Array>) => Promise<T>} use
 * @param {(bytes: number) => void} [onArrival]
 * @returns {Promise<T>}
 */
export function unpack(packed, use, onArrival = () => {}) {
  const worker = new Worker(new URL("unpacking-worker.js", import.meta.url), { type: "module" });
  return use(packed.pipeThrough(unpacking(worker, onArrival))).finally(() => worker.terminate());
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
  /** @type {(stream: ReadableStream<Uint8Array>) => Promise<WebAssembly.Module>} */
  const compileAndKeep = async (stream) => {
    const [toCompile, toKeep] = stream.tee().map((copy) => new Response(copy, UNPACKED));
    const [module] = await Promise.all([WebAssembly.compileStreaming(toCompile), keep(name, toKeep)]);
    return module;
  };
  let arrived = 0;
  return unpack(response.body, compileAndKeep, (bytes) => onProgress?.((arrived += bytes) / sizeOf(name)));
}
