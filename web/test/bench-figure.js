// Times the frames of the computer's moves in a browser, with the figure and without it.

import { LAPTOP, PHONE, Visitor, launch, serve } from "./site.js";

const MOVES = 6;

/** In milliseconds, between the frames that are drawn until the turn is the player's again. */
function frameTimes() {
  return new Promise((done) => {
    const times = [];
    let [last, seen] = [performance.now(), window.draws];
    const frame = (now) => {
      if (window.draws > seen && window.drewLast) times.push(now - last);
      [window.drewLast, last, seen] = [window.draws > seen, now, window.draws];
      if (times.length > 3 && !window.drewLast && document.getElementById("status").textContent.includes("Your turn")) done(times);
      else requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
  });
}

async function medianFrame(options, url, hasFigure) {
  const browser = await launch(options);
  const page = await browser.newPage({ locale: "en-GB", ...options });
  page.setDefaultTimeout(120_000);
  await page.addInitScript((figure) => {
    if (location.host) localStorage["merels/settings.toml"] = `figure = ${figure}`;
    const draw = WebGL2RenderingContext.prototype.drawArrays;
    window.draws = 0;
    WebGL2RenderingContext.prototype.drawArrays = function (...all) {
      window.draws++;
      return draw.apply(this, all);
    };
  }, hasFigure);
  await page.goto(`${url}?dark=3&seed=1&quality=low`);
  const [visitor, times] = [await new Visitor(page, options.hasTouch).ready(), []];
  for (let move = 0; move < MOVES; move++) {
    const played = await visitor.moves(2 * move);
    await visitor.type(["a1", "b4", "d7", "e3", "f6", "g4", "c5", "d2", "g1", "a7", "b6"].find((point) => !played.includes(point)));
    times.push(...(await page.evaluate(frameTimes)));
  }
  await browser.close();
  return times.sort((one, other) => one - other)[times.length >> 1];
}

const host = await serve();
for (const [size, options] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  const [without, seated] = [await medianFrame(options, host.url, false), await medianFrame(options, host.url, true)];
  console.log(`${size}: ${seated.toFixed(0)} ms with the figure, ${without.toFixed(0)} ms without, ratio ${(seated / without).toFixed(2)}`);
}
host.close();
