// A real club on this computer, and its members: browsers and desktop windows, worked alike.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";

import { DESKTOP, eventually } from "./browser.js";
import { BUILD, SITE } from "./host.js";
import { SCRATCH } from "./samples.js";

const SERVER = path.join(BUILD, "longshore-server");

/** The game's codes, from controls/event.h. */
const KEY_CODES = { Enter: 40, Escape: 41, ArrowUp: 82 };

export class Club {
  #data = mkdtempSync(path.join(SCRATCH, "club-"));
  #server;

  /** After a stop, it comes back at the same address. */
  async start() {
    const port = this.url ? new URL(this.url).port : "0";
    this.#server = spawn(SERVER, ["--data", this.#data, "--port", port, "--site", SITE.folder], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    const [line] = await once(createInterface(this.#server.stdout), "line");
    this.url = line.match(/http:\S+\//)[0];
  }

  async stop() {
    if (this.#server.kill("SIGKILL")) {
      await once(this.#server, "exit");
    }
  }

  /** Runs one of the owner's commands, and gives what it printed. */
  owner(...words) {
    return execFileSync(SERVER, ["--data", this.#data, ...words], { encoding: "utf8" });
  }

  async get(route) {
    return (await fetch(`${this.url}api/v1/${route}`)).json();
  }
}

/** Its subclasses give `pass`, `press`, `key`, `type` and `describe`. */
class Member {
  /** Every notice that has been seen. */
  notices = new Set();

  /** What a screen reader would find. */
  async look() {
    const [screen, ...rest] = (await this.describe()).split("\n");
    const lines = rest.map((line) => line.split("\t"));
    const rows = lines
      .filter(([kind]) => kind === "row")
      .map(([, index, , , , label, value]) => ({ index: Number(index), label, value }));
    lines.filter(([kind]) => kind === "notice").forEach(([, text]) => this.notices.add(text));
    return { screen, heading: lines[0][1], note: lines[0][2], rows };
  }

  /** Gives the first view of which `check` holds. The game's clock runs fast meanwhile. */
  async until(check, stepSeconds = 0.5) {
    let view;
    const holds = async () => {
      await this.pass(stepSeconds);
      view = await this.look();
      return check(view);
    };
    await eventually(holds, () => [String(check), view, [...this.notices]]);
    return view;
  }

  reach(name, stepSeconds = undefined) {
    return this.until(({ screen }) => screen === name, stepSeconds);
  }

  hear(pattern) {
    return this.until(() => [...this.notices].some((text) => pattern.test(text)));
  }

  /** Presses each row in turn. A rank before a name is ignored. */
  async choose(...labels) {
    for (const wanted of labels) {
      const isWanted = ({ label }) => label.replace(/^\d+\. /, "") === wanted;
      const { rows } = await this.until((view) => view.rows.some(isWanted));
      await this.press(rows.find(isWanted).index);
    }
  }

  async tap(name) {
    await this.key(name, true);
    await this.key(name, false);
  }

  async answer(heading, text) {
    await this.until((view) => view.heading === heading);
    await this.type(text);
    await this.tap("Enter");
  }

  /** Backs out to the main menu. */
  async goHome() {
    await this.until(async ({ screen }) => {
      if (screen !== "modes") {
        await this.tap(screen === "title" ? "Enter" : "Escape");
      }
      return screen === "modes";
    }, 1);
  }

  /** A club takes the same inputs only once, so each run dawdles on the line for its own time. */
  async drive(dawdleSeconds) {
    await this.reach("run");
    await this.pass(dawdleSeconds);
    await this.key("ArrowUp", true);
    await this.until(({ screen }) => screen !== "run", 5);
    await this.key("ArrowUp", false);
    await this.reach("results", 2);
    await this.pass(2);
  }
}

export class BrowserMember extends Member {
  errors = [];

  static async open(browser, url, device = DESKTOP) {
    const member = new BrowserMember();
    member.context = await browser.newContext(device);
    await member.context.route(
      (address) => SITE.later.some((pack) => address.pathname.endsWith(pack.path)),
      () => {}, // These only sharpen the picture, and would slow the test.
    );
    member.page = await member.context.newPage();
    member.page.on("pageerror", (error) => member.errors.push(error.stack));
    await member.visit(url);
    return member;
  }

  /** Loads the page afresh. From then on it draws only as time is passed, to spare the others. */
  async visit(url) {
    await this.page.goto("about:blank");
    await this.page.goto(url);
    await eventually(() => this.page.evaluate(() => window.game !== undefined));
    await this.page.evaluate(() => {
      const request = window.requestAnimationFrame.bind(window);
      const waiting = [];
      window.requestAnimationFrame = (callback) => waiting.push(callback);
      window.drawFrame = async () => {
        const time = await new Promise(request);
        waiting.splice(0).forEach((callback) => callback(time));
      };
    });
  }

  pass(seconds) {
    return this.page.evaluate((quarters) => {
      for (let quarter = 0; quarter < quarters; quarter++) {
        window.game.advance(0.25);
      }
      return window.drawFrame();
    }, 4 * seconds);
  }

  describe() {
    return this.page.evaluate(() => `${window.game.status().screen}\n${window.game.describe()}`);
  }

  press(row) {
    return this.page.evaluate((index) => window.game.pressRow(index), row);
  }

  async key(name, down) {
    await this.page.keyboard[down ? "down" : "up"](name);
    await this.pass(0.25);
  }

  type(text) {
    return this.page.keyboard.type(text);
  }
}

export class DesktopMember extends Member {
  #home = mkdtempSync(path.join(SCRATCH, "home-"));
  #puppet;
  #lines;
  #description = "";

  keepCourseFiles(files) {
    const folder = path.join(this.#home, "longshore/courses");
    mkdirSync(folder, { recursive: true });
    Object.entries(files).forEach(([name, bytes]) => writeFileSync(path.join(folder, name), bytes));
  }

  /** After `quit`, it is the same player again. */
  start(size = "320x180") {
    const program = path.join(BUILD, "longshore-puppet");
    this.#puppet = spawn("xvfb-run", ["-a", "-s", `-screen 0 ${size}x24`, program], {
      env: { ...process.env, XDG_DATA_HOME: this.#home, LANGUAGE: "en", SDL_AUDIODRIVER: "dummy" },
      stdio: ["pipe", "pipe", "inherit"],
    });
    this.#lines = createInterface(this.#puppet.stdout)[Symbol.asyncIterator]();
  }

  async quit() {
    if (this.#puppet.exitCode === null) {
      this.#puppet.stdin.end();
      await once(this.#puppet, "exit");
    }
  }

  async tell(command) {
    this.#puppet.stdin.write(`${command}\n`);
    this.#description = "";
    for (let line; (line = (await this.#lines.next()).value);) {
      this.#description += `${line}\n`;
    }
  }

  describe = () => this.#description;
  pass = (seconds) => this.tell(`wait ${seconds}`);
  press = (row) => this.tell(`press ${row}`);
  key = (name, down) => this.tell(`key ${KEY_CODES[name]} ${Number(down)}`);
  type = (text) => this.tell(`type ${text}`);
}
