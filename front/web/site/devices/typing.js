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

  /** @param {import("../game.js").Game} game */
  constructor(game) {
    this.#game = game;
    this.#field.addEventListener("input", (event) => {
      this.#send(event instanceof InputEvent && event.isComposing);
    });
    this.#field.addEventListener("compositionend", () => this.#send(false));
    this.#button.addEventListener("click", () => {
      this.#field.blur(); // A phone raises its keyboard only for a field that gains the focus.
      this.#field.focus();
    });
  }

  /** @param {boolean} composing An input method is still at work, on an accent or a whole word. */
  #send(composing) {
    const { value } = this.#field;
    const text = value.slice(PADDING.length);
    this.#game.propose(composing ? text : "");
    if (composing) {
      return;
    }
    if (value.length < PADDING.length) {
      this.#game.handle(Device.key, { code: BACKSPACE, value: 1 });
      this.#game.handle(Device.key, { code: BACKSPACE, value: 0 });
    }
    this.#game.type(text);
    this.#field.value = PADDING;
  }

  /** @param {import("../game.js").Status} status */
  follow({ typing, screen }) {
    const touched = this.#onScreenKeys.matches;
    if (typing !== this.#typing) {
      this.#typing = typing;
      this.#field.hidden = !typing;
      this.#button.hidden = !typing || !touched;
      this.#field.value = PADDING;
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
