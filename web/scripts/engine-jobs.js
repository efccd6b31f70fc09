// The page's side of the engine's workers. Each answers one question at a time, and is ended to stop it.

import { demand, loadEngine } from "./engine-loading.js";
import { shelve, useSite } from "./shelf.js";
import { SITE } from "./site.js";
import { wake } from "./waking.js";

/**
 * @typedef {{ bytes?: Uint8Array, failure?: string }} News With no bytes, the job is over.
 * @typedef {{ worker: Worker, filesSent: number }} Hand
 * @typedef {import("./serving.js").Report} Report
 */

/** WebAssembly gives no memory back, so a worker that has grown past this is ended after its job. */
const LARGEST_IDLE_BYTES = 48 << 20;
/** Any other is ended when it has had no question for so long. */
const IDLE_MILLISECONDS = 10_000;

useSite(SITE);

/** @type {Hand | undefined} */
let idle;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let dismissal;

function dismiss() {
  idle?.worker.terminate();
  idle = undefined;
}
/**
 * The tables of the endings, which every worker gets once one has solved them.
 * @type {[string, Uint8Array][]}
 */
const files = [];
/** @type {Map<number, { news: News[], stop: () => void }>} */
const jobs = new Map();
let lastJob = 0;

/**
 * @param {import("./engine-worker.js").Start} engine
 * @returns {Hand}
 */
function recruit(engine) {
  const worker = new Worker(`${SITE}worker.js`, { type: "module" });
  worker.postMessage(engine);
  return { worker, filesSent: 0 };
}

/**
 * @param {import("./engine-worker.js").Start} engine
 * @param {Uint8Array} question
 * @param {(news: News, isUrgent: boolean) => void} hear
 * @returns {() => void} what stops it
 */
function run(engine, question, hear) {
  const hand = idle ?? recruit(engine);
  idle = undefined;
  let isOver = false;
  /** @param {boolean} isFit for another job */
  const release = (isFit) => {
    if (isOver) return;
    isOver = true;
    hand.worker.onmessage = hand.worker.onerror = null;
    if (!isFit || idle) return hand.worker.terminate();
    idle = hand;
    clearTimeout(dismissal);
    dismissal = setTimeout(dismiss, IDLE_MILLISECONDS);
  };
  hand.worker.onerror = (event) => {
    release(false);
    hear({ failure: event.message || "a worker could not be started" }, true);
  };
  hand.worker.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
    if (data.kind === "answer") return hear({ bytes: data.bytes }, data.isUrgent);
    if (data.kind === "file") return void (files.some(([path]) => path === data.path) || files.push([data.path, data.bytes]));
    if (data.kind === "shard") return void shelve(data.name, data.bytes);
    if (data.kind === "damaged") return void shelve(data.name);
    release(data.failure === undefined && data.memoryBytes <= LARGEST_IDLE_BYTES);
    hear({ failure: data.failure }, true);
  };
  hand.worker.postMessage({ question, files: files.slice(hand.filesSent) });
  hand.filesSent = files.length;
  return () => release(false);
}

/**
 * @param {Uint8Array} view of the game's memory, all of which would be sent with it
 * @param {boolean} canWait until something else has asked for the engine
 * @returns {number}
 */
export function startJob(view, canWait) {
  const [number, question] = [++lastJob, view.slice()];
  /** @type {{ news: News[], stop: () => void }} */
  const job = { news: [], stop: () => {} };
  /** @type {(news: News, isUrgent: boolean) => void} */
  const hear = (news, isUrgent) => {
    job.news.push(news);
    if (isUrgent) wake();
  };
  jobs.set(number, job);
  (canWait ? demand.then(loadEngine) : loadEngine()).then(
    (engine) => jobs.has(number) && (job.stop = run(engine, question, hear)),
    (error) => hear({ failure: `the engine could not be downloaded: ${error.message}` }, true),
  );
  return number;
}

/** @param {number} job */
export function stopJob(job) {
  jobs.get(job)?.stop();
  jobs.delete(job);
}

/**
 * @param {number} job
 * @returns {News | undefined}
 */
export function takeNews(job) {
  return jobs.get(job)?.news.shift();
}
