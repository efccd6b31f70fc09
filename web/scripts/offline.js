// The page's side of the service worker.

/** After the game is ready, so that its files come from the browser's cache and not a second time. */
export async function keepForOffline() {
  try {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    await registration.update();
  } catch {
    // A page that may have no worker is played online.
  }
}
