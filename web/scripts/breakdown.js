// Lost graphics, and a tab that was killed. After either the game goes down to `low` for good.

import { fail } from "./cover.js";

/** Graphics that are lost twice in so many milliseconds would only be lost again. */
const SHORTEST_LIFE = 10_000;

/**
 * In the tab's own storage, which outlasts a reload. A browser may refuse that.
 * @param {"lost-at" | "is-lost" | "is-showing"} name
 * @param {number} value
 * @returns {number} the one before, or 0; NaN if it is refused
 */
function swapNote(name, value) {
  try {
    const before = Number(sessionStorage.getItem(`merels ${name}`));
    sessionStorage.setItem(`merels ${name}`, String(value));
    return before;
  } catch {
    return NaN;
  }
}

/**
 * A phone that runs out of memory reloads the tab with no word, but the tab never said goodbye.
 * @returns {boolean} whether this start follows a breakdown
 */
export function beginLife() {
  const [start] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const note = () => swapNote("is-showing", Number(!document.hidden));
  // A tab that is duplicated gets a copy of the notes too.
  const wasKilled = note() > 0 && start?.type === "reload";
  document.addEventListener("visibilitychange", note);
  addEventListener("pagehide", () => swapNote("is-showing", 0));
  return swapNote("is-lost", 0) > 0 || wasKilled;
}

let isLost = false;

/** The game is saved with every move, and a reload comes back to it. */
export function loseGraphics() {
  if (isLost) return;
  isLost = true;
  // A phone takes the graphics from a tab that is put aside, however little it draws.
  swapNote("is-lost", Number(!document.hidden));
  const life = Date.now() - swapNote("lost-at", Date.now());
  if (Number.isNaN(life) || life < SHORTEST_LIFE) return fail("noGraphics");
  if (document.hidden) document.addEventListener("visibilitychange", () => location.reload());
  else location.reload();
}
