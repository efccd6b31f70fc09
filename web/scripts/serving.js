// A web worker's side: what the program calls when it finds itself in one.

/**
 * @typedef {{ kind: "answer", bytes: Uint8Array, isUrgent: boolean }
 *   | { kind: "file", path: string, bytes: Uint8Array }
 *   | { kind: "shard", name: string, bytes: Uint8Array }
 *   | { kind: "damaged", name: string }
 *   | { kind: "done", failure?: string, memoryBytes: number }} Report
 */

/**
 * @type {{
 *   work?: (work: number, input: Uint8Array) => Promise<void> | undefined,
 *   adopt?: (path: string, bytes: Uint8Array) => void,
 *   indexes?: Uint8Array,
 *   panic?: string,
 * }}
 */
export const program = {};

/** @param {Report} message */
export function report(message) {
  postMessage(message, { transfer: "bytes" in message ? [message.bytes.buffer] : [] });
}

/** @returns {boolean} */
export function isInWorker() {
  return typeof document === "undefined";
}

/**
 * @param {typeof program.work} work
 * @param {typeof program.adopt} adopt
 */
export function serve(work, adopt) {
  Object.assign(program, { work, adopt });
}

/**
 * @param {Uint8Array} bytes
 * @param {boolean} isUrgent
 */
export function tell(bytes, isUrgent) {
  report({ kind: "answer", bytes: bytes.slice(), isUrgent });
}

/**
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function keepFile(path, bytes) {
  report({ kind: "file", path, bytes: bytes.slice() });
}

/** @param {string} cause */
export function notePanic(cause) {
  program.panic = cause;
}
