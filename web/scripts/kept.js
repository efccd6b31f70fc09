// The caches in which the page keeps what it has fetched. `service-worker.js` has the same names.

import { VERSION } from "./contents.js";
import { SITE, addressOf } from "./site.js";

/** It has a "change" whenever a file has been kept. */
export const keeping = new EventTarget();

/**
 * @param {string} name
 * @returns {Promise<boolean>}
 */
export async function isKept(name) {
  return Boolean(await globalThis.caches?.match(addressOf(name)).catch(() => undefined));
}

/**
 * Where the browser keeps nothing, or is full, the file is fetched again next time.
 * @param {string} name
 * @param {Response} response It is not kept if its body fails.
 */
export async function keep(name, response) {
  try {
    const cache = await caches.open(name.startsWith("places/") ? `merels places ${SITE}` : `merels ${SITE} ${VERSION}`);
    await cache.put(addressOf(name), response);
    keeping.dispatchEvent(new Event("change"));
  } catch {
    return;
  }
}
