// A kiosk's files, from this site alone. Each is fetched anew once for each start, and kept for when that fails.

import { SITE } from "./site.js";

/** A network that is there but does not answer must not keep a kiosk from starting. */
const PATIENCE_MILLISECONDS = 8000;

/** @type {Set<string>} */
const renewed = new Set();

/**
 * @param {ReadableStream<Uint8Array<ArrayBuffer>> | null} body
 * @param {number} most
 * @param {() => void} onProgress
 * @returns {Promise<Blob>}
 */
async function atMost(body, most, onProgress) {
  const parts = [];
  const reader = body?.getReader();
  for (let length = 0; reader && length < most; length += parts[parts.length - 1].length) {
    const { value } = await reader.read();
    if (!value) break;
    parts.push(value);
    onProgress();
  }
  await reader?.cancel();
  return new Blob(parts).slice(0, most);
}

/**
 * @param {URL} address
 * @param {number} most
 * @param {boolean} canGiveUp
 * @returns {Promise<Blob | undefined>} nothing if the site says that there is no such file
 */
async function download(address, most, canGiveUp) {
  const patience = new AbortController();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const waitAfresh = () => {
    clearTimeout(timer);
    if (canGiveUp) timer = setTimeout(() => patience.abort(), PATIENCE_MILLISECONDS);
  };
  waitAfresh();
  // That mode refuses a redirect to another site too, and the service worker lets "no-store" pass.
  const response = await fetch(address, { mode: "same-origin", cache: "no-store", signal: patience.signal });
  if ([404, 410].includes(response.status)) return undefined;
  if (!response.ok) throw new Error(`the site answers ${response.status}`);
  return atMost(response.body, most, waitAfresh);
}

/**
 * @param {string} path
 * @param {number} most
 * @returns {Promise<ArrayBuffer>}
 */
export async function fetchVenueFile(path, most) {
  const address = new URL(path.split("/").map(encodeURIComponent).join("/"), SITE);
  if (address.origin !== location.origin) throw new Error("it is not on this site");
  // Under another address, since the service worker would answer with this copy when the file itself is opened.
  const key = `${address}?kept`;
  const cache = await globalThis.caches?.open(`merels venue ${SITE}`).catch(() => undefined);
  const kept = await cache?.match(key);
  if (kept && renewed.has(key)) return kept.arrayBuffer();
  renewed.add(key);
  let file;
  try {
    file = await download(address, most, Boolean(kept));
  } catch (error) {
    if (kept) return kept.arrayBuffer();
    throw error;
  }
  await (file ? cache?.put(key, new Response(file)) : cache?.delete(key))?.catch(() => {});
  if (!file) throw new Error("the site has no such file");
  return file.arrayBuffer();
}
