// Measures the built site: its download, the time to a first move, its memory, and the engine beside the native one.

import { execFileSync } from "node:child_process";
import { readFile, readdir } from "node:fs/promises";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { DIST, PHONE, Visitor, launch, serve } from "./site.js";

const MEGABITS = 20;
/** As in `coach/judge.rs`. */
const NODES_FOR_A_HINT = 400_000;
const OPENING = "d6 d2 f4 b4 g4 e4 c5 c3 d3 b6".split(" ");
const TRIES = 3;

const megabytes = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

async function compressSite() {
  const names = (await readdir(DIST, { recursive: true })).filter((name) => name.includes(".") && !name.startsWith("solution"));
  const files = await Promise.all(names.map((name) => readFile(new URL(name, DIST))));
  const packed = files.map((bytes) => brotliCompressSync(bytes));
  const size = (all) => megabytes(sum(all.map((bytes) => bytes.length)));
  console.log(`The whole site but its solution: ${size(packed)} by brotli, ${size(files.map((bytes) => gzipSync(bytes)))} by gzip, ${size(files)} plain`);
  const isLater = (name) => name.includes("places/") && !/workshop.(meshes|room|.*-low)/.test(name);
  console.log(`Before the first move: ${size(packed.filter((_, at) => !isLater(names[at])))} by brotli`);
  return new Map(names.map((name, at) => [name, packed[at]]));
}

async function firstVisit(page, url) {
  const network = await page.context().newCDPSession(page);
  await network.send("Network.enable");
  const line = { offline: false, latency: 40, downloadThroughput: (MEGABITS * 1e6) / 8, uploadThroughput: -1 };
  await network.send("Network.emulateNetworkConditions", line);
  await page.goto(`${url}?light=human`, { waitUntil: "commit" });
  const visitor = await new Visitor(page, true).ready();
  await visitor.type(OPENING[0]);
  await visitor.moves(1);
  const [poster, module, moved] = await page.evaluate(() => {
    const arrival = (ending) => performance.getEntriesByType("resource").find(({ name }) => name.endsWith(ending)).responseEnd;
    return [arrival(".jpg"), arrival(".wasm"), performance.now()].map((time) => (time / 1000).toFixed(1));
  });
  console.log(`At ${MEGABITS} Mbit/s: picture ${poster} s, game downloaded ${module} s, first move played ${moved} s`);
  // It holds a copy of all that it has seen arrive, in the page's process.
  await network.detach();
  return visitor;
}

function nativeMilliseconds(moves) {
  const input = `position startpos moves ${moves.join(" ")}\ngo nodes ${NODES_FOR_A_HINT}\n`;
  const lines = execFileSync("cargo", ["-q", "engine"], { input }).toString();
  return (1000 * NODES_FOR_A_HINT) / [...lines.matchAll(/ nps (\d+)/g)].at(-1)[1];
}

/** The whole job, with its setting up, where the native figure is of the search alone. */
async function hintMilliseconds(visitor) {
  await visitor.press("Hint");
  await visitor.see(/^Try /);
  await visitor.still();
  return visitor.page.workers().at(-1).evaluate(() => performance.getEntriesByName("job")[0].duration);
}

async function compareEngines(visitor) {
  const [native, web] = [[], []];
  for (let ply = 2; ply <= OPENING.length; ply++) {
    await visitor.type(OPENING[ply - 1]);
    await visitor.moves(ply);
    web.push(await hintMilliseconds(visitor));
    native.push(Math.min(...Array.from({ length: TRIES }, () => nativeMilliseconds(OPENING.slice(0, ply)))));
  }
  const rate = (times) => ((NODES_FOR_A_HINT * times.length) / sum(times) / 1000).toFixed(2);
  console.log(`Engine: ${rate(web)} million nodes a second, native ${rate(native)}, ratio ${(sum(native) / sum(web)).toFixed(2)}`);
}

/** Linux only. The page and its workers are one process; the graphics driver has another. */
async function weigh(browser) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const renderers = processInfo.filter(({ type }) => type === "renderer");
  const statuses = await Promise.all(renderers.map(({ id }) => readFile(`/proc/${id}/status`, "utf8")));
  const most = (field) => megabytes(1024 * Math.max(...statuses.map((status) => status.match(`${field}:\\s+(\\d+)`)[1])));
  console.log(`Memory of the page's process: ${most("RssAnon")} of its own`);
}

const [packed, host, browser] = [await compressSite(), await serve({ "Content-Encoding": "br" }), await launch(PHONE)];
host.change = (name) => packed.get(name);
const page = await browser.newPage({ locale: "en-GB", ...PHONE });
page.setDefaultTimeout(120_000);
await compareEngines(await firstVisit(page, host.url));
await weigh(browser);
await browser.close();
host.close();
