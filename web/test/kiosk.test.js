import assert from "node:assert/strict";
import { test } from "node:test";
import { device } from "./site.js";

const TABLET = { viewport: { width: 1280, height: 800 }, hasTouch: true };
const ADDRESS = "?kiosk=abbey/kiosk.toml";
/** Its PIN is 2468. */
const VENUE = `
screen-width-mm = 217
languages = ["en", "nl"]
title = "Hall Five"
card-seconds = 3600
pin-hash = "1-5d1c09e7-b496b790f3c0b47c"

[own-board]
picture = "our slab.jpg"
title = "The abbey slab"
text = "Found in 1911."
credit = "The abbey trust"
`;
const DUTCH = "language-name = Nederlands\nkiosk-invitation = Tik om te spelen\nkiosk-one-player = Eén speler\n";
/** As shares of the photograph's side. */
const SQUARES = [0.15, 0.27, 0.39];

async function photograph(context) {
  const squares = SQUARES.map((inset) => `M${inset} ${inset}H${1 - inset}V${1 - inset}H${inset}Z`).join("");
  const page = await context.newPage();
  await page.setContent(`<svg viewBox="0 0 1 1" width="700" style="background: #a98">
    <path d="${squares}M.5 .15V.39M.5 .61V.85M.15 .5H.39M.61 .5H.85" fill="none" stroke="#432" stroke-width=".008"/></svg>`);
  const bytes = await page.locator("svg").screenshot({ type: "jpeg" });
  await page.close();
  return bytes;
}

/** A tablet, and a site with the venue's folder on it. */
async function venue(t) {
  const tablet = await device(t, TABLET);
  const files = { "abbey/kiosk.toml": VENUE, "abbey/nl.ftl": DUTCH, "abbey/our%20slab.jpg": await photograph(tablet.context) };
  tablet.host.find = (name) => (name in files ? "index.html" : name);
  tablet.host.change = (name, bytes) => files[name] ?? bytes;
  return { ...tablet, files };
}

async function openTheStaffMenu(visitor) {
  const session = await visitor.page.context().newCDPSession(visitor.page);
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 20, y: 20 }] });
  await visitor.see("Staff PIN");
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await visitor.press("2", "4", "6", "8", "OK");
}

test("staff mark their board on a tablet, and visitors play on it with no network", async (t) => {
  const { context, errors, host, visit } = await venue(t);
  const visitor = await visit(ADDRESS);
  const { page } = visitor;
  await visitor.see("Hall Five");
  await visitor.picture("venue-attract");
  await openTheStaffMenu(visitor);
  await visitor.picture("venue-staff");
  await visitor.press("Our board");
  await visitor.still();
  // The photograph fills what the panel leaves.
  const next = await page.getByRole("button", { name: "Next" }).boundingBox();
  const left = next.x + next.width + 48;
  const room = { x: left, y: 0, width: TABLET.viewport.width - left, height: TABLET.viewport.height };
  const reach = (0.5 - SQUARES[0]) * Math.min(room.width, room.height);
  for (const [at, [right, down]] of [[-1, -1], [1, 1], [1, -1], [-1, 1]].entries()) {
    await visitor.see(`Still to do: ${4 - at}.`);
    await page.touchscreen.tap(room.x + room.width / 2 + right * reach, room.y + room.height / 2 + down * reach);
  }
  await visitor.picture("venue-marking");
  await visitor.press("Next", "Where worn");
  await visitor.picture("venue-dressing");
  await visitor.press("Save");
  await visitor.see("The game and all 9 places are on this device");

  host.close();
  await context.setOffline(true);
  await page.reload();
  await (await visitor.ready()).see("Hall Five");
  await visitor.press("Touch to play", "More games");
  await visitor.see("The abbey slab");
  await visitor.press("One player", "d6");
  await visitor.moves(2);
  await visitor.picture("venue-game");
  await visitor.press("Menu", "History");
  await visitor.see("Found in 1911.");
  await visitor.picture("venue-history");
  await visitor.press("Look closer", "Zoom in");
  await visitor.see("The abbey trust");
  await visitor.picture("venue-zoom");
  assert.deepEqual(errors.splice(0).filter((error) => !error.includes("ERR_INTERNET_DISCONNECTED")), []);
});

test("it opens in the language that is touched, fills the screen, and is installed as this kiosk", async (t) => {
  const { context, host, visit } = await venue(t);
  const visitor = await visit(ADDRESS);
  await visitor.press("Tik om te spelen");
  await visitor.see("Eén speler");
  await visitor.see("Two players");
  await visitor.picture("venue-dutch");
  await visitor.page.waitForFunction(() => document.fullscreenElement);
  const session = await context.newCDPSession(visitor.page);
  const { manifest } = await session.send("Page.getAppManifest");
  assert.deepEqual([manifest.startUrl, manifest.display], [host.url + ADDRESS, "kFullscreen"]);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
});

test("a changed file is taken up at the next start, and one with a mistake leaves the last good one", async (t) => {
  const { files, visit } = await venue(t);
  const visitor = await visit(ADDRESS);
  await visitor.see("Hall Five");
  files["abbey/kiosk.toml"] = VENUE.replace("Five", "Six");
  await visitor.page.reload();
  await (await visitor.ready()).see("Hall Six");
  files["abbey/kiosk.toml"] = "volume = 900";
  await visitor.page.reload();
  await (await visitor.ready()).see("The last good settings are in use.");
  await visitor.see("Hall Six");
});
