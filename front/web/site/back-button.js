// The browser's Back, which on a phone is a swipe or a button that people use all the time. It
// steps back through the game's screens, and leaves the page only from the first of them. For that
// the history has spare entries, which are numbered from the page's own at 0.

import { say } from "./words.js";

/** Enough to come out of the deepest menu. */
const SPARE_ENTRIES = 6;

const FIRST_SCREENS = new Set(["title", "modes"]);
const SCREENS_OF_A_RUN = new Set(["run", "pause"]);

/** @returns {number | undefined} Nothing, for a link that has just been followed. */
function entryNumber() {
  return history.state === null ? undefined : Number(history.state.spare ?? 0);
}

export class BackButton {
  #game;
  #spares = entryNumber() ?? 0;
  #runAtStake = false;

  /** A browser skips the entries that a page adds with no press since the last Back. */
  #pressed = false;
  #warned = false;

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.#game = game;
    for (const type of ["pointerup", "keydown", "click"]) {
      addEventListener(type, () => (this.#pressed = true), { capture: true });
    }
    addEventListener("popstate", () => this.#noteMove());
    addEventListener("beforeunload", (event) => {
      if (this.#runAtStake) {
        event.preventDefault();
        event.returnValue = true; // Chrome before 119 asks only for this.
      }
    });
  }

  /** @param {import("./game.js").Status} status */
  follow({ screen, driving, runAtStake }) {
    this.#runAtStake = runAtStake;
    this.#warned &&= screen === "pause" && !this.#pressed;
    if (this.#pressed && !FIRST_SCREENS.has(screen)) {
      this.#keepSpares(SPARE_ENTRIES);
    } else if (driving && runAtStake) {
      this.#keepSpares(1); // A pad's buttons are no presses to the page.
    }
  }

  /** @param {number} count */
  #keepSpares(count) {
    if (this.#spares === 0) {
      history.replaceState({ ...history.state, spare: 0 }, "");
    }
    while (this.#spares < count) {
      history.pushState({ ...history.state, spare: ++this.#spares }, "");
    }
  }

  #noteMove() {
    const number = entryNumber();
    const wentBack = number !== undefined && number < this.#spares;
    this.#spares = number ?? 0;
    this.#pressed = false;
    if (wentBack) {
      this.#goBack();
    }
  }

  #goBack() {
    const { screen } = this.#game.status();
    const dialog = document.querySelector("dialog[open]");
    if (dialog instanceof HTMLDialogElement) {
      dialog.close();
    } else if (FIRST_SCREENS.has(screen) || this.#warned) {
      history.go(-Math.max(this.#spares, 1)); // To the page's own entry, and from there out.
    } else if (SCREENS_OF_A_RUN.has(screen)) {
      this.#game.pause();
      this.#game.inform(say("Paused. Going back again leaves the game, and this run with it"));
      this.#warned = true;
    } else {
      this.#game.pressBack();
    }
  }
}
