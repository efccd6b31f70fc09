// Serves dist/web from a folder of a plain static host, and visits it in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdir, readFile, readdir } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

export const DIST = new URL("../../dist/web/", import.meta.url);
export const LAPTOP = { viewport: { width: 1024, height: 640 } };
export const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".json": "application/json" };
/** Drawing in software is slow. */
const PATIENCE = Number(process.env.PATIENCE ?? 120_000);

export function launch({ deviceScaleFactor = 1 }, args = []) {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();
  // A density that is only emulated does not reach a canvas's count of its pixels.
  const density = `--force-device-scale-factor=${deviceScaleFactor}`;
  return chromium.launch({ executablePath, args: ["--enable-unsafe-swiftshader", density, ...args] });
}

/** `host.change` may replace a file's bytes, or withhold it. */
export async function serve(headers = {}, folder = DIST) {
  const host = { change: (name, bytes) => bytes, find: (name) => name, asked: [] };
  const server = createServer(async (request, response) => {
    const name = new URL(request.url, "http://localhost").pathname.replace("/games/merels/", "") || "index.html";
    host.asked.push(name);
    const bytes = await readFile(new URL(host.find(name), folder)).then((bytes) => host.change(name, bytes), () => {});
    response.writeHead(bytes ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream", ...headers });
    response.end(bytes);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => server.close().closeAllConnections();
  return Object.assign(host, { url: `http://127.0.0.1:${server.address().port}/games/merels/`, close });
}

/** As GitHub Pages sends it, with gzip and ten minutes of caching. `host.sent` counts the bytes. */
export async function serveGzipped(folder = DIST) {
  const [host, packed] = [await serve({ "Content-Encoding": "gzip", "Cache-Control": "max-age=600" }, folder), new Map()];
  const names = await readdir(folder, { withFileTypes: true });
  for (const top of names.filter(({ name }) => name !== "solution")) {
    const within = top.isFile() ? [""] : (await readdir(new URL(top.name, folder), { recursive: true })).map((name) => `/${name}`);
    for (const name of within.map((name) => top.name + name)) {
      await readFile(new URL(name, folder)).then((bytes) => packed.set(name, gzipSync(bytes)), () => {});
    }
  }
  host.sent = 0;
  host.change = (name, bytes) => {
    const sent = packed.get(name) ?? gzipSync(bytes);
    host.sent += sent.length;
    return sent;
  };
  return host;
}

/** A browser of its own for one test, at a static host or else at `server`, which fails on any console error or request to elsewhere. */
export async function device(test, options = LAPTOP, args = [], server = undefined) {
  const [browser, host, errors] = [await launch(options, args), server ? { url: server, close() {} } : await serve(), []];
  const context = await browser.newContext({ locale: "en-GB", ...options });
  context.setDefaultTimeout(PATIENCE);
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  context.on("weberror", (error) => errors.push(error.error().stack));
  context.on("request", (request) => request.url().includes(new URL(host.url).origin) || errors.push(request.url()));
  // It goes even if the hook of another device has failed first.
  test.signal.addEventListener("abort", () => browser.close());
  test.after(async () => {
    await browser.close();
    host.close();
    assert.deepEqual(errors, []);
  });
  const open = async (rest = "") => {
    const visitor = new Visitor(await context.newPage(), options.hasTouch);
    await visitor.page.goto(host.url + rest);
    return visitor;
  };
  // The script also runs in the blank page before ours, which has no storage.
  const prefer = (settings) =>
    context.addInitScript((text) => location.host && localStorage.setItem("merels/settings.toml", text), settings);
  return { context, host, errors, open, prefer, visit: async (rest) => (await open(rest)).ready() };
}

export class Visitor {
  constructor(page, hasTouch) {
    Object.assign(this, { page, hasTouch });
  }

  async ready() {
    await this.page.locator("#cover").waitFor({ state: "hidden" });
    return this;
  }

  /** By the start of its name, after that of any group that it is in. */
  control(path) {
    const starting = (text) => ({ name: new RegExp(`^${text}`) });
    const [name, group] = path.split("/").reverse();
    const within = group ? this.page.getByRole("group", starting(group)) : this.page;
    return within.getByRole("button", { ...starting(name), disabled: false }).first();
  }

  async place(path) {
    const control = this.control(path);
    await control.waitFor({ state: "attached" });
    await this.still();
    // One that has scrolled out of its list comes back with the focus.
    if ((await control.boundingBox()).height < 20) {
      await control.focus();
      await this.still();
    }
    const box = await control.boundingBox();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  /** Until no element has moved for a while, which also makes the next press no double click. */
  async still() {
    const look = () => this.page.evaluate(async () => {
      for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
      await new Promise((waited) => setTimeout(waited, 300));
      return document.getElementById("mirror").innerHTML;
    });
    for (let before, now = await look(), tries = 0; now !== before && tries < 20; tries++) [before, now] = [now, await look()];
  }

  async press(...paths) {
    for (const path of paths) {
      const { x, y } = await this.place(path);
      await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    }
  }

  /** At once, where `press` would first wait for all to be still. */
  async tap(path) {
    const { x, y, width, height } = await this.control(path).boundingBox();
    await this.page.touchscreen.tap(x + width / 2, y + height / 2);
  }

  async type(...moves) {
    for (const move of moves) await this.page.keyboard.type(`${move}\n`);
  }

  /** Each step is where every finger then is. */
  async touch(...steps) {
    const session = await this.page.context().newCDPSession(this.page);
    // A finger that waited for each slow frame would count as a resting hand.
    await Promise.all([...steps, []].map((touchPoints, at) => {
      const type = at === 0 ? "touchStart" : touchPoints.length ? "touchMove" : "touchEnd";
      return session.send("Input.dispatchTouchEvent", { type, touchPoints: touchPoints.map((point, id) => ({ ...point, id })) });
    }));
  }

  hear(role, text) {
    return this.page.getByRole(role).filter({ hasText: text }).waitFor({ state: "attached" });
  }

  see(text) {
    return this.page.locator("#mirror").getByText(text).first().waitFor({ state: "attached" });
  }

  /** Once there are at least so many. */
  async moves(count = 0) {
    if (count) await this.page.getByRole("log").locator("div").nth(count - 1).waitFor({ state: "attached" });
    return (await this.page.getByRole("log").textContent()).trim();
  }

  async download(...paths) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(...paths)]);
    return readFile(await download.path());
  }

  async upload(path, buffer) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press(path)]);
    await chooser.setFiles({ name: "chosen.txt", mimeType: "text/plain", buffer: Buffer.from(buffer) });
  }

  /** Into the folder that SCREENSHOTS names, if it does. */
  async picture(name) {
    if (!process.env.SCREENSHOTS) return;
    await mkdir(process.env.SCREENSHOTS, { recursive: true });
    await this.still();
    await this.page.screenshot({ path: `${process.env.SCREENSHOTS}/${this.hasTouch ? "phone" : "laptop"}-${name}.png` });
  }
}
