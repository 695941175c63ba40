import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { useBrowser } from "./browser.js";
import { finishDash, seeAndHearDriving, startDash, tapSpeakers } from "./driving.js";
import { FIXTURES } from "./host.js";
import { verify } from "./samples.js";

const prepare = useBrowser();

async function saveLatestReplay(visit) {
  await visit.choose("Records and replays", /^Replays/, /\d:\d\d\.\d\d/);
  await visit.until('screen === "replay-card"');
  return visit.download(() => visit.choose("Save the file"));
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

test("the stores of version 1.0.0 open whole", async (t) => {
  const read = (name) => readFileSync(path.join(FIXTURES, name));
  const stored = {
    settings: String(read("settings-1.txt")),
    records: String(read("records-1.txt")),
    replay: [...read("replays/classic.replay")],
  };
  const visit = await prepare(t);
  await visit.page.goto(`${visit.url}licences.txt`);
  await visit.page.evaluate(async ({ settings, records, replay }) => {
    localStorage.setItem("longshore/settings.txt", settings);
    localStorage.setItem("longshore/records.txt", records);
    const request = indexedDB.open("longshore", 1);
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore("replays", { keyPath: "name" });
      store.put({
        name: "replays/20260131-001-classic-dash.replay",
        bytes: new Uint8Array(replay),
      });
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
  }, stored);
  visit.errors.length = 0; // A text file has no icon.
  await visit.open();
  await visit.enter("modes");
  assert.deepEqual([...(await saveLatestReplay(visit)).buffer], stored.replay);
  assert.equal(await visit.saved("records.txt"), stored.records);
  assert.deepEqual(visit.messages, []);
});
