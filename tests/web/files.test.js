import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { useBrowser } from "./browser.js";
import { FIXTURES, ROOT } from "./host.js";
import { dash, file, SCRATCH } from "./samples.js";

const prepare = useBrowser();
const COURSES = path.join(FIXTURES, "courses");
const [COURSE, THEME, PNG] = ["format-1.course", "format-1.theme", "post.png"].map((name) =>
  file(name, readFileSync(path.join(COURSES, name))),
);

const FOLDER = path.join(SCRATCH, "Essai");
for (const { name } of [COURSE, THEME, PNG]) {
  cpSync(path.join(COURSES, name), path.join(FOLDER, name));
}

const problems = (visit) => visit.page.locator("#problems li").allTextContents();

function problem(visit, pattern) {
  return visit.eventually(async () => (await problems(visit)).some((text) => pattern.test(text)));
}

/** Drives the course that the menu is on, and returns the red and blue at the top of its sky. */
async function skyColour(visit) {
  await visit.enter("garage", "run");
  await visit.hurryUntil("runAtStake");
  const picture = await visit.picture(8, 8);
  await visit.page.keyboard.press("Escape");
  await visit.leaveRun();
  const [red, , blue] = picture.slice(4 * 10);
  return red > blue + 100 ? "red" : "another";
}

test("HTML in a course's title, or in a file's name, stays text", async (t) => {
  const title = "<img src=x onerror=alert(1)><b>Bold</b>";
  const visit = await prepare(t);
  await visit.open();
  await visit.pick(file("<b>bad.course", "curve 100 bend=2,5"));
  await problem(visit, /^<b>bad\.course:1:\d+: .*comma/);

  await visit.pick(dash(title));
  await visit.choose("Your files");
  assert.match(await visit.page.textContent("#file-list"), /<img src=x/);
  assert.equal(await visit.page.locator("b, main img, dialog img").count(), 0);
  await visit.page.keyboard.press("Escape");
  await visit.choose("Bold", "Drive");
  await visit.page.waitForSelector(".driving", { state: "attached" });
  assert.equal(await visit.page.title(), `${title} · Longshore`);
});

test("a course's error stays until it is mended, and then goes", async (t) => {
  const visit = await prepare(t);
  await visit.open();
  await visit.drop([path.join(COURSES, COURSE.name)]);
  await problem(visit, /^format-1\.course:\d+:\d+: .*format-1/);
  await visit.hurryUntil("ticks > 900");
  assert.ok(await visit.page.isVisible("#problems"));

  await visit.pick({ ...THEME, name: "Format-1.THEME" });
  await problem(visit, /post\.png is missing/);
  await visit.pick({ ...PNG, name: "Post.png" });
  await visit.until('screen === "courses"');
  assert.equal(await visit.page.isVisible("#problems"), false);
  await visit.enter("garage", "run");
  assert.equal((await visit.status()).course, "Côte d'Essai");
});

test("one file of a dropped folder can be edited, after a reload and another course", async (t) => {
  const visit = await prepare(t);
  await visit.open();
  await visit.drop([FOLDER]);
  await visit.notice(/^Kept 1 course, 1 theme and 1 image$/);
  assert.equal(await skyColour(visit), "another");
  await visit.pick(dash());
  await visit.notice(/dash\.course is kept/);
  await visit.reload();

  const redSky = String(THEME.buffer).replace(/^(sky \S+ colour)=.*/gm, "$1=ff0000");
  await visit.pick(file(THEME.name, redSky));
  await visit.notice(/"Côte d'Essai" now has this format-1\.theme/);
  assert.equal(await skyColour(visit), "red");

  await visit.pick(file(COURSE.name, String(COURSE.buffer).replace("Côte d'Essai", "Renamed")));
  await visit.notice(/format-1\.course is updated/);
  assert.equal(await visit.row(/Côte/).count(), 0);
  assert.equal(await skyColour(visit), "red");
  assert.deepEqual(visit.messages, []);
});

test("a new course's image leaves another's of that name alone", async (t) => {
  const visit = await prepare(t);
  await visit.open();
  await visit.drop([FOLDER]);
  await visit.notice(/^Kept/);
  await visit.pick([dash(), file(PNG.name, "not an image")]);
  await visit.notice(/^Kept 1 course and 1 image/);
  await visit.choose("Côte", "Drive");
  await visit.until('screen === "run"');
  assert.deepEqual(visit.messages, []);
});

