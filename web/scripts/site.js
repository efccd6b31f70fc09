// Where the site is, and its files that are not scripts.

import { FILES, SMALL_FILES } from "./contents.js";

export const SITE = new URL("..", import.meta.url).href;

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
  const names = Object.keys(FILES).flatMap((name) => name.match(/^places\/(.+)\//)?.[1] ?? []);
  return new Map(names.map((place) => [place, SMALL_FILES.map((file) => `places/${place}/${file}`)]));
}
