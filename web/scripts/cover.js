// What lies over the canvas while the game loads, or once it cannot go on.

import { element, writeLines } from "./page.js";
import { say } from "./words.js";

let hasFailed = false;
let isGameSaved = false;

/** @param {boolean} isSaved */
export function noteSaving(isSaved) {
  isGameSaved = isSaved;
}

/**
 * @param {"downloading" | "preparing"} stage
 * @param {number} share of all the loading, from 0 to 1
 */
export function showProgress(stage, share) {
  if (hasFailed) return;
  element("progress").setAttribute("value", String(share));
  element("word").textContent = say(stage);
}

export function uncover() {
  element("cover").hidden = !hasFailed;
}

/** @param {import("./words.js").Word} cause */
export function fail(cause) {
  if (hasFailed) return;
  hasFailed = true;
  const words = isGameSaved ? `${say(cause)} ${say("saved")}` : say(cause);
  element("word").textContent = words;
  writeLines("alert", [words]);
  element("cover").hidden = element("again").hidden = false;
  element("progress").hidden = true;
  element("mirror").inert = true;
  element("again").textContent = say("again");
  element("again").onclick = () => location.reload();
}

/** @returns {boolean} */
export function isStopped() {
  return hasFailed;
}
