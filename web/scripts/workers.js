// The page's side of the web workers. Each does one job at a time, and is ended to stop it.

import { shelve } from "./shelf.js";
import { wake } from "./waking.js";

/**
 * @typedef {{ bytes?: Uint8Array, failure?: string }} News With no bytes, the job is over.
 * @typedef {{ worker: Worker, filesSent: number }} Hand
 * @typedef {import("./serving.js").Report} Report
 */

/** WebAssembly gives no memory back, so a worker that has grown past this is ended after its job. */
const LARGEST_IDLE_BYTES = 48 << 20;
const MOST_QUEUED_AT_ONCE = 3;

/** @type {{ module: WebAssembly.Module, indexes?: Uint8Array }} */
let program;
/** @type {(left: number) => void} */
let tellOfProgress;
/** @type {Hand | undefined} */
let idle;
/**
 * The tables of the endings, which every worker gets once one has solved them.
 * @type {[string, Uint8Array][]}
 */
const files = [];
/** @type {Map<number, { news: News[], stop: () => void }>} */
const jobs = new Map();
let lastJob = 0;
/** @type {(() => void)[]} */
const queue = [];
let running = 0;

/**
 * @param {typeof program} compiled with the indexes of the published solutions
 * @param {(left: number) => void} onProgress hears of each queued job that is done
 */
export function useModule(compiled, onProgress) {
  [program, tellOfProgress] = [compiled, onProgress];
}

/** @returns {Hand} */
function recruit() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.postMessage(program);
  return { worker, filesSent: 0 };
}

/** @returns {Hand} */
function hire() {
  const hand = idle ?? recruit();
  idle = undefined;
  return hand;
}

/**
 * @param {number} work
 * @param {Uint8Array} input
 * @param {(news: News, isUrgent: boolean) => void} hear
 * @returns {() => void} what stops it
 */
function run(work, input, hear) {
  const hand = hire();
  let isOver = false;
  /** @param {boolean} isFit for another job */
  const release = (isFit) => {
    if (isOver) return;
    isOver = true;
    hand.worker.onmessage = hand.worker.onerror = null;
    if (isFit && !idle) idle = hand;
    else hand.worker.terminate();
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
  hand.worker.postMessage({ work, input, files: files.slice(hand.filesSent) });
  hand.filesSent = files.length;
  return () => release(false);
}

/**
 * @param {number} work
 * @param {Uint8Array} input a view of the game's memory, all of which would be sent with it
 * @returns {number}
 */
export function startJob(work, input) {
  /** @type {News[]} */
  const news = [];
  const stop = run(work, input.slice(), (item, isUrgent) => {
    news.push(item);
    if (isUrgent) wake();
  });
  jobs.set(++lastJob, { news, stop });
  return lastJob;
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

/**
 * For a job with one answer, which can wait its turn.
 * @param {number} work
 * @param {Uint8Array} input as for `startJob`
 * @returns {Promise<Uint8Array>}
 */
export function queueJob(work, input) {
  const kept = input.slice();
  return new Promise((resolve, reject) => {
    const begin = () => {
      running += 1;
      run(work, kept, ({ bytes, failure }) => {
        if (bytes) return resolve(bytes);
        reject(new Error(failure));
        running -= 1;
        queue.shift()?.();
        tellOfProgress(running + queue.length);
      });
    };
    if (running < Math.min(MOST_QUEUED_AT_ONCE, navigator.hardwareConcurrency || 1)) begin();
    else queue.push(begin);
  });
}
