// A live race of real processes on this computer: the server, a desktop window, two browsers and
// five headless clients, each behind a line of 150 ms round trip with 30 ms of jitter.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import net from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";

import { eventually } from "./browser.js";
import { ENGINES } from "./engines.js";
import { BUILD, SITE } from "./host.js";

const ROUND_TRIP_MS = 150;
const JITTER_MS = 30;
const HEADLESS_DRIVERS = ["expert", "steady", "novice", "expert", "steady"];
const ROOM = "party";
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

async function startProxy(port, onExit) {
  const proxy = net.createServer((near) => {
    const far = net.connect(port, "127.0.0.1");
    delay(near, far);
    delay(far, near);
    onExit(() => [near, far].forEach((socket) => socket.destroy()));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onExit(() => proxy.close());
  return `http://127.0.0.1:${proxy.address().port}`;
}

async function startServer(folder, onExit) {
  const options = ["--data", path.join(folder, "club"), "--port", "0", "--site", SITE.folder];
  const server = spawn(path.join(BUILD, "longshore-server"), options, {
    stdio: ["ignore", "pipe", "ignore"],
  });
  onExit(() => server.kill());
  const [line] = await once(server.stdout, "data");
  return Number(String(line).match(/:(\d+)\//)[1]);
}

/** It is the first in the room, and makes it. Gives a way to read the replay that it keeps. */
function startWindow(folder, options, onExit) {
  const home = path.join(folder, "home");
  const env = { ...process.env, XDG_DATA_HOME: home, SDL_AUDIODRIVER: "dummy" };
  const screen = ["-a", "-s", "-screen 0 480x270x24"];
  const window = spawn("xvfb-run", [...screen, GAME, "join", ...options, "--demo"], {
    detached: true,
    stdio: "ignore",
    env,
  });
  onExit(() => process.kill(-window.pid));
  return async () => {
    const kept = () =>
      readdirSync(home, { recursive: true }).find((name) => name.endsWith(".replay"));
    await eventually(kept);
    return JSON.parse((await run(GAME, ["verify", path.join(home, kept())])).stdout);
  };
}

const screenOf = (browser) => browser.evaluate(() => document.body.dataset.screen);

async function startBrowser(engine, onExit) {
  const browser = await ENGINES[engine]();
  onExit(() => browser.close());
  return browser;
}

/** It holds the throttle. Gives the standings as a screen reader has them, once they are final. */
async function raceIn(browser, raceIsOver) {
  await eventually(async () => (await screenOf(browser)) !== "lobby");
  await browser.key("ArrowUp", true);
  await raceIsOver;
  const said = () => browser.evaluate(() => window.game.describe().split("\n")[0]);
  await eventually(async () => (await screenOf(browser)) === "live-standings", said);
  await eventually(async () => !(await said()).includes("A race is on"), said);
  return (await said()).split("\t")[2].split(/\s+·\s+/);
}

/** Gives what each saw. `onExit` takes what must be done afterward, in reverse order. */
export async function holdParty(courseText, onExit) {
  const folder = mkdtempSync(path.join(tmpdir(), "longshore-live-"));
  onExit(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  const course = path.join(folder, "party.course");
  writeFileSync(course, courseText);
  const port = await startServer(folder, onExit);
  const url = await startProxy(port, onExit);
  const options = [url, ROOM, "--course", course, "--start-with", "8", "--rivals", "0"];

  const windowResult = startWindow(folder, options, onExit);
  const starting = ["Chromium", "Firefox"].map((engine) => startBrowser(engine, onExit));
  const browsers = await Promise.all(starting);
  const metrics = async () => (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  await eventually(async () => /^longshore_rooms 1$/m.test(await metrics()));
  await Promise.all(browsers.map((browser) => browser.goto(`${url}/#room=${ROOM}`)));
  for (const browser of browsers) {
    await eventually(async () => (await screenOf(browser)) === "lobby");
  }

  const stop = new AbortController();
  onExit(() => stop.abort());
  const racing = Promise.all(
    HEADLESS_DRIVERS.map(async (driver) => {
      const line = ["join", ...options, "--headless", "--driver", driver];
      return JSON.parse((await run(GAME, line, { signal: stop.signal })).stdout);
    }),
  );
  const inBrowsers = await Promise.all(browsers.map((browser) => raceIn(browser, racing)));
  return { headless: await racing, inBrowsers, inWindow: await windowResult() };
}
