// The GL painter in the real page, on SwiftShader.

import assert from "node:assert/strict";
import { test } from "node:test";

import { useBrowser } from "./browser.js";
import { assertAlike, likenessOf, SWIFTSHADER } from "./swiftshader.js";

const prepare = useBrowser(SWIFTSHADER);
const SMALL = { viewport: { width: 320, height: 180 } };

/** Runs in the page, and passes SwiftShader off as a real card. */
function pretendToHaveCard() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, attributes) {
    return getContext.call(this, kind, { ...attributes, failIfMajorPerformanceCaveat: false });
  };
  const { getParameter } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getParameter = function (name) {
    return name === this.RENDERER ? "A real card" : getParameter.call(this, name);
  };
}

const paintsOn = (visit, painter) =>
  visit.page.locator("#gpu-picture").waitFor({ state: painter === "gpu" ? "visible" : "hidden" });

/** Paints the frame in hand both ways. The GL painter has only what it has kept. */
async function assertPaintersAgree(visit) {
  const found = await visit.page.evaluate(`(() => {
    const { width, height } = game.gl.canvas;
    const { data } = game.draw(width, height);
    game.paintGl();
    return (${likenessOf})(game.gl, data);
  })()`);
  assertAlike(found, "the page");
}

test("an imitation of a card is passed over, unless the player chooses it", async (t) => {
  const visit = await prepare(t, SMALL);
  await visit.open();
  await visit.enter("modes");
  await paintsOn(visit, "cpu");
  await visit.choose("Options", "Display", "Drawn by: Automatic", "Drawn by: Processor");
  await paintsOn(visit, "gpu");
  await assertPaintersAgree(visit);
  assert.match(await visit.saved("settings.txt"), /painter gpu/);
  await visit.choose("Drawn by: Graphics card");
  await paintsOn(visit, "cpu");
  assert.ok(new Set(await visit.picture()).size > 50);
});

test("a real card is used, and a run goes on while it is lost and after it is back", async (t) => {
  const visit = await prepare(t, SMALL);
  visit.host.prelude = pretendToHaveCard;
  await visit.open();
  await paintsOn(visit, "gpu");
  await visit.enter("modes");
  await visit.choose("Arcade", "Drive");
  await visit.until('screen === "run"');
  await visit.page.keyboard.down("ArrowUp");
  await visit.hurryUntil("speed > 50");
  await assertPaintersAgree(visit);

  // It is lost in the middle of a frame's calls.
  await visit.page.evaluate(() => {
    const { gl } = window.game;
    const loser = gl.getExtension("WEBGL_lose_context");
    window.restore = () => loser.restoreContext();
    gl.clear = () => {
      delete gl.clear;
      loser.loseContext();
    };
  });
  await paintsOn(visit, "cpu");
  const { ticks } = await visit.status();
  await visit.until(`screen === "run" && ticks > ${ticks + 5}`);
  assert.ok(new Set(await visit.picture()).size > 50, "the processor paints meanwhile");

  await visit.page.evaluate(() => window.restore());
  await paintsOn(visit, "gpu");
  await assertPaintersAgree(visit);
  assert.equal((await visit.status()).screen, "run");
});

/** Runs in the page. Notes what is compiled, and at "?plain" knows no relaxed SIMD. */
function watchCompiling() {
  const { compile } = WebAssembly;
  window.relaxedCounts = [];
  WebAssembly.compile = async (code) => {
    const isRelaxed = (_, at) => code[at] === 0xfd && code[at + 1] === 0x91 && code[at + 2] === 2;
    const count = window.relaxedCounts.push(code.filter(isRelaxed).length);
    if (location.search === "?plain" && count === 1) {
      throw new WebAssembly.CompileError("invalid opcode");
    }
    return compile(code);
  };
  crypto.getRandomValues = (values) => values.fill(7);
  window.requestAnimationFrame = () => {};
}

test("the processor paints the same pixels with relaxed SIMD and without", async (t) => {
  const visit = await prepare(t, SMALL);
  visit.host.prelude = watchCompiling;
  const seen = [];
  for (const search of ["", "?plain"]) {
    await visit.page.goto(visit.url + search);
    await visit.eventually(() => visit.page.evaluate(() => window.game !== undefined));
    const paint = () => {
      const pictures = Array.from({ length: 90 }, () => {
        window.game.advance(1 / 60);
        return window.game.draw(96, 54).data.slice();
      });
      return { pixels: Array.from(pictures.at(-1)), counts: window.relaxedCounts };
    };
    seen.push(await visit.page.evaluate(paint));
  }
  const [relaxed, plain] = seen;
  assert.equal(relaxed.counts.length, 1);
  assert.ok(plain.counts[0] - plain.counts[1] > 100, `${plain.counts}`);
  assert.ok(new Set(plain.pixels).size > 100);
  assert.deepEqual(relaxed.pixels, plain.pixels);
});

test("a still menu is not painted again, and a press is shown in the next frame", async (t) => {
  const visit = await prepare(t, SMALL);
  await visit.open();
  await visit.enter("modes");
  await visit.choose("Arcade", "Drive");
  await visit.hurryUntil('screen === "run" && ticks > 60');
  await visit.page.keyboard.press("Escape");
  await visit.until('screen === "pause"');

  // From here the test runs the frames, by a clock of its own.
  await visit.page.evaluate(() => {
    const { game } = window;
    const { compose } = game;
    game.compose = () => false;
    window.paintsIn = (frames) =>
      Array.from({ length: frames }).filter(() => {
        game.advance(1 / 60);
        const changed = compose(1 / 60, 320, 180, false);
        game.prepare();
        return changed;
      }).length;
  });
  await visit.page.waitForFunction(() => window.paintsIn(300) <= 3);
  await visit.page.keyboard.press("ArrowDown");
  assert.equal(await visit.page.evaluate(() => window.paintsIn(1)), 1);
});
