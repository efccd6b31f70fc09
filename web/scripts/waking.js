// Brings about a frame. A hidden tab gets it when it shows again.

let alarm = () => {};
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** @param {() => void} sound */
export function setAlarm(sound) {
  alarm = sound;
}

export function wake() {
  if (!document.hidden) alarm();
}

/** @param {number} milliseconds */
export function wakeIn(milliseconds) {
  clearTimeout(timer);
  timer = setTimeout(wake, milliseconds);
}

let isWatchingGamepads = false;

/**
 * A gamepad sends no events, and the game looks at it only during a frame.
 * @param {string} before
 */
function watchGamepads(before) {
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  const state = pads.map((pad) => [pad.buttons.map((button) => button.pressed), pad.axes.map((axis) => axis.toFixed(1))]).join();
  if (state !== before) wake();
  isWatchingGamepads = pads.length > 0;
  if (isWatchingGamepads) requestAnimationFrame(() => watchGamepads(state));
}

export function listenForWakers() {
  document.addEventListener("visibilitychange", wake);
  addEventListener("gamepadconnected", () => isWatchingGamepads || watchGamepads(""));
}
