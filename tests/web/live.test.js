// How late the inputs are depends on the machine, so that is left to live-bench.js.

import assert from "node:assert/strict";
import { test } from "node:test";

import { holdParty } from "./live-party.js";

const COURSE = "handling modern\nstraight 100\ncurve 100 bend=0.5\nstraight 60\ngoal\n";

test("a window, two browsers and five headless clients finish with the same standings", async (t) => {
  const chores = [];
  t.after(async () => {
    for (const chore of chores.reverse()) {
      await chore();
    }
  });
  const { headless, inBrowsers, inWindow } = await holdParty(COURSE, (chore) => chores.push(chore));

  const [{ standings, state_hash }] = headless;
  assert.equal(standings.length, 8);
  assert.equal(new Set(headless.map(({ seat }) => seat)).size, headless.length);
  for (const result of [...headless, inWindow]) {
    assert.equal(result.state_hash, state_hash);
    assert.equal(result.outcome, "goal");
  }
  assert.equal(inWindow.verified, true);
  assert.deepEqual(inBrowsers, [standings, standings]);
});
