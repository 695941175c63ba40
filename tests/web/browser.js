// Serves the built site and opens it in headless Chromium, as a player would.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { after, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

import { Host, SITE } from "./host.js";

export const DESKTOP = { viewport: { width: 480, height: 270 } };
export const PHONE = { viewport: { width: 750, height: 340 }, hasTouch: true, isMobile: true };
export const UPRIGHT_PHONE = { ...PHONE, viewport: { width: 390, height: 664 } };

const PATIENCE_MS = Number(process.env.LONGSHORE_PATIENCE ?? 90) * 1000;

/** What the browser itself logs when a server misbehaves. */
const NETWORK_ERROR =
  /^Failed to load resource|integrity|when fetching the script|MIME type|Manifest/;

/** A program on the PATH, unless the environment's `variable` names another. */
export function findProgram(name, variable) {
  const folders = process.env.PATH.split(path.delimiter);
  const found =
    process.env[variable] ?? folders.map((folder) => path.join(folder, name)).find(existsSync);
  assert.ok(found, `${name} is not on the PATH; install it, or set ${variable} to its path`);
  return found;
}

export const CHROMIUM_OPTIONS = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--autoplay-policy=document-user-activation-required",
];

/** `graphics` are options that give it a GPU, in place of the one that says it has none. */
export function launch(graphics = undefined) {
  const executablePath = findProgram("chromium", "CHROMIUM");
  const [noGpu, ...others] = CHROMIUM_OPTIONS;
  return chromium.launch({ executablePath, args: [...(graphics ?? [noGpu]), ...others] });
}

/** Waits for `check` to hold. `seen` adds to the message if it never does. */
export async function eventually(check, seen = () => "") {
  for (const end = Date.now() + PATIENCE_MS; !(await check()); await sleep(100)) {
    if (Date.now() > end) {
      assert.fail(`waited in vain for ${check}, and saw ${JSON.stringify(await seen())}`);
    }
  }
}

/** Returns a function that gives the seconds of processor time that a page's thread has had. */
export async function threadClock(session) {
  await session.send("Performance.enable");
  return async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "ThreadTime").value;
  };
}

/** The mean difference between two pictures' values, from 0 to 255. */
export function difference(first, second) {
  return first.reduce((sum, value, at) => sum + Math.abs(value - second[at]), 0) / first.length;
}

/** Gives a test file one browser, and returns a function that prepares a visit for a test. */
export function useBrowser(graphics = undefined) {
  let browser;
  before(async () => (browser = await launch(graphics)));
  after(() => browser.close());
  return async (test, options) => {
    const visit = await Visit.prepare(browser, options);
    test.after(() => visit.close());
    return visit;
  };
}

/** One player: a server, and a page in a browser profile of its own. */
export class Visit {
  errors = [];
  messages = [];

  /** Without `everyPack` the later packs stay on their way, which saves time. */
  static async prepare(browser, { everyPack = false, ...device } = {}) {
    const visit = new Visit();
    visit.host = await Host.start();
    visit.url = visit.host.url;
    if (!everyPack) {
      visit.host.holdBack(SITE.later);
    }
    visit.context = await browser.newContext({ locale: "en-GB", ...DESKTOP, ...device });
    visit.context.setDefaultTimeout(PATIENCE_MS);
    await visit.newTab();
    return visit;
  }

  async newTab() {
    this.page = await this.context.newPage();
    this.page.on("pageerror", (error) => this.errors.push(error.stack));
    this.page.on("console", (line) => {
      if (line.type() !== "error") {
        // On a busy machine, a test may last long enough for the game to miss what is held back.
        if (this.host.misbehaved || !/blurred/.test(line.text())) {
          this.messages.push(line.text());
        }
      } else if (!(this.host.misbehaved && NETWORK_ERROR.test(line.text()))) {
        this.errors.push(line.text());
      }
    });
  }

