// Loads the game, joins it to the page, and runs its frames.

import { Display } from "./display.js";
import { element, reasonOf } from "./dom.js";
import { fetchCode, fetchFirstPack, fetchLaterPacks } from "./downloads.js";
import { listenForFiles, readOpened } from "./files.js";
import { Device, Game } from "./game.js";
import { pollGamepads, rumble } from "./gamepads.js";
import { keyLabel, listenToKeyboard } from "./keyboard.js";
import { listenToPointers } from "./pointers.js";
import { Saves } from "./saves.js";
import { Sound } from "./sound.js";
import { Tools } from "./tools.js";

/**
 * Exported for tests and the benchmark.
 * @type {Game}
 */
export let game;

/** @param {string} message */
function log(message) {
  console.warn(message);
  element("messages", HTMLElement).textContent = message;
}

/** @param {unknown} error */
function showFailure(error) {
  console.error(error);
  document.body.dataset.screen = "loading";
  element("loading", HTMLElement).classList.add("failed");
  element("loading-text", HTMLElement).textContent =
    error instanceof WebAssembly.CompileError
      ? "Longshore needs a newer browser, with WebAssembly SIMD."
      : `Longshore has stopped: ${reasonOf(error)}. Reload the page to try again.`;
}

/** The game pauses a run when it loses the focus. */
function followFocus() {
  /** @param {boolean} focused */
  const send = (focused) => game.handle(Device.focus, { value: Number(focused) });
  addEventListener("blur", () => send(false));
  addEventListener("focus", () => send(true));
  document.addEventListener("visibilitychange", () => send(!document.hidden));

  // A page that is put away may never come back, so the game ends now and saves what it has.
  addEventListener("pagehide", () => game.stop());
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}

/**
 * @param {Display} display
 * @param {Tools} tools
 * @param {Sound} sound
 */
async function runFrames(display, tools, sound) {
  let scale = 1;
  let lastTime = performance.now();

  /** @param {number} time */
  function frame(time) {
    const start = performance.now();
    const seconds = Math.max(time - lastTime, 0) / 1000;
    lastTime = time;
    if (pollGamepads(game)) {
      sound.wake();
    }
    game.advance(seconds);
    const [width, height] = display.size(scale);
    const picture = game.draw(width, height);
    const drawn = performance.now();
    display.show(picture);
    scale = game.endFrame(seconds, (drawn - start) / 1000, (performance.now() - drawn) / 1000);
    tools.follow(game.status());
  }

  for (;;) {
    const time = await new Promise(requestAnimationFrame);
    if (game.stopped) {
      return;
    }
    frame(time);
  }
}

async function play() {
  const progress = element("progress", HTMLProgressElement);
  const saves = new Saves((message) => game.warn(message));
  const [code, { content, later }] = await Promise.all([
    fetchCode(),
    fetchFirstPack((share) => (progress.value = share)),
    saves.load(),
  ]);
  game = await Game.start(code, content, { saves, readOpened, keyLabel, rumble, log });

  const canvas = element("picture", HTMLCanvasElement);
  listenToKeyboard(game);
  listenToPointers(game, canvas);
  listenForFiles(game);
  followFocus();
  await Promise.all([
    runFrames(new Display(canvas), new Tools(game, saves), new Sound(game)),
    fetchLaterPacks(game, later),
  ]);
}

play().catch(showFailure);
