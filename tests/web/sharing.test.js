// Links, bundles and contests, as they reach a browser that has never had the game.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { zipSync } from "fflate";

import { useBrowser } from "./browser.js";
import { finishDash } from "./driving.js";
import { FIXTURES } from "./host.js";
import { dash, file, PROGRAM, readReplays, SCRATCH, verify } from "./samples.js";

const prepare = useBrowser();
const fixture = (name) => readFileSync(path.join(FIXTURES, name));
const fragmentOf = (link) =>
  String(link)
    .trim()
    .replace(/^[^#]*/, "");
const zip = (name, files) => file(name, zipSync(files, { level: 1 }));

function longshore(...words) {
  return String(execFileSync(PROGRAM, words, { cwd: SCRATCH }));
}

function problem(visit, pattern) {
  return visit.eventually(async () => pattern.test(await visit.page.textContent("#problems")));
}

/** Runs in the page. On a busy machine a notice can come and go before a test looks. */
function keepNotices() {
  window.notices = "";
  const keep = () => (window.notices += document.getElementById("messages")?.textContent ?? "");
  new MutationObserver(keep).observe(document, { subtree: true, childList: true });
}

async function onlyReplay(visit) {
  let replays;
  await visit.eventually(async () => (replays = await visit.page.evaluate(readReplays)).length > 0);
  assert.equal(replays.length, 1);
  return Buffer.from(replays[0]);
}

writeFileSync(path.join(SCRATCH, "dash.course"), dash().buffer);

test("a course's link is kept once, and gives the same road after a reload", async (t) => {
  const visit = await prepare(t);
  const fragment = fragmentOf(longshore("link", "dash.course"));
  await visit.open(fragment);
  await visit.until('screen === "garage" && course === "Dash"');
  await visit.eventually(() => visit.page.url() === visit.url);
  await visit.page.evaluate((cut) => (location.hash = cut), fragment.slice(0, -9));
  await visit.message(/cut short, at \d+ of \d+ characters/);

  await visit.page.goto("about:blank");
  await visit.open(fragment);
  await visit.until('screen === "garage" && course === "Dash"');
  await visit.reload();
  await visit.choose("Continue", "Quick drive", "Your courses");
  await visit.row("Dash").waitFor({ state: "attached" });
  assert.equal(await visit.row("Dash").count(), 1);
  await visit.choose("Dash", "Drive");
  await visit.page.keyboard.down("ArrowUp");
  await finishDash(visit);
  const native = JSON.parse(longshore("sim", "dash.course", "--ticks=0"));
  assert.equal(verify(await onlyReplay(visit)).course_hash, native.course_hash);
});

test("a minute's challenge verifies, and opens on its start line", async (t) => {
  const link = String(fixture("sharing/challenge-1.link")).trim();
  const visit = await prepare(t);
  await visit.page.addInitScript(keepNotices);
  await visit.open(fragmentOf(link));
  await visit.until('screen === "run"');
  await visit.until('notices.includes("Zoë challenges you to beat 0:56.67")');
  const kept = verify(await onlyReplay(visit));
  assert.deepEqual(kept, JSON.parse(longshore("verify", link)));
  assert.ok(kept.verified && kept.time_ticks > 55 * 60);
  assert.deepEqual(visit.messages, []);
});

test("a zip from macOS opens with its image and its car; others are refused", async (t) => {
  const visit = await prepare(t);
  const road = dash().buffer;
  await visit.open();
  const refusals = [
    [zip("big.zip", { "a.course": road, "a.wav": new Uint8Array(2 ** 26) }), /big.*64 MiB/],
    [zip("out.zip", { "a.course": road, "../a.png": road }), /out.*leads out of its folder/],
    [file("cut.zip", fixture("sharing/bundle-1.zip").subarray(0, 3000)), /cut.*cut short/],
  ];
  for (const [refused, pattern] of refusals) {
    await visit.pick(refused);
    await problem(visit, pattern);
  }
  await visit.pick(
    zip("Quay.zip", {
      "Quay/Quay.course": fixture("courses/format-1.course"),
      "Quay/Format-1.theme": fixture("courses/format-1.theme"),
      "Quay/POST.png": fixture("courses/post.png"),
      "Quay/kart.car": fixture("cars/sprint-1.car"),
      "__MACOSX/Quay/._Quay.course": Buffer.from([0, 5, 22, 7]),
    }),
  );
  await visit.until('screen === "courses"');
  assert.equal(await visit.page.isVisible("#problems"), false);
  await visit.choose("Your files");
  assert.equal(await visit.page.locator("#file-list li").count(), 4);
  await visit.page.keyboard.press("Escape");
  await visit.choose("Côte", "Drive");
  await visit.until('screen === "run"');
});

test("a run from a contest's file ranks under it, and its title stays text", async (t) => {
  const contest = 'contest "<b>Week</b>"\ncourse dash\nhandling modern\ncar micro\nseed 9\n';
  const visit = await prepare(t);
  await visit.open();
  await visit.pick([file("week.contest", contest), dash()]);
  await visit.until('screen === "run"');
  assert.equal(await visit.page.locator("b").count(), 0);
  await visit.page.keyboard.down("ArrowUp");
  await finishDash(visit);

  mkdirSync(path.join(SCRATCH, "inbox"));
  writeFileSync(path.join(SCRATCH, "inbox/a.replay"), await onlyReplay(visit));
  writeFileSync(path.join(SCRATCH, "week.contest"), contest);
  const table = JSON.parse(longshore("rank", "inbox", "--contest=week.contest", "--json"));
  assert.deepEqual([table.entries.length, table.left_out], [1, []]);
});

test("a cup in a dropped folder is on the career's map", async (t) => {
  const folder = path.join(SCRATCH, "Sunday");
  mkdirSync(folder);
  writeFileSync(path.join(folder, "dash.course"), dash().buffer);
  writeFileSync(path.join(folder, "sunday.cup"), 'cup "Sunday Drive"\nrace dash\n');
  const visit = await prepare(t);
  await visit.open();
  await visit.pick(file("bad.cup", "rase dash"));
  await problem(visit, /bad\.cup:1:1/);
  await visit.drop([folder]);
  await visit.notice(/^Kept 1 course and 1 cup/);
  await visit.reload();
  await visit.choose("Continue", "Career", "Your cups", "Sunday Drive");
  await visit.row("Dash").first().waitFor({ state: "attached" });
});
