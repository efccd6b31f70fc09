import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, device } from "./site.js";

test("Back shuts one page after another, a reload stays where it is, and only the menu leaves", async (t) => {
  const visitor = await (await device(t, PHONE)).visit();
  const { page } = visitor;
  const back = async (shown) => {
    await page.evaluate(() => history.back());
    await visitor.see(shown);
    await visitor.still();
  };
  await visitor.press("More", "Settings", "Version");
  await visitor.see("Bevy");
  await page.reload();
  await (await visitor.ready()).see("Bevy");
  await back("Language");
  await back("Two players");

  // A page that is shut by its own button takes its entry along.
  await visitor.press("Two players", "Start", "d6", "Menu", "Continue", "Menu");
  await back("Place a man");
  assert.equal(await visitor.control("Main menu").count(), 0);
  await back("Two players");
  await page.evaluate(() => history.forward());
  await visitor.still();
  await page.reload();
  await (await visitor.ready()).see("Continue");
  assert.equal(await visitor.moves(1), "d6");
  await Promise.all([page.waitForURL("about:blank"), page.evaluate(() => void setTimeout(() => history.back(), 100))]);
});
