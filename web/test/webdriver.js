// Visits the site in Chromium, Firefox or WebKitGTK through its own WebDriver, on a display of Xvfb.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const PATIENCE = Number(process.env.PATIENCE ?? 120_000);

export const ENGINES = {
  Chromium: {
    driver: ["chromedriver"],
    wishes: { "goog:chromeOptions": { args: ["--enable-unsafe-swiftshader", "--lang=en-GB", ...(process.getuid() === 0 ? ["--no-sandbox"] : [])] } },
  },
  Firefox: {
    driver: [fileURLToPath(new URL("../../scripts/cargo-tool", import.meta.url)), "geckodriver"],
    wishes: { "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true, "intl.accept_languages": "en-GB" } } },
  },
  WebKitGTK: { driver: ["WebKitWebDriver"], wishes: {} },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function until(what, isSo) {
  for (const began = Date.now(); Date.now() - began < PATIENCE; await pause(250)) {
    const value = await isSo().catch(() => {});
    if (value) return value;
  }
  throw new Error(`waited in vain for ${what}`);
}

/** It ends with the test. */
export async function drive(test, { driver: [program, ...words], wishes }) {
  const display = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1000x800x24"], { stdio: ["ignore", "pipe", "ignore"] });
  const [[number], port] = [await once(display.stdout, "data"), await freePort()];
  const driver = spawn(program, [...words, `--port=${port}`], { env: { ...process.env, DISPLAY: `:${String(number).trim()}` }, stdio: "ignore" });
  const send = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.message}`);
    return value;
  };
  let session;
  test.after(async () => {
    if (session) await send(`session/${session}`, undefined, "DELETE").catch(() => {});
    for (const child of [driver, display]) child.kill();
  });
  await once(driver, "spawn");
  await until("the driver", () => send("status"));
  session = (await send("session", { capabilities: { alwaysMatch: wishes } })).sessionId;
  return new Driven((path, body) => send(`session/${session}/${path}`, body));
}

class Driven {
  constructor(send) {
    this.send = send;
  }

  run(script, ...args) {
    return this.send("execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  /** With no address, it reloads. */
  async open(url) {
    await (url ? this.send("url", { url }) : this.send("refresh", {}));
    await until("the game", () => this.run(() => document.getElementById("cover").hidden));
  }

  see(text, id = "mirror") {
    return until(text, () => this.run((text, id) => document.getElementById(id).textContent.includes(text), text, id));
  }

  async press(...names) {
    const middle = (name) => {
      const control = [...document.querySelectorAll("#mirror button:enabled")].find((it) => it.textContent.startsWith(name));
      const { x, y, width, height } = control.getBoundingClientRect();
      if (height < 20) control.focus();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    };
    for (const name of names) {
      const place = await until(name, async () => {
        const [before, , now] = [await this.run(middle, name), await pause(900), await this.run(middle, name)];
        return before.x === now.x && before.y === now.y && now;
      });
      const actions = [{ type: "pointerMove", ...place }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
      await this.send("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    }
  }

  async type(move) {
    const actions = [...move, "\uE007"].flatMap((value) => [{ type: "keyDown", value }, { type: "keyUp", value }]);
    await this.send("actions", { actions: [{ type: "key", id: "keys", actions }] });
  }

  moves(count) {
    const read = () => this.run(() => [...document.getElementById("moves").children].map((move) => move.textContent.trim()));
    return until(`${count} moves`, () => read().then((moves) => moves.length >= count && moves));
  }

  async screenshot() {
    return Buffer.from(await this.send("screenshot"), "base64");
  }
}
