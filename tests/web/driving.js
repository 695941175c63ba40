// Steps of a drive that several tests share.

import assert from "node:assert/strict";

import { difference } from "./browser.js";
import { dash } from "./samples.js";

/** Runs in the page, and listens to whatever is connected to the speakers. */
export function tapSpeakers() {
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

export async function seeAndHearDriving(visit) {
  await visit.until("speed > 20");
  const earlier = await visit.picture();
  await visit.until(`distance > ${(await visit.status()).distance + 2000}`);
  assert.ok(difference(earlier, await visit.picture()) > 1, "the picture moves");
  await visit.until("loudness() > 0.05");
  const heard = await visit.page.evaluate(() => window.analyser.context.currentTime);
  await visit.until(`analyser.context.currentTime > ${heard + 0.3} && loudness() > 0.05`);
}

export async function startDash(visit) {
  await visit.pick(dash());
  await visit.until('screen === "courses"');
  await visit.enter("garage", "run");
  await visit.page.keyboard.down("ArrowUp");
}

export async function finishDash(visit) {
  await visit.hurryUntil('screen === "results"');
  await visit.page.keyboard.up("ArrowUp");
}
