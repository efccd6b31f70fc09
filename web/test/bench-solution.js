// Measures the published solution over a slow line: every move's value in the shared positions, and whole reviews.
// It gives the game's own questions to its own workers, since frames that are drawn in software would hide the times.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { SHARED_POSITIONS, engine, probe } from "./desktop.js";
import { LAPTOP, Visitor, launch, serve } from "./site.js";

const [MEGABITS, MILLISECONDS] = [20, 40];
const PLIES = 40;
/** Takes every position, or every so many. */
const STEP = Number(process.argv[2] ?? 1);
const MESSAGES = readFileSync(new URL("../../crates/engine/src/service/messages.rs", import.meta.url), "utf8");
/** Postcard gives a variant by its place in its enum. */
const placeIn = (type, variant) => MESSAGES.split(`pub enum ${type} {`)[1].match(/(?<=^ {4})[A-Z]\w+/gm).indexOf(variant);
const [ASK_REVIEW, ASK_VALUES, VALUES] = [placeIn("Question", "Review"), placeIn("Question", "Values"), placeIn("Answer", "Values")];

const host = await serve();
const line = { freeAt: 0, bytes: 0 };
host.change = async (name, bytes) => {
  if (!name.startsWith("solution/")) return bytes;
  line.freeAt = Math.max(line.freeAt, performance.now() + MILLISECONDS) + (8 * bytes.length) / MEGABITS / 1000;
  line.bytes += bytes.length;
  return pause(line.freeAt - performance.now(), bytes);
};

/** In the page: notes what the game sends to a worker, and then asks in the same way. */
function eavesdrop() {
  const post = Worker.prototype.postMessage;
  const seen = {};
  Worker.prototype.postMessage = function (message) {
    if (message.scripts) seen.program = message;
    return post.call(this, message);
  };
  /** With nothing kept, in a worker that is ready and has answered nothing. */
  window.ask = async (kind, text, lastAnswer) => {
    await Promise.all((await caches.keys()).filter((name) => name.includes("shards")).map((name) => caches.delete(name)));
    const worker = new Worker("worker.js", { type: "module" });
    post.call(worker, seen.program);
    await new Promise((waited) => setTimeout(waited, 400));
    const question = new Uint8Array([kind, (text.length & 127) | 128, text.length >> 7, ...new TextEncoder().encode(text), 0]);
    const began = performance.now();
    post.call(worker, { question, files: [] });
    const { bytes = [] } = await new Promise((answered) => {
      worker.onmessage = ({ data }) => (data.kind === "done" || (data.kind === "answer" && data.bytes[0] === lastAnswer)) && answered(data);
    });
    const milliseconds = performance.now() - began;
    worker.terminate();
    return { milliseconds, bytes: [...bytes] };
  };
}

/** From Postcard's bytes. An estimate has no value. */
function valuesIn([, ...bytes]) {
  const number = () => (bytes[0] < 128 ? bytes.shift() : bytes.shift() - 128 + 128 * number());
  return Array.from({ length: number() }, () => {
    const move = String.fromCharCode(...bytes.splice(0, number()));
    const value = number() === 0 ? ["loss", "draw", "win"][number()] : void bytes.splice(0, 4);
    number();
    if (number()) void (number(), number() && number());
    if (number()) bytes.splice(0, 4);
    return [move, value];
  });
}

function gameBetween(level) {
  const moves = [];
  while (moves.length < PLIES) {
    const script = `setoption name Level value ${level}\nsetoption name Seed value 1\nposition startpos moves ${moves.join(" ")}\ngo\n`;
    const move = engine([], script).match(/bestmove ([a-g]\S+)/)?.[1];
    if (!move) return undefined;
    moves.push(move);
  }
  return moves.join(" ");
}

const browser = await launch(LAPTOP);
const page = await browser.newPage({ locale: "en-GB", ...LAPTOP });
page.setDefaultTimeout(120_000);
await page.addInitScript(eavesdrop);
await page.goto(`${host.url}?light=human`);
const visitor = await new Visitor(page).ready();
await visitor.press("Hint");
await visitor.see(/^Try /);
await page.waitForFunction(() => navigator.serviceWorker.controller);
await visitor.still();
const ask = (...question) => page.evaluate((all) => window.ask(...all), question);

const times = [];
for (const position of SHARED_POSITIONS.filter((_, at) => at % STEP === 0)) {
  const { milliseconds, bytes } = await ask(ASK_VALUES, position, VALUES);
  const right = [...probe(position)].map(([move, { value }]) => [move, value]);
  assert.deepEqual(valuesIn(bytes).sort(), right.sort(), position);
  times.push(milliseconds);
}
times.sort((one, other) => one - other);
const [median, late] = [0.5, 0.95].map((share) => times[Math.ceil(share * times.length) - 1].toFixed(0));
const quick = times.filter((time) => time <= 500).length;
console.log(`Values, all as the desktop's: median ${median} ms, 95th percentile ${late} ms, ${quick} of ${times.length} within 500 ms`);

for (let level = 1; level <= 9; level++) {
  const moves = gameBetween(level);
  if (!moves) continue;
  line.bytes = 0;
  const { milliseconds } = await ask(ASK_REVIEW, moves);
  console.log(`Review of ${PLIES} plies at level ${level}: ${(milliseconds / 1000).toFixed(1)} s, ${(line.bytes / 1e6).toFixed(1)} MB`);
}
await browser.close();
host.close();
