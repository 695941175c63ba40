// Keeps the game's setting for full screen and the browser's state in step.

import { say } from "./words.js";

export class FullScreen {
  #game;
  #wanted = false;

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.#game = game;

    // A page may fill the screen only after a press, so a saved wish for that cannot be kept.
    game.setFullScreen(false);
    document.addEventListener("fullscreenchange", () => this.#noteChange());
  }

  /** @param {import("./game.js").Status} status */
  follow({ fullScreen }) {
    if (fullScreen !== this.#wanted) {
      this.#wanted = fullScreen;
      void this.#set(fullScreen);
    }
  }

  /** @param {boolean} wanted */
  async #set(wanted) {
    if (wanted === Boolean(document.fullscreenElement)) {
      return;
    }
    try {
      await (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch {
      this.#game.setFullScreen(Boolean(document.fullscreenElement));
      this.#game.warn(say("The browser allows full screen only after a tap, a click or a key"));
    }
  }

  #noteChange() {
    const leftByBrowser = this.#wanted && !document.fullscreenElement;
    this.#wanted = Boolean(document.fullscreenElement);
    this.#game.setFullScreen(this.#wanted);
    if (leftByBrowser) {
      this.#game.pause(); // The browser took Escape for itself, and the player expects a pause.
    }
  }
}
