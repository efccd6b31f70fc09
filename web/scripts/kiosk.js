// What the page does for `?kiosk`: it fills the screen, and is installed as this kiosk and not as the game.

import { SITE } from "./site.js";

/** A browser allows it only after a touch, and a visitor may have left it again. */
function fillTheScreen() {
  if (document.fullscreenElement || !document.fullscreenEnabled) return;
  document.documentElement.requestFullscreen({ navigationUI: "hide" }).catch(() => {});
}

/** @returns {Promise<void>} */
async function installAsThisKiosk() {
  const link = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=manifest]"));
  /** @type {{ icons: { src: string }[] }} */
  const game = await (await fetch(link.href)).json();
  const start = SITE + location.search;
  const icons = game.icons.map((icon) => ({ ...icon, src: SITE + icon.src }));
  const kiosk = { ...game, name: "Merels kiosk", id: start, start_url: start, scope: SITE, display: "fullscreen", icons };
  link.href = `data:application/manifest+json,${encodeURIComponent(JSON.stringify(kiosk))}`;
}

/** In a frame, it stays a part of the page round it. */
export function becomeAKioskIfAsked() {
  const isAsked = [...new URLSearchParams(location.search).keys()].some((key) => key.toLowerCase() === "kiosk");
  if (!isAsked || top !== window) return;
  addEventListener("pointerup", (event) => event.isTrusted && fillTheScreen(), true);
  // A long touch on the staff's corner, or on a picture, would bring up the browser's own menu.
  addEventListener("contextmenu", (event) => event.preventDefault(), true);
  installAsThisKiosk().catch(() => {});
}
