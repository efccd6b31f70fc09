// How finely the screen is drawn, and keeping it awake.

/** More would double a phone's memory for a difference that is hard to see. */
const GREATEST_DENSITY = 2;

/** The window library has no setting for it, so it is shown a screen that is no denser. */
export function capDensity() {
  if (devicePixelRatio <= GREATEST_DENSITY) return;
  Object.defineProperty(window, "devicePixelRatio", { value: GREATEST_DENSITY });
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
}

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let hold;
let isWanted = false;

function renewHold() {
  hold = Promise.resolve(hold).then(async (held) => {
    if (!isWanted) return void (await held?.release());
    return held && !held.released ? held : navigator.wakeLock?.request().catch(() => undefined);
  });
}

/**
 * A browser lets go whenever the tab is hidden, and WebKit grants a hold only after a gesture.
 * @param {boolean} wish
 */
export function holdScreen(wish) {
  isWanted = wish;
  document.addEventListener("visibilitychange", renewHold);
  addEventListener("pointerup", renewHold, true);
  addEventListener("keydown", renewHold, true);
  renewHold();
}
