// Files and text in and out.

import { wake } from "./waking.js";

/** Long enough for any download to have begun. */
const DOWNLOAD_MILLISECONDS = 60_000;

/** @type {Blob | undefined} */
let dropped;

/** @param {Blob | string | undefined} gift */
export function give(gift) {
  if (!gift) return;
  dropped = typeof gift === "string" ? new Blob([gift]) : gift;
  wake();
}

export function listenForGifts() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    give(event.dataTransfer?.files[0] ?? event.dataTransfer?.getData("text"));
  });
  addEventListener("paste", (event) => {
    // A field would run the lines of a list together.
    if (event.target instanceof HTMLInputElement && !event.target.hasAttribute("data-takes-lists")) return;
    event.preventDefault();
    give(event.clipboardData?.files[0] ?? event.clipboardData?.getData("text"));
  });
}

/** @returns {Blob | undefined} */
export function takeDropped() {
  const taken = dropped;
  dropped = undefined;
  return taken;
}

/** @returns {Promise<File | undefined>} */
export function chooseFile() {
  const picker = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  // An iPhone throws away a picker that is not in the document, even while it is open.
  document.body.append(picker);
  return new Promise((resolve) => {
    picker.onchange = picker.oncancel = () => {
      resolve(picker.files?.[0]);
      picker.remove();
    };
    picker.click();
  });
}

/**
 * @param {Blob} file
 * @param {number} most
 * @returns {Promise<ArrayBuffer>}
 */
export function readFile(file, most) {
  return file.slice(0, most).arrayBuffer();
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}

/**
 * @param {string} text
 * @returns {Promise<void>}
 */
export async function copyText(text) {
  if (!navigator.clipboard) throw new Error("the browser allows that only over https");
  return navigator.clipboard.writeText(text);
}

/** @returns {Promise<string | undefined>} */
export async function pastedText() {
  return (await navigator.clipboard.readText()) || undefined;
}

/** @returns {boolean} */
export function canShare() {
  return navigator.canShare?.({ url: location.href }) ?? false;
}

/** @param {string} url */
export function share(url) {
  // Closing the sheet counts as a failure, and needs no word.
  navigator.share({ url }).catch(() => {});
}
