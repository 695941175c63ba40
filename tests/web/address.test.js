// Links, the address bar and the Back button.

import assert from "node:assert/strict";
import { test } from "node:test";

import { useBrowser } from "./browser.js";
import { startDash } from "./driving.js";

const prepare = useBrowser();
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

test("the address follows the trip, so a reload gives the same road", async (t) => {
  const visit = await prepare(t);
  await visit.open("#trip=4000000000");
  await visit.until('screen === "garage" && trip === 4000000000');
  await visit.page.keyboard.press("ArrowDown");
  await visit.page.keyboard.press("ArrowRight");
  await visit.until("trip !== 4000000000 && location.hash.endsWith(`=${trip}`)");
  const { trip, course } = await visit.status();
  await visit.reload();
  await visit.until(`screen === "garage" && trip === ${trip}`);
  assert.equal((await visit.status()).course, course);

  await visit.page.keyboard.press("Escape");
  await visit.until('screen !== "garage" && location.hash === ""');
  await visit.page.goto(`${visit.url}#trip2=8`);
  await visit.until('screen === "garage" && trip === 8 && game.status().tripGenerator === 2');
  await visit.page.keyboard.press("ArrowDown");
  await visit.page.keyboard.press("ArrowRight");
  await visit.until("trip !== 8 && location.hash === `#trip2=${trip}`");
  await visit.page.goto(`${visit.url}#trip=7`);
  await visit.until('screen === "garage" && trip === 7');
  await visit.page.goto(`${visit.url}#trip=4294967296`);
  await visit.message(/trip should be a whole number/);
});

test("a trip's link is copied, and can be pasted or its number typed", async (t) => {
  const visit = await prepare(t, CLIPBOARD);
  const { keyboard } = visit.page;
  await visit.open("#trip=482913");
  await visit.choose("Copy the link");
  await visit.notice(/link is copied/);
  const link = await visit.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(link, `${visit.url}#trip=482913`);

  await visit.choose(/^Trip/);
  await visit.until('screen === "seed"');
  const session = await visit.context.newCDPSession(visit.page);
  for (const key of "666688") {
    const event = { code: `Numpad${key}`, key, location: 3 };
    await session.send("Input.dispatchKeyEvent", { type: "keyDown", text: key, ...event });
    await session.send("Input.dispatchKeyEvent", { type: "keyUp", ...event });
  }
  await visit.enter("garage");
  await visit.until("trip === 666688");

  await visit.choose(/^Trip/);
  await visit.until('screen === "seed"');
  await keyboard.press("Control+V");
  await visit.enter("garage");
  await visit.until("trip === 482913");
});

test("where the clipboard is refused, the link is shown and selected until Back", async (t) => {
  const visit = await prepare(t);
  await visit.page.addInitScript(() => delete Navigator.prototype.clipboard);
  await visit.open("#trip=5");
  await visit.choose("Copy the link");
  await visit.page.waitForSelector("#link:focus");
  assert.equal(await visit.page.evaluate(() => String(getSelection())), `${visit.url}#trip=5`);

  await visit.until("history.state?.spare");
  await visit.page.evaluate(() => history.back());
  await visit.until('!document.querySelector("dialog[open]") || screen !== "garage"');
  assert.equal((await visit.status()).screen, "garage");
});

test("Back pauses a run, asks before it leaves, and steps back through the menus", async (t) => {
  const visit = await prepare(t);
  const { page } = visit;
  const before = "data:text/html,elsewhere";
  await page.goto(before);
  await visit.open();
  await startDash(visit);
  await visit.hurryUntil("runAtStake && history.state?.spare");
  await page.keyboard.up("ArrowUp");
  const back = () => page.evaluate(() => void setTimeout(() => history.back()));

  await back();
  await visit.until('screen === "pause"');
  await visit.notice(/Going back again leaves/);
  const [question] = await Promise.all([page.waitForEvent("dialog"), back()]);
  assert.equal(question.type(), "beforeunload");
  await question.dismiss();

  await visit.enter("run");
  await visit.until("history.state?.spare");
  await page.keyboard.press("Escape");
  await visit.leaveRun();
  await visit.choose("Options", "Display");
  await visit.row("Render scale").waitFor({ state: "attached" });
  await back();
  await visit.row("Display").waitFor({ state: "attached" });
  await back();
  await visit.until('screen === "modes"');
  await back();
  await page.waitForURL(before);
});
