// Checks the browser, fetches the game and starts it.

import { loseGraphics } from "./breakdown.js";
import { studyBrowser } from "./browser.js";
import { computeWith, recruitWorkers } from "./computing.js";
import { fail, showProgress } from "./cover.js";
import { listenForGifts } from "./exchange.js";
import { listenToHistory } from "./history.js";
import { forwardInput } from "./input.js";
import { becomeAKioskIfAsked } from "./kiosk.js";
import { listenForReturns } from "./line.js";
import start from "./merels.js";
import { listenToMirror } from "./mirror.js";
import { keepTheGame } from "./offline.js";
import { element } from "./page.js";
import { capDensity } from "./screen.js";
import { foreseePlace } from "./shipped.js";
import { listenForGesture } from "./speaker.js";
import { readiness } from "./tab.js";
import { foreseeTexts } from "./texts.js";
import { fetchModule } from "./unpacking.js";
import { listenForWakers } from "./waking.js";

/** The download's share of the bar. The rest is the painting of the set. */
const DOWNLOAD_SHARE = 0.8;
/** How long a new player may look around before the rest of the game is fetched for playing offline. */
const IDLE_MILLISECONDS = 15_000;

/** @returns {boolean} */
function hasWebGl() {
  // The game gets this very context. It has a depth buffer of its own, and covers all that is behind it.
  const board = /** @type {HTMLCanvasElement} */ (element("board"));
  return Boolean(board.getContext("webgl2", { alpha: false, antialias: false, depth: false }));
}

/** @returns {Promise<void>} */
async function load() {
  showProgress("downloading", 0);
  if (typeof WebAssembly !== "object") return fail("noWebAssembly");
  if (!hasWebGl()) return fail("noWebGl");
  element("board").addEventListener("webglcontextlost", loseGraphics);
  becomeAKioskIfAsked();
  studyBrowser();
  listenToHistory();
  foreseePlace();
  const texts = foreseeTexts();
  recruitWorkers();
  let module;
  try {
    module = await fetchModule("game", (share) => showProgress("downloading", DOWNLOAD_SHARE * share));
  } catch (error) {
    return fail(error instanceof WebAssembly.CompileError ? "noWebAssembly" : "noDownload");
  }
  let painted = 0;
  showProgress("preparing", DOWNLOAD_SHARE);
  computeWith(module, (left) => {
    painted += 1;
    showProgress("preparing", DOWNLOAD_SHARE + ((1 - DOWNLOAD_SHARE) * painted) / (painted + left + 1));
  });
  for (const listen of [capDensity, forwardInput, listenToMirror, listenForGifts, listenForGesture, listenForWakers]) {
    listen();
  }
  listenForReturns();
  addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && fail("crashed"));
  await texts;
  await start({ module_or_path: module });
  await readiness;
  // The first move does this sooner.
  setTimeout(keepTheGame, navigator.serviceWorker?.controller ? 0 : IDLE_MILLISECONDS);
}

load().catch((error) => {
  fail("crashed");
  throw error;
});
