// A live race of real processes on this computer, each behind a line of 150 ms round trip with
// 30 ms of jitter.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, writeFileSync } from "node:fs";
import net from "node:net";
import path from "node:path";
import { promisify } from "node:util";

import { eventually } from "./browser.js";
import { Club } from "./club-members.js";
import { ENGINES } from "./engines.js";
import { BUILD } from "./host.js";
import { SCRATCH } from "./samples.js";

const ROUND_TRIP_MS = 150;
const JITTER_MS = 30;
const ROOM = "PARTY";
const GAME = path.join(BUILD, "longshore");

const run = promisify(execFile);

/** Holds each piece back for half a round trip, and keeps them in order as TCP does. */
function delay(from, to) {
  const queue = [];
  const deliver = () => {
    const piece = queue.shift();
    return piece ? to.write(piece) : to.end();
  };
  const post = (piece) => {
    queue.push(piece);
    setTimeout(deliver, ROUND_TRIP_MS / 2 + (Math.random() - 0.5) * JITTER_MS);
  };
  from.setNoDelay().on("data", post);
  from.on("close", () => post(undefined)).on("error", () => {});
}

/** Runs in the page: full throttle, and a key that turns back toward the middle of the road. */
function driveByKeys() {
  const hold = (code, down) =>
    document.body.dispatchEvent(
      new KeyboardEvent(down ? "keydown" : "keyup", { code, bubbles: true }),
    );
  let held;
  setInterval(() => {
    const { driving, x } = window.game.status();
    const turn = x > 0 ? "ArrowLeft" : "ArrowRight";
    const wanted = driving && Math.abs(x) > 0.5 ? turn : undefined;
    if (wanted !== held) {
      [held, wanted].forEach((code, down) => code && hold(code, down));
      held = wanted;
    }
    hold("ArrowUp", driving);
  }, 100);
}

export const statusOf = (browser) => browser.evaluate(() => window.game?.status() ?? {});

export function reach(browser, screen) {
  const status = () => statusOf(browser);
  return eventually(async () => (await status()).screen === screen, status);
}

export const takeTheWheel = (browser) => browser.evaluate(driveByKeys);

/** As a screen reader has them. Call it once the race is over. */
export async function standingsIn(browser) {
  const said = () => browser.evaluate(() => window.game.describe());
  await reach(browser, "live-standings");
  await eventually(async () => !(await said()).includes("A race is on"), said);
  const [, , note] = (await said()).split("\n")[0].split("\t");
  return note.split(/\s+·\s+/);
}

export class Party {
  #club = new Club();
  #folder = mkdtempSync(path.join(SCRATCH, "live-"));
  #chores = [];
  #url;
  #options;

  /** Its race starts once that many people have come. */
  async open(courseText, people, rivals) {
    await this.#club.start();
    this.#chores.push(() => this.#club.stop());
    await this.#startProxy(Number(new URL(this.#club.url).port));
    const course = path.join(this.#folder, "party.course");
    writeFileSync(course, courseText);
    const race = ["--course", course, "--start-with", `${people}`, "--rivals", `${rivals}`];
    this.#options = ["join", this.#url, ROOM, ...race];
  }

  async close() {
    for (const chore of this.#chores.reverse()) {
      await chore();
    }
  }

  async #startProxy(port) {
    const proxy = net.createServer((near) => {
      const far = net.connect(port, "127.0.0.1");
      delay(near, far);
      delay(far, near);
      this.#chores.push(() => [near, far].forEach((socket) => socket.destroy()));
    });
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    this.#chores.push(() => proxy.close());
    this.#url = `http://127.0.0.1:${proxy.address().port}`;
  }

  async metric(name) {
    const text = await (await fetch(`${this.#club.url}metrics`)).text();
    return Number(text.match(new RegExp(`^longshore_${name} (\\S+)$`, "m"))[1]);
  }

  /** Gives its result, when it has one. */
  async addHeadless(driver) {
    const running = run(GAME, [...this.#options, "--headless", "--driver", driver]);
    this.#chores.push(() => running.child.kill());
    return JSON.parse((await running).stdout);
  }

  /** Gives a function that verifies the replay which the window keeps. */
  addWindow() {
    const home = path.join(this.#folder, "home");
    const screen = ["-a", "-s", "-screen 0 480x270x24"];
    const window = spawn("xvfb-run", [...screen, GAME, ...this.#options, "--demo"], {
      detached: true,
      stdio: "ignore",
      env: { ...process.env, XDG_DATA_HOME: home, SDL_AUDIODRIVER: "dummy" },
    });
    this.#chores.push(() => process.kill(-window.pid));
    return async () => {
      const kept = () =>
        readdirSync(home, { recursive: true }).find((name) => name.endsWith(".replay"));
      await eventually(kept);
      return JSON.parse((await run(GAME, ["verify", path.join(home, kept())])).stdout);
    };
  }

  /** It follows the room's link, once someone else has opened the room. */
  async addBrowser(engine) {
    const browser = await ENGINES[engine]();
    this.#chores.push(() => browser.close());
    await eventually(async () => (await this.metric("rooms")) === 1);
    await browser.goto(`${this.#url}/#room=${ROOM}`);
    await reach(browser, "lobby");
    assert.equal((await statusOf(browser)).room, ROOM);
    return browser;
  }
}
