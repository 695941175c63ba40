import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import path from "node:path";
import { test } from "node:test";

import { difference, PHONE, useBrowser } from "./browser.js";
import { BUILD } from "./host.js";
import { dash } from "./courses.js";

const prepare = useBrowser();

/** Runs in the page, and listens to whatever is connected to the speakers. */
function tapSpeakers() {
  const connect = AudioNode.prototype.connect;
  AudioNode.prototype.connect = function (target) {
    window.analyser = new AnalyserNode(this.context);
    connect.call(this, window.analyser);
    return connect.call(this, target);
  };
  window.loudness = () => {
    const samples = new Float32Array(2048);
    window.analyser?.getFloatTimeDomainData(samples);
    return Math.max(...samples) - Math.min(...samples);
  };
}

async function seeAndHearDriving(visit) {
  await visit.until("speed > 20");
  const earlier = await visit.picture();
  await visit.until(`distance > ${(await visit.status()).distance + 2000}`);
  assert.ok(difference(earlier, await visit.picture()) > 1, "the picture moves");
  await visit.until("loudness() > 0.05");
  const heard = await visit.page.evaluate(() => window.analyser.context.currentTime);
  await visit.until(`analyser.context.currentTime > ${heard + 0.3} && loudness() > 0.05`);
}

function savedRecords(visit) {
  return visit.page.evaluate(() => localStorage.getItem("longshore/records.txt"));
}

async function startDash(visit) {
  await visit.pick(dash());
  await visit.until('screen === "modes"');
  await visit.enter("garage", "run");
  await visit.page.keyboard.down("ArrowUp");
}

async function finishDash(visit) {
  await visit.hurryUntil('screen === "results"');
  await visit.page.keyboard.up("ArrowUp");
  await visit.settle();
  await visit.enter("initials");
}

test("a run by keyboard leaves a record and a replay that survive a reload", async (t) => {
  const visit = await prepare(t, { everyPack: true });
  const { keyboard } = visit.page;
  await visit.page.addInitScript(tapSpeakers);
  await visit.open();
  await startDash(visit);
  await seeAndHearDriving(visit);
  await finishDash(visit);

  // On a French keyboard, the key in the place of Q prints A.
  const session = await visit.context.newCDPSession(visit.page);
  for (const type of ["keyDown", "keyUp"]) {
    await session.send("Input.dispatchKeyEvent", { type, code: "KeyQ", key: "a" });
  }
  await keyboard.type("ce");
  await visit.enter("records");

  await visit.reload();
  assert.match(await savedRecords(visit), /^record "ACE" score=[1-9].*title="Dash"/m);
  await visit.enter("modes");
  await visit.page.click("#show-replays");
  const downloaded = visit.page.waitForEvent("download");
  await visit.page.click("#replay-list a");
  const download = await downloaded;
  assert.match(download.suggestedFilename(), /^\d{8}-001-arcade-dash\.replay$/);
  const native = spawnSync(path.join(BUILD, "longshore"), ["verify", await download.path()]);
  const { verified, outcome, score } = JSON.parse(native.stdout);
  assert.deepEqual({ verified, outcome }, { verified: true, outcome: "goal" });
  assert.match(await savedRecords(visit), new RegExp(`score=${score} `));

  // The game itself has found the record if it can play the run from the table.
  await keyboard.press("Escape");
  await keyboard.press("ArrowUp");
  await keyboard.press("ArrowUp");
  await visit.enter("records", "replay");
  assert.equal((await visit.status()).course, "Dash");
  assert.deepEqual(visit.messages, []);
});

test("a run by touch on a phone, with two thumbs, leaves a record too", async (t) => {
  const visit = await prepare(t, PHONE);
  const { width, height } = PHONE.viewport;
  const session = await visit.context.newCDPSession(visit.page);
  const touch = (type, ...fingers) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: fingers.map(([x, y], id) => ({ x: x * width, y: y * height, id })),
    });
  const tap = async (x, y, screen) => {
    await visit.settle();
    await visit.page.touchscreen.tap(x * width, y * height);
    await visit.until(`screen === "${screen}"`);
  };
  await visit.page.addInitScript(tapSpeakers);
  await visit.open();
  await tap(0.5, 0.7, "modes");
  const chooser = visit.page.waitForEvent("filechooser");
  await visit.page.tap("#open");
  await (await chooser).setFiles(dash());
  await tap(0.25, 0.57, "garage");
  await tap(0.25, 0.24, "run");

  const throttle = [0.92, 0.8];
  await touch("touchStart", throttle);
  await visit.until("speed > 20");
  const { x } = await visit.status();
  await touch("touchStart", throttle, [0.17, 0.8]);
  await touch("touchMove", throttle, [0.19, 0.8]);
  await visit.until(`x > ${x + 0.02}`);
  await touch("touchMove", throttle, [0.17, 0.8]);
  await seeAndHearDriving(visit);
  await visit.hurryUntil('screen === "results"');
  await touch("touchEnd");
  await tap(0.3, 0.91, "initials");
  await tap(0.5, 0.91, "records");

  await visit.reload();
  assert.match(await savedRecords(visit), /^record "AAA" score=[1-9].*title="Dash"/m);
  assert.deepEqual(visit.messages, []);
});

test("a record that is not yet signed is saved when the page is left", async (t) => {
  const visit = await prepare(t);
  await visit.open();
  await startDash(visit);
  await finishDash(visit);
  await visit.reload();
  assert.match(await savedRecords(visit), /^record .*title="Dash"/m);
});

test("a full store gives a message, and the save is made once there is room", async (t) => {
  const visit = await prepare(t);
  await visit.open();
  await startDash(visit);
  await finishDash(visit);
  await visit.page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(`filler ${key}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await visit.enter("records");
  await visit.message(/^records\.txt: .*storage is full/);

  await visit.page.evaluate(() => localStorage.clear());
  await visit.reload();
  assert.match(await savedRecords(visit), /^record .*title="Dash"/m);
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
  await visit.enter("records");
  await visit.message(/^records\.txt: .*does not let this site store/);
  await visit.message(/^The replay .*does not let this site store/);
  await visit.enter("modes");
  await visit.page.click("#show-replays");
  assert.equal(await visit.page.locator("#replay-list a").count(), 1);
});
