import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, PHONE, device } from "./site.js";

const LEGS = ["pavement", "amluk-dara", "samarra", "gokstad", "alfonso", "alfonso-dice", "pew-six", "pew-nine", "field", "zurich"];

async function traveller(t, options, legs) {
  const { context, visit } = await device(t, options);
  await context.addInitScript((passed) => {
    if (location.host) localStorage["merels/journey.toml"] ??= `passed = ${JSON.stringify(passed)}`;
  }, legs);
  return visit();
}

test("on a phone the first screen travels on, and the arrival greets and gives way to the story", async (t) => {
  const visitor = await traveller(t, PHONE, LEGS.slice(0, 3));
  await visitor.picture("first-screen");
  await visitor.press("Travel on");
  await visitor.see("Shut the door!");
  assert.equal(await visitor.page.getByRole("button").count(), 1);
  await visitor.see("A rower has beaten everybody");
  await visitor.picture("journey-story");
  await visitor.press("Back");
  await visitor.see("3 of 24 stars");
  await visitor.picture("journey-map");
  await visitor.press("Keepsakes");
  await visitor.see("worth a camel");
  await visitor.picture("journey-keepsake");
});

test("the ending says what this site can prove, and shows it", async (t) => {
  const visitor = await traveller(t, LAPTOP, LEGS);
  await visitor.press("Journey", "The end of the road", "Go on");
  await visitor.see("this site holds the value of every position");
  await visitor.picture("journey-proof");
  await visitor.press("See what each first move is worth");
  await visitor.see("Exact");
  await visitor.picture("journey-values");
  await visitor.press("Back", "The way home");
  await visitor.see("safe to switch me off");
  await visitor.press("Skip");
  await visitor.see("8 of 8 keepsakes");
  await visitor.picture("journey-home");
});
