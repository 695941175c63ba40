import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { strToU8, unzipSync, zipSync } from "fflate";

import { useBrowser } from "./browser.js";
import { FIXTURES } from "./host.js";
import { file, PROGRAM, SCRATCH } from "./samples.js";

const prepare = useBrowser();
const BACKUP = file("profile.zip", readFileSync(path.join(FIXTURES, "profile-1.zip")));
const WHOLE = /^Imported 3 records, 18 settings and 5 files/;

test("a backup goes from the desktop to the browser and back, whole", async (t) => {
  const visit = await prepare(t);
  await visit.open();
  await visit.choose("Continue", "Options", "Backup");
  const [chooser] = await Promise.all([
    visit.page.waitForEvent("filechooser"),
    visit.choose("Open a backup"),
  ]);
  await chooser.setFiles(BACKUP);
  await visit.notice(WHOLE);
  await visit.reload();
  await visit.pick(BACKUP);
  await visit.notice(/^Nothing in the profile was new/);

  await visit.page.evaluate(() => localStorage.setItem("longshore/clubs.private", "format 1\n"));
  await visit.choose("Continue", "Options", "Backup");
  const { name, buffer } = await visit.download(() => visit.choose("Make a backup"));
  const [before, after] = [BACKUP.buffer, buffer].map((zip) => unzipSync(new Uint8Array(zip)));
  assert.deepEqual(Object.keys(after).sort(), Object.keys(before).sort());
  for (const inside of Object.keys(before).filter((entry) => entry.includes("/"))) {
    assert.deepEqual(after[inside], before[inside], inside);
  }
  writeFileSync(path.join(SCRATCH, name), buffer);
  const env = { ...process.env, XDG_DATA_HOME: SCRATCH };
  assert.match(
    String(execFileSync(PROGRAM, ["restore", path.join(SCRATCH, name)], { env })),
    WHOLE,
  );
  assert.deepEqual(visit.messages, []);
});

test("a zip that is damaged, too large or no backup is refused, and changes nothing", async (t) => {
  const stored = Buffer.from(zipSync(unzipSync(new Uint8Array(BACKUP.buffer)), { level: 0 }));
  const flipped = Buffer.from(stored);
  flipped[flipped.indexOf("score=") + "score=".length] ^= 1;
  const boastful = Buffer.from(stored);
  const unpackedSizeAt = 24;
  boastful.writeUInt32LE(2 ** 31, boastful.indexOf("PK\x01\x02") + unpackedSizeAt);
  const label = { "longshore-profile.txt": strToU8("format 1\n") };
  const refusals = [
    [flipped, /damaged/],
    [stored.subarray(0, -40), /damaged/],
    [boastful, /over the browser's limit/],
    [zipSync({ "photo.png": strToU8("x") }), /holds no \.course file/],
    [zipSync({ ...label, "../records.txt": strToU8("x") }), /leads out of your folder/],
  ];
  const visit = await prepare(t);
  await visit.open();
  for (const [bytes, pattern] of refusals) {
    visit.messages.length = 0;
    await visit.pick(file("profile.zip", bytes));
    await visit.message(pattern);
  }
  assert.equal(await visit.saved("records.txt"), null);
});

test("the browser is asked to keep the saves, and if it will not, a backup is offered", async (t) => {
  const replay = readFileSync(path.join(FIXTURES, "replays/classic.replay"));
  const runs = Array.from({ length: 10 }, (_, run) => [`replays/${run}.replay`, replay]);
  const zip = zipSync({
    "longshore-profile.txt": strToU8("format 1\n"),
    ...Object.fromEntries(runs),
  });
  const visit = await prepare(t);
  await visit.page.addInitScript(() => {
    navigator.storage.persist = async () => !(window.askedToKeep = true);
  });
  await visit.open();
  await visit.pick(file("profile.zip", zip));
  await visit.notice(/10 files/);
  await visit.until("window.askedToKeep");
  await visit.reload();
  await visit.enter("modes");
  await visit.notice(/may clear its saves.*Backup/);
});
