// Prints what a frame costs at 1280x720 in headless Chromium, along two routes of the tour.
// It counts the processor time of the page's thread, so other work on the machine matters little.
// That includes its waits for workers, which it has with LONGSHORE_ISOLATE=1, and needs idle cores.
// First it prints how soon a new car can be driven, by the wall clock.

import { readFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { launch, threadClock, Visit } from "./browser.js";
import { FIXTURES, ROOT } from "./host.js";

const SECONDS_INTO_RUN = [20, 80, 140, 200, 260];
const FRAMES = 40;
const TRIES = 4;
const PAUSED_SECONDS = 4;

/** Runs in the page, and ends its own loop. */
function stopFrames() {
  window.requestAnimationFrame = () => {};
}

/** Runs in the page. */
function goTo(seconds) {
  while (window.game.status().ticks < 60 * seconds) {
    window.game.advance(0.25);
  }
}

/** Runs in the page: loads the stage's art, and makes the cars' frames. */
function settle([width, height]) {
  for (let idle = 0; idle < 30; idle = window.game.prepare() ? 0 : idle + 1) {
    window.game.compose(1, width, height, false);
  }
}

/** Runs in the page: the tick, the sound, the picture and its copy to the canvas. */
function play(frames) {
  const context = document.querySelector("canvas").getContext("2d");
  Object.assign(context.canvas, { width: 1280, height: 720 });
  for (let frame = 0; frame < frames; frame++) {
    window.game.advance(1 / 60);
    window.game.mix(800);
    context.putImageData(window.game.draw(1280, 720), 0, 0);
  }
}

/** Runs in the page: only the painting, of the last frame. */
function paint(frames) {
  for (let frame = 0; frame < frames; frame++) {
    window.game.paint(1280, 720);
  }
}

const browser = await launch();
const visit = await Visit.prepare(browser, { everyPack: true });
await visit.open();
await visit.page.waitForLoadState("networkidle");

const roadster = readFileSync(path.join(ROOT, "data/cars/roadster.car"), "utf8");
const buffer = Buffer.from(roadster.replace("Roadster", "My own"));
const opened = performance.now();
await visit.pick({ name: "mine.car", mimeType: "text/plain", buffer });
await visit.until('screen === "turntable"');
await visit.page.keyboard.press("Escape");
await visit.choose("Arcade");
await visit.row("Car: My own").waitFor({ state: "attached" });
await visit.choose("Drive");
await visit.until('screen === "run" && ticks > 0');
const waited = ((performance.now() - opened) / 1000).toFixed(1);
console.log(`Seconds from opening a car's file, through the menus, to the start line: ${waited}`);
await visit.page.keyboard.press("Escape");

const threadSeconds = await threadClock(await visit.context.newCDPSession(visit.page));

async function leastMilliseconds(work) {
  let best = Infinity;
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const start = await threadSeconds();
    await visit.page.evaluate(work, FRAMES);
    best = Math.min(best, (await threadSeconds()) - start);
  }
  return ((1000 * best) / FRAMES).toFixed(1).padStart(5);
}

await visit.page.waitForFunction(() => window.game.rests());
const paused = await threadSeconds();
await sleep(1000 * PAUSED_SECONDS);
const share = (100 * ((await threadSeconds()) - paused)) / PAUSED_SECONDS;
console.log(`Share of a core while paused, with the sound: ${share.toFixed(1)}%`);
await visit.choose("Main menu");

console.log(`Milliseconds a frame at 1280x720: the best mean of ${TRIES} runs of ${FRAMES} frames`);
for (const route of ["LLLL", "RRRR"]) {
  await visit.pick(path.join(FIXTURES, `replays/route-${route}.replay`));
  await visit.until('screen === "replay" && ticks < 600');
  await visit.page.evaluate(stopFrames);
  for (const seconds of SECONDS_INTO_RUN) {
    await visit.page.evaluate(goTo, seconds);
    await visit.page.evaluate(settle, [1280, 720]);
    const costs = `${await leastMilliseconds(play)}, painting ${await leastMilliseconds(paint)}`;
    console.log(`route ${route}, ${String(seconds).padStart(3)} s in: ${costs}`);
  }
}
await visit.close();
await browser.close();
