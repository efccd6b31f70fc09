// Fetches the engine, and holds all of it in memory, so that a deploy cannot take it from an open tab.

import { download } from "./shipped.js";
import { SITE } from "./site.js";
import { fetchModule } from "./unpacking.js";

/** In milliseconds, once the engine itself has come. */
const PATIENCE_FOR_INDEXES = 5000;

/** @type {Map<string, Promise<string>>} */
const held = new Map();
/** @type {Promise<import("./engine-worker.js").Start> | undefined} */
let loading;
/** @type {(value?: unknown) => void} */
let beWanted = () => {};
/** Until something needs the engine, it stays out of the first move's way. */
export const demand = new Promise((resolve) => (beWanted = resolve));

/**
 * @param {string} name
 * @returns {Promise<string>} the address of a copy, which imports copies
 */
async function hold(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
  let text = await response.text();
  for (const [, other] of text.matchAll(/^import .* from ["'](\.\/.+)["']/gm)) {
    if (!held.has(other)) held.set(other, hold(other));
    text = text.replace(other, String(await held.get(other)));
  }
  return URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
}

/** @returns {NonNullable<typeof loading>} */
async function load() {
  // Without them the coach estimates, and says so.
  const fetching = download("solutions.bin").then((bytes) => new Uint8Array(bytes), () => undefined);
  const [module, scripts] = await Promise.all([fetchModule("engine"), hold("./engine-worker.js")]);
  const indexes = await Promise.race([fetching, new Promise((late) => setTimeout(late, PATIENCE_FOR_INDEXES))]);
  return { scripts, site: SITE, module, indexes };
}

/** @returns {NonNullable<typeof loading>} After a failure, the next call tries again. */
export function loadEngine() {
  beWanted();
  return (loading ??= load().catch((error) => {
    loading = undefined;
    held.clear();
    throw error;
  }));
}
