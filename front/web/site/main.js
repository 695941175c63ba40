// Starts the game, joins it to the page, and runs its frames.

import { Address } from "./address.js";
import { BackButton } from "./back-button.js";
import { Bookmark } from "./bookmark.js";
import { hasGamepads, pollGamepads, rumble } from "./devices/gamepads.js";
import { keyLabel, listenToKeyboard } from "./devices/keyboard.js";
import { listenToPointers } from "./devices/pointers.js";
import { Tilt } from "./devices/tilt.js";
import { Typing } from "./devices/typing.js";
import { Display } from "./display.js";
import { element } from "./dom.js";
import { Errands } from "./errands.js";
import { Library } from "./files/library.js";
import { OwnFiles } from "./files/own-files.js";
import { FullScreen } from "./full-screen.js";
import { Device, Game } from "./game.js";
import { Extras } from "./loading/extras.js";
import { fetchLaterPacks } from "./loading/packs.js";
import { Restarts } from "./loading/restarts.js";
import { Reader } from "./reader.js";
import { rest } from "./rest.js";
import { Saves } from "./saves.js";
import { Sound } from "./sound.js";

/** @typedef {import("./game.js").Status} Status */

/**
 * The game pauses a run when it loses the focus.
 * @param {Game} game
 */
function followFocus(game) {
  /** @param {boolean} focused */
  function send(focused) {
    game.handle(Device.focus, { value: Number(focused) });
    game.advance(0); // A hidden page gets no more frames.
  }
  addEventListener("blur", () => send(false));
  addEventListener("focus", () => send(true));
  document.addEventListener("visibilitychange", () => send(!document.hidden));

  // A page that is put away may never come back, so the game ends now and saves what it has.
  addEventListener("pagehide", () => game.stop());
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}

/** @param {Status} status */
function showStatus({ screen, course, driving }) {
  if (document.body.dataset.screen !== screen) {
    document.body.dataset.screen = screen;
    document.title = driving || screen === "pause" ? `${course} · Longshore` : "Longshore";
  }
  document.body.classList.toggle("driving", driving);
}

/**
 * @param {Game} game
 * @param {() => void} follow
 */
async function runFrames(game, follow) {
  const display = new Display(game, element("picture", HTMLCanvasElement));
  const sound = new Sound(game);

  let lastTime = performance.now();

  /** @param {number} time */
  function frame(time) {
    const start = performance.now();
    const seconds = Math.max(time - lastTime, 0) / 1000;
    lastTime = time;
    if (pollGamepads(game)) {
      sound.wake();
    }
    game.advance(game.evenOut(seconds));
    display.show(seconds, start);
    follow();
  }

  for (;;) {
    const time = await new Promise(requestAnimationFrame);
    if (game.stopped) {
      return;
    }
    frame(time);
    setTimeout(game.prepare); // Once the picture has gone to the screen.
    if (game.rests() && !hasGamepads() && (await rest())) {
      lastTime = performance.now(); // Or a run that this resumes would start with a jump.
    }
  }
}

/**
 * @param {import("./loading/compile.js").Program} program
 * @param {import("./game.js").Bytes} content
 * @param {import("./loading/build.js").Asset[]} laterPacks
 * @param {import("./loading/updates.js").Updates} updates
 */
export async function play(program, content, laterPacks, updates) {
  const saves = new Saves((message) => game.warn(message));
  const library = new Library();

  /** @type {Game} */
  const game = new Game({
    storage: saves,
    readOpened: (path) => files.courses.read(path),
    readPicture: (path) => files.courses.readPicture(path),
    readRecording: (...place) => files.music.read(...place),
    runErrand: (errand, detail) => errands.run(errand, detail),
    keyLabel,
    rumble,
    log: console.warn,
  });
  const files = new OwnFiles(game, library);
  await Promise.all([saves.load(), library.load()]);
  await game.start(program, content, {
    touchFirst: matchMedia("(pointer: coarse)").matches,
    reducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
    noFullScreen: !document.fullscreenEnabled,
  });
  Object.assign(window, { game }); // For the console, tests and the benchmark.
  const extras = new Extras(game);
  await extras.follow();
  files.restore();

  const errands = new Errands(game, saves, files);
  const followers = [
    { follow: showStatus },
    new FullScreen(game),
    new Address(game),
    new BackButton(game),
    new Bookmark(game, library),
    new Typing(game),
    new Tilt(game),
    extras,
    new Reader(game, answerPress),
    new Restarts(updates, saves, library, errands),
    errands,
  ];

  function follow() {
    const status = game.status();
    followers.forEach((follower) => follower.follow(status));
  }

  /** A browser allows a picker, full screen or its keyboard only while it is handling a press. */
  function answerPress() {
    game.advance(0);
    follow();
  }

  listenToKeyboard(game, answerPress);
  listenToPointers(game, element("picture", HTMLCanvasElement), answerPress);
  followFocus(game);
  await Promise.all([runFrames(game, follow), fetchLaterPacks(game, laterPacks, updates)]);
}
