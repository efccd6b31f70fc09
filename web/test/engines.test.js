// The main jobs, in each of the three engines.

import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { test } from "node:test";
import { serve } from "./site.js";
import { ENGINES, drive } from "./webdriver.js";

/** A blank canvas with the bar on it packs into far less. */
const LEAST_PICTURE_BYTES = 200_000;

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`${name} plays, hints, goes back, reloads, reviews and plays offline`, async (t) => {
    const host = await serve();
    t.after(host.close);
    const tab = await drive(t, engine);
    await tab.send("window/rect", { width: 800, height: 620 });
    await tab.open(`${host.url}?lang=en&quality=low`);
    await tab.press("Play now", "d6");
    const moves = await tab.moves(2);
    await tab.press("Hint");
    await tab.see("Try ");
    const picture = await tab.screenshot();
    if (process.env.SCREENSHOTS) await writeFile(`${process.env.SCREENSHOTS}/${name}.png`, picture);
    assert.ok(picture.length > LEAST_PICTURE_BYTES, `${picture.length} bytes`);

    await tab.press("Menu", "Settings");
    await tab.see("The game and all 9 places are on this device");
    await tab.open();
    await tab.see("Language");
    await tab.run(() => history.back());
    await tab.see("Your turn");
    assert.deepEqual(await tab.moves(2), moves);

    await tab.press("Menu", "Resign", "Yes, resign", "Review");
    await tab.see("Accuracy");

    host.close();
    await tab.open(`${host.url}?lang=en&quality=low&set=gokstad&dark=5`);
    await tab.press("d6");
    const [, reply] = await tab.moves(2);
    await tab.type(reply === "a1" ? "g7" : "a1");
    await tab.moves(4);
    assert.equal(await tab.run(() => document.getElementById("alert").textContent.trim()), "");
  });
}
