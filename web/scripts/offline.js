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
