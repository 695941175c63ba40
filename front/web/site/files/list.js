// The dialog that lists the player's files, where they can be used, saved and removed.

import { element, reasonOf, saveAs } from "../dom.js";
import { mark, say } from "../words.js";
import { nameOf, NOUNS } from "./kinds.js";

/** @typedef {import("./library.js").OwnFile} OwnFile */

/** @type {Partial<Record<import("./kinds.js").Kind, string>>} */
const USES = {
  course: mark("Drive"),
  car: mark("Choose"),
  replay: mark("Watch"),
  contest: mark("Drive"),
};

/** The second half of a double click is no answer to a question. */
const LEAST_MS_TO_CONFIRM = 400;

/** @param {number} bytes */
function sizeText(bytes) {
  const [unit, size] =
    bytes < 1e6 ? ["kilobyte", Math.ceil(bytes / 1e3)] : ["megabyte", bytes / 1e6];
  const format = /** @type {const} */ ({ style: "unit", unit, maximumFractionDigits: 1 });
  return size.toLocaleString(document.documentElement.lang, format);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} textContent
 * @param {string} [className]
 */
function make(tag, textContent, className = "") {
  return Object.assign(document.createElement(tag), { textContent, className });
}

export class FileList {
  #dialog = element("files", HTMLDialogElement);
  #list = element("file-list", HTMLUListElement);
  #keeping = element("keeping", HTMLElement);
  #files;

  /** @param {import("./own-files.js").OwnFiles} files */
  constructor(files) {
    this.#files = files;
  }

  show() {
    this.#list.dataset.none = say(
      "The courses, music and replays that you open are kept here. There are none yet.",
    );
    this.#fill();
    this.#dialog.showModal();
    void this.#tellOfKeeping();
  }

  close() {
    this.#dialog.close();
  }

  async #tellOfKeeping() {
    const kept = await navigator.storage?.persisted().catch(() => false);
    this.#keeping.textContent = kept
      ? say("This browser keeps your files, records and runs until you clear the site's data.")
      : say(
          "A browser may clear a site's data. Safari does after seven days without a visit, unless the game is on the Home Screen. A backup keeps your files, records and runs.",
        );
  }

  #fill() {
    const files = this.#files.library.list();
    files.sort((one, other) => one.path.localeCompare(other.path, "en", { numeric: true }));
    this.#list.replaceChildren(...files.map((file) => this.#rowOf(file)));
  }

  /** @param {OwnFile} file */
  #rowOf(file) {
    const { path, kind, title, size, problem } = file;
    const words = make("div", "");
    words.append(
      make("strong", title || nameOf(path)),
      make("small", [say(NOUNS[kind]), sizeText(size), path].join(" · ")),
      ...(problem === undefined ? [] : [make("small", this.#files.retell(problem), "problem")]),
    );
    const row = make("li", "");
    row.append(words);

    /** @type {(label: string, action: (button: HTMLButtonElement) => unknown) => void} */
    const addButton = (label, action) => {
      const button = row.appendChild(make("button", label));
      button.setAttribute("aria-label", `${label} ${path}`);
      button.onclick = async () => {
        try {
          await action(button);
        } catch (error) {
          words.append(
            make("small", say("That could not be done: %s", reasonOf(error)), "problem"),
          );
        }
      };
    };
    const use = USES[kind];
    if (use !== undefined && problem === undefined) {
      addButton(say(use), () => {
        this.close();
        this.#files.show(file);
      });
    }
    addButton(say("Save"), async () =>
      saveAs(nameOf(path), await this.#files.library.bytesOf(file)),
    );
    addButton(say("Remove"), (button) => this.#remove(file, button));
    return row;
  }

  /**
   * The first press only asks.
   * @param {OwnFile} file
   * @param {HTMLButtonElement} button
   */
  async #remove(file, button) {
    if (button.dataset.askedAt === undefined) {
      button.dataset.askedAt = String(performance.now());
      button.textContent = say("Really?");
      button.setAttribute("aria-label", say("Really remove %s?", file.path));
    } else if (performance.now() - Number(button.dataset.askedAt) > LEAST_MS_TO_CONFIRM) {
      const place = [...this.#list.children].findIndex((row) => row.contains(button));
      await this.#files.remove(file);
      this.#fill();
      const next = this.#list.children[place] ?? this.#list.lastElementChild ?? this.#dialog;
      next.querySelector("button")?.focus();
    }
  }
}
