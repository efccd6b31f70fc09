import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, PHONE, device } from "./site.js";

for (const [size, options] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test(`on a ${size} the Legionary greets, plays, and remembers the last game after a reload`, async (t) => {
    const visitor = await (await device(t, options)).visit("?seed=1");
    await visitor.press("Journey", "A Roman pavement");
    await visitor.picture("figure-stop");
    await visitor.press("Start");
    await visitor.hear("status", /The Legionary: “Hail!/);
    await visitor.picture("figure-greeting");
    await visitor.press("b2");
    await visitor.moves(2);
    await visitor.hear("status", "Your turn");
    await visitor.press("Menu", "Resign", "Yes, resign");
    await visitor.hear("status", /I came, I sat, I conquered/);
    await visitor.see("The Legionary wins");
    await visitor.picture("figure-result");
    await visitor.page.reload();
    await (await visitor.ready()).press("Journey", "A Roman pavement", "Start");
    await visitor.hear("status", /I beat you last time/);
  });
}

test("a phone's seat gives way to the view from above, which outlasts a reload", async (t) => {
  const visitor = await (await device(t, PHONE)).visit("?light=3&seed=1&set=gokstad");
  await visitor.moves(1);
  await visitor.hear("status", "Your turn");
  await visitor.picture("figure-as-dark");
  const width = async (rank) => (await visitor.place(`g${rank}`)).x - (await visitor.place(`a${rank}`)).x;
  assert.ok((await width(1)) > 1.05 * (await width(7)));
  await visitor.press("From above");
  await visitor.control("Home view").waitFor({ state: "attached" });
  await visitor.page.reload();
  await (await visitor.ready()).control("Home view").waitFor({ state: "attached" });
  assert.ok(Math.abs((await width(1)) - (await width(7))) <= 2);
});
