import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { SHARED_POSITIONS, TABLES, engine, probe } from "./desktop.js";
import { PHONE, device } from "./site.js";

const WORDS = { wins: "win", draws: "draw", loses: "loss" };
const HOW_FAR = "a7,d7,b6,e4,c3,d2,g4/g1,b2,f6,d5/0,0/light";
const isShard = (name) => name.startsWith("solution/");

/** From the main menu, as the only saved game. */
async function analyse(visitor, position) {
  await visitor.page.evaluate((text) => {
    Object.keys(localStorage).filter((name) => name.includes("analysis")).forEach((name) => localStorage.removeItem(name));
    localStorage[`merels/games/analysis-${Date.now()}.pgn`] = text;
  }, `[Event "Analysis"]\n[Site "?"]\n[FEN "${position}"]\n[MerelsFormat "1"]\n\n*\n`);
  await visitor.press("More", "Saved games", "Analysis");
}

/** Each move's name with all that is said of it. */
async function listed(visitor) {
  await visitor.still();
  const buttons = visitor.page.getByRole("button", { name: /^[-a-g1-7x\u200b]+, (wins|draws|loses|about)/ });
  const names = await buttons.evaluateAll((all) => all.map((it) => it.getAttribute("aria-label") ?? it.textContent));
  return names.map((name) => name.replaceAll("\u200b", "").split(", "));
}

test("an analysis gives the desktop's values and distances, and what it has fetched is there offline", async (t) => {
  const { context, host, prefer, visit } = await device(t, PHONE);
  await prefer("reduced-motion = true");
  const visitor = await visit();
  const positions = [HOW_FAR, ...SHARED_POSITIONS.filter((_, at) => at % 111 === 0)];
  for (const position of positions) {
    await analyse(visitor, position);
    await visitor.see("This is exact");
    const [moves, right] = [await listed(visitor), probe(position, position.includes("/0,0/"))];
    assert.equal(moves.length, right.size, position);
    for (const [move, word, detail] of moves) {
      const { value, distance } = right.get(move);
      assert.equal(WORDS[word], value, `${position} ${move}`);
      if (distance === undefined) continue;
      const [least, most = least] = detail.match(/\d+/g).map(Number);
      assert.ok(least <= distance && distance <= most, `${position} ${move} ${detail}`);
    }
    if (position === HOW_FAR) await visitor.picture("solution-how-far");
    await visitor.press("Back", "Back");
  }

  await visitor.page.waitForFunction(() => navigator.serviceWorker.controller);
  host.close();
  await context.setOffline(true);
  await visitor.page.reload();
  await analyse(await visitor.ready(), positions[3]);
  await visitor.see("This is exact");
});

test("whole games are reviewed as the desktop reviews them, and perfect plays from the first visit", async (t) => {
  const { prefer, visit } = await device(t);
  await prefer("reduced-motion = true");
  const visitor = await visit("?dark=perfect&seed=1");
  const moves = [];
  for (let turn = 0; turn < 11; turn++) {
    const best = engine([], `setoption name Level value 2\nposition startpos moves ${moves.join(" ")}\ngo\n`);
    const move = best.match(/bestmove (\S+)/)[1];
    await visitor.type(move);
    moves.splice(0, Infinity, ...(await visitor.moves(moves.length + 2)).split(" "));
  }
  await visitor.see("Perfect computer");
  await visitor.press("Menu", "Resign", "Yes, resign");
  const analysed = engine(["analyse", "-", "--db", TABLES], moves.join(" "));
  const mistakes = analysed.replaceAll("\n", " ").match(/\d+\. \S+\?\?/g);
  assert.equal(analysed.match(/\{Throws/g).length, mistakes.length, "perfect has made none");
  await visitor.see(`It turned on move ${mistakes.at(-1).replace(".", ",").replace("??", "")}`);
  await visitor.see("Learn from your");
  await visitor.picture("solution-result");
  await visitor.press("Review");
  await visitor.page.getByRole("group", { name: `Mistakes: light ${mistakes.length}, dark 0` }).waitFor({ state: "attached" });
  await visitor.see(/^Exact/);
  await visitor.picture("solution-review");
});

test("a missing, damaged or slow shard gives an estimate that says so, and is fetched again later", async (t) => {
  const { errors, host, prefer, visit } = await device(t);
  await prefer("reduced-motion = true");
  const visitor = await visit();
  const harms = [
    () => undefined,
    (bytes) => bytes.map((byte, at) => (at === 200 ? byte ^ 1 : byte)),
    (bytes) => pause(60_000, bytes, { ref: false }),
  ];
  for (const harm of harms) {
    host.change = (name, bytes) => (isShard(name) ? harm(bytes) : bytes);
    await analyse(visitor, HOW_FAR);
    await visitor.see("This is an estimate");
    if (harm === harms[0]) await visitor.see("Part of the solution could not be downloaded");
    assert.ok((await listed(visitor)).every(([, word]) => word.startsWith("about")));
    await visitor.press("Back", "Back");
  }
  host.change = (name, bytes) => bytes;
  await analyse(visitor, HOW_FAR);
  await visitor.see("light wins. This is exact");
  errors.splice(0, Infinity, ...errors.filter((error) => !error.includes("404")));
});

test("the mistake that estimates miss is found, and a small game is exact with nothing fetched", async (t) => {
  const { host, prefer, visit } = await device(t, PHONE);
  await prefer("reduced-motion = true");
  const lost = "d5,f4,d1,b2,c3,f2,d2,f6xd2,d2,d3,a1,g1,a7,a4,c5,g7,e5xb2,c4,e5-e4,f4-g4xe4,d5-d6,g4-f4xd6";
  const visitor = await visit(`?light=human&dark=7#moves=${lost}`);
  await visitor.press("Menu", "Resign", "Yes, resign");
  await visitor.see("It turned on move 6, a1");
  await visitor.picture("solution-result");
  await visitor.page.close();

  host.change = (name, bytes) => (isShard(name) ? assert.fail(name) : bytes);
  const small = await visit("?rules=six&light=perfect&dark=human");
  await small.moves(1);
  await small.press("Menu", "Resign", "Yes, resign");
  await small.see("The position was not yet lost");
  assert.doesNotMatch(await small.page.getByRole("alert").textContent(), /level 10/i);
});
