// The tab's history has an entry for each open page above the main menu, so that Back shuts one. Each is
// added as its page opens: a browser skips an entry that is added with no touch before it.

import { give } from "./exchange.js";
import { wake } from "./waking.js";

/** @typedef {{ depth: number, pages: object[] }} Trail As in `platform/tab.rs`. */

/** Safari refuses more than 100 changes in 30 seconds. */
const RETRY_MILLISECONDS = 1000;
const REWIND_MILLISECONDS = 5000;

/** @type {Trail | undefined} */
let wanted;
/** Of the entry that the tab is at. */
let depth = 0;
let backsOwed = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let rewinding;
let address = "";

/** @returns {Trail["pages"]} */
export function pagesBeforeReload() {
  return history.state?.pages ?? [];
}

function follow() {
  if (!wanted || rewinding || backsOwed > 0) return;
  if (depth > wanted.depth) {
    // A tab that has been restored may lack the entries, and then nothing happens.
    const goal = wanted.depth;
    rewinding = setTimeout(() => {
      [depth, rewinding] = [goal, undefined];
      follow();
    }, REWIND_MILLISECONDS);
    return history.go(wanted.depth - depth);
  }
  try {
    history.replaceState({ ...wanted, depth }, "");
    for (; depth < wanted.depth; depth++) history.pushState({ ...wanted, depth: depth + 1 }, "");
  } catch {
    setTimeout(follow, RETRY_MILLISECONDS);
  }
}

/** @param {Trail} trail */
export function showTrail(trail) {
  wanted = trail;
  follow();
}

/** @returns {boolean} */
export function takeBack() {
  if (backsOwed === 0) return false;
  backsOwed -= 1;
  // The page may refuse to shut, and then no new trail comes.
  setTimeout(follow);
  return true;
}

export function listenToHistory() {
  [depth, address] = [history.state?.depth ?? 0, location.href];
  addEventListener("popstate", ({ state }) => {
    const before = depth;
    // An entry that is not ours is a link that has been put into the address. The same link replaces its entry.
    [depth, address] = [state?.depth ?? before + Number(location.href !== address), location.href];
    if (!state) {
      history.replaceState({ ...wanted, depth }, "");
      return give(location.hash);
    }
    if (!rewinding) backsOwed += Math.max(before - depth, 0);
    clearTimeout(rewinding);
    rewinding = undefined;
    follow();
    wake();
  });
}
