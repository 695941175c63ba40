// Typed and pasted text. It goes into a field that is not shown, so that layouts, accents, pasting
// and a phone's keyboard all work as they do on any page.

import { element } from "../dom.js";
import { Device } from "../game.js";

const BACKSPACE = 42;

/** Android's keyboards tell of Backspace only by erasing, so there must be something to erase. */
const PADDING = "  ";

export class Typing {
  #game;
  #field = element("typed", HTMLInputElement);
  #button = element("keyboard", HTMLButtonElement);
  #onScreenKeys = matchMedia("(pointer: coarse)");
  #typing = false;
  #sent = PADDING;

  /** @param {import("../game.js").Game} game */
  constructor(game) {
    this.#game = game;
    this.#field.addEventListener("input", (event) => {
      // A half-made accent is not text yet, but a phone may compose a whole word.
      const composing = event instanceof InputEvent && event.isComposing;
      if (!composing || this.#onScreenKeys.matches) {
        this.#send(composing);
      }
    });
    this.#field.addEventListener("compositionend", () => this.#send(false));
    this.#button.addEventListener("click", () => {
      this.#field.blur(); // A phone raises its keyboard only for a field that gains the focus.
      this.#field.focus();
    });
  }

  /** @param {boolean} composing */
  #send(composing) {
    const [before, now] = [[...this.#sent], [...this.#field.value]];
    const changedAt = before.findIndex((letter, at) => letter !== now[at]);
    const same = changedAt < 0 ? before.length : changedAt;
    for (let erased = same; erased < before.length; erased++) {
      this.#game.handle(Device.key, { code: BACKSPACE, value: 1 });
      this.#game.handle(Device.key, { code: BACKSPACE, value: 0 });
      this.#game.advance(0);
    }
    this.#game.type(now.slice(same).join(""));
    if (!composing) {
      this.#field.value = PADDING;
    }
    this.#sent = this.#field.value;
  }

  /** @param {import("../game.js").Status} status */
  follow({ typing, screen }) {
    const touched = this.#onScreenKeys.matches;
    if (typing !== this.#typing) {
      this.#typing = typing;
      this.#field.hidden = !typing;
      this.#button.hidden = !typing || !touched;
      this.#field.value = this.#sent = PADDING;
      this.#field.inputMode = screen === "seed" ? "numeric" : "text";

      // On a phone held sideways the keyboard would hide the letters, so it waits to be asked for.
      if (typing && touched && innerHeight > innerWidth) {
        this.#field.focus();
      }
    }
    if (
      typing &&
      !touched &&
      document.hasFocus() &&
      !document.querySelector(":modal, a:focus, button:focus")
    ) {
      this.#field.focus();
    }
  }
}
