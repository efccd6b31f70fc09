// Keeps one whole version of the site, for playing offline. `scripts/web` fills in its files.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const VERSION = "@VERSION@";
const FILES = "@FILES@".split(" ");
/** Several copies of the site may share an origin. */
const FAMILY = `merels ${worker.registration.scope} `;
const CACHE = FAMILY + VERSION;

async function fetchAll() {
  const page = await fetch("./", { cache: "reload" });
  // A host that is being updated may still give the page of another version.
  if (!(await page.clone().text()).includes(VERSION)) throw new Error("the page is of another version");
  const cache = await caches.open(CACHE);
  await cache.addAll([...FILES, new Request("manifest.json", { cache: "reload" })]);
  await cache.put("./", page);
}

async function dropOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Not while another tab is open, since that still needs the old version's files.
 * @param {MessagePort | undefined} refusal
 */
async function takeOver(refusal) {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const ours = tabs.filter((tab) => tab.url.startsWith(worker.registration.scope));
  if (ours.length > 1) refusal?.postMessage("not yet");
  else await worker.skipWaiting();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const file = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  return (await caches.match(file, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(fetchAll()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
worker.addEventListener("message", (event) => event.waitUntil(takeOver(event.ports[0])));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
