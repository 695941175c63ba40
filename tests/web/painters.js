// Times this checkout's painter against another's, on one thread in headless Chromium.
// `make bench-web AGAINST=CHECKOUT` links each with the same scenes, and then runs this.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";

import { placesIn } from "../../front/web/places.js";
import { serve } from "../../front/web/serve.js";
import { relaxed } from "../../front/web/site/loading/compile.js";
import { launch, threadClock } from "./browser.js";
import { BUILD } from "./host.js";

const SIZE = [1280, 720];
const TURNS = 5;
const FRAMES = 4;
const MOST_DIFFERENCE = 1; // Of 255, in the mean.

const [theirs, ours] = ["theirs", "ours"].map((whose) =>
  path.join(BUILD, `wasm/build/painter-${whose}.wasm`),
);
const PAINTERS = {
  "The other, plain SIMD": readFileSync(theirs),
  "This one, plain SIMD": readFileSync(ours),
  "This one, relaxed SIMD": relaxed(readFileSync(ours), placesIn(ours).relaxable),
};

/** Runs in the page, and returns how many stages there are. */
async function start([count, size]) {
  const download = async (name) => (await fetch(name)).arrayBuffer();
  const content = new Uint8Array(await download("content"));
  const imports = { wasi_snapshot_preview1: new Proxy({}, { get: () => () => 0 }) };
  window.painters = [];
  for (let number = 0; number < count; number++) {
    const { exports } = (await WebAssembly.instantiate(await download(number), imports)).instance;
    exports._initialize();
    const room = exports.scenes_reserve_content(content.length);
    new Uint8Array(exports.memory.buffer, room).set(content);
    window.painters.push(exports);
  }
  return window.painters.map((painter) => painter.scenes_start(...size))[0];
}

/** Runs in the page, and returns how far each painter's picture is from the first's. */
function goTo([stage, [width, height]]) {
  const pictures = window.painters.map((painter) => {
    painter.scenes_go_to(stage);
    const pixels = painter.scenes_paint();
    return new Uint8Array(painter.memory.buffer, pixels, 4 * width * height);
  });
  return pictures.map((picture) => {
    let apart = 0;
    for (let at = 0; at < picture.length; at++) {
      apart += Math.abs(picture[at] - pictures[0][at]);
    }
    return apart / picture.length;
  });
}

const median = (values) => values.toSorted((first, second) => first - second)[values.length >> 1];

const files = { ...Object.values(PAINTERS), content: readFileSync(`${BUILD}/content.pack`) };
const { server, url } = await serve((request, response) => {
  response.end(files[request.url.slice(1)] ?? "<!doctype html>");
}, 0);
const browser = await launch();
const page = await browser.newPage();
await page.goto(url);
const session = await page.context().newCDPSession(page);
const threadSeconds = await threadClock(session);

async function frameMilliseconds(painter) {
  const expression = `for (let n = 0; n < ${FRAMES}; n++) painters[${painter}].scenes_paint()`;
  const begun = await threadSeconds();
  await session.send("Runtime.evaluate", { expression });
  return (1000 * ((await threadSeconds()) - begun)) / FRAMES;
}

/** The painters take turns, and each keeps its quickest. */
async function timeStage(stage) {
  const differences = await page.evaluate(goTo, [stage, SIZE]);
  assert.ok(Math.max(...differences) < MOST_DIFFERENCE, `the pictures differ by ${differences}`);
  const least = differences.map(() => Infinity);
  for (let turn = 0; turn < TURNS; turn++) {
    for (const painter of least.keys()) {
      least[painter] = Math.min(least[painter], await frameMilliseconds(painter));
    }
  }
  return least;
}

const count = await page.evaluate(start, [Object.keys(PAINTERS).length, SIZE]);
await timeStage(0); // The browser optimises what it has seen run.
const stages = [];
for (let stage = 0; stage < count; stage++) {
  stages.push(await timeStage(stage));
}
await browser.close();
server.close();

console.log("| Painter | Median frame, ms | Speed against the other | On its worst stage |");
console.log("| --- | --: | --: | --: |");
Object.keys(PAINTERS).forEach((name, number) => {
  const times = stages.map((stage) => stage[number]);
  const gains = stages.map((stage) => stage[0] / stage[number]);
  const figures = [median(times), median(gains), Math.min(...gains)];
  const [ms, gain, leastGain] = figures.map((figure) => figure.toFixed(2));
  console.log(`| ${name} | ${ms} | ${gain}x | ${leastGain}x |`);
});
