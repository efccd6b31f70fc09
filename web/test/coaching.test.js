import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, device } from "./site.js";

test("a lost game on a phone is reviewed, shown, and set as a question that is kept", async (t) => {
  const { prefer, visit } = await device(t, PHONE);
  await prefer("reduced-motion = true");
  const visitor = await visit("?light=human&dark=10#fen=a1,a4,g7/b2,d2,e5/0,0/light");
  await visitor.press("g7", "g4");
  await visitor.see("Learn from your mistake");
  await visitor.picture("coach-result");
  await visitor.press("Review");
  await visitor.see("Accuracy");
  await visitor.see("g7-g4 threw away the win");
  await visitor.picture("coach-review");
  await visitor.press("Show me");
  await visitor.see("It wins the game");
  await visitor.see("g7-g4 threw away the win");
  await visitor.press("Learn from your mistakes", "g7", "a7", "b2");
  await visitor.see("Solved!");
  await visitor.picture("coach-mistake");
  assert.match(await visitor.page.evaluate(() => localStorage["merels/training.toml"]), /asked = 1/);
});

test("a wrong move in a puzzle is punished, and an analysis keeps its note over a reload", async (t) => {
  const { prefer, visit } = await device(t, PHONE);
  await prefer("reduced-motion = true");
  const visitor = await visit();
  await visitor.press("Skip", "More", "Training", "Puzzles", "The right man", "a1", "g1");
  await visitor.see("Dark plays d6");
  await visitor.picture("coach-puzzle");
  await visitor.press("Back", "Back", "Done", "More", "Analysis", "d2", "f4", "Previous", "d6", "Note");
  await visitor.page.getByRole("textbox").fill("The other crossing is just as good");
  await visitor.picture("coach-note");
  await visitor.press("Done");
  await visitor.page.reload();
  await visitor.ready();
  await visitor.see("The other crossing is just as good");
  await visitor.see("This is exact");
  await visitor.picture("coach-analysis");
  await visitor.press("Back", "More", "Saved games");
  await visitor.picture("coach-games");
});

test("an opening is named and given a title, and is then drilled, found and played on", async (t) => {
  const { prefer, visit } = await device(t, PHONE);
  await prefer("reduced-motion = true");
  const visitor = await visit();
  await visitor.press("More", "Analysis");
  await visitor.type("d2", "d6", "f4", "b4");
  await visitor.see("Four Crossings");
  await visitor.press("More", "Title");
  await visitor.page.getByRole("textbox").fill("Solid");
  await visitor.press("Done");
  await visitor.picture("coach-opening");
  await visitor.press("More", "Drill this line as dark", "a1");
  await visitor.see("a1 is not in your line");
  await visitor.picture("coach-drill");
  await visitor.press("Back", "Back", "More", "Saved games", "Search");
  await visitor.page.getByRole("textbox").fill("sol");
  await visitor.press("Search");
  await visitor.picture("coach-search");
  await visitor.press("Solid", "Play from here", "Perfect");
  await visitor.picture("coach-play-on");
  await visitor.press("Start", "a1");
  await visitor.moves(6);
  await visitor.see("Perfect computer");
});
