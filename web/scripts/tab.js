// The tab itself: its address, and what it shows beside the canvas.

import { beginLife } from "./breakdown.js";
import { isStopped, noteSaving, uncover } from "./cover.js";
import { pagesBeforeReload } from "./history.js";
import { showElements } from "./mirror.js";
import { writeLines } from "./page.js";

/**
 * @typedef {object} Tab As in `platform/tab.rs`.
 * @property {boolean} isReady
 * @property {string} language
 * @property {import("./mirror.js").Widget[]} elements
 * @property {string[]} status
 * @property {string[]} moves
 * @property {string[]} alerts
 * @property {boolean} isSaved
 */

/** @type {(value?: unknown) => void} */
let beReady = () => {};
export const readiness = new Promise((resolve) => (beReady = resolve));

/** @returns {{ site: string, query: string, fragment: string, server: string, pages: object[], hasBrokenDown: boolean }} */
export function address() {
  const { origin, pathname, search, hash } = location;
  const named = document.querySelector("meta[name=merels-server]")?.getAttribute("content");
  const [site, server] = [origin + pathname, named ? new URL(named, location.href).href : ""];
  return { site, query: search.slice(1), fragment: hash, server, pages: pagesBeforeReload(), hasBrokenDown: beginLife() };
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
}

export function reload() {
  location.reload();
}
