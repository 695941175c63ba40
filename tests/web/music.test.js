import assert from "node:assert/strict";
import { test } from "node:test";

import { useBrowser } from "./browser.js";
import { tapSpeakers } from "./driving.js";
import { tone, TONE_HERTZ } from "./samples.js";

const prepare = useBrowser();

/** Runs in the page: whether that pitch is the loudest that reaches the speakers. */
function hears(hertz) {
  const levels = new Float32Array(window.analyser?.frequencyBinCount ?? 1);
  window.analyser?.getFloatFrequencyData(levels);
  const loudest = levels.indexOf(Math.max(...levels));
  return Math.abs((loudest * 24000) / levels.length - hertz) < 50;
}

test("each format goes on the radio by its title, plays after a reload, and can be removed", async (t) => {
  const cover = ["-f", "lavfi", "-i", "color=size=16x16:duration=1"];
  const songs = [
    [tone("a.mp3", "Été"), "Été"],
    [tone("b.flac", "Lossless", "-ac", "6"), "Lossless"],
    [tone("c.opus", "Opus one"), "Opus one"],
    [tone("d.wav", "Wave", "-ar", "8000"), "Wave"],
    [tone("e.oga", "Vorbis", "-c:a", "libvorbis"), "Vorbis"],
    [tone("Covered.ogg", undefined, ...cover), "Covered"],
  ];
  const visit = await prepare(t);
  await visit.page.addInitScript(tapSpeakers);
  await visit.open();
  await visit.pick(songs[0][0]);
  await visit.notice(/^a\.mp3 is on the radio, as "Été"$/);
  await visit.pick(songs.slice(1).map(([song]) => song));
  await visit.notice(/^Kept 5 songs$/);

  await visit.reload();
  await visit.enter("modes", "garage");
  const station = () => visit.row(/^Radio/).textContent();
  while ((await station()) !== "Radio: Off") {
    await visit.choose(/^Radio/);
  }
  for (const [, title] of songs) {
    await visit.choose(/^Radio/);
    assert.equal(await station(), `Radio: ${title}`);
    await visit.page.evaluate(() => window.game.mix(48000)); // The last one fades out.
    await visit.page.waitForFunction(hears, TONE_HERTZ);
  }

  await visit.page.keyboard.press("Escape");
  await visit.choose("Quick drive", "Your courses", "Your files");
  const remove = visit.page.getByRole("button", { name: /remove Covered/i });
  await remove.click();
  await visit.page.waitForTimeout(500);
  await remove.click();
  await visit.page.getByRole("button", { name: "Close" }).click();
  await visit.page.keyboard.press("Escape");
  await visit.choose("Time trial");
  assert.doesNotMatch(await station(), /Covered/);
  assert.deepEqual(visit.messages, []);
});
