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
  await visitor.press("Skip", "Training", "Puzzles", "The right man", "a1", "g1");
  await visitor.see("Dark plays d6");
  await visitor.picture("coach-puzzle");
  await visitor.press("Back", "Back", "Done", "Analysis", "d2", "f4", "Previous", "d6", "Note");
  await visitor.page.getByRole("textbox").fill("The other crossing is just as good");
  await visitor.picture("coach-note");
  await visitor.press("Done");
  await visitor.page.reload();
  await visitor.ready();
  await visitor.press("Analysis");
  await visitor.see("The other crossing is just as good");
  await visitor.see("This is exact");
  await visitor.picture("coach-analysis");
  await visitor.press("Back", "Saved games");
  await visitor.picture("coach-games");
});
