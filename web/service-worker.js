// Keeps the core of each version of the site, for playing offline. `scripts/web` fills in its files.
// Whichever worker is active starts the newest, since a browser may take minutes to swap two workers.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const VERSION = "@VERSION@";
/** All that the game needs but its places, which the page keeps. */
const CORE = "@CORE@".split(" ");
/** Each is named by its place and its hash. */
const PLACE_FOLDERS = "@PLACE_FOLDERS@".split(" ");
/** Several copies of the site may share an origin. */
const FAMILY = `merels ${worker.registration.scope} `;
const CACHE = FAMILY + VERSION;
const PLACES_CACHE = `merels places ${worker.registration.scope}`;
/** For the files whose addresses are the same in every version. */
const START_CACHE = `merels start ${worker.registration.scope}`;

/** What a place needs on `low`. */
const SMALL_FILES = "@SMALL_FILES@".split(" ");
/** Firefox ends an installation after a minute. */
const PATIENCE_FOR_PLACES = 20_000;

/** A place that another version has kept is fetched again if it has changed, or this version would lack it offline. */
async function renewPlaces() {
  const others = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
  const kept = others.flat().map(({ url }) => url).filter((url) => url.startsWith(worker.registration.scope));
  const cache = await caches.open(PLACES_CACHE);
  for (const folder of PLACE_FOLDERS) {
    const copies = kept.filter((url) => url.includes(`/${folder.split(".")[0]}`));
    if (copies.length === 0 || copies.some((url) => url.includes(`/${folder}/`))) continue;
    await Promise.allSettled(SMALL_FILES.map((file) => cache.add(`${folder}/${file}`)));
  }
}

/** File by file, so that a browser which loses patience goes on next time from where it was. */
async function keepCore() {
  const page = await fetch("./", { cache: "reload" });
  // A host that is being updated may still give the page of another version.
  if (!(await page.clone().text()).includes(VERSION)) throw new Error("the page is of another version");
  const cache = await caches.open(CACHE);
  await Promise.all(CORE.map(async (file) => (await cache.match(file, { ignoreVary: true })) ?? cache.add(file)));
  await Promise.race([renewPlaces(), new Promise((late) => setTimeout(late, PATIENCE_FOR_PLACES))]);
  const start = await caches.open(START_CACHE);
  await start.addAll(["manifest.json", "worker.js"].map((file) => new Request(file, { cache: "reload" })));
  // Last, so that no page starts before all of its files are here.
  await start.put("./", page);
}

/** A worker becomes active once every tab of the one before has closed, so none needs their files. */
async function dropOlderVersions() {
  for (const name of await caches.keys()) {
    if (name === CACHE) break;
    if (name.startsWith(FAMILY)) await caches.delete(name);
  }
  const places = await caches.open(PLACES_CACHE);
  for (const request of await places.keys()) {
    if (!PLACE_FOLDERS.some((folder) => request.url.includes(`/${folder}/`))) await places.delete(request);
  }
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const file = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  return (await caches.match(file, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepCore()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderVersions()));
// A shard that is asked for like this has been looked for in the caches already.
worker.addEventListener("fetch", (event) => event.request.cache === "no-store" || event.respondWith(answer(event.request)));