  async open(suffix = "") {
    await this.page.goto(this.url + suffix);
    await this.started();
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  async started() {
    await this.page.waitForSelector("body:not([data-screen=loading]), .failed", {
      state: "attached",
    });
    assert.deepEqual(this.errors, []);
  }

  /** Waits until the browser's copy of the site has the page and these assets. */
  async shelved(assets) {
    const paths = ["./", ...assets.map((asset) => asset.path)];
    await this.eventually(() =>
      this.page.evaluate(async (wanted) => {
        const { active } = await navigator.serviceWorker.ready;
        const found = await Promise.all(wanted.map((file) => caches.match(file)));
        return active.state === "activated" && found.every(Boolean);
      }, paths),
    );
  }

  async receiveLaterPacks() {
    await this.countPacks();
    this.host.recover();
    await this.until(`packsAdded === ${SITE.later.length}`);
  }

  countPacks() {
    return this.page.evaluate(() => {
      const addPack = window.game.addPack.bind(window.game);
      window.packsAdded = 0;
      window.game.addPack = (pack) => {
        addPack(pack);
        window.packsAdded++;
      };
    });
  }

  eventually(check) {
    return eventually(check, () => this.messages);
  }

  status() {
    return this.page.evaluate(() => window.game.status());
  }

  /** Waits for a condition on the game's status, such as "speed > 100". */
  async until(condition, eachFrame = "") {
    try {
      await this.page.waitForFunction(`(() => {
        ${eachFrame};
        const { screen, course, ticks, distance, x, speed, trip, fullScreen, runAtStake } = game.status();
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
    await this.eventually(() => this.messages.some((text) => pattern.test(text)));
  }

  /** Presses Enter once for each screen, and waits for it. */
  async enter(...screens) {
    for (const name of screens) {
      await this.settle();
      await this.page.keyboard.press("Enter");
      await this.until(`screen === "${name}"`);
    }
  }

  /** A row of the game's menu, as a screen reader finds it. */
  row(name) {
    return this.page.getByRole("menuitem", { name });
  }

  /** Presses each of those rows in turn, as a screen reader would. */
  async choose(...names) {
    for (const name of names) {
      await this.row(name).first().waitFor({ state: "attached" });
      await this.settle();
      await this.row(name)
        .first()
        .evaluate((row) => row.click());
    }
  }

  /** From the pause menu to the main one. */
  async leaveRun() {
    await this.choose("Main menu");
    await this.until('screen === "leave"');
    await this.choose("Main menu");
    await this.until('screen === "modes"');
  }

  /** Waits for the game to show a message. */
  notice(pattern) {
    return eventually(
      async () => pattern.test(await this.page.textContent("#messages")),
      async () => [await this.page.textContent("#messages"), this.messages],
    );
  }

  /** Where a finger can press a row, found by moving the mouse about until it is the chosen one. */
  async placeOf(name) {
    await this.settle();
    const row = await this.row(name).first().getAttribute("data-row");
    return this.page.evaluate((wanted) => {
      const [mouse, step] = [7, 20];
      const rowAfterMoveTo = ([x, y]) => {
        window.game.handle(mouse, { x: x / innerWidth, y: y / innerHeight });
        return window.game.describe().match(/^row\t(\d+)\t-?\d+\t1/m)[1];
      };
      const along = (length) => Array.from({ length: length / step }, (_, at) => at * step);
      const grid = along(innerHeight).flatMap((y) => along(innerWidth).map((x) => [x, y]));

      // A point on no row leaves the choice as it was, so each try sets out from another row.
      let chosen = rowAfterMoveTo([0, 0]);
      const elsewhere = [...grid, ...grid].find((point) => {
        const last = chosen;
        chosen = rowAfterMoveTo(point);
        return chosen !== last && chosen !== wanted;
      });
      const hits = grid.filter((point) => {
        rowAfterMoveTo(elsewhere);
        return rowAfterMoveTo(point) === wanted;
      });
      const mean = (axis) => hits.reduce((sum, point) => sum + point[axis], 0) / hits.length;
      const right = Math.max(...hits.map(([x]) => x));
      return [(mean(0) + 3 * right) / 4, mean(1)]; // A setting's value lies at the right.
    }, row);
  }

  /** Drops real files, as from a file manager. */
  async drop(files) {
    const session = await this.context.newCDPSession(this.page);
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await session.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
    }
  }

  /** The file that `cause` makes the browser save. */
  async download(cause) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), cause()]);
    return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
  }

  saved(name) {
    return this.page.evaluate((key) => localStorage.getItem(key), `longshore/${name}`);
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
    this.host.stop();
    assert.deepEqual(this.errors, [], "the console must have no errors");
  }
}
