import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, PHONE, device } from "./site.js";

test("a pasted list becomes a tournament, which outlasts a reload and exports its table", async (t) => {
  const { context, visit } = await device(t, LAPTOP);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const visitor = await visit("?seed=1");
  const { page } = visitor;
  await visitor.press("Two players", "Tournament", "Choose the players", "Type names");
  await page.evaluate(() => navigator.clipboard.writeText("Name\nAda Li\n=Bo\nЖеня\n"));
  await page.getByRole("textbox").press("Control+v");
  await visitor.see("3 players");
  await visitor.press("Done", "Done", "Knockout", "Start", "Standings");
  await page.reload();
  await (await visitor.ready()).see("Places go by the round");
  await visitor.press("Games");
  for (const round of ["Semi-finals", "Final"]) {
    await visitor.see(new RegExp(`^${round}`));
    await visitor.press(".* · Not played yet", ".* wins$");
  }
  await visitor.see("wins the tournament");
  await visitor.picture("tournament-ending");
  await visitor.press("More");
  const table = String(await visitor.download("Export the table"));
  assert.deepEqual(table.trim().split("\n").slice(1).map((line) => line.split(",")[1]).sort(), ["'=Bo", "Ada Li", "Женя"]);
  assert.equal(String(await visitor.download("Export the games")).match(/\[Result "1-0"\]/g).length, 2);
});

test("on a phone, names are typed, one tap starts a game, and its result comes back to the table", async (t) => {
  const visitor = await (await device(t, PHONE)).visit("?seed=1");
  await visitor.press("Two players", "Tournament", "Choose the players", "Type names");
  await visitor.page.getByRole("textbox").focus();
  await visitor.page.keyboard.type("Ada, Bo, Cy, Dee");
  await visitor.see("Add one name");
  await visitor.press("Add$");
  await visitor.see("4 players");
  await visitor.press("Done", "Done");
  await visitor.picture("tournament-setup");
  await visitor.press("Start");
  await visitor.picture("tournament-round");
  await visitor.press(".*Play the next game", "d6", "Menu", "Resign", "Yes, resign");
  await visitor.see(/ wins$/);
  await visitor.picture("tournament-result");
  await visitor.press("Tournament", ".* wins$");
  await visitor.page.goBack();
  await visitor.press("Cross table");
  await visitor.see("Each line has a player");
  await visitor.picture("tournament-cross-table");
});
