// The same visit in each browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { eventually } from "./browser.js";
import { ENGINES, startFirefox } from "./engines.js";
import { FIXTURES, Host, SITE } from "./host.js";
import { file, pick, portable, readReplays, tone, verify } from "./samples.js";

const FILES = [
  file(
    "bends.course",
    'course "Bends"\nstage one time=60\ntheme format-1\nstraight 150\ncurve 150 bend=1\ngoal',
  ),
  ...["format-1.theme", "post.png"].map((name) =>
    file(name, readFileSync(path.join(FIXTURES, "courses", name))),
  ),
  tone("tone.mp3", "A tone"),
].map(portable);

/** Runs in the page: every visit gets the same seed, and time passes only when the test says. */
function makeExact() {
  window.errors = [];
  addEventListener("error", ({ message }) => window.errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.errors.push(String(reason)));
  crypto.getRandomValues = (values) => values.fill(7);
  Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 });
  Object.defineProperty(window, "game", {
    get: () => window.exactGame,
    set(game) {
      const advance = game.advance.bind(game);
      game.advance = () => advance(0);
      window.exactGame = game;
      window.pass = (seconds) => {
        for (let tick = 0; tick < 60 * seconds; tick++) {
          advance(1 / 60);
        }
      };
    },
  });
}

/** Runs in the page: with its worker, and then alone. */
function paintBothWays() {
  const { game } = window;
  const { crew } = game;
  const together = game.draw(480, 270).data.slice();
  game.crew = undefined;
  const alone = game.paint(480, 270).data;
  game.crew = crew;
  return {
    shared: crew?.threads() === 2,
    same: alone.every((value, at) => value === together[at]),
  };
}

async function visitWith(t, starting, { isolates } = { isolates: false }) {
  const browser = await starting;
  t.after(() => browser.close());
  const host = await Host.start();
  t.after(() => host.stop());
  Object.assign(host, { isolates, prelude: makeExact });
  host.holdBack(SITE.later);
  await browser.goto(host.url);

  const seen = () =>
    browser.evaluate(() => [
      document.getElementById("loading-text").textContent,
      window.game?.describe(),
      window.errors,
      document.body.dataset.screen,
    ]);
  const until = (check) => eventually(() => browser.evaluate(check), seen);
  const shows = (screen) =>
    eventually(
      () => browser.evaluate((name) => document.body.dataset.screen === name, screen),
      seen,
    );
  const pass = (seconds) => browser.evaluate((time) => window.pass(time), seconds);
  async function enter(...screens) {
    for (const screen of screens) {
      await pass(1);
      await browser.key("Enter", true);
      await browser.key("Enter", false);
      await shows(screen);
    }
  }
  await shows("title");
  return { ...browser, host, until, shows, pass, enter };
}

const hashes = new Map();

for (const [name, start] of Object.entries(ENGINES)) {
  test(`${name} opens files, drives, finishes, and reloads with the server stopped`, async (t) => {
    const visit = await visitWith(t, start(), { isolates: true });
    await visit.evaluate(pick, FILES);
    await visit.until(() =>
      /Kept 1 course, 1 theme, 1 image and 1 song/.test(window.game.describe()),
    );
    await visit.enter("garage", "run");
    await visit.key("ArrowUp", true);
    await visit.pass(7);
    const { shared, same } = await visit.evaluate(paintBothWays);
    assert.ok(same);
    assert.ok(shared || name === "WebKit", "only WebKitGTK has no shared memory to offer");
    await visit.key("ArrowRight", true);
    await visit.pass(0.25);
    await visit.key("ArrowRight", false);
    await visit.pass(30);
    await visit.key("ArrowUp", false);
    await visit.shows("results");
    await eventually(async () => (await visit.evaluate(readReplays)).length === 1);
    assert.deepEqual(await visit.evaluate(() => window.errors), []);

    await visit.until(
      async () => (await navigator.serviceWorker.ready) && !!(await caches.match("./")),
    );
    visit.host.stop();
    await visit.reload();
    await visit.shows("title");
    assert.ok(await visit.evaluate(() => crossOriginIsolated));
    const records = await visit.evaluate(() => localStorage.getItem("longshore/records.txt"));
    const [replay] = await visit.evaluate(readReplays);
    const { verified, outcome, score, state_hash: hash } = verify(Buffer.from(replay));
    assert.deepEqual({ verified, outcome }, { verified: true, outcome: "goal" });
    assert.match(records, new RegExp(`score=${score} .*title="Bends"`));
    hashes.set(name, hash);
  });
}

test("the three runs have the same hash", (t) => {
  t.diagnostic(JSON.stringify([...hashes]));
  assert.equal(hashes.size, Object.keys(ENGINES).length);
  assert.equal(new Set(hashes.values()).size, 1);
});

test("Firefox plays with all storage blocked", async (t) => {
  const blockAll = { "network.cookie.cookieBehavior": 2 };
  const visit = await visitWith(t, startFirefox(blockAll));
  await assert.rejects(visit.evaluate(() => localStorage.length));
  await visit.enter("modes", "garage", "run");
  await visit.key("ArrowUp", true);
  await visit.pass(7);
  await visit.until(() => window.game.status().speed > 50);
  assert.deepEqual(await visit.evaluate(() => window.errors), []);
});
