// What the engine calls in its worker, to reach the page.

/**
 * @typedef {{ kind: "answer", bytes: Uint8Array, isUrgent: boolean }
 *   | { kind: "file", path: string, bytes: Uint8Array }
 *   | { kind: "shard", name: string, bytes: Uint8Array }
 *   | { kind: "damaged", name: string }
 *   | { kind: "done", failure?: string, memoryBytes: number }} Report
 */

/** @type {{ indexes?: Uint8Array, panic?: string }} */
export const program = {};

/** @param {Report} message */
export function report(message) {
  postMessage(message, { transfer: "bytes" in message ? [message.bytes.buffer] : [] });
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
