// The page's side of the service worker. A page that may have none is played online.

/** @returns {ServiceWorkerContainer | undefined} */
function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/** After the game is ready, so that its files come from the browser's cache and not a second time. */
export function keepForOffline() {
  serviceWorkers()
    ?.register("service-worker.js")
    .then((registration) => registration.update())
    .catch(() => {});
}

/**
 * A version that was fetched during an earlier visit takes over now, before any game has begun.
 * @returns {Promise<void>} never, if the page is about to reload
 */
export async function takeUpNewVersion() {
  const workers = serviceWorkers();
  const waiting = workers?.controller && (await workers.getRegistration())?.waiting;
  if (!workers || !waiting) return;
  await new Promise((goOn) => {
    const reload = () => location.reload();
    workers.addEventListener("controllerchange", reload);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => goOn(workers.removeEventListener("controllerchange", reload));
    waiting.postMessage("take over", [port2]);
  });
}
