import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, device } from "./site.js";

const ON_ITS_SIDE = { ...PHONE, viewport: { width: 740, height: 360 } };

test("a dense screen is drawn at twice its size, taps land, and a capture buzzes", async (t) => {
  const { context, visit } = await device(t, { ...ON_ITS_SIDE, deviceScaleFactor: 3.5 });
  await context.addInitScript(() => (navigator.vibrate = () => (window.buzzes = (window.buzzes ?? 0) + 1)));
  const visitor = await visit("?light=human");
  await visitor.type("a1", "b2", "a4", "b4");
  await visitor.moves(4);
  assert.equal(await visitor.page.evaluate(() => document.getElementById("board").width), 2 * 740);
  assert.equal(await visitor.page.evaluate(() => window.buzzes), undefined);
  await visitor.press("a7", "b2");
  await visitor.page.waitForFunction(() => window.buzzes === 1);
  await visitor.picture("on-its-side");
});

test("the browser is asked to persist only after a game, and a refusal is told once", async (t) => {
  const { context, prefer, visit } = await device(t, ON_ITS_SIDE);
  await prefer("larger-text = true");
  await context.addInitScript(() => navigator.storage && (navigator.storage.persist = async () => !(window.wasAsked = true)));
  const visitor = await visit("?dark=1");
  await visitor.press("d6");
  await visitor.moves(2);
  assert.equal(await visitor.page.evaluate(() => window.wasAsked), undefined);
  await visitor.press("Menu", "Resign", "Yes, resign");
  await visitor.see("may clear your games");
  await visitor.picture("warning");
  assert.match(String(await visitor.download("Export")), /d6/);
  await visitor.picture("result-on-its-side");
  await visitor.press("Review");
  await visitor.picture("review-on-its-side");
  await visitor.page.reload();
  await (await visitor.ready()).see("Accuracy");
  assert.equal(await visitor.control("Install").count(), 0);
});

test("names that the font lacks are drawn by the browser, each as its own", async (t) => {
  const plateOf = async (name) => {
    const { prefer, visit } = await device(t, PHONE);
    await prefer(`names = ['${name}', 'عبد الله']`);
    const visitor = await visit();
    await visitor.press("Two players", "Start");
    await visitor.see(name);
    await visitor.picture("names");
    await visitor.still();
    return visitor.page.screenshot({ clip: await visitor.page.locator("#mirror").getByText(name, { exact: true }).boundingBox() });
  };
  // As boxes, these two would be the same picture.
  assert.notDeepEqual(await plateOf("李明"), await plateOf("王芳"));
});

test("the safe area, a key that is released elsewhere, and the file picker", async (t) => {
  const visitor = await (await device(t, PHONE)).visit("?light=human");
  const { page } = visitor;
  await page.addStyleTag({ content: "main { inset: 90px 0 0 40px !important }" });
  const [from, to] = [await visitor.place("d6"), await visitor.place("d2")];
  await page.mouse.move(to.x, to.y);
  await page.mouse.move(from.x, from.y, { steps: 2 });
  await page.mouse.down();
  await page.mouse.up();
  assert.equal(await visitor.moves(1), "d6");

  await visitor.control("Menu").evaluate((button) => button.dispatchEvent(new KeyboardEvent("keydown", { key: "Control", code: "ControlLeft", ctrlKey: true, bubbles: true })));
  await visitor.type("d2");
  assert.equal(await visitor.moves(2), "d6 d2");

  await visitor.press("Menu", "Settings");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), visitor.press("Import")]);
  assert.ok(await chooser.element().evaluate((picker) => picker.isConnected));
});

test("a messenger finds the picture, and a kiosk stays awake once it has been touched", async (t) => {
  const { context, host, visit } = await device(t, PHONE);
  // As WebKit does.
  await context.addInitScript(() => {
    const request = async () => {
      if (!window.wasTouched) throw new Error("no gesture");
      window.isAwake = true;
      return { released: false };
    };
    addEventListener("pointerdown", () => (window.wasTouched = true), true);
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  const { page } = await visit("?kiosk");
  const picture = await page.locator("meta[property='og:image']").getAttribute("content");
  assert.deepEqual([...new Uint8Array(await (await fetch(host.url + picture.split("/").at(-1))).arrayBuffer(), 0, 2)], [0xff, 0xd8]);
  await page.touchscreen.tap(180, 400);
  await page.waitForFunction(() => window.isAwake);
});
