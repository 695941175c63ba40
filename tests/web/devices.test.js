import assert from "node:assert/strict";
import { test } from "node:test";

import { difference, UPRIGHT_PHONE, useBrowser } from "./browser.js";
import { dash } from "./samples.js";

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

function hold(visit, button, value) {
  return visit.page.evaluate(
    async ([index, depth]) => {
      window.pad.buttons[index] = { pressed: depth > 0.5, value: depth };
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
    },
    [button, value],
  );
}

test("a pad works the menus, drives, rumbles, and pauses when unplugged", async (t) => {
  const [south, rightTrigger, start] = [0, 7, 9];
  const visit = await prepare(t);
  await visit.page.addInitScript(plugPad);
  await visit.open();
  const tap = async (button, screen) => {
    await visit.settle();
    await hold(visit, button, 1);
    await visit.until(`screen === "${screen}"`);
    await hold(visit, button, 0);
  };
  for (const screen of ["modes", "garage", "run"]) {
    await tap(south, screen);
  }
  await hold(visit, rightTrigger, 1);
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

test("triggers that come as axes drive, and are at rest until they first move", async (t) => {
  const visit = await prepare(t);
  await visit.page.addInitScript(plugPad);
  await visit.page.addInitScript(() => window.pad.axes.push(0, 0));
  await visit.open();
  await visit.enter("modes", "garage", "run");
  await visit.hurryUntil("ticks > 400");
  assert.equal((await visit.status()).speed, 0);
  await visit.page.evaluate(() => (window.pad.axes[5] = 1));
  await visit.hurryUntil("speed > 100");
  await visit.page.evaluate(() => window.pad.axes.splice(4, 2, 1, -1));
  await visit.hurryUntil("speed < 1");
});

test("a pad works a dialog, and the game behind hears none of it", async (t) => {
  const [south, east, down] = [0, 1, 13];
  const visit = await prepare(t);
  await visit.page.addInitScript(plugPad);
  await visit.open();
  await visit.pick(dash());
  await visit.choose("Your files");
  const tap = async (button) => {
    await hold(visit, button, 1);
    await hold(visit, button, 0);
  };
  await tap(east);
  assert.equal(await visit.page.isVisible("#files"), false);
  assert.equal((await visit.status()).screen, "courses");

  await visit.choose("Your files");
  await tap(down);
  await tap(down);
  const { name } = await visit.download(() => tap(south));
  assert.equal(name, "dash.course");
});

test("sound asks to be heard through an iPhone's silent switch", async (t) => {
  const visit = await prepare(t);
  await visit.page.addInitScript(() => {
    Object.defineProperty(navigator, "audioSession", { value: { type: "auto" } });
  });
  await visit.open();
  await visit.enter("modes");
  assert.equal(await visit.page.evaluate(() => navigator.audioSession.type), "playback");
});

test("a screen reader finds the menus, and follows the keys", async (t) => {
  const visit = await prepare(t);
  const { page } = visit;
  await visit.open();
  await visit.choose("Continue", "Options", "Sound");
  await page.getByRole("menu", { name: "Sound" }).waitFor({ state: "attached" });
  const chosen = () =>
    page.evaluate(
      () =>
        document.getElementById(document.activeElement.getAttribute("aria-activedescendant"))
          .textContent,
    );
  assert.match(await chosen(), /^Volume: 80/);
  await page.keyboard.press("ArrowLeft");
  await visit.eventually(async () => /^7/.test(await page.textContent("#change")));
  await page.keyboard.press("ArrowDown");
  await visit.eventually(async () => /^Music/.test(await chosen()));
});

test("with reduced motion the title's logo keeps still", async (t) => {
  const movement = async (reducedMotion) => {
    const visit = await prepare(t, { ...UPRIGHT_PHONE, reducedMotion });
    await visit.open();
    await visit.settle();
    const pictures = await visit.page.evaluate(() =>
      [0, 1].map(() => {
        const [width, height, logoTop, logoBottom] = [98, 166, 100, 140];
        for (let step = 0; step < 6; step++) {
          window.game.advance(0.25);
        }
        for (let frame = 0; frame < 60; frame++) {
          window.game.draw(width, height); // Loads the art.
        }
        const { data } = window.game.draw(width, height);
        return [...data.subarray(4 * width * logoTop, 4 * width * logoBottom)];
      }),
    );
    await visit.page.close();
    return difference(...pictures);
  };
  assert.ok((await movement("no-preference")) > 0);
  assert.equal(await movement("reduce"), 0);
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
  await visit.choose("Options", "Display", "Full screen");
  await visit.until("fullScreen && document.fullscreenElement !== null");
  await visit.page.evaluate(() => window.game.showTrip(1));
  await visit.enter("run");
  await visit.page.evaluate(() => document.exitFullscreen());
  await visit.until('!fullScreen && screen === "pause"');
});
