import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, PHONE, device } from "./site.js";

test("a browser that cannot run it, or a failed download, is told what is wrong", async (t) => {
  const plain = await (await device(t, PHONE, ["--disable-3d-apis"])).open("?lang=de");
  await plain.hear("alert", "braucht WebGL2");
  await plain.picture("no-webgl");

  const { context, host, open } = await device(t);
  host.change = (name, bytes) => (name.endsWith("game.pack") ? bytes.subarray(0, 1 << 20) : bytes);
  await (await open()).hear("alert", "could not be downloaded");
  await context.addInitScript(() => delete window.WebAssembly);
  await (await open()).hear("alert", "needs WebAssembly");
});

test("a place that does not arrive whole is told of, and the game goes on without it", async (t) => {
  const { host, visit } = await device(t);
  host.change = (name, bytes) => (name.endsWith("meshes.bin") ? bytes.subarray(0, 1000) : bytes);
  const visitor = await visit("?light=human");
  await visitor.see("surroundings could not be downloaded");
  await visitor.press("d6");
  assert.equal(await visitor.moves(1), "d6");
});

test("a lost graphics context comes back with the game, and on low", async (t) => {
  const visitor = await (await device(t, { viewport: { width: 640, height: 400 } })).visit("?light=human&quality=medium");
  await visitor.type("d6", "d2");
  await visitor.moves(2);
  await visitor.still();
  const lose = () => document.getElementById("board").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
  await Promise.all([visitor.page.waitForEvent("load"), visitor.page.evaluate(lose)]);
  await (await visitor.ready()).hear("alert", "it is now at Low");
  await visitor.press("OK", "f4");
  assert.equal(await visitor.moves(3), "d6 d2 f4");
  assert.match(await visitor.page.evaluate(() => localStorage.getItem("merels/browser.toml")), /has-lost-graphics = true/);
});

test("a tab that was killed counts as lost graphics, and one that was reloaded does not", async (t) => {
  const visitor = await (await device(t)).visit("?light=human");
  const memory = () => visitor.page.evaluate(() => localStorage.getItem("merels/browser.toml"));
  await visitor.page.reload();
  await (await visitor.ready()).still();
  assert.equal(await memory(), null);
  // A tab that is killed writes nothing more.
  await visitor.page.evaluate(() => (Storage.prototype.setItem = () => {}));
  await visitor.page.reload();
  await (await visitor.ready()).still();
  assert.match(await memory(), /has-lost-graphics = true/);
});

test("only the player's own language comes with the game, and English stands in until it has", async (t) => {
  const { host, errors, visit } = await device(t, { ...LAPTOP, locale: "de-CH" });
  const first = await visit();
  assert.deepEqual(host.asked.join().match(/\w+(?=\.ftl)/g), ["de", "de"]);
  await first.see("Aus der Ferne spielen");
  await first.page.close();

  const other = await device(t, LAPTOP);
  other.host.change = (name, bytes) => (name.includes(".ftl") ? undefined : bytes);
  const visitor = await other.visit("?lang=it");
  await visitor.press("More");
  other.host.change = (name, bytes) => bytes;
  while (!(await visitor.control("Indietro").count())) await visitor.page.mouse.move(Math.random() * 9, 1).then(() => visitor.still());
  assert.ok(other.errors.splice(0).every((error) => error.includes("404")) && errors.length === 0);
});
