import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { LAPTOP, PHONE, device } from "./site.js";

for (const [size, options] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test(`a first visit on a ${size} leads to a game, which a reload keeps`, async (t) => {
    const visitor = await (await device(t, options)).visit("?seed=1");
    await visitor.picture("menu");
    await visitor.press("Play the computer", "Name/");
    await visitor.page.getByRole("textbox").waitFor();
    assert.equal(await visitor.page.evaluate(() => document.activeElement.tagName), "INPUT");
    await visitor.page.keyboard.insertText("Niccolò");
    await visitor.picture("name");
    await visitor.page.keyboard.press("Enter");
    await visitor.control("Name/Niccolò").waitFor();
    await visitor.picture("new-game");
    await visitor.press("Start", "d6");
    const moves = await visitor.moves(2);
    await visitor.hear("status", new RegExp(`${moves.slice(3)}.*Your turn`));
    await visitor.press("d6");
    await visitor.hear("alert", "Place all of your men");
    await visitor.picture("game");
    await visitor.page.reload();
    await visitor.ready();
    assert.equal(await visitor.moves(2), moves);
  });
}

test("a finger drags a man, and two zoom the table but not the page", async (t) => {
  const visitor = await (await device(t, PHONE)).visit("#fen=a1,b4,d6,g7/c3,e5,f2,g1/0,0/light");
  const [from, to] = [await visitor.place("a1"), await visitor.place("a4")];
  await visitor.touch([from], [{ x: from.x, y: (from.y + to.y) / 2 }], [to]);
  assert.equal(await visitor.moves(1), "a1-a4");
  const width = async () => (await visitor.place("e4")).x - (await visitor.place("c4")).x;
  const before = await width();
  const apart = (gap) => [-gap, gap].map((side) => ({ x: 180 + side, y: to.y }));
  await visitor.touch(apart(20), apart(30), apart(45));
  assert.ok((await width()) > 1.2 * before);
  const page = () => [visualViewport.scale, scrollX, scrollY, document.getElementById("board").width];
  assert.deepEqual(await visitor.page.evaluate(page), [1, 0, 0, 720]);
  await visitor.page.setViewportSize({ width: 740, height: 360 });
  await visitor.press("Home");
  await visitor.picture("landscape");
});

test("keys and a screen reader reach points and controls, and an idle tab draws nothing", async (t) => {
  const visitor = await (await device(t)).visit("?light=human&set=gokstad");
  const { page } = visitor;
  await visitor.type("d6");
  await visitor.moves(1);
  await visitor.control("a1").evaluate((point) => point.click());
  await visitor.control("g7").focus();
  await page.keyboard.press("ArrowDown");
  await page.waitForFunction(() => document.activeElement.textContent.startsWith("g4"));
  await page.keyboard.press("Enter");
  assert.equal(await visitor.moves(3), "d6 a1 g4");
  await visitor.control("Hint").click();
  await visitor.see(/^Try /);
  await visitor.picture("hint");
  // Counts each use of the graphics, and waits for a second with none.
  await page.evaluate(async () => {
    const context = document.getElementById("board").getContext("webgl2");
    let uses = 1;
    context.useProgram = (program) => (uses++, WebGL2RenderingContext.prototype.useProgram.call(context, program));
    for (let tries = 0; uses > 0; tries++) {
      if (tries > 30) throw new Error("it never stops drawing");
      uses = 0;
      await new Promise((waited) => setTimeout(waited, 3000));
    }
  });
});

test("a seeded level plays the desktop's game", async (t) => {
  const pinned = await readFile(new URL("../../tests/data/seeded-games.tsv", import.meta.url), "utf8");
  const [level, seed, rules, game] = pinned.split("\n").find((row) => row.startsWith("7\t")).split("\t");
  const { prefer, visit } = await device(t, { viewport: { width: 400, height: 400 } });
  await prefer("animation = 'instant'");
  const visitor = await visit(`?light=${level}&dark=${level}&seed=${seed}&rules=${rules}`);
  const expected = game.split(" ").slice(0, 40);
  assert.deepEqual((await visitor.moves(expected.length)).split(" ").slice(0, 40), expected);
});

test("an ending is solved exactly, and a solution that the site lacks points to the desktop", async (t) => {
  const { visit } = await device(t);
  const visitor = await visit("?rules=alfonso#fen=a1,a4,b6,d7,g4/b2,d2,e5,f4,g1/0,0/light");
  await visitor.press("Menu", "Settings", "Solution/");
  await visitor.see("The desktop game can work it out");
  await visitor.picture("solution");
  await visitor.page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "a1,a4,b6,d7,g4/b2,d2,e5,f4,g1/0,0/light\nd7-a7xb2");
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await visitor.see("This is exact");
  await visitor.picture("review");
});

test("the kiosk runs with its own settings", async (t) => {
  const visitor = await (await device(t, { viewport: { width: 1024, height: 768 }, hasTouch: true })).visit("?kiosk");
  await visitor.picture("kiosk");
  await visitor.page.touchscreen.tap(500, 400);
  await visitor.see("Your first mill");
  await visitor.picture("kiosk-welcome");
  await visitor.press("One player", "d6");
  await visitor.moves(2);
  await visitor.picture("kiosk-game");
});

test("two friends face each other across a phone, end a match, and keep their record over a reload", async (t) => {
  const { prefer, visit } = await device(t, PHONE);
  await prefer(
    "reduced-motion = true\nnames = ['Ada', 'Bo']\nseating = 'face-to-face'\n[new-game]\nfirst-to = 1\nclock = '600+5'",
  );
  const visitor = await visit();
  await visitor.press("Skip", "Two players", "Start", "d2");
  await visitor.picture("match");
  await visitor.press("Menu", "Resign", "Yes, resign");
  await visitor.see("wins the match");
  await visitor.picture("match-end");
  await visitor.page.reload();
  await visitor.ready();
  await visitor.see("All games");
});
