// The game listens to its canvas alone. What lands on the unseen elements above it is passed down.

import { isStopped } from "./cover.js";
import { element } from "./page.js";

/** With Ctrl or Cmd, these are the game's. The browser keeps all others, and its Tab. */
const COMMAND_KEYS = /^(Key[COSYZ]|Arrow.*|Control.*|Meta.*|Shift.*)$/;

/**
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function isForTheGame({ key, code, ctrlKey, metaKey, altKey, target, isComposing }) {
  if (target instanceof HTMLInputElement) return !isComposing && (key === "Enter" || key === "Escape");
  if (isStopped() || key === "Tab" || /^F\d+$/.test(key) || (altKey && key.length > 1)) return false;
  const isCommand = (ctrlKey || metaKey) && !altKey;
  return !isCommand || COMMAND_KEYS.test(code) || /^[cosyz]$/i.test(key);
}

/**
 * Those that the game takes to be down: their codes, and their keys.
 * @type {Map<string, string>}
 */
const modifiers = new Map();

/**
 * After Ctrl+Tab, another tab hears of the release.
 * @param {KeyboardEvent} event
 */
function releaseModifiers(event) {
  for (const [code, key] of modifiers) {
    if (event.getModifierState(key)) continue;
    modifiers.delete(code);
    element("board").dispatchEvent(new KeyboardEvent("keyup", { code, key }));
  }
  if (event.type === "keydown" && /^(Control|Meta|Shift)$/.test(event.key)) modifiers.set(event.code, event.key);
}

/** @param {KeyboardEvent} event */
function forwardKey(event) {
  if (!event.isTrusted && event.target === element("board")) return;
  event.stopPropagation();
  releaseModifiers(event);
  // A release always goes on, or a modifier would stay down.
  const isWanted = isForTheGame(event);
  if (isWanted) event.preventDefault();
  if (isWanted || event.type === "keyup") element("board").dispatchEvent(new KeyboardEvent(event.type, event));
}

/** @param {PointerEvent} event */
function forwardPointer(event) {
  if (event.target instanceof HTMLInputElement) return;
  // The game reads a move from the list of those that it stands for. These have no target, so nothing
  // would take the safe area off their place.
  const { left, top } = element("board").getBoundingClientRect();
  const part = Object.defineProperties(new PointerEvent(event.type, event), {
    clientX: { value: event.clientX - left },
    clientY: { value: event.clientY - top },
  });
  const move = Object.assign(event, { coalescedEvents: [new PointerEvent(event.type, part)] });
  element("board").dispatchEvent(new PointerEvent(event.type, move));
  if (event.type === "pointerdown" && event.isTrusted) element("board").setPointerCapture(event.pointerId);
}

export function forwardInput() {
  const [board, mirror] = [element("board"), element("mirror")];
  addEventListener("keydown", forwardKey, true);
  addEventListener("keyup", forwardKey, true);
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    mirror.addEventListener(type, forwardPointer);
  }
  mirror.addEventListener("wheel", (event) => board.dispatchEvent(new WheelEvent("wheel", event)), { passive: true });
  // A press leaves the focus with the canvas, where the game draws no ring.
  mirror.addEventListener("mousedown", (event) => {
    if (event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    board.focus();
  });
  // A tap's mouse events come late, and must not take the focus from a field that it has just opened.
  let isTouch = false;
  addEventListener("pointerdown", (event) => (isTouch = event.pointerType === "touch"), true);
  /** @param {MouseEvent} event */
  const keepTheField = (event) => {
    if (!isTouch || event.target instanceof HTMLInputElement || !(document.activeElement instanceof HTMLInputElement)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("mousedown", keepTheField, true);
  // To the game, its own elements are no outside.
  /** @param {FocusEvent | PointerEvent} event */
  const keepInside = (event) => {
    if (event.relatedTarget instanceof Node && mirror.contains(event.relatedTarget)) event.stopPropagation();
  };
  addEventListener("blur", keepInside, true);
  addEventListener("pointerout", keepInside, true);
  for (const type of ["wheel", "contextmenu", "gesturestart"]) {
    addEventListener(type, (event) => event.target instanceof HTMLInputElement || event.preventDefault(), { passive: false });
  }
}
