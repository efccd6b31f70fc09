// Where the site is, and its files that are not scripts.

import { FILES } from "./contents.js";

export const SITE = new URL("..", import.meta.url).href;

/** The pictures for `medium` and `high` are kept only once they have been shown. */
const LARGE = /\/(ground|things)\.jpg$/;

/**
 * @param {string} name
 * @returns {string}
 */
export function addressOf(name) {
  return SITE + FILES[name][0];
}

/**
 * @param {string} name
 * @returns {number}
 */
export function sizeOf(name) {
  return FILES[name][1];
}

/** @returns {Map<string, string[]>} the files that each place needs on `low` */
export function places() {
  const files = Object.keys(FILES).filter((name) => name.startsWith("places/") && !LARGE.test(name));
  /** @type {(file: string) => string} */
  const placeOf = (file) => file.split("/")[1];
  return new Map(files.map(placeOf).map((place) => [place, files.filter((file) => placeOf(file) === place)]));
}
