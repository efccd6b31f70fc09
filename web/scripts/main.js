// Checks the browser, fetches the game and starts it.

import { fail, showProgress } from "./cover.js";
import { listenForGifts } from "./exchange.js";
import { forwardInput } from "./input.js";
import start from "./merels.js";
import { listenToMirror } from "./mirror.js";
import { keepForOffline } from "./offline.js";
import { fetchShipped } from "./shipped.js";
import { listenForGesture } from "./speaker.js";
import { readiness, watchGraphics } from "./tab.js";
import { listenForWakers } from "./waking.js";
import { useModule } from "./workers.js";

/** The download's share of the bar. The rest is the painting of the set. */
const DOWNLOAD_SHARE = 0.8;
/** In milliseconds, once the game itself has come. */
const PATIENCE_FOR_INDEXES = 5000;

/** @returns {boolean} */
function hasWebGl() {
  const context = document.createElement("canvas").getContext("webgl2");
  return Boolean(context);
}

/**
 * It is compiled as it arrives. The host may compress it, so its true size is in the page.
 * @returns {Promise<WebAssembly.Module>}
 */
async function fetchModule() {
  const response = await fetch(new URL("merels_bg.wasm", import.meta.url));
  if (!response.ok || !response.body) throw new Error(response.statusText);
  const size = Number(document.body.dataset.bytes);
  let arrived = 0;
  const counter = new TransformStream({
    /** @param {Uint8Array} chunk */
    transform(chunk, stream) {
      arrived += chunk.length;
      showProgress("downloading", (DOWNLOAD_SHARE * arrived) / size);
      stream.enqueue(chunk);
    },
    flush(stream) {
      if (arrived !== size) stream.error(new Error("it is cut off"));
    },
  });
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
}

/** @returns {Promise<void>} */
async function load() {
  showProgress("downloading", 0);
  if (typeof WebAssembly !== "object") return fail("noWebAssembly");
  if (!hasWebGl()) return fail("noWebGl");
  // Without them the coach estimates, and says so.
  const fetching = fetchShipped("solutions.bin").then((bytes) => new Uint8Array(bytes), () => undefined);
  let module;
  try {
    module = await fetchModule();
  } catch (error) {
    return fail(error instanceof WebAssembly.CompileError ? "noWebAssembly" : "noDownload");
  }
  const indexes = await Promise.race([fetching, new Promise((late) => setTimeout(late, PATIENCE_FOR_INDEXES))]);
  let painted = 0;
  showProgress("preparing", DOWNLOAD_SHARE);
  useModule({ module, indexes }, (left) => {
    painted += 1;
    showProgress("preparing", DOWNLOAD_SHARE + ((1 - DOWNLOAD_SHARE) * painted) / (painted + left + 1));
  });
  for (const listen of [forwardInput, listenToMirror, listenForGifts, listenForGesture, listenForWakers, watchGraphics]) {
    listen();
  }
  addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && fail("crashed"));
  await start({ module_or_path: module });
  await readiness;
  keepForOffline();
}

load().catch((error) => {
  fail("crashed");
  throw error;
});
