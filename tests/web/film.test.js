import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { difference, useBrowser } from "./browser.js";
import { file, PROGRAM, SCRATCH } from "./samples.js";

const prepare = useBrowser();

const TICKS = 90;
const RESULT_TICKS = 300;
const TICK_SAMPLES = 48000 / 60;

/** Runs a program in the scratch folder, and returns what it prints. */
const run = (program, words) =>
  execFileSync(program, words.split(" "), { cwd: SCRATCH, maxBuffer: 2 ** 26 });

run(PROGRAM, `sim tour --ticks ${TICKS} --record a.replay --audio a.wav`);
const REPLAY = file("a.replay", readFileSync(path.join(SCRATCH, "a.replay")));

async function startFilming(visit) {
  await visit.open();
  await visit.pick(REPLAY);
  await visit.hurryUntil('screen === "replay-result"');
  await visit.page.keyboard.press("Escape");
  await visit.until('screen === "replay"');
  await visit.page.keyboard.press("Escape");
  await visit.choose("Make a film");
}

/** The place of the greatest. */
const best = (values) => values.indexOf(Math.max(...values));

/** How many samples late the film's sound is, against `sim --audio`. */
function lagAt(tick) {
  const [heard, played] = ["a.mp4", "a.wav"].map(
    (name) => new Float32Array(run("ffmpeg", `-v error -i ${name} -f f32le -ac 1 -`).buffer),
  );
  const reach = 3 * TICK_SAMPLES;
  const start = tick * TICK_SAMPLES;
  const part = played.slice(start, start + 10 * TICK_SAMPLES);
  const likeness = (_, place) =>
    part.reduce((sum, value, at) => sum + value * heard[start + at + place - reach], 0);
  return best(Array.from({ length: 2 * reach }, likeness)) - reach;
}

/** Which frame is most like that tick's shot. Only the roadside is compared: it has no title. */
function frameShowing(tick) {
  run(PROGRAM, `shot --replay a.replay --ticks ${tick} -o a.png`);
  const roadside = "-vf crop=1280:60:0:260,scale=320:15 -f rawvideo -pix_fmt gray";
  const [film, shot] = ["a.mp4", "a.png"].map((name) =>
    run("ffmpeg", `-v error -i ${name} ${roadside} -frames:v ${TICKS} -`),
  );
  const likeness = (_, frame) => -difference(shot, film.subarray(frame * shot.length));
  return best(Array.from({ length: TICKS }, likeness));
}

test("a film has the run's length, with picture and sound in step", async (t) => {
  const visit = await prepare(t);

  // Closing the dialog stops a first try, and leaves the replay where it was.
  await startFilming(visit);
  await visit.page.waitForFunction("document.getElementById('film-progress').value > 0");
  await visit.page.keyboard.press("Escape");
  await visit.until(`screen === "replay-menu" && ticks === ${TICKS}`);

  const { name, buffer } = await visit.download(() => visit.choose("Make a film"));
  assert.equal(name, "a.mp4");
  writeFileSync(path.join(SCRATCH, name), buffer);
  const { streams } = JSON.parse(run("ffprobe", "-v error -show_streams -of json a.mp4"));
  const [video, audio] = ["video", "audio"].map((kind) =>
    streams.find((stream) => stream.codec_type === kind),
  );
  const lag = lagAt(70);
  t.diagnostic(`${video.codec_name} ${video.duration} s, ${audio.codec_name} ${audio.duration} s`);
  t.diagnostic(`the sound is ${lag} samples late`);
  assert.equal(Number(video.nb_frames), TICKS + RESULT_TICKS);
  assert.equal(Number(video.duration), (TICKS + RESULT_TICKS) / 60);
  assert.ok(Math.abs(audio.duration - video.duration) < 0.05);
  assert.ok(Math.abs(lag) < TICK_SAMPLES / 2);
  assert.equal(frameShowing(70), 70);
  assert.equal(await visit.page.getAttribute("#film-progress", "value"), "1");
});

test("a browser that cannot encode says so, and still saves a photo", async (t) => {
  const visit = await prepare(t);
  await visit.page.addInitScript("delete window.VideoEncoder");
  await startFilming(visit);
  await visit.notice(/cannot encode video/);
  await visit.choose("Photo");
  await visit.until('screen === "photo"');
  const { name, buffer } = await visit.download(() => visit.page.keyboard.press("Enter"));
  assert.equal(name, `a-${TICKS}.png`);
  assert.deepEqual([buffer.readUInt32BE(16), buffer.readUInt32BE(20)], [1920, 1080]);
});
