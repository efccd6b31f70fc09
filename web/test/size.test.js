import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, Visitor, launch, serveGzipped } from "./site.js";

/** What `docs/benchmarks.md` gives. */
const REACHED_BYTES = 4_955_000;

test("the download before the first move has not grown by a tenth", async (t) => {
  const [host, browser] = [await serveGzipped(), await launch(PHONE)];
  t.after(() => browser.close().then(host.close));
  const page = await browser.newPage({ locale: "en-GB", ...PHONE });
  await page.goto(host.url);
  const visitor = await new Visitor(page, true).ready();
  await visitor.tap("Play now");
  await visitor.control("d6").waitFor({ state: "attached" });
  t.diagnostic(`${host.sent} bytes`);
  assert.ok(host.sent <= 1.1 * REACHED_BYTES, `${host.sent} bytes: ${host.asked}`);
  await visitor.press("d6");
  await visitor.moves(2);
});
