// A web worker: another instance of the game's program, which does jobs for the page.

import start from "./merels.js";
import { program, report } from "./serving.js";

/** @typedef {{ module: WebAssembly.Module, work: number, input: Uint8Array, files: [string, Uint8Array][] }} Job */

addEventListener("message", async (/** @type {MessageEvent<Job>} */ { data }) => {
  try {
    // For a later job this only gives the same instance again.
    const { memory } = await start({ module_or_path: data.module });
    for (const [path, bytes] of data.files) program.adopt?.(path, bytes);
    const began = performance.now();
    program.work?.(data.work, data.input);
    performance.clearMeasures();
    performance.measure("job", { start: began });
    report({ kind: "done", memoryBytes: memory.buffer.byteLength });
  } catch (error) {
    report({ kind: "done", failure: program.panic ?? String(error), memoryBytes: 0 });
  }
});
