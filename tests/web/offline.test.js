// The installed game: no network, and updates.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, before, test } from "node:test";

import { useBrowser } from "./browser.js";
import { BUILD, Fault, ROOT, SITE, siteIn } from "./host.js";

const SETTINGS = "format 1\nspeed-unit mph\n";

const prepare = useBrowser();
const scratch = mkdtempSync(path.join(tmpdir(), "longshore-"));
after(() => rmSync(scratch, { recursive: true }));

/** Another build, with other code and one other pack. */
let next;
before(() => {
  const [code, packs, site] = ["code.wasm", "packs", "site"].map((name) =>
    path.join(scratch, name),
  );
  cpSync(path.join(BUILD, "wasm/build/longshore.wasm"), code);
  cpSync(path.join(BUILD, "wasm/packs"), packs, { recursive: true });
  const emptyCustomSection = Buffer.from([0, 2, 1, 0x78]);
  appendFileSync(code, emptyCustomSection);
  appendFileSync(path.join(packs, "endings.pack"), "0 sprites/spare\n");
  execFileSync(process.execPath, [path.join(ROOT, "front/web/build.js"), code, packs, site]);
  next = siteIn(site);
});

const newAssets = () =>
  [...next.first, ...next.later].filter(
    (asset) => ![...SITE.first, ...SITE.later].some((old) => old.path === asset.path),
  );

function runningId({ page }) {
  const read = () => window.game && JSON.parse(document.getElementById("build").textContent).id;
  return page.evaluate(read).catch(() => "reloading");
}

async function visitInFull(t) {
  const visit = await prepare(t, { everyPack: true });
  await visit.open();
  await visit.shelved([...SITE.first, ...SITE.later]);
  return visit;
}

async function drive(visit) {
  await visit.enter("modes", "garage", "run");
  await visit.page.keyboard.down("ArrowUp");
  await visit.hurryUntil("speed > 50");
  await visit.page.keyboard.up("ArrowUp");
}

test("after one visit it starts and drives with the server stopped", async (t) => {
  const visit = await visitInFull(t);
  const session = await visit.context.newCDPSession(visit.page);
  const { errors, data } = await session.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  for (const { src } of JSON.parse(data).icons) {
    assert.ok((await fetch(visit.url + src)).ok, src);
  }

  visit.host.stop();
  await visit.page.close();
  await visit.newTab();
  await visit.open();
  await drive(visit);
  assert.deepEqual(visit.messages, []);
});

test("an update fetches only what changed, waits for the run's end, and keeps the saves", async (t) => {
  const visit = await visitInFull(t);
  await visit.page.evaluate(
    (text) => localStorage.setItem("longshore/settings.txt", text),
    SETTINGS,
  );
  await visit.reload();
  await drive(visit);
  await visit.page.keyboard.press("Escape");
  visit.host.deploy(next);
  visit.host.asked.length = 0;

  // The check that the reload began may still be under way, and would swallow one event.
  await visit.eventually(async () => {
    await visit.page.evaluate(() => dispatchEvent(new Event("online")));
    return newAssets().every((asset) => visit.host.asked.includes(asset.path));
  });
  await visit.shelved(newAssets());
  await visit.page.waitForTimeout(3000);
  assert.equal(await runningId(visit), SITE.id);
  assert.deepEqual(
    visit.host.asked.filter((file) => file.startsWith("assets/")),
    newAssets().map((asset) => asset.path),
  );

  await visit.leaveRun();
  await visit.eventually(async () => (await runningId(visit)) === next.id);
  const kept = await visit.page.evaluate(
    async (oldCode) => ({
      settings: localStorage.getItem("longshore/settings.txt"),
      oldCode: (await caches.match(oldCode)) !== undefined,
    }),
    SITE.first[1].path,
  );
  assert.match(kept.settings, /speed-unit mph/);
  assert.equal(kept.oldCode, false);
});

test("an update that is cut short leaves the old build whole", async (t) => {
  const visit = await visitInFull(t);
  const lastNew = newAssets().at(-1);
  visit.host.deploy(next);
  visit.host.fail(lastNew.path, Fault.cut);
  await visit.reload();
  await visit.eventually(() => visit.host.asked.includes(lastNew.path));
  visit.host.stop();
  await visit.reload();
  assert.equal(await runningId(visit), SITE.id);
  await drive(visit);
  assert.deepEqual(visit.messages, []);
});

test("a deployment during the first download starts the new build", async (t) => {
  const visit = await prepare(t);
  visit.host.holdBack([SITE.first[1]]);
  await visit.page.goto(visit.url);
  visit.host.deploy(next);
  await visit.eventually(async () => (await runningId(visit)) === next.id);
});

test("a deployment during the later packs ends in the new build, whole", async (t) => {
  const visit = await prepare(t);
  await visit.open();
  visit.host.deploy(next);
  await visit.eventually(async () => (await runningId(visit)) === next.id);
  await visit.shelved([...next.first, ...next.later]);
});
