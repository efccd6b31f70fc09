// The shards of the solution that are kept between visits. Where the browser keeps none, they are fetched again.

/** Of about 12.5 kB each. */
const MOST_SHARDS = 4000;
const BEFORE_TRIMMING_MILLISECONDS = 5000;

/** @type {Promise<Cache | undefined> | undefined} */
let opened;
let trimming = 0;
let site = "";

/**
 * A worker's scripts are held in memory, and cannot tell the site from their own address.
 * @param {string} address
 */
export function useSite(address) {
  site = address;
}

/** @returns {Promise<Cache | undefined>} */
function shelf() {
  return (opened ??= (async () => caches.open(`merels shards ${site}`))().catch(() => undefined));
}

/**
 * @param {string} name
 * @returns {string}
 */
export function addressOfShard(name) {
  return `${site}solution/${name}`;
}

/**
 * @param {string} name
 * @returns {Promise<Response | undefined>}
 */
export async function findShard(name) {
  return (await shelf())?.match(addressOfShard(name)).catch(() => undefined);
}

/**
 * @param {string} name
 * @param {Uint8Array} [bytes] With none, it is taken off the shelf.
 */
export async function shelve(name, bytes) {
  const [cache, address] = [await shelf(), addressOfShard(name)];
  clearTimeout(trimming);
  trimming = setTimeout(trim, BEFORE_TRIMMING_MILLISECONDS);
  await (bytes ? cache?.put(address, new Response(/** @type {BodyInit} */ (bytes))) : cache?.delete(address))?.catch(() => {});
}

/** The oldest go. */
async function trim() {
  const cache = await shelf();
  const kept = (await cache?.keys()) ?? [];
  await Promise.all(kept.slice(0, -MOST_SHARDS).map((request) => cache?.delete(request)));
}