test("opened files are kept until they are removed, which asks first", async (t) => {
  const visit = await prepare(t);
  const { page } = visit;
  const button = (name) => page.getByRole("button", { name });
  await visit.open();
  await visit.drop([FOLDER, path.join(FIXTURES, "replays/classic.replay")]);
  await visit.notice(/^Kept 1 course, 1 theme, 1 image and 1 replay$/);
  await visit.reload();
  await visit.choose("Continue", "Quick drive", "Your courses", "Your files");
  assert.equal(await page.locator("#file-list li").count(), 4);
  assert.deepEqual((await visit.download(() => button(/^Save.*png/).click())).buffer, PNG.buffer);

  await button(/^Remove.*course/).click();
  assert.equal(await page.locator("#file-list li").count(), 4);
  await page.waitForTimeout(500);
  await button(/^Really remove/).click();
  await visit.eventually(async () => (await page.locator("#file-list li").count()) === 3);
  await button(/^Watch/).click();
  await visit.until('screen === "replay" && ticks > 0');

  await visit.reload();
  await visit.choose("Continue", "Quick drive", "Your courses", "Your files");
  assert.equal(await page.locator("#file-list li").count(), 3);
  assert.doesNotMatch(await page.textContent("#menu"), /Côte/);
  assert.deepEqual(visit.messages, []);
});

test("the game says what a file is, and what became of it", async (t) => {
  const visit = await prepare(t);
  await visit.open();
  await visit.pick({ ...dash(), name: "first.txt" });
  await visit.notice(/^first\.course is kept/);
  await visit.pick(THEME);
  await visit.notice(/^format-1\.theme is kept\. Now open a course/);
  await visit.pick(file("run", readFileSync(path.join(FIXTURES, "replays/classic.replay"))));
  await visit.until('screen === "replay"');

  const refusals = [
    [file("notes.txt", "Buy milk"), /^notes\.txt: is a text file, but not a course/],
    [file("photo.jpg", [0xff, 0xd8, 0xff, 0xe0, 0]), /^photo\.jpg: is not a course, a theme/],
    [file("cut.replay", "longshore replay 1\n"), /^cut\.replay/],
    [file("noise.mp3", "no sound here"), /^noise\.mp3: .*damaged/],
    [file("bad.song", "tempo fast"), /^bad\.song:1/],
  ];
  for (const [opened, pattern] of refusals) {
    await visit.pick(opened);
    await problem(visit, pattern);
    assert.equal((await problems(visit)).length, 1);
  }
  await visit.page.click("#dismiss");
  assert.equal(await visit.page.isVisible("#problems"), false);
});

test("no PNG with a flipped bit loads as another picture", async (t) => {
  const visit = await prepare(t);
  await visit.open();
  await visit.pick([COURSE, THEME, PNG]);
  await visit.notice(/^Kept/);
  const pixelsAt = PNG.buffer.indexOf("IDAT") + 4;
  const pixelsEnd = PNG.buffer.indexOf("IEND") - 4;
  for (let at = pixelsAt; at < pixelsEnd; at += 2) {
    const flipped = Buffer.from(PNG.buffer);
    flipped[at] ^= 1 << (at % 8);
    visit.messages.length = 0;
    await visit.pick(file(PNG.name, flipped));
    await visit.message(/post\.png is damaged/);
  }
  const huge = Buffer.from(PNG.buffer);
  huge.writeUInt32BE(60000, huge.indexOf("IHDR") + 4);
  await visit.pick(file(PNG.name, huge));
  await problem(visit, /over the limit of 4096 pixels/);
});

test("a car is in the garage, also after a reload", async (t) => {
  const roadster = readFileSync(path.join(ROOT, "data/cars/roadster.car"), "utf8");
  const visit = await prepare(t);
  await visit.open();
  await visit.pick(file("mine.car", roadster.replace("Roadster", "My own")));
  await visit.notice(/^mine\.car is kept/);
  await visit.reload();
  await visit.choose("Continue", "Arcade");
  await visit.row("Car: My own").waitFor({ state: "attached" });
  assert.deepEqual(visit.messages, []);
});
