// Chromium, Firefox and WebKit behind one small interface: goto, reload, evaluate, key and close.

import { spawn } from "node:child_process";
import { once } from "node:events";
import puppeteer from "puppeteer-core";

import { serve } from "../../front/web/serve.js";
import { eventually, findProgram, launch } from "./browser.js";

const VIEWPORT = { width: 480, height: 270 };

/** WebDriver's names for keys. */
const KEYS = { Enter: "\uE006", ArrowLeft: "\uE012", ArrowUp: "\uE013", ArrowRight: "\uE014" };

/** Playwright's pages and Puppeteer's have these in common. */
function wrap(browser, page) {
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, argument) => page.evaluate(script, argument),
    key: (name, down) => (down ? page.keyboard.down(name) : page.keyboard.up(name)),
    close: () => browser.close(),
  };
}

async function startChromium() {
  const browser = await launch();
  return wrap(browser, await browser.newPage({ viewport: VIEWPORT }));
}

/** Playwright drives only a Firefox of its own, and Debian has no geckodriver. */
export async function startFirefox(extraPrefsFirefox) {
  const executablePath = findProgram("firefox-esr", "FIREFOX");
  const options = { executablePath, extraPrefsFirefox, defaultViewport: VIEWPORT };
  const browser = await puppeteer.launch({ browser: "firefox", ...options });
  return wrap(browser, await browser.newPage());
}

async function freePort() {
  const { server } = await serve(() => {}, 0);
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Neither library drives the system's WebKit, so this speaks WebDriver to it. */
async function startWebKit() {
  const port = await freePort();
  const program = findProgram("WebKitWebDriver", "WEBKIT_DRIVER");
  const driver = spawn("xvfb-run", ["-a", program, "--host=127.0.0.1", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
  });
  const stop = () => process.kill(-driver.pid);

  async function ask(method, route, parameters) {
    const body = JSON.stringify(parameters);
    const response = await fetch(`http://127.0.0.1:${port}${route}`, { method, body });
    const { value } = await response.json();
    if (!response.ok) {
      throw new Error(`WebKit: ${value.error}: ${value.message}`);
    }
    return value;
  }

  try {
    await eventually(() => ask("GET", "/status").catch(() => false));
    const { sessionId } = await ask("POST", "/session", { capabilities: {} });
    const tell = (route, parameters) => ask("POST", `/session/${sessionId}/${route}`, parameters);
    await tell("window/rect", VIEWPORT);
    return {
      goto: (url) => tell("url", { url }),
      reload: () => tell("refresh", {}),
      evaluate: (script, argument = null) =>
        tell("execute/sync", { script: `return (${script})(arguments[0])`, args: [argument] }),
      key: (name, down) => {
        const actions = [{ type: down ? "keyDown" : "keyUp", value: KEYS[name] }];
        return tell("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
      },
      close: () => ask("DELETE", `/session/${sessionId}`).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

export const ENGINES = {
  Chromium: startChromium,
  Firefox: () => startFirefox(),
  WebKit: startWebKit,
};
