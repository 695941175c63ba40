// A page that is really hidden, frozen or killed. Playwright makes each of its pages believe that it
// is in front, so these use Puppeteer, which does not.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";

import { CHROMIUM_OPTIONS, eventually, findProgram } from "./browser.js";
import { Host, SITE } from "./host.js";
import { dash, pick, portable, readReplays, verify } from "./samples.js";

async function startDash(t) {
  const browser = await puppeteer.launch({
    executablePath: findProgram("chromium", "CHROMIUM"),
    args: [...CHROMIUM_OPTIONS, "--no-sandbox"], // As Playwright does; a container may have none.
    defaultViewport: { width: 480, height: 270 },
  });
  t.after(() => browser.close());
  const host = await Host.start();
  t.after(() => host.stop());
  host.holdBack(SITE.later);

  const page = await browser.newPage();
  const status = () => page.evaluate(() => window.game?.status() ?? {});
  const hurryUntil = (check) =>
    eventually(async () => {
      await page.evaluate(() => window.game?.advance(0.25));
      return check(await status());
    }, status);
  await page.goto(host.url);
  await hurryUntil(({ screen }) => screen === "title");
  await page.evaluate(pick, [portable(dash())]);
  for (const name of ["courses", "garage"]) {
    await hurryUntil(({ screen }) => screen === name);
    await page.keyboard.press("Enter");
  }
  await hurryUntil(({ screen }) => screen === "run");
  await page.keyboard.down("ArrowUp");

  /** Brings another tab to the front, and returns it. */
  async function hide() {
    const other = await browser.newPage();
    await other.bringToFront();
    await eventually(() => page.evaluate(() => document.visibilityState === "hidden"));
    return other;
  }
  return { page, host, status, hurryUntil, hide, session: await page.createCDPSession() };
}

test("a run that is hidden and then frozen waits, and goes on to its record", async (t) => {
  const { page, status, hurryUntil, hide, session } = await startDash(t);
  await hurryUntil(({ speed }) => speed > 10);
  await hide();
  const hidden = await status();
  assert.equal(hidden.screen, "pause");
  await page.evaluate(() => document.addEventListener("freeze", () => (window.froze = true)));
  await session.send("Page.setWebLifecycleState", { state: "frozen" });
  await sleep(1000);
  await session.send("Page.setWebLifecycleState", { state: "active" });
  await page.bringToFront();
  assert.ok(await page.evaluate(() => window.froze));
  assert.deepEqual(await status(), hidden);

  await page.keyboard.up("ArrowUp");
  await page.keyboard.press("Enter");
  await page.keyboard.down("ArrowUp");
  await hurryUntil(({ screen }) => screen === "results");
  assert.match(await page.evaluate(() => localStorage["longshore/records.txt"]), /title="Dash"/);
});

test("a record is there after the page is hidden and killed before it is signed", async (t) => {
  const { page, host, hurryUntil, hide, session } = await startDash(t);
  await hurryUntil(({ screen }) => screen !== "run");
  const other = await hide();
  const killed = new Promise((resolve) => page.once("error", resolve));
  session.send("Page.crash").catch(() => {});
  await killed;

  await other.goto(host.url);
  const records = await other.evaluate(() => localStorage["longshore/records.txt"]);
  const [replay] = await other.evaluate(readReplays);
  assert.match(
    records,
    new RegExp(`^record .*score=${verify(Buffer.from(replay)).score} .*"Dash"`, "m"),
  );
});
