// Starts the game, joins it to the page, and runs its frames.

import { pollGamepads, rumble } from "./devices/gamepads.js";
import { keyLabel, listenToKeyboard } from "./devices/keyboard.js";
import { listenToPointers } from "./devices/pointers.js";
import { Display } from "./display.js";
import { element } from "./dom.js";
import { listenForFiles, readOpened } from "./files.js";
import { Device, Game } from "./game.js";
import { fetchLaterPacks } from "./loading/packs.js";
import { Restarts } from "./loading/restarts.js";
import { Saves } from "./saves.js";
import { Sound } from "./sound.js";
import { Tools } from "./tools.js";

/** @type {Game} */
let game;

/** @param {string} message */
function log(message) {
  console.warn(message);
  element("messages", HTMLElement).textContent = message;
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
 * @param {{ follow(status: import("./game.js").Status): void }[]} followers
 * @param {Sound} sound
 */
async function runFrames(display, followers, sound) {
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
    const status = game.status();
    followers.forEach((follower) => follower.follow(status));
  }

  for (;;) {
    const time = await new Promise(requestAnimationFrame);
    if (game.stopped) {
      return;
    }
    frame(time);
  }
}

/**
 * @param {WebAssembly.Module} code
 * @param {import("./game.js").Bytes} content
 * @param {import("./loading/build.js").Asset[]} laterPacks
 * @param {import("./loading/updates.js").Updates} updates
 */
export async function play(code, content, laterPacks, updates) {
  const saves = new Saves((message) => game.warn(message));
  await saves.load();
  game = await Game.start(code, content, { saves, readOpened, keyLabel, rumble, log });
  Object.assign(window, { game }); // For the console, tests and the benchmark.

  const canvas = element("picture", HTMLCanvasElement);
  listenToKeyboard(game);
  listenToPointers(game, canvas);
  listenForFiles(game);
  followFocus();
  await Promise.all([
    runFrames(
      new Display(canvas),
      [new Tools(game, saves), new Restarts(updates, saves)],
      new Sound(game),
    ),
    fetchLaterPacks(game, laterPacks, updates),
  ]);
}
