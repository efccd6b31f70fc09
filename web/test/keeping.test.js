import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, PHONE, device } from "./site.js";

test("two friends play by link", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const [here, there] = [await device(t, { ...PHONE, permissions }), await device(t, { ...LAPTOP, permissions })];
  const send = async (visitor) => {
    await visitor.press("Send link", "Copy");
    await visitor.hear("status", "The link is copied");
    await visitor.picture("link");
    return new URL(await visitor.page.evaluate(() => navigator.clipboard.readText())).hash;
  };
  const ada = await here.visit();
  await ada.press("Play a distant friend");
  await ada.picture("invitation");
  await ada.press("Start", "d6");
  await ada.picture("awaiting");
  const bo = await there.visit(`${await send(ada)}&light=<img src=x>`);
  await bo.see("<img src=x>");
  await bo.press("d2");
  await ada.page.evaluate((hash) => (location.hash = hash), await send(bo));
  assert.equal(await ada.moves(2), "d6 d2");
  await ada.hear("status", "Your turn");
  const games = () => Object.keys(localStorage).filter((name) => name.startsWith("merels/games/")).length;
  assert.equal(await ada.page.evaluate(games), 1);
  await ada.page.evaluate(() => (location.hash = "#moves=d6,d"));
  await ada.hear("alert", "cut off");
});

test("records, the board and everything at once go in and out as files", async (t) => {
  const visitor = await (await device(t)).visit("?light=human");
  await visitor.type("a1", "g7");
  await visitor.moves(2);
  assert.match(String(await visitor.download("Menu", "Share", "The game/Save")), /1\. a1 g7 \*/);
  await visitor.picture("share");
  assert.match(String(await visitor.download("Done", "Menu", "Main menu", "More", "Make a set", "Save")), /^%PDF/);
  await visitor.press("Back", "More", "Saved games");
  await visitor.upload("Open", "1. d6 d2 2. f4");
  assert.equal(await visitor.moves(3), "d6 d2 f4");
  await visitor.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["1. d6 d6"], "bad.pgn"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await visitor.hear("alert", "bad.pgn");
  const backup = await visitor.download("Back", "Back", "More", "Settings", "Export");
  await visitor.picture("settings");

  const other = await (await device(t, PHONE)).visit();
  await other.press("More", "Settings");
  await other.upload("Import", backup);
  await other.hear("status", "One game is new");
  await other.picture("imported");
  await other.press("Done", "Continue");
  assert.equal(await other.moves(2), "a1 g7");
  await other.press("Menu", "Main menu", "More", "Saved games", "Review");
  await other.see("Accuracy");
  await other.picture("review");
});

test("an import that the storage cannot hold is refused whole, and one that fits is listed and deleted", async (t) => {
  const visitor = await (await device(t, PHONE)).visit();
  const backup = (count) => {
    const game = (_, at) => `'${at}.pgn' = '[White "No. ${at}"] [Site "${"x".repeat(600)}"] 1. d2 1-0'`;
    return `merels-backup = 1\n[games]\n${Array.from({ length: count }, game).join("\n")}`;
  };
  const stored = () => visitor.page.evaluate(() => Object.keys(localStorage).filter((name) => /games|tmp/.test(name)));
  await visitor.press("More", "Settings");
  await visitor.upload("Import", backup(10_000));
  await visitor.hear("alert", "Nothing of chosen.txt was imported: it needs");
  await visitor.picture("no-room");
  assert.deepEqual(await stored(), []);
  await visitor.press("OK");
  await visitor.upload("Import", backup(2000));
  await visitor.see("games are new");
  await visitor.press("Done", "Done", "More", "Saved games", "Select", "All$");
  await visitor.picture("selected");
  await visitor.press("Delete 2000", "Yes, delete");
  await visitor.see("Each game that you play is saved here");
  assert.deepEqual(await stored(), []);
});

test("a reload gives back no time, and a name from the right keeps its place", async (t) => {
  const { prefer, visit } = await device(t, PHONE);
  await prefer("names = ['דן', 'Bo']\n[new-game]\nclock = '120+0'");
  const visitor = await visit();
  await visitor.picture("menu-with-players");
  await visitor.press("Two players", "Start", "d2");
  await visitor.see(/1:5[0-4]/);
  await visitor.page.reload();
  await visitor.ready();
  await visitor.see(/1:(5[0-5]|[0-4]\d)/);
  await visitor.press("Menu", "Main menu");
  await visitor.see("\u2068דן\u2069 – Bo · move 1");
  await visitor.picture("continue");
  await visitor.press("Playing");
  await visitor.picture("players");
});

test("two tabs that go on with one game keep both", async (t) => {
  const { visit } = await device(t);
  const one = await visit("?light=human");
  await one.type("a1");
  await one.moves(1);
  const other = await visit();
  await other.press("Continue", "b2");
  await other.moves(2);
  await one.page.bringToFront();
  await one.type("g7");
  await one.moves(2);
  const stored = await one.page.evaluate(() => Object.values(localStorage).join());
  assert.ok(stored.includes("a1 b2") && stored.includes("a1 g7"), stored);
});

for (const [fault, cause, spoil] of [
  ["full", "storage is full", () => {
    for (let size = 1 << 22; size > 0; size >>= 1) {
      try {
        localStorage.setItem(String(size), "x".repeat(size));
      } catch {
        continue;
      }
    }
  }],
  ["refused", "denied", () => Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("Access is denied", "SecurityError");
    },
  })],
]) {
  test(`${fault} storage is told of, and play goes on`, async (t) => {
    const { context, visit } = await device(t);
    await context.addInitScript(spoil);
    const visitor = await visit("?dark=1");
    await visitor.type("d6");
    await visitor.hear("alert", cause);
    assert.match(await visitor.moves(2), /^d6 /);
  });
}
