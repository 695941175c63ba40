// A desktop window, Chromium, Firefox and five headless clients race over slow lines. It fails
// unless they end on the same standings, and prints the figures of docs/live.md.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Party, standingsIn, takeTheWheel } from "./live-party.js";

const DRIVERS = ["expert", "steady", "novice", "expert", "steady"];
const COURSE = `handling modern
straight 150
curve 200 bend=3
curve 150 bend=-4
hill 200 height=900
curve 150 bend=5
curve 200 bend=-2
straight 200
curve 250 bend=4
curve 200 bend=-3
goal
`;

const share = (part, whole) => `${part} of ${whole} (${((100 * part) / whole).toFixed(2)}%)`;

async function printFigures(party, headless) {
  const sum = (field) => headless.reduce((total, result) => total + result[field], 0);
  const counted = async (name) =>
    share(await party.metric(`live_late_${name}_total`), await party.metric(`live_${name}_total`));
  console.log(`Standings, the same for all: ${headless[0].standings.join(", ")}`);
  console.log(`Ticks closed late: ${await counted("ticks")}`);
  console.log(`Inputs that came late, of all eight: ${await counted("inputs")}`);
  console.log(`  of the headless clients: ${share(sum("late_inputs"), sum("inputs"))}`);
  console.log(`Their large corrections: ${share(sum("large_corrections"), sum("corrections"))}`);
  console.log(
    `  to their own cars: ${share(sum("large_own_corrections"), sum("own_corrections"))}`,
  );
  console.log(`Their stalls: ${sum("stalls")}`);
}

test("eight real clients finish with the same standings", async (t) => {
  const party = new Party();
  t.after(() => party.close());
  await party.open(COURSE, 8, 0);
  const windowsReplay = party.addWindow();
  const browsers = await Promise.all(["Chromium", "Firefox"].map((name) => party.addBrowser(name)));
  await Promise.all(browsers.map(takeTheWheel));
  const headless = await Promise.all(DRIVERS.map((driver) => party.addHeadless(driver)));

  const [{ standings, state_hash }] = headless;
  const replay = await windowsReplay();
  assert.equal(standings.length, 8);
  assert.equal(replay.verified, true);
  for (const result of [...headless, replay]) {
    assert.equal(result.state_hash, state_hash);
  }
  assert.deepEqual(await Promise.all(browsers.map(standingsIn)), [standings, standings]);
  await printFigures(party, headless);
});
