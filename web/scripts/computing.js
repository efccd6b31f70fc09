// Work that is too long for a frame, such as painting a set. Each worker is another instance of the game's
// own module. WebAssembly gives no memory back, so they are ended when there is nothing left to do.

/** @typedef {{ work: number, input: Uint8Array, resolve: (bytes: Uint8Array) => void, reject: () => void }} Job */
/** @typedef {{ worker: Worker, jobs: Job[] }} Hand */

const MOST_WORKERS = 3;
/** A worker's next jobs are with it already, since the page may be too busy to hand them over. */
const MOST_IN_HAND = 5;
/** A set's jobs do not all come at once. */
const IDLE_MILLISECONDS = 500;

/** @type {WebAssembly.Module | undefined} */
let module;
/** @type {(left: number) => void} */
let tellOfProgress;
/** @type {Hand[]} */
let hands = [];
/** @type {Job[]} */
const queue = [];
/** @type {ReturnType<typeof setTimeout> | undefined} */
let dismissal;

/** @returns {Hand} */
function recruit() {
  /** @type {Hand} */
  const hand = { worker: new Worker(new URL("computing-worker.js", import.meta.url), { type: "module" }), jobs: [] };
  if (module) hand.worker.postMessage({ module });
  hand.worker.onmessage = ({ data }) => {
    const job = hand.jobs.shift();
    if (data) job?.resolve(data);
    else job?.reject();
    handOut();
    tellOfProgress(queue.length + hands.flatMap(({ jobs }) => jobs).length);
  };
  hand.worker.onerror = () => {
    hands = hands.filter((other) => other !== hand);
    for (const job of [...hand.jobs, ...queue.splice(0)]) job.reject();
  };
  return hand;
}

/** They can load their scripts while the game is still on its way. */
export function recruitWorkers() {
  while (hands.length < Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 1)) hands.push(recruit());
}

/**
 * @param {WebAssembly.Module} compiled
 * @param {(left: number) => void} onProgress hears of each job that is done
 */
export function computeWith(compiled, onProgress) {
  [module, tellOfProgress] = [compiled, onProgress];
  for (const { worker } of hands) worker.postMessage({ module });
}

function handOut() {
  for (let most = 1; most <= MOST_IN_HAND; most++) {
    for (const { worker, jobs } of hands.filter(({ jobs }) => jobs.length < most)) {
      const job = queue.shift();
      if (!job) break;
      jobs.push(job);
      worker.postMessage({ work: job.work, input: job.input }, [job.input.buffer]);
    }
  }
  clearTimeout(dismissal);
  if (hands.some(({ jobs }) => jobs.length > 0)) return;
  dismissal = setTimeout(() => hands.splice(0).forEach(({ worker }) => worker.terminate()), IDLE_MILLISECONDS);
}

/**
 * @param {number} work
 * @param {Uint8Array} input a view of the game's memory, all of which would be sent with it
 * @returns {Promise<Uint8Array>}
 */
export function queueJob(work, input) {
  return new Promise((resolve, reject) => {
    queue.push({ work, input: input.slice(), resolve, reject });
    recruitWorkers();
    handOut();
  });
}

/** @typedef {(place: number, input: Uint8Array) => Uint8Array} Work */

/** @type {{ work?: Work }} */
export const served = {};

/** @returns {boolean} */
export function isInWorker() {
  return typeof document === "undefined";
}

/**
 * What the game calls when it finds itself in a worker.
 * @param {Work} work
 */
export function serve(work) {
  served.work = work;
}
