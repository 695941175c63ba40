// From nothing to a road that a friend opens. With LONGSHORE_PICTURES set to a folder, it saves a
// picture of each step there.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";

import { UPRIGHT_PHONE, useBrowser } from "./browser.js";
import { BUILD } from "./host.js";

const prepare = useBrowser();
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

/** Each gives a function that drags through points, or taps one. */
async function mouseOf({ page }) {
  return async ([first, ...rest]) => {
    await page.mouse.move(...first);
    await page.mouse.down();
    for (const point of rest) {
      await page.mouse.move(...point);
    }
    await page.mouse.up();
  };
}

async function fingerOf({ context, page }) {
  const session = await context.newCDPSession(page);
  const touch = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  return async (points, whileDown = async () => {}) => {
    for (const [index, [x, y]] of points.entries()) {
      await touch(index === 0 ? "touchStart" : "touchMove", [{ x, y }]);
    }
    await whileDown();
    await touch("touchEnd", []);
  };
}

/** Out from a point, round and back. */
function hairpinFrom([x, y], length) {
  const radius = length / 40;
  const turn = [1, 2, 3, 4, 5].map((step) => (step * Math.PI) / 6);
  return [
    ...[0, 0.3, 0.6, 1].map((share) => [x + share * length, y]),
    ...turn.map((angle) => [
      x + length + radius * Math.sin(angle),
      y - radius * (1 - Math.cos(angle)),
    ]),
    ...[0.85, 0.6].map((share) => [x + share * length, y - radius * (2 + 16 * (1 - share))]),
  ];
}

/** The texts of the courses that the browser has stored. */
function storedRoads({ page }) {
  return page.evaluate(async () => {
    const resultOf = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await resultOf(indexedDB.open("longshore-files"));
    const files = await resultOf(database.transaction("files").objectStore("files").getAll());
    database.close();
    return files
      .filter(({ kind }) => kind === "course")
      .map(({ bytes }) => new TextDecoder().decode(bytes));
  });
}

const stores = (visit, pattern) =>
  visit.eventually(async () => (await storedRoads(visit)).some((text) => pattern.test(text)));

/** As the desktop's program works it out. */
function hashOf(text) {
  const folder = mkdtempSync(path.join(tmpdir(), "longshore-"));
  const file = path.join(folder, "road.course");
  writeFileSync(file, text);
  const result = execFileSync(path.join(BUILD, "longshore"), ["sim", file, "--ticks=1"]);
  rmSync(folder, { recursive: true });
  return JSON.parse(result).course_hash;
}

async function startRoad(visit) {
  await visit.open();
  await visit.enter("modes");
  await visit.choose("Workshop", "New road");
  await visit.until('screen === "editor"');
}

/** `places` are in the page's pixels: where to draw, how far, and where to drive and to stop. */
async function makeAndShare(t, name, device, handOf, places) {
  const visit = await prepare(t, { ...device, ...CLIPBOARD });
  const hand = await handOf(visit);
  const tap = async (...rows) => {
    for (const row of rows) {
      await visit.row(row).first().waitFor({ state: "attached" });
      await hand([await visit.placeOf(row)]);
    }
  };
  let count = 0;
  const picture = async (step, { page } = visit) => {
    const folder = process.env.LONGSHORE_PICTURES;
    if (folder !== undefined) {
      await page.evaluate(() => [1, 2, 3, 4].forEach(() => window.game.advance(0.25)));
      await page.screenshot({ path: path.join(folder, `${name}-${++count}-${step}.png`) });
    }
  };

  await visit.open();
  await visit.settle();
  await hand([[200, 200]]);
  await tap("Workshop", "New road");
  await visit.until('screen === "editor"');
  await visit.settle();
  await picture("blank");
  await hand(hairpinFrom(places.start, places.length));
  await stores(visit, /^hairpin left/m);
  await picture("hairpin");
  for (const [piece, line] of Object.entries(PIECES)) {
    await tap("Add", piece);
    await stores(visit, line);
    await picture(piece.toLowerCase());
  }

  await tap("Drive");
  await visit.until('screen === "test-drive"');
  await visit.settle();
  if (places.pedal) {
    await hand([places.pedal], () => visit.hurryUntil("speed > 20"));
  } else {
    await visit.page.keyboard.down("ArrowUp");
    await visit.hurryUntil("speed > 20");
    await visit.page.keyboard.up("ArrowUp");
  }
  await picture("driving");
  await hand([places.pause]);
  await tap("Share", "Copy the link");
  await visit.notice(/copied/);
  await picture("shared");
  const link = new URL(await visit.page.evaluate(() => navigator.clipboard.readText()));
  const [made] = await storedRoads(visit);
  await visit.page.close();

  const friend = await prepare(t, device);
  await friend.open(link.hash);
  await friend.until('screen === "garage" && course === "My road 1"');
  await picture("friend", friend);
  await stores(friend, /^tunnel/m);
  const [received] = await storedRoads(friend);
  assert.match(hashOf(made), /^[0-9a-f]{16}$/);
  assert.equal(hashOf(received), hashOf(made));
}

const PIECES = { Hill: /^hill/m, Tunnel: /^tunnel/m, Fork: /^next \S+ \S+/m };

test("a road is drawn with the mouse, driven and shared", (t) =>
  makeAndShare(t, "mouse", { viewport: { width: 640, height: 360 } }, mouseOf, {
    start: [70, 200],
    length: 250,
    pause: [320, 343],
  }));

test("a road is drawn with a finger, driven and shared", (t) =>
  makeAndShare(t, "touch", UPRIGHT_PHONE, fingerOf, {
    start: [60, 400],
    length: 240,
    pedal: [335, 595],
    pause: [40, 420],
  }));

test("a road outlives its tab, a reload comes back to it, and two tabs do not write over each other", async (t) => {
  const visit = await prepare(t);
  await startRoad(visit);
  const first = visit.page;
  await visit.newTab();
  await startRoad(visit);
  await visit.choose("Add", "Tunnel");
  await stores(visit, /^tunnel/m);
  await visit.page.close();

  visit.page = first;
  await visit.choose("Add", "Bridge");
  await stores(visit, /^bridge/m);
  await visit.reload();
  assert.equal((await storedRoads(visit)).length, 2);
  await visit.until('screen === "editor"');
  await visit.choose("Add", "Hill");
  await stores(visit, /^(?=[^]*^bridge)(?=[^]*^hill)/m);

  await visit.page.keyboard.press("Escape");
  await visit.until('screen === "workshop" && !history.state.road');
  await visit.reload();
  await visit.enter("modes");
  await visit.choose("Workshop", "My road");
  await visit.until('screen === "editor"');
});
