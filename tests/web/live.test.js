// How late the inputs are depends on the machine, so that is left to live-bench.js.

import assert from "node:assert/strict";
import { test } from "node:test";

import { eventually } from "./browser.js";
import { Party, reach, standingsIn, statusOf, takeTheWheel } from "./live-party.js";

const COURSE = "handling modern\nstraight 200\ncurve 100 bend=0.5\nstraight 60\ngoal\n";

test("a page follows a room's link, is reloaded in mid-race, and ends on the others' standings", async (t) => {
  const party = new Party();
  t.after(() => party.close());
  await party.open(COURSE, 3, 1);
  const first = party.addHeadless("expert");
  const browser = await party.addBrowser("Chromium");
  const second = party.addHeadless("novice");
  await reach(browser, "live-race");

  await browser.reload();
  await eventually(async () => /^live-/.test((await statusOf(browser)).screen));
  assert.notEqual((await statusOf(browser)).screen, "live-watch", "it has its car back");
  await takeTheWheel(browser);

  const [one, other] = await Promise.all([first, second]);
  assert.equal(one.state_hash, other.state_hash);
  assert.equal(one.standings.length, 4);
  assert.deepEqual(await standingsIn(browser), one.standings);
});
