// Prints what a frame costs at 1280x720 in headless Chromium, on each stretch of a stored run.
// A figure is the median of 60 frames, from the best of five such runs.

import path from "node:path";

import { FIXTURES, launch, Visit } from "./browser.js";

const SECONDS_INTO_RUN = [20, 80, 140, 200, 260];

/** Runs in the page. */
async function measure(seconds) {
  const { game } = window;
  const context = document.querySelector("canvas").getContext("2d");
  const median = (times) => times.sort((a, b) => a - b)[times.length >> 1];
  while (game.status().ticks < 60 * seconds) {
    game.advance(0.25);
  }
  for (let frame = 0; frame < 400; frame++) {
    game.draw(64, 36); // Loads the stage's art.
  }
  Object.assign(context.canvas, { width: 1280, height: 720 });
  const best = { draw: Infinity, mix: Infinity, whole: Infinity };
  for (let attempt = 0; attempt < 5; attempt++) {
    const times = { draw: [], mix: [], whole: [] };
    for (let frame = 0; frame < 60; frame++) {
      const start = performance.now();
      game.advance(1 / 60);
      game.mix(800);
      const mixed = performance.now();
      const picture = game.draw(1280, 720);
      const drawn = performance.now();
      context.putImageData(picture, 0, 0);
      times.mix.push(mixed - start);
      times.draw.push(drawn - mixed);
      times.whole.push(performance.now() - start);
    }
    for (const part of Object.keys(best)) {
      best[part] = Math.min(best[part], median(times[part]));
    }
  }
  return best;
}

const browser = await launch();
const visit = await Visit.prepare(browser);
await visit.open();
await visit.page.waitForLoadState("networkidle");
console.log("Milliseconds a frame at 1280x720. The whole includes the copy to the canvas.");
for (const route of ["LLLL", "RRRR"]) {
  await visit.pick(path.join(FIXTURES, `replays/route-${route}.replay`));
  await visit.until('screen === "replay" && ticks < 600');
  for (const seconds of SECONDS_INTO_RUN) {
    const { mix, draw, whole } = await visit.page.evaluate(measure, seconds);
    const figures = `tick and sound ${mix.toFixed(1)}, draw ${draw.toFixed(1)}`;
    console.log(`${route} at ${String(seconds).padStart(3)} s: ${whole.toFixed(1)} (${figures})`);
  }
}
await visit.close();
await browser.close();
