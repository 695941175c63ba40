import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";

import { useBrowser } from "./browser.js";
import { FIXTURES } from "./host.js";
import { dash, file } from "./courses.js";

const prepare = useBrowser();
const COURSES = path.join(FIXTURES, "courses");

/** Drops real files, as from a file manager. */
async function drop(visit, files) {
  const session = await visit.context.newCDPSession(visit.page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
  }
}

test("HTML in a course's title, or in a file's name, stays text", async (t) => {
  const title = "<img src=x onerror=alert(1)><b>Bold</b>";
  const visit = await prepare(t);
  await visit.open();
  const countElements = () => visit.page.locator("*").count();
  const elements = await countElements();

  await visit.pick(file("<b>bad.course", "curve 100 bend=2,5"));
  await visit.message(/^<b>bad\.course:1:\d+: .*comma/);
  assert.match(await visit.page.textContent("#messages"), /^<b>bad\.course/);

  await visit.pick(dash(title));
  await visit.until('screen === "modes"');
  await visit.enter("garage", "run");
  await visit.page.waitForSelector(".driving", { state: "attached" });
  assert.equal((await visit.status()).course, title);
  assert.equal(await visit.page.title(), `${title} · Longshore`);
  assert.equal(await countElements(), elements);
});

test("a course opens with its theme and image, whichever comes first", async (t) => {
  const visit = await prepare(t);
  await visit.open();
  await drop(visit, [path.join(COURSES, "format-1.course")]);
  await visit.message(/^format-1\.course:\d+:\d+: .*format-1/);

  const theme = file("Format-1.THEME", readFileSync(path.join(COURSES, "format-1.theme")));
  await visit.pick([theme, file("Post.png", readFileSync(path.join(COURSES, "post.png")))]);
  await visit.until('screen === "modes"');
  await visit.enter("garage", "run");
  assert.equal((await visit.status()).course, "Côte d'Essai");
  assert.equal(visit.messages.length, 1);
});

test("a dropped folder opens, and so does a dropped replay", async (t) => {
  const folder = mkdtempSync(path.join(tmpdir(), "longshore-"));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const name of ["format-1.course", "format-1.theme", "post.png"]) {
    cpSync(path.join(COURSES, name), path.join(folder, name));
  }
  const visit = await prepare(t);
  await visit.open();
  await drop(visit, [folder]);
  await visit.until('screen === "modes"');
  await drop(visit, [path.join(FIXTURES, "replays/classic.replay")]);
  await visit.until('screen === "replay" && ticks > 0');
  assert.deepEqual(visit.messages, []);

  await drop(visit, [path.join(FIXTURES, "settings-1.txt")]);
  await visit.message(/^settings-1\.txt.*replay/);
});

test("a link carries a road trip", async (t) => {
  const visit = await prepare(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await visit.open("#trip=4000000000");
  await visit.until('screen === "garage" && trip === 4000000000');

  await visit.page.keyboard.press("ArrowDown");
  await visit.page.keyboard.press("ArrowRight");
  await visit.until("trip < 4000000000");
  await visit.page.click("#share");
  await visit.message(/link to this trip is copied/);
  const link = await visit.page.evaluate(() => navigator.clipboard.readText());
  const { trip, course } = await visit.status();
  assert.equal(link, `${visit.url}#trip=${trip}`);

  await visit.reload();
  await visit.until(`screen === "garage" && trip === ${trip}`);
  assert.equal((await visit.status()).course, course);

  await visit.page.goto(`${visit.url}#trip=4294967296`);
  await visit.message(/trip should be a whole number/);
});
