// The tab itself: its address, what it shows beside the canvas, and its screen.

import { fail, isStopped, noteSaving, uncover } from "./cover.js";
import { showElements } from "./mirror.js";
import { element, writeLines } from "./page.js";

/**
 * @typedef {object} Tab As in `platform/tab.rs`.
 * @property {boolean} isReady
 * @property {string} language
 * @property {import("./mirror.js").Widget[]} elements
 * @property {string[]} status
 * @property {string[]} moves
 * @property {string[]} alerts
 * @property {string} [game]
 * @property {boolean} isSaved
 */

/** Graphics that are lost twice in so many milliseconds would only be lost again. */
const SHORTEST_LIFE = 10_000;

/** @type {(value?: unknown) => void} */
let beReady = () => {};
export const readiness = new Promise((resolve) => (beReady = resolve));

/** @returns {{ site: string, query: string, fragment: string, game?: string }} */
export function address() {
  const { origin, pathname, search, hash } = location;
  return { site: origin + pathname, query: search.slice(1), fragment: hash, game: history.state?.game };
}

/** @param {Tab} tab */
export function showTab(tab) {
  if (!tab.isReady || isStopped()) return;
  uncover();
  beReady();
  noteSaving(tab.isSaved);
  document.documentElement.lang = tab.language;
  showElements(tab.elements);
  writeLines("status", tab.status);
  writeLines("moves", tab.moves);
  writeLines("alert", tab.alerts);
  if (tab.game !== history.state?.game) history.replaceState({ ...history.state, game: tab.game }, "");
}

export function reload() {
  location.reload();
}

/** The game is saved with every move, and a reload comes back to it. */
export function loseGraphics() {
  if (Date.now() - (history.state?.lostAt ?? 0) < SHORTEST_LIFE) return fail("noGraphics");
  history.replaceState({ ...history.state, lostAt: Date.now() }, "");
  if (document.hidden) document.addEventListener("visibilitychange", reload);
  else reload();
}

export function watchGraphics() {
  element("board").addEventListener("webglcontextlost", loseGraphics);
}

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let screenHold;

/** @param {boolean} isWanted */
export function holdScreen(isWanted) {
  screenHold?.then((hold) => hold?.release());
  screenHold = isWanted ? navigator.wakeLock?.request().catch(() => undefined) : undefined;
  // A browser lets go whenever the tab is hidden.
  document.onvisibilitychange = () => document.hidden || holdScreen(isWanted);
}
