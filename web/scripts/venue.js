// A kiosk's files, from this site alone. Each is fetched anew once for each start, and kept for when that fails.

import { SITE } from "./site.js";

/** A network that is there but does not answer must not keep a kiosk from starting. */
const PATIENCE_MILLISECONDS = { withACopy: 8000, without: 60_000 };

/** @type {Map<string, Promise<unknown>>} */
const renewals = new Map();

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
 * @param {number} milliseconds
 * @returns {Promise<Blob | undefined>} nothing if the site says that there is no such file
 */
async function download(address, most, milliseconds) {
  const patience = new AbortController();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const waitAfresh = () => {
    clearTimeout(timer);
    timer = setTimeout(() => patience.abort(new Error("the site does not answer")), milliseconds);
  };
  waitAfresh();
  // That mode refuses a redirect to another site too, and the service worker lets "no-store" pass.
  const response = await fetch(address, { mode: "same-origin", cache: "no-store", signal: patience.signal });
  if ([404, 410].includes(response.status)) return undefined;
  if (!response.ok) throw new Error(`the site answers ${response.status}`);
  return atMost(response.body, most, waitAfresh);
}

/**
 * @param {URL} address
 * @param {number} most
 * @param {boolean} isRenewed
 * @returns {Promise<Blob | Response>}
 */
async function freshOrKept(address, most, isRenewed) {
  // Under another address, since the service worker would answer with this copy when the file itself is opened.
  const key = `${address}?kept`;
  const cache = await globalThis.caches?.open(`merels venue ${SITE}`).catch(() => undefined);
  const kept = await cache?.match(key);
  if (kept && isRenewed) return kept;
  let file;
  try {
    file = await download(address, most, PATIENCE_MILLISECONDS[kept ? "withACopy" : "without"]);
  } catch (error) {
    if (kept) return kept;
    throw error;
  }
  await (file ? cache?.put(key, new Response(file)) : cache?.delete(key))?.catch(() => {});
  if (!file) throw new Error("the site has no such file");
  return file;
}

/**
 * @param {string} path
 * @param {number} most
 * @returns {Promise<ArrayBuffer>}
 */
export async function fetchVenueFile(path, most) {
  const address = new URL(path.split("/").map(encodeURIComponent).join("/"), SITE);
  if (address.origin !== location.origin) throw new Error("it is not on this site");
  // Whoever asks during the renewal waits for it, and so gets the same version.
  const renewal = renewals.get(address.href);
  const file = Promise.resolve(renewal).then(() => freshOrKept(address, most, Boolean(renewal)));
  if (!renewal) renewals.set(address.href, file.then(() => {}, () => {}));
  return (await file).arrayBuffer();
}
