// A worker's side of the published solutions: getting their shards. The engine checks each.

import { addressOfShard, findShard } from "./shelf.js";
import { program, report } from "./serving.js";

/**
 * Those that have come from the host, and are not kept yet.
 * @type {Set<string>}
 */
const fresh = new Set();

/** @returns {Uint8Array | undefined} */
export function indexes() {
  return program.indexes;
}

/**
 * @param {string} name
 * @param {number} milliseconds
 * @returns {Promise<Uint8Array>}
 */
export async function fetchShard(name, milliseconds) {
  let response = await findShard(name);
  if (!response) {
    // The browser's own cache would hold a second copy, and keep a damaged one.
    response = await fetch(addressOfShard(name), { cache: "no-store", signal: AbortSignal.timeout(milliseconds) });
    if (!response.ok) throw new Error(`status ${response.status}`);
    fresh.add(name);
  }
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * A search cannot wait for a promise. Only the service worker can give it a shard that is kept.
 * @param {string} name
 * @param {number} milliseconds
 * @returns {Uint8Array}
 */
export function fetchShardNow(name, milliseconds) {
  const request = new XMLHttpRequest();
  request.open("GET", addressOfShard(name), false);
  request.setRequestHeader("Cache-Control", "no-cache");
  Object.assign(request, { responseType: "arraybuffer", timeout: milliseconds });
  request.send();
  if (request.status !== 200) throw new Error(`status ${request.status}`);
  fresh.add(name);
  return new Uint8Array(request.response);
}

/**
 * The page does it, since a worker may be ended at any moment.
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function keepShard(name, bytes) {
  if (fresh.delete(name)) report({ kind: "shard", name, bytes: bytes.slice() });
}

/** @param {string} name */
export function forgetShard(name) {
  fresh.delete(name);
  report({ kind: "damaged", name });
}
