// Mirrors the game's screen as a menu that is not shown, for a screen reader to follow and press.

import { element } from "./dom.js";
import { say } from "./words.js";

/** Pressing it on a screen with no rows is a plain "accept". */
const NO_ROW = -1;

/**
 * A screen reader would read it out again each time that it is set.
 * @param {Element} target
 * @param {string} text
 */
function setText(target, text) {
  if (target.textContent !== text) {
    target.textContent = text;
  }
}

export class Reader {
  #game;
  #menu = element("menu", HTMLElement);
  #description = "";
  #chosen = { id: "", label: "", value: "" };

  /**
   * @param {import("./game.js").Game} game
   * @param {() => void} answerPress
   */
  constructor(game, answerPress) {
    this.#game = game;
    this.#menu.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLElement && target.dataset.row !== undefined) {
        game.pressRow(Number(target.dataset.row));
        answerPress();
      }
    });
  }

  /** @param {import("./game.js").Status} status */
  follow({ screen, course, driving }) {
    const description = `screen\t${screen}\n${this.#game.describe()}`;
    if (description === this.#description) {
      return;
    }
    this.#description = description;
    const lines = description.split("\n").map((line) => line.split("\t"));

    /** @param {string} kind */
    const fieldsOf = (kind) => lines.filter(([first]) => first === kind).map((all) => all.slice(1));
    const [[heading = "", note = ""] = []] = fieldsOf("heading");
    setText(element("heading", HTMLElement), driving ? course : heading || "Longshore");
    setText(element("note", HTMLElement), note);
    setText(element("messages", HTMLElement), fieldsOf("notice")[0]?.[0] ?? "");

    const rows = fieldsOf("row").map(([number, , chosen, , label, value]) => ({
      ...{ number, label, value },
      chosen: chosen === "1",
    }));
    const onward = { number: String(NO_ROW), chosen: true, label: say("Continue"), value: "" };
    this.#showRows(screen, rows.length > 0 || driving ? rows : [onward]);

    // In a frame of another page, the focus is not ours to take.
    if (document.activeElement === document.body && document.hasFocus()) {
      this.#menu.focus({ preventScroll: true });
    }
  }

  /**
   * An item is kept for as long as it stays, or a screen reader would lose its place.
   * @param {string} screen
   * @param {{ number: string, chosen: boolean, label: string, value: string }[]} rows
   */
  #showRows(screen, rows) {
    this.#menu.removeAttribute("aria-activedescendant");
    const items = rows.map(({ number, chosen, label, value }) => {
      const id = `${screen}-row-${number}`;
      const item =
        document.getElementById(id) ?? Object.assign(document.createElement("li"), { id });
      item.setAttribute("role", "menuitem");
      item.dataset.row = number;
      setText(item, [label, value].filter(Boolean).join(": "));
      if (chosen) {
        this.#menu.setAttribute("aria-activedescendant", id);
        this.#tellOfChange({ id, label, value });
      }
      return item;
    });
    const { children } = this.#menu;
    if (items.length !== children.length || items.some((item, at) => item !== children[at])) {
      this.#menu.replaceChildren(...items);
    }
  }

  /**
   * A screen reader tells of a move to another row by itself, but not of a new value.
   * @param {{ id: string, label: string, value: string }} chosen
   */
  #tellOfChange(chosen) {
    const before = this.#chosen;
    this.#chosen = chosen;
    if (chosen.id === before.id && chosen.value !== before.value) {
      setText(element("change", HTMLElement), chosen.value);
    }
  }
}
