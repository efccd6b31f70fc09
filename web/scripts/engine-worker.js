// A web worker that answers questions for the engine.

import start, { adopt, answer } from "./engine.js";
import { program, report } from "./serving.js";
import { useSite } from "./shelf.js";

/**
 * @typedef {{ scripts: string, site: string, module: WebAssembly.Module, indexes?: Uint8Array }} Start
 * @typedef {{ question: Uint8Array, files: [string, Uint8Array][] }} Job
 */

/** @type {ReturnType<typeof start>} */
let instance;

/** @param {unknown} error */
function fail(error) {
  report({ kind: "done", failure: program.panic ?? String(error), memoryBytes: 0 });
}

/** @param {Job} job */
async function run({ question, files }) {
  const { memory } = await instance;
  for (const [path, bytes] of files) adopt(path, bytes);
  const began = performance.now();
  await answer(question);
  performance.clearMeasures();
  performance.measure("job", { start: began });
  report({ kind: "done", memoryBytes: memory.buffer.byteLength });
}

/** @param {Start | Job} message */
export function hear(message) {
  if ("question" in message) return void run(message).catch(fail);
  program.indexes = message.indexes;
  useSite(message.site);
  instance = start({ module_or_path: message.module });
  // The first job hears of it.
  instance.catch(() => {});
}

// A panic after a job has waited for something rejects no promise.
addEventListener("error", (event) => {
  event.preventDefault();
  fail(event.error);
});
