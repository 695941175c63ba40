// What is wrong with the player's files. It stays on the screen until it is mended or dismissed.

import { element } from "../dom.js";

export class Problems {
  #panel = element("problems", HTMLElement);
  /** @type {Map<string, HTMLElement>} */
  #lines = new Map();
  #game;

  /** @param {import("../game.js").Game} game */
  constructor(game) {
    this.#game = game;
    element("dismiss", HTMLButtonElement).addEventListener("click", () => {
      [...this.#lines.keys()].forEach((key) => this.set(key, undefined));
    });
  }

  /**
   * @param {string} key Of the file.
   * @param {string | undefined} problem
   */
  set(key, problem) {
    this.#lines.get(key)?.remove();
    this.#lines.delete(key);
    if (problem !== undefined) {
      console.warn(problem);
      const line = Object.assign(document.createElement("li"), {
        textContent: this.#game.retell(problem),
      });
      element("problem-list", HTMLUListElement).prepend(line);
      this.#lines.set(key, line);
    }
    this.#panel.hidden = this.#lines.size === 0;
  }
}
