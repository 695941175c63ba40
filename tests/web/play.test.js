import assert from "node:assert/strict";
import { test } from "node:test";

import { useBrowser } from "./browser.js";
import { finishDash, seeAndHearDriving, startDash, tapSpeakers } from "./driving.js";
import { verify } from "./samples.js";
import { fillStores } from "./stores.js";

const prepare = useBrowser();

async function saveLatestReplay(visit) {
  await visit.choose("Records and replays", /^Replays/, /\d:\d\d\.\d\d/);
  await visit.until('screen === "replay-card"');
  return visit.download(() => visit.choose("Save the file"));
}

async function goBack(visit, screen) {
  await visit.settle();
  await visit.page.keyboard.press("Escape");
  await visit.until(`screen === "${screen}"`);
}

test("a run by keyboard leaves a record and a replay that survive a reload", async (t) => {
  const visit = await prepare(t, { everyPack: true });
  const { keyboard } = visit.page;
  await visit.page.addInitScript(tapSpeakers);
  await visit.open();
  await startDash(visit);
  await seeAndHearDriving(visit);
  await finishDash(visit);
  await visit.enter("initials");
  await visit.settle();

  // On a Russian keyboard, the key in the place of W prints Tse.
  const session = await visit.context.newCDPSession(visit.page);
  await session.send("Input.dispatchKeyEvent", {
    type: "keyDown",
    code: "KeyW",
    key: "ц",
    text: "ц",
  });
  await session.send("Input.dispatchKeyEvent", { type: "keyUp", code: "KeyW", key: "ц" });
  await keyboard.type("ab");
  await keyboard.press("Backspace");
  await visit.enter("records");

  await visit.reload();
  const records = await visit.saved("records.txt");
  assert.match(records, /"цa"/);
  await visit.enter("modes");
  const { name, buffer } = await saveLatestReplay(visit);
  assert.match(name, /^\d{8}-001-arcade-dash\.replay$/);
  const { verified, outcome, score } = verify(buffer);
  assert.deepEqual({ verified, outcome }, { verified: true, outcome: "goal" });
  assert.match(records, new RegExp(`score=${score} `));
  assert.deepEqual(visit.messages, []);
});

test("a full store gives a message, and the save is made once there is room", async (t) => {
  const visit = await prepare(t);
  await visit.open();
  await startDash(visit);
  await visit.page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(`filler ${key}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await finishDash(visit);
  await visit.message(/^records\.txt: .*storage is full/);

  await visit.page.evaluate(() => localStorage.clear());
  await visit.reload();
  assert.match(await visit.saved("records.txt"), /^record .*title="Dash"/m);
});

test("with storage refused the game plays, says so, and offers the replay", async (t) => {
  const visit = await prepare(t);
  await visit.page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, indexedDB: { get } });
  });
  await visit.open();
  await startDash(visit);
  await finishDash(visit);
  await visit.message(/^dash\.course: .*does not let this site store/);
  await visit.message(/^records\.txt: .*does not let this site store/);
  await visit.message(/^The replay .*does not let this site store/);
  await visit.choose("Replay");
  await visit.until('screen === "replay"');
  await visit.page.keyboard.press("Escape");
  const { buffer } = await visit.download(() => visit.choose("Save the file"));
  assert.equal(verify(buffer).verified, true);
});

test("the stores that version 1.0.0 wrote open whole, as do the files of 1.1.0", async (t) => {
  const visit = await prepare(t);
  const old = await fillStores(visit, "release-1.0.0/browser.json");
  await fillStores(visit, "browser-files-1.json");
  await visit.open();
  await visit.enter("modes");
  const { replays } = old.databases.longshore.stores;
  assert.equal(
    (await saveLatestReplay(visit)).buffer.toString("base64"),
    replays.at(-1).bytes.base64,
  );
  await goBack(visit, "replays");
  assert.equal(await visit.row(/\d:\d\d\.\d\d/).count(), replays.length);
  await goBack(visit, "past-runs");
  await visit.choose(/^Records/);
  await visit.until("/Arcade.*Côte du Phare.*Hard.*Vintage/.test(game.describe())");
  await goBack(visit, "past-runs");
  await goBack(visit, "modes");

  await visit.choose("Quick drive", "Your courses", "Côte du Phare");
  await visit.until('screen === "garage"');
  const garage = await visit.page.evaluate(() => window.game.describe());
  assert.match(garage, /Car\tSprint\n.*Colour\tViolet\n.*Gears\tManual\n/);
  assert.match(garage, /Radio\tEvery Line\n/);
  for (const name of ["settings.txt", "records.txt"]) {
    assert.equal(await visit.saved(name), old.localStorage[`longshore/${name}`]);
  }
  await goBack(visit, "courses");
  await visit.choose("Your files");
  await visit.eventually(async () => /Côte Sud/.test(await visit.page.textContent("dialog[open]")));
  assert.deepEqual(visit.messages, []);
});
