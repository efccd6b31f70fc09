import assert from "node:assert/strict";
import { test } from "node:test";
import { startServer } from "./server.js";
import { LAPTOP, PHONE, device } from "./site.js";

const settings = (name, more = "") => `names = ['${name}', '']\n[new-game]\nlive-clock = '1800+0'\n${more}`;
const linkOn = async ({ page }) => new URL(await page.locator("#mirror").getByText(/^http/).textContent());

/** A browser reports each socket and each download that fails. */
function forgiveTheOutage({ errors }) {
  errors.splice(0, Infinity, ...errors.filter((error) => !/^WebSocket connection to|net::ERR_/.test(error)));
}

test("two browsers play through a reload, a hidden tab and a kill of the server, and both keep the game", async (t) => {
  const server = await startServer(t);
  const [phone, laptop] = [await device(t, PHONE, [], server.url), await device(t, LAPTOP, [], server.url)];
  await phone.prefer(settings("Ada", "live-rated = true"));
  await laptop.prefer(settings("<b>Bo</b>"));
  const ada = await phone.visit();
  await ada.picture("live-menu");
  await ada.press("Play live");
  await ada.picture("live-lobby");
  await ada.press("Invite a friend");
  await ada.picture("live-invite");
  await ada.press("Invite$");
  const bo = await laptop.visit((await linkOn(ada)).search);
  await ada.picture("live-invitation");
  await bo.see("Ada invites you");
  await bo.press("Accept");
  await ada.see("<b>Bo</b>");
  await ada.picture("live-start");
  await ada.press("d2");
  await bo.moves(1);
  await bo.press("f4");
  await ada.moves(2);

  await ada.page.reload();
  await (await ada.ready()).moves(2);
  const hide = (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  await bo.page.evaluate(hide, true);
  await ada.press("d6");
  await bo.page.waitForFunction(() => document.title.startsWith("●"));
  await bo.page.evaluate(hide, false);
  await bo.moves(3);
  assert.equal(await bo.page.title(), "Merels");

  await server.kill();
  await ada.see("No connection");
  await bo.press("b4");
  await server.start();
  await ada.moves(4);
  [phone, laptop].forEach(forgiveTheOutage);

  await ada.press("Say");
  await ada.picture("live-say");
  await ada.press("Well played");
  await bo.hear("status", "Ada: Well played!");
  await bo.press("Menu", "Offer draw");
  await ada.see("offers a draw");
  await ada.picture("live-offer");
  await bo.picture("live-offered");
  await ada.press("Accept");
  await ada.see("Your rating on this server");
  await ada.picture("live-result");
  for (const { page } of [ada, bo]) {
    await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.endsWith(".pgn")));
  }
  const id = await ada.page.evaluate(() => Object.keys(localStorage).join().match(/([0-9a-f]{16})\.pgn/)[1]);
  assert.match(await (await fetch(`${server.url}games/${id}.pgn`)).text(), /d2 .*f4 .*d6 .*b4 .*1\/2-1\/2/s);
});

test("a static site plays on a server that allows its origin, and a tournament shows on a phone", async (t) => {
  const phone = await device(t, PHONE);
  const server = await startServer(t, "--allow-origin", phone.host.url);
  phone.host.change = (name, bytes) => (name === "index.html" ? String(bytes).replace('server" content="', `$&${server.url}`) : bytes);
  await phone.prefer(settings("Ada"));
  const ada = await phone.visit();
  await ada.press("Play live", "The best");
  await ada.see("five rated games");
  await ada.picture("live-best");
  await ada.press("Back", "Enter a code");
  await ada.picture("live-code");
  await ada.press("Back", "Profile", "Add a device");
  await ada.see("It works once");
  await ada.picture("live-second-device");
  await ada.press("Done", "Back", "Tournament");
  await ada.picture("live-organise");
  await ada.press("Open it", "Take part");
  await ada.see("1 player so far");
  await ada.page.reload();
  await (await ada.ready()).see("1 player so far");
  await ada.picture("live-tournament");
  await ada.press("Large display");
  await ada.picture("live-display");
  await ada.page.goBack();
  await ada.press("Link to watch");
  const link = await linkOn(ada);
  assert.equal(link.searchParams.get("server"), server.url);
  await ada.page.close();
  const kiosk = await phone.visit(`${link.search}&kiosk`);
  await kiosk.see("1 player so far");
  await kiosk.page.close();
});
