// The real `merels-server`, with dist/web as its site.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { fileURLToPath } from "node:url";
import { DIST } from "./site.js";

const built = execFileSync("cargo", "build -q --release --locked -p merels-server --message-format json".split(" "), {
  cwd: new URL("../../", import.meta.url),
  maxBuffer: Infinity,
});
const program = String(built).trim().split("\n").map((line) => JSON.parse(line).executable).findLast(Boolean);

export async function startServer(test, ...flags) {
  const data = await mkdtemp(`${tmpdir()}/merels-server-`);
  let process;
  const server = {
    url: "http://127.0.0.1:0/",
    async start() {
      const words = ["--data-dir", data, "--site", fileURLToPath(DIST), "--listen", new URL(server.url).host, ...flags];
      process = spawn(program, words, { stdio: ["ignore", "pipe", "inherit"] });
      server.url = String(await once(process.stdout, "data")).match(/http\S+/)[0];
    },
    async kill() {
      if (process.kill("SIGKILL")) await once(process, "exit");
    },
  };
  await server.start();
  // It goes even if an earlier hook has failed.
  test.signal.addEventListener("abort", () => server.kill().then(() => rm(data, { recursive: true })));
  return server;
}
