// Files that the game fetches apart from its code: the places, their small pictures, and the indexes of the solutions.

import { isKept, keep } from "./kept.js";
import { addressOf, places, sizeOf } from "./site.js";
import { unpack } from "./unpacking.js";

/** The one that a new player sees. */
const FIRST_PLACE = "workshop";
/** It comes before the first move, and xz halves what gzip leaves of it. */
const PACKED = `places/${FIRST_PLACE}/meshes.bin`;

/** @type {Map<string, Promise<ArrayBuffer>>} */
const foreseen = new Map();

/**
 * What arrives whole is kept for playing offline.
 * @param {string} name
 * @returns {Promise<ArrayBuffer>}
 */
export async function download(name) {
  const response = await fetch(addressOf(name));
  if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
  const bytes = await response.arrayBuffer();
  if (bytes.byteLength !== sizeOf(name)) throw new Error("it is cut off");
  if (!(await isKept(name))) await keep(name, new Response(bytes));
  return bytes;
}

/**
 * @param {string} name
 * @returns {Promise<ArrayBuffer>}
 */
async function contents(name) {
  const bytes = await download(name);
  return name === PACKED ? unpack(new Blob([bytes]).stream(), (stream) => new Response(stream).arrayBuffer()) : bytes;
}

/** The place comes beside the game, and not only once the game has asked for it. */
export function foreseePlace() {
  const asked = new URLSearchParams(location.search).get("set")?.trim().toLowerCase();
  for (const name of places().get(asked ?? FIRST_PLACE) ?? []) {
    foreseen.set(name, contents(name));
    foreseen.get(name)?.catch(() => foreseen.delete(name));
  }
}

/**
 * @param {string} name
 * @returns {Promise<ArrayBuffer>}
 */
export function fetchShipped(name) {
  const bytes = foreseen.get(name) ?? contents(name);
  foreseen.delete(name);
  return bytes;
}
