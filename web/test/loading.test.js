import assert from "node:assert/strict";
import { readdir } from "node:fs/promises";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { DIST, PHONE, device } from "./site.js";

test("a browser that cannot run it, or a failed download, is told what is wrong", async (t) => {
  const plain = await (await device(t, PHONE, ["--disable-3d-apis"])).open("?lang=de");
  await plain.hear("alert", "braucht WebGL2");
  await plain.picture("no-webgl");

  const { context, host, open } = await device(t);
  host.change = (name, bytes) => (name.endsWith(".wasm") ? bytes.subarray(0, 1 << 20) : bytes);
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

test("a lost graphics context comes back with the game", async (t) => {
  const visitor = await (await device(t)).visit("?light=human");
  await visitor.type("d6", "d2");
  await visitor.moves(2);
  await visitor.still();
  const lose = () => document.getElementById("board").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
  await Promise.all([visitor.page.waitForEvent("load"), visitor.page.evaluate(lose)]);
  await (await visitor.ready()).press("f4");
  assert.equal(await visitor.moves(3), "d6 d2 f4");
});

test("it works offline, and a new version waits for the next start", async (t) => {
  const { context, host, visit } = await device(t);
  const visitor = await visit("?dark=1");
  const { page } = visitor;
  const running = (tab) => tab.locator("script[type=module]").getAttribute("src");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);

  // From now on the host has only a later version.
  const old = (await readdir(DIST)).find((name) => /^[0-9a-f]+$/.test(name));
  host.find = (name) => (name.startsWith(old) ? "gone" : name.replace("later", old));
  host.change = (name, bytes) => (name.includes("/") ? bytes : String(bytes).replaceAll(old, "later"));
  await page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    while (!registration.waiting) await new Promise((waited) => setTimeout(waited, 100));
  });
  await visitor.type("d6");
  const moves = await visitor.moves(2);
  assert.equal(await running(page), `${old}/main.js`);

  host.close();
  await context.setOffline(true);
  const second = await visit();
  assert.equal(await running(second.page), "later/main.js");
  await second.page.close();
  assert.ok(await page.evaluate(async (file) => (await fetch(file)).ok, `${old}/main.js`));

  await page.reload();
  assert.equal(await running(page), "later/main.js");
  assert.equal(await (await visitor.ready()).moves(2), moves);

  await page.close();
  const kept = () => context.serviceWorkers().at(-1).evaluate(async () => String(await caches.keys()));
  for (let tries = 0; tries < 100 && (await kept()).includes(old); tries++) await pause(300);
  assert.doesNotMatch(await kept(), new RegExp(old));
  assert.equal(await running((await visit()).page), "later/main.js");
});
