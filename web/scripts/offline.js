// The copy for playing offline. The service worker keeps the game itself, and the page keeps the places.

import { loadEngine } from "./engine-loading.js";
import { isKept } from "./kept.js";
import { download } from "./shipped.js";
import { places } from "./site.js";
import { fetchAllTexts } from "./texts.js";

let isFetching = false;
let hasRegistered = true;

/** @returns {Promise<{ hasTheGame: boolean, places: number, isFetching: boolean } | undefined>} */
export async function surveyCopy() {
  if (!navigator.serviceWorker || !hasRegistered) return undefined;
  const whole = await Promise.all([...places().values()].map((files) => Promise.all(files.map(isKept))));
  const registration = await navigator.serviceWorker.getRegistration().catch(() => undefined);
  return { hasTheGame: Boolean(registration?.active), places: whole.filter((kept) => kept.every(Boolean)).length, isFetching };
}

/** The engine and the texts come first, so that the service worker finds them kept and does not fetch them again. */
export async function keepTheGame() {
  await loadEngine().catch(() => {});
  await fetchAllTexts();
  try {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    registration.update().catch(() => {});
  } catch (error) {
    // A page that may have no worker is played online.
    hasRegistered = !(error instanceof DOMException && error.name === "SecurityError");
  }
}

/**
 * One file at a time, so that the player's own downloads are hardly held up. One that fails costs only its place.
 * @param {() => void} onChange
 */
export async function keepThePlaces(onChange) {
  if (isFetching || !navigator.serviceWorker) return;
  isFetching = true;
  onChange();
  await keepTheGame();
  for (const name of hasRegistered ? [...places().values()].flat() : []) {
    if (!(await isKept(name))) await download(name).catch(() => {});
  }
  isFetching = false;
  onChange();
}
