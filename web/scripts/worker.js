// A web worker: another instance of the game's program, which does jobs for the page.

import start from "./merels.js";
import { program, report } from "./serving.js";

/**
 * @typedef {{ module: WebAssembly.Module, indexes?: Uint8Array }} Start
 * @typedef {{ work: number, input: Uint8Array, files: [string, Uint8Array][] }} Job
 */

/** @type {ReturnType<typeof start>} */
let instance;

/** @param {unknown} error */
function fail(error) {
  report({ kind: "done", failure: program.panic ?? String(error), memoryBytes: 0 });
}

/** @param {Job} job */
async function run({ work, input, files }) {
  const { memory } = await instance;
  for (const [path, bytes] of files) program.adopt?.(path, bytes);
  const began = performance.now();
  await program.work?.(work, input);
  performance.clearMeasures();
  performance.measure("job", { start: began });
  report({ kind: "done", memoryBytes: memory.buffer.byteLength });
}

addEventListener("message", (/** @type {MessageEvent<Start | Job>} */ { data }) => {
  if ("work" in data) return void run(data).catch(fail);
  program.indexes = data.indexes;
  instance = start({ module_or_path: data.module });
  // The first job hears of it.
  instance.catch(() => {});
});

// A panic after a job has waited for something rejects no promise.
addEventListener("error", (event) => {
  event.preventDefault();
  fail(event.error);
});
