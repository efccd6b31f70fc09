// Keeps whole versions of the site, for playing offline. `scripts/web` fills in its files.
// Whichever worker is active starts the newest, since a browser may take minutes to swap two workers.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const VERSION = "@VERSION@";
const FILES = "@FILES@".split(" ");
/** Several copies of the site may share an origin. */
const FAMILY = `merels ${worker.registration.scope} `;
const CACHE = FAMILY + VERSION;
/** For the page and the manifest, whose addresses are the same in every version. */
const START_CACHE = `merels start ${worker.registration.scope}`;

async function fetchAll() {
  const page = await fetch("./", { cache: "reload" });
  // A host that is being updated may still give the page of another version.
  if (!(await page.clone().text()).includes(VERSION)) throw new Error("the page is of another version");
  await (await caches.open(CACHE)).addAll(FILES);
  const start = await caches.open(START_CACHE);
  await start.add(new Request("manifest.json", { cache: "reload" }));
  // Last, so that no page starts before all of its files are here.
  await start.put("./", page);
}

/** A worker becomes active once every tab of the one before has closed, so none needs their files. */
async function dropOlderVersions() {
  for (const name of await caches.keys()) {
    if (name === CACHE) break;
    if (name.startsWith(FAMILY)) await caches.delete(name);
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

worker.addEventListener("install", (event) => event.waitUntil(fetchAll()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderVersions()));
// A shard that is asked for like this has been looked for in the caches already.
worker.addEventListener("fetch", (event) => event.request.cache === "no-store" || event.respondWith(answer(event.request)));
