// By touch alone.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, UPRIGHT_PHONE, useBrowser } from "./browser.js";
import { finishDash, seeAndHearDriving, startDash, tapSpeakers } from "./driving.js";
import { dash } from "./samples.js";

const LEAST_TARGET_PIXELS = 44;

const prepare = useBrowser();

async function tap(visit, ...rows) {
  for (const row of rows) {
    await visit.row(row).first().waitFor({ state: "attached" });
    await visit.page.touchscreen.tap(...(await visit.placeOf(row)));
  }
}

async function leaveTitle(visit) {
  await visit.settle();
  await visit.page.touchscreen.tap(200, 200);
  await visit.until('screen === "modes"');
}

test("a run with two thumbs leaves a record", async (t) => {
  const visit = await prepare(t, PHONE);
  const { width, height } = PHONE.viewport;
  const session = await visit.context.newCDPSession(visit.page);
  const touch = (type, ...fingers) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: fingers.map(([x, y], id) => ({ x: x * width, y: y * height, id })),
    });
  await visit.page.addInitScript(tapSpeakers);
  await visit.open();
  await leaveTitle(visit);
  await visit.choose("Quick drive", "Your courses");
  const [chooser] = await Promise.all([
    visit.page.waitForEvent("filechooser"),
    tap(visit, "Open files"),
  ]);
  await chooser.setFiles(dash());
  await visit.notice(/is kept/);
  await tap(visit, "Dash");
  await visit.until('screen === "garage"');
  await tap(visit, "Drive");
  await visit.until('screen === "run"');

  const throttle = [0.92, 0.8];
  await touch("touchStart", throttle);
  await visit.hurryUntil("speed > 10");
  const { x } = await visit.status();
  await touch("touchStart", throttle, [0.17, 0.8]);
  await touch("touchMove", throttle, [0.21, 0.8]);
  await visit.until(`x > ${x + 0.02}`);
  await touch("touchMove", throttle, [0.17, 0.8]);
  await seeAndHearDriving(visit);
  await visit.hurryUntil('screen === "results"');
  await touch("touchEnd");

  await visit.reload();
  assert.match(await visit.saved("records.txt"), /^record .*score=[1-9].*title="Dash"/m);
  assert.deepEqual(visit.messages, []);
});

test("the phone's keyboard signs a name, also one that composes whole words", async (t) => {
  const visit = await prepare(t, UPRIGHT_PHONE);
  const session = await visit.context.newCDPSession(visit.page);
  await visit.open();
  await startDash(visit);
  await finishDash(visit);
  await visit.choose("Sign it");
  await visit.page.waitForSelector("#typed:focus", { state: "attached" });
  await visit.settle();
  for (const text of ["z", "zx", "z", "zo", "zoe"]) {
    const end = text.length;
    await session.send("Input.imeSetComposition", { text, selectionStart: end, selectionEnd: end });
  }
  await session.send("Input.insertText", { text: "zoe" });
  await visit.enter("records");
  assert.match(await visit.saved("records.txt"), /"zoe"/);
  assert.equal(await visit.page.isVisible("#keyboard"), false);
});

test("a tap opens a dialog and presses nothing in it, and its buttons suit a finger", async (t) => {
  const visit = await prepare(t, UPRIGHT_PHONE);
  await visit.open();
  await visit.pick(dash());
  await visit.page.evaluate(() => addEventListener("click", () => (window.clicked = true)));
  await tap(visit, "Your files");
  await visit.page.waitForSelector("#files");
  await visit.settle();
  assert.equal(await visit.page.evaluate(() => window.clicked), undefined);
  for (const control of await visit.page.locator("#files :is(button, a)").all()) {
    const { x, width, height } = await control.boundingBox();
    assert.ok(Math.min(width, height) >= LEAST_TARGET_PIXELS, await control.textContent());
    assert.ok(x >= 0 && x + width <= UPRIGHT_PHONE.viewport.width);
  }
});

test("full screen works by touch, and is not offered where there is none", async (t) => {
  const visit = await prepare(t, PHONE);
  await visit.open();
  await leaveTitle(visit);
  await visit.choose("Options", "Display");
  await tap(visit, "Full screen");
  await visit.until("fullScreen && document.fullscreenElement !== null");

  await visit.page.addInitScript(() => delete Document.prototype.fullscreenEnabled);
  await visit.reload();
  await visit.choose("Continue", "Options", "Display");
  await visit.row("Render scale").waitFor({ state: "attached" });
  assert.equal(await visit.row("Full screen").count(), 0);
});

test("tilt steers, the verge vibrates, and turning the phone pauses", async (t) => {
  const visit = await prepare(t, UPRIGHT_PHONE);
  const session = await visit.context.newCDPSession(visit.page);
  const hold = (gamma) =>
    session.send("DeviceOrientation.setDeviceOrientationOverride", { alpha: 0, beta: 30, gamma });
  await visit.page.addInitScript(() => {
    localStorage.setItem(
      "longshore/settings.txt",
      "format 1\ntouch-steering tilt\nauto-throttle on\n",
    );
    navigator.vibrate = (milliseconds) => (window.vibrated = milliseconds);
  });
  await hold(0);
  await visit.open();
  await leaveTitle(visit);
  await tap(visit, "Arcade", "Drive");
  await visit.hurryUntil("speed > 30");
  await hold(25);
  await visit.hurryUntil("x > 1 && window.vibrated > 0");
  await hold(-25);
  await visit.hurryUntil("x < 0");

  await visit.page.setViewportSize(PHONE.viewport);
  await visit.until('screen === "pause"');
});

test("the game is told of a notch", async (t) => {
  const visit = await prepare(t, PHONE);
  const session = await visit.context.newCDPSession(visit.page);
  await visit.open();
  await visit.page.evaluate(() => (window.game.setScreen = (...shape) => (window.shape = shape)));
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, bottom: 21 } });
  await visit.until("window.shape");
  assert.deepEqual(await visit.page.evaluate(() => window.shape), [750, 340, [47, 0, 0, 21]]);
});
