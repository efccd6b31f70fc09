// Measures the built site: its download, the time to a first move, its memory, and the engine beside the native one.
// With the folder of another built site as its argument, it also measures that one's start, turn about.

import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { engine } from "./desktop.js";
import { DIST, PHONE, Visitor, launch, serveGzipped } from "./site.js";

const MEGABITS = 20;
/** As in `coach/judge.rs`. */
const NODES_FOR_A_HINT = 400_000;
const OPENING = "d6 d2 f4 b4 g4 e4 c5 c3 d3 b6".split(" ");
const TRIES = 3;

const megabytes = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const median = (numbers) => numbers.toSorted((one, other) => one - other)[numbers.length >> 1];

/** In seconds from the page's request: the game has come, its cover is gone, and a tap has made a move. */
async function visit(context, host) {
  const page = await context.newPage();
  const network = await context.newCDPSession(page);
  await network.send("Network.enable");
  const line = { offline: false, latency: 40, downloadThroughput: (MEGABITS * 1e6) / 8, uploadThroughput: -1 };
  await network.send("Network.emulateNetworkConditions", line);
  const when = async (isSo) => (await page.waitForFunction(`(${isSo})() && performance.now()`, null, { polling: 20 })).jsonValue();
  host.sent = 0;
  await page.goto(`${host.url}?light=human`, { waitUntil: "commit" });
  const [visitor, shown] = [new Visitor(page, true), await when(() => document.getElementById("cover")?.hidden)];
  const bytes = host.sent;
  await visitor.tap(OPENING[0]);
  const moved = await when(() => document.getElementById("moves").children.length);
  const come = await page.evaluate(() => performance.getEntriesByType("resource").find(({ name }) => /game.pack|merels_bg/.test(name)).responseEnd);
  // It holds a copy of all that it has seen arrive, in the page's process.
  await network.detach();
  return { visitor, bytes, come: come / 1000, shown: shown / 1000, moved: moved / 1000, after: (moved - come) / 1000 };
}

async function open() {
  const browser = await launch(PHONE);
  const context = await browser.newContext({ locale: "en-GB", ...PHONE });
  context.setDefaultTimeout(120_000);
  return { browser, context };
}

async function twoVisits(host) {
  const { browser, context } = await open();
  const first = await visit(context, host);
  await first.visitor.page.waitForFunction(() => navigator.serviceWorker.controller);
  await first.visitor.page.close();
  const second = await visit(context, host);
  await browser.close();
  return { first, second };
}

async function compareStarts(hosts) {
  const runs = hosts.map(() => []);
  for (let round = 0; round < TRIES; round++) for (const [at, host] of hosts.entries()) runs[at].push(await twoVisits(host));
  const usual = (at, which, what) => median(runs[at].map((run) => run[which][what]));
  for (const at of hosts.keys()) {
    // Another site may have begun its offline copy by then.
    console.log(at ? "The other site:" : `This site: ${megabytes(usual(at, "first", "bytes"))} before the first move`);
    for (const which of ["first", "second"]) {
      const [come, shown, moved, after] = ["come", "shown", "moved", "after"].map((what) => usual(at, which, what).toFixed(1));
      console.log(`  ${which} visit: downloaded ${come} s, shown ${shown} s, moved ${moved} s, which is ${after} s after the download`);
    }
  }
  if (hosts[1]) console.log(`From download to first move, as a ratio: ${(usual(0, "first", "after") / usual(1, "first", "after")).toFixed(2)}`);
}

function nativeMilliseconds(moves) {
  const input = `position startpos moves ${moves.join(" ")}\ngo nodes ${NODES_FOR_A_HINT}\n`;
  const lines = engine([], input);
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

const folders = [DIST, ...process.argv.slice(2).map((folder) => pathToFileURL(`${folder}/`))];
const hosts = await Promise.all(folders.map((folder) => serveGzipped(folder)));
await compareStarts(hosts);
const { browser, context } = await open();
await compareEngines((await visit(context, hosts[0])).visitor);
await weigh(browser);
await browser.close();
for (const host of hosts) host.close();
