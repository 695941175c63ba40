// Serves the built site and opens it in headless Chromium, as a player would.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import path from "node:path";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

import { fileHandler, serve } from "../../front/web/serve.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BUILD = path.resolve(ROOT, process.env.LONGSHORE_BUILD ?? "build");
export const FIXTURES = path.join(ROOT, "tests/fixtures");

const DESKTOP = { viewport: { width: 480, height: 270 } };
export const PHONE = { viewport: { width: 740, height: 360 }, hasTouch: true, isMobile: true };

const PATIENCE_MS = 60000;

function findChromium() {
  const folders = process.env.PATH.split(path.delimiter);
  const found =
    process.env.CHROMIUM ?? folders.map((folder) => path.join(folder, "chromium")).find(existsSync);
  assert.ok(found, "chromium is not on the PATH; install it, or set CHROMIUM to its path");
  return found;
}

export function launch() {
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--autoplay-policy=document-user-activation-required",
    ],
  });
}

/** The mean difference between two pictures' values, from 0 to 255. */
export function difference(first, second) {
  return first.reduce((sum, value, at) => sum + Math.abs(value - second[at]), 0) / first.length;
}

/** Gives a test file one browser, and returns a function that prepares a visit for a test. */
export function useBrowser() {
  let browser;
  before(async () => (browser = await launch()));
  after(() => browser.close());
  return async (test, options) => {
    const visit = await Visit.prepare(browser, options);
    test.after(() => visit.close());
    return visit;
  };
}

/** Leaves the later packs on their way for ever, which saves time where they do not matter. */
function firstPackOnly(request, response, carryOn) {
  if (!/^\/packs\/(?!first|list)/.test(request.url)) {
    carryOn();
  }
}

export const EVERY_PACK = { intercept: (request, response, carryOn) => carryOn() };

/** One player: a server, and a page in a browser profile of its own. */
export class Visit {
  errors = [];
  messages = [];

  /** `intercept(request, response, carryOn)` sees each request before the server does. */
  static async prepare(browser, { intercept = firstPackOnly, ...device } = {}) {
    const visit = new Visit();
    const files = fileHandler(path.join(BUILD, "web"));
    const handler = (request, response) =>
      intercept(request, response, () => files(request, response));
    Object.assign(visit, await serve(handler, 0));

    visit.context = await browser.newContext({ ...DESKTOP, ...device });
    visit.context.setDefaultTimeout(PATIENCE_MS);
    visit.page = await visit.context.newPage();
    visit.page.on("pageerror", (error) => visit.errors.push(error.stack));
    visit.page.on("console", (line) => {
      (line.type() === "error" ? visit.errors : visit.messages).push(line.text());
    });
    return visit;
  }

  async open(suffix = "") {
    await this.page.goto(this.url + suffix);
    await this.#started();
  }

  async reload() {
    await this.page.reload();
    await this.#started();
  }

  async #started() {
    await this.page.waitForSelector("body:not([data-screen=loading]), .failed", {
      state: "attached",
    });
    assert.deepEqual(this.errors, []);
    await this.page.evaluate(async () => (window.game = (await import("./main.js")).game));
  }

  status() {
    return this.page.evaluate(() => window.game.status());
  }

  /** Waits for a condition on the game's status, such as "speed > 100". */
  async until(condition, eachFrame = "") {
    try {
      await this.page.waitForFunction(`(() => {
        ${eachFrame};
        const { screen, course, ticks, distance, x, speed, trip, fullScreen } = game.status();
        return ${condition};
      })()`);
    } catch (cause) {
      const seen = [await this.status(), this.errors, this.messages];
      throw new Error(`waited for ${condition}, but saw ${JSON.stringify(seen)}`, { cause });
    }
  }

  /** The same, with the game's clock running fast. */
  hurryUntil(condition) {
    return this.until(condition, "game.advance(0.25)");
  }

  /** Lets the page draw, so that what a finger aims at is in its place. */
  async settle() {
    await this.page.evaluate(async () => {
      for (let frame = 0; frame < 4; frame++) {
        window.game.advance(0.25);
        await new Promise(requestAnimationFrame);
      }
    });
  }

  async message(pattern) {
    while (!this.messages.some((text) => pattern.test(text))) {
      await this.page.waitForEvent("console");
    }
  }

  /** Presses Enter once for each screen, and waits for it. */
  async enter(...screens) {
    for (const name of screens) {
      await this.page.keyboard.press("Enter");
      await this.until(`screen === "${name}"`);
    }
  }

  pick(files) {
    return this.page.setInputFiles("#picker", files);
  }

  /** The canvas as a grid of red, green, blue and alpha values. */
  picture(width = 64, height = 36) {
    return this.page.evaluate(
      (size) => {
        const context = new OffscreenCanvas(...size).getContext("2d");
        context.imageSmoothingQuality = "high";
        context.drawImage(document.querySelector("canvas"), 0, 0, ...size);
        return [...context.getImageData(0, 0, ...size).data];
      },
      [width, height],
    );
  }

  async close() {
    await this.context.close();
    this.server.closeAllConnections();
    this.server.close();
    assert.deepEqual(this.errors, [], "the console must have no errors");
  }
}
