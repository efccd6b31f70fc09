import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, PHONE, device } from "./site.js";

/** The presses that lead on from the page before, and words that are then on show. */
const TOUR = {
  journey: [["Skip", "Journey"], "0 of 24 stars"],
  stop: [["Next: A Roman"], "meant to be on guard"],
  sources: [["Sources"], "Crist"],
  lessons: [["Done", "Back", "Back", "More", "How to play"], "A mill"],
  lesson: [["A mill"], "mill"],
  training: [["Back", "Back", "More", "Training"], "Puzzle of the day"],
  profile: [["Your page"], "Where your mistakes fall"],
  drill: [["Done", "Drills", "Start"], "Moves still to hold out"],
  puzzles: [["Back", "Back", "Puzzles"], "Start"],
  puzzle: [["Start"], "Hint"],
  analysis: [["Back", "Back", "Done", "More", "Analysis"], "This is exact"],
  history: [["Back", "More", "History"], "Kurna"],
  "own-set": [["Done", "More", "Make a set"], "A4"],
  about: [["Back", "More", "Settings", "Version and licences"], "Libertinus"],
  "two-players": [["Done", "Done", "Two players"], "Seating"],
  games: [["Game/"], "Lasker"],
  rules: [["Done", "Start", "Menu", "Rules"], "mill"],
  result: [["Done", "Menu", "Resign", "Yes, resign"], "Rematch"],
};

for (const [size, options] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test(`each part of the game opens on a ${size}`, async (t) => {
    const { prefer, visit } = await device(t, options);
    await prefer("reduced-motion = true");
    const visitor = await visit();
    for (const [name, [presses, words]] of Object.entries(TOUR)) {
      await visitor.press(...presses);
      await visitor.see(words);
      await visitor.picture(name);
    }
  });
}

test("a stop of the journey is played on a phone, and a reload keeps its place and the progress", async (t) => {
  const { context, prefer, visit } = await device(t, PHONE);
  await prefer("reduced-motion = true");
  await context.addInitScript(() => {
    const passed = "passed = ['pavement', 'amluk-dara', 'samarra', 'gokstad', 'alfonso', 'alfonso-dice', 'pew-six', 'pew-nine']";
    if (location.host) localStorage["merels/journey.toml"] ??= passed;
  });
  const visitor = await visit();
  await visitor.press("Journey", "Next: Shakespeare", "Start", "d6");
  await visitor.moves(2);
  await Promise.all([context.waitForEvent("request", (request) => /turf.*meshes/.test(request.url())), visitor.page.reload()]);
  await visitor.ready();
  await visitor.see("Shepherd, level 7");
  await visitor.picture("journey-game");
  await visitor.press("Menu", "Resign", "Yes, resign");
  await visitor.see("lose one man at most");
  await visitor.picture("journey-result");
  assert.match(await visitor.page.evaluate(() => localStorage["merels/journey.toml"]), /field = \["\d+"\]/);
});

test("the best quality draws another set and game, in another language, with sound", async (t) => {
  const { context, visit } = await device(t, { viewport: { width: 640, height: 400 } });
  await context.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      const isLoud = this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.06);
      (window.heard ??= new Set()).add(this.loop ? "murmur" : isLoud ? "move" : "voice");
      start.call(this);
    };
  });
  const visitor = await visit("?light=human&dark=10&rules=twelve&set=amluk-dara&quality=high&lang=de");
  await visitor.press("d6");
  assert.match(await visitor.moves(2), /^d6 [a-g][1-7]$/);
  await visitor.see("zu setzen");
  await visitor.page.waitForFunction(() => window.heard?.size === 3);
  await visitor.picture("high");
});
