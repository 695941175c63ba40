import assert from "node:assert/strict";
import { test } from "node:test";

import { useBrowser } from "./browser.js";

const prepare = useBrowser();

/** Runs in the page. Chromium has no way to plug in a pretend pad. */
function plugPad() {
  window.rumbles = [];
  window.pad = {
    id: "Test pad",
    index: 1,
    mapping: "standard",
    axes: [0, 0, 0, 0],
    buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
    vibrationActuator: { playEffect: async (...effect) => window.rumbles.push(effect) },
  };
  navigator.getGamepads = () => [null, window.pad, null, null];
}

test("a pad works the menus, drives, rumbles, and pauses when unplugged", async (t) => {
  const [south, rightTrigger, start] = [0, 7, 9];
  const visit = await prepare(t);
  await visit.page.addInitScript(plugPad);
  await visit.open();
  const hold = (button, value) =>
    visit.page.evaluate(
      async ([index, depth]) => {
        window.pad.buttons[index] = { pressed: depth > 0.5, value: depth };
        await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
      },
      [button, value],
    );
  const tap = async (button, screen) => {
    await hold(button, 1);
    await visit.until(`screen === "${screen}"`);
    await hold(button, 0);
  };
  for (const screen of ["modes", "garage", "run"]) {
    await tap(south, screen);
  }
  await hold(rightTrigger, 1);
  await visit.hurryUntil("speed > 60");
  await visit.page.evaluate(() => (window.pad.axes[0] = -1));
  await visit.hurryUntil("x < -1 && rumbles.length > 0");
  const [type, effect] = await visit.page.evaluate(() => window.rumbles[0]);
  assert.equal(type, "dual-rumble");
  assert.ok(effect.duration >= 100 && effect.weakMagnitude > 0 && effect.weakMagnitude <= 1);

  await tap(start, "pause");
  await tap(start, "run");
  await visit.page.evaluate(() => (window.pad = null));
  await visit.until('screen === "pause"');
});

test("hiding the page pauses the run", async (t) => {
  const visit = await prepare(t);
  await visit.open();
  await visit.enter("modes", "garage", "run");

  // A headless page is never really hidden.
  await visit.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await visit.until('screen === "pause"');
  const { ticks } = await visit.status();
  await visit.settle();
  assert.equal((await visit.status()).ticks, ticks);
});

test("the picture has the screen's density, shrinks if frames are slow, and fills the screen", async (t) => {
  const visit = await prepare(t, { viewport: { width: 480, height: 270 }, deviceScaleFactor: 2 });
  await visit.page.addInitScript(() => {
    const put = CanvasRenderingContext2D.prototype.putImageData;
    CanvasRenderingContext2D.prototype.putImageData = function (picture, ...place) {
      window.firstWidth ??= picture.width;
      put.call(this, picture, ...place);
    };
  });
  await visit.open();
  assert.equal(await visit.page.evaluate(() => window.firstWidth), 960);

  const scalesAfter = (workSeconds) =>
    visit.page.evaluate(
      (work) => Array.from({ length: 2000 }, () => window.game.endFrame(work, work, 0)).at(-1),
      workSeconds,
    );
  assert.equal(await scalesAfter(0.001), 1);
  assert.equal(await scalesAfter(0.03), 0.5);
  await visit.page.waitForFunction(() => document.querySelector("canvas").width === 480);

  await visit.enter("modes");
  await visit.page.click("#full-screen");
  await visit.until("fullScreen && document.fullscreenElement !== null");
  await visit.enter("garage", "run");
  await visit.page.evaluate(() => document.exitFullscreen());
  await visit.until('!fullScreen && screen === "pause"');
});
