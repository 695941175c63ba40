// Each fault of a poor network meets one of the first files, or all with LONGSHORE_EVERY_FAULT=1.

import assert from "node:assert/strict";
import { test } from "node:test";

import { useBrowser } from "./browser.js";
import { Fault, SITE } from "./host.js";

const EXPLAINED_WITHIN_MS = 15000;

const REASONS = {
  error: /the server answered 503/,
  reset: /the connection was lost/,
  cut: /the connection was lost/,
  silence: /the server has gone quiet/,
  stall: /the server has gone quiet/,
  signIn: /something else came in its place.*sign in/,
  swap: /something else came in its place/,
};

const prepare = useBrowser();

/** The page's timers move only when told to, so a busy machine changes nothing. */
async function stopClock({ page }) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60000);
}

function isQuiet(fault) {
  return fault === "silence" || fault === "stall";
}

function filesToFail(index) {
  return process.env.LONGSHORE_EVERY_FAULT ? SITE.first : [SITE.first[index % SITE.first.length]];
}

for (const [index, [fault, reason]] of Object.entries(REASONS).entries()) {
  for (const asset of filesToFail(index)) {
    test(`${fault} for ${asset.name} is explained, and the game starts with no reload`, async (t) => {
      const visit = await prepare(t);
      const { page, host } = visit;
      await stopClock(visit);
      host.fail(asset.path, Fault[fault]);
      await page.goto(visit.url);
      await page.evaluate(() => (window.samePage = true));
      if (isQuiet(fault)) {
        const total = SITE.first.reduce((sum, { bytes }) => sum + bytes, 0);
        const missing = fault === "stall" ? Math.ceil(asset.bytes / 2) : asset.bytes;
        const share = () => page.evaluate(() => document.querySelector("progress").value);
        await visit.eventually(async () => (await share()) > 1 - (missing + 1) / total);
        await page.clock.runFor(EXPLAINED_WITHIN_MS);
      }
      await visit.eventually(async () => reason.test(await page.textContent("#loading-text")));

      host.mend(asset.path);
      await visit.eventually(async () => {
        await page.clock.fastForward(2000);
        return page.evaluate(() => document.body.dataset.screen === "title");
      });
      assert.ok(await page.evaluate(() => window.samePage));
    });
  }
}

for (const [index, [fault, reason]] of Object.entries(REASONS).entries()) {
  test(`${fault} for a later pack is explained, holds up no other, and mends`, async (t) => {
    const visit = await prepare(t);
    const pack = SITE.later[index];
    await visit.open();
    await visit.countPacks();
    await visit.page.evaluate(() => (window.game.endFrame = () => 0.1));
    visit.host.fail(pack.path, Fault[fault]);
    visit.host.release();
    await visit.message(reason);
    await visit.until(`packsAdded === ${SITE.later.length - 1}`);
    visit.host.mend(pack.path);
    await visit.until(`packsAdded === ${SITE.later.length}`);
    assert.equal(visit.messages.length, 1);
  });
}

test("a download that was cut carries on from there, at once when the network returns", async (t) => {
  const visit = await prepare(t);
  const pack = SITE.first.at(-1);
  await stopClock(visit);
  visit.host.fail(pack.path, Fault.stall);
  await visit.page.goto(visit.url);
  await visit.eventually(() =>
    visit.page.evaluate(() => document.querySelector("progress").value > 0.5),
  );
  await visit.page.clock.runFor(8000);
  await visit.eventually(() => visit.page.isVisible("#retry"));
  visit.host.mend(pack.path);
  const sent = visit.host.bytesSent;

  await visit.context.setOffline(true);
  await visit.context.setOffline(false);
  await visit.eventually(() => visit.page.evaluate(() => window.game !== undefined));
  assert.ok(visit.host.bytesSent - sent < 0.7 * pack.bytes);
});

for (const fault of ["cut", "stall"]) {
  test(`${fault} for the page itself is explained, and mends`, async (t) => {
    const visit = await prepare(t);
    visit.host.fail("index.html", (response, bytes) => {
      response.setHeader("Content-Type", "text/html");
      Fault[fault](response, bytes);
    });
    await visit.page.goto(visit.url, { waitUntil: "commit" });
    const shows = async (check) => visit.page.evaluate(check).catch(() => false);
    await visit.eventually(() => shows(() => /not all arrived/.test(document.body.innerText)));
    visit.host.mend("index.html");
    await visit.eventually(() => shows(() => document.body.dataset.screen === "title"));
  });
}

test("the game plays without the files that only installing needs", async (t) => {
  const visit = await prepare(t);
  for (const file of ["service-worker.js", "app.webmanifest", "icon-192.png", "icon-512.png"]) {
    visit.host.fail(file, Fault.error);
  }
  await visit.open();
  await visit.enter("modes");
  await visit.receiveLaterPacks();
  await visit.shelved(SITE.later);
});
