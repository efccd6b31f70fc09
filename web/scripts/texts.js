// The game's words in each language but English. The player's own come beside the game, and the rest later.

import { FILES } from "./contents.js";
import { download } from "./shipped.js";
import { wake } from "./waking.js";

const RETRY_MILLISECONDS = 5000;
const ALL = Object.keys(FILES).filter((name) => name.startsWith("text/"));

/** @type {Map<string, Promise<void>>} */
const downloads = new Map();
/** @type {Map<string, string>} */
const texts = new Map();

/**
 * @param {string} name
 * @returns {Promise<void>} whether or not it has come
 */
function fetchText(name) {
  const arrive = (/** @type {ArrayBuffer} */ bytes) => {
    texts.set(name, new TextDecoder().decode(bytes));
    wake();
  };
  const fail = () => void setTimeout(() => downloads.delete(name), RETRY_MILLISECONDS);
  const known = downloads.get(name) ?? download(name).then(arrive, fail);
  downloads.set(name, known);
  return known;
}

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function textAtHand(name) {
  void fetchText(name);
  return texts.get(name);
}

export async function fetchAllTexts() {
  await Promise.all(ALL.map(fetchText));
}

/** @returns {string | undefined} */
function storedLanguage() {
  try {
    return localStorage.getItem("merels/settings.toml")?.match(/^language *= *["'](\w+)/im)?.[1];
  } catch {
    return undefined;
  }
}

/** A wrong guess shows English only until the game has asked for the right one. A kiosk shows them all. */
export async function foreseeTexts() {
  const query = new URLSearchParams(location.search.toLowerCase());
  if (query.has("kiosk")) return fetchAllTexts();
  const filesOf = (/** @type {string} */ code) => ALL.filter((name) => name.endsWith(`/${code}.ftl`));
  const wishes = [query.get("lang"), storedLanguage(), ...navigator.languages];
  const codes = wishes.flatMap((wish) => wish?.trim().slice(0, 2).toLowerCase() ?? []);
  await Promise.all(filesOf(codes.find((code) => code === "en" || filesOf(code).length > 0) ?? "en").map(fetchText));
}
