// The player's folder, kept in the browser under the same names as on the desktop.
//
// Settings and records are in localStorage, which every tab reads afresh before it changes them.
// Replays would soon fill that, so they are in IndexedDB, with a copy in memory because the game
// cannot wait for a read.

import { askToPersist, Database, joinOtherTabs, refusal } from "./database.js";
import { reasonOf } from "./dom.js";
import { LIBRARY_FOLDERS } from "./files/own-folder.js";
import { say } from "./words.js";

/** @typedef {import("./game.js").Bytes} Bytes */

const NAME = "longshore";
const STORE = "replays";
export const REPLAY_FOLDER = "replays";

/** @param {string} name */
const isReplay = (name) => name.startsWith(`${REPLAY_FOLDER}/`);

export class Saves {
  #database = new Database(NAME, [STORE]);
  /** @type {Map<string, Bytes>} */
  #replays = new Map();
  /** @type {Set<string>} The names that the browser has refused, or not yet confirmed. */
  #unsaved = new Set();
  #warn;

  /** @type {import("./files/own-folder.js").OwnFolder | undefined} Courses, cars and music. */
  ownFolder;

  /** Other tabs hear of each new replay, so that they do not give its name to another. */
  #tellOtherTabs = joinOtherTabs(NAME, ({ name, bytes }) =>
    bytes === undefined ? this.#replays.delete(name) : this.#replays.set(name, bytes),
  );

  /** @param {(message: string) => void} warn For a write that fails after it has returned. */
  constructor(warn) {
    this.#warn = warn;
  }

  /** If the browser refuses, the player is told when there is something to save. */
  async load() {
    const rows = await this.#database.read(STORE, (store) => store.getAll()).catch(() => []);
    for (const { name, bytes } of rows) {
      this.#replays.set(name, bytes);
    }
  }

  get holdsUnsaved() {
    return this.#unsaved.size > 0;
  }

  /** @param {string} name */
  read(name) {
    if (LIBRARY_FOLDERS.test(name)) {
      return this.ownFolder?.read(name);
    }
    if (isReplay(name)) {
      return this.#replays.get(name);
    }
    try {
      return localStorage.getItem(`${NAME}/${name}`) ?? undefined;
    } catch {
      return undefined;
    }
  }

  /**
   * Returns the reason if it fails.
   * @param {string} name
   * @param {Bytes} bytes
   */
  write(name, bytes) {
    if (LIBRARY_FOLDERS.test(name)) {
      return this.ownFolder?.write(name, bytes);
    }
    this.#unsaved.add(name);
    if (isReplay(name)) {
      void this.#writeReplay(name, bytes);
      return undefined;
    }
    try {
      localStorage.setItem(`${NAME}/${name}`, new TextDecoder().decode(bytes));
      this.#unsaved.delete(name);
      return undefined;
    } catch (error) {
      return refusal(error);
    }
  }

  /**
   * @param {string} name
   * @param {Bytes} bytes
   */
  async #writeReplay(name, bytes) {
    this.#replays.set(name, bytes);
    this.#tellOtherTabs({ name, bytes });
    try {
      await this.#database.write((store) => store.put({ name, bytes }));
      this.#unsaved.delete(name);
      askToPersist();
    } catch (error) {
      this.#warn(say("The replay %s. Save it as a file before you leave.", refusal(error)));
    }
  }

  /** @param {string} name */
  async remove(name) {
    this.#unsaved.delete(name);
    try {
      if (LIBRARY_FOLDERS.test(name)) {
        await this.ownFolder?.remove(name);
      } else if (isReplay(name)) {
        this.#replays.delete(name);
        this.#tellOtherTabs({ name });
        await this.#database.write((store) => store.delete(name));
      } else {
        localStorage.removeItem(`${NAME}/${name}`);
      }
    } catch (error) {
      this.#warn(`${name}: ${reasonOf(error)}`);
    }
  }

  /** Everything that is saved. */
  names() {
    const replays = [...this.#replays.keys()];
    try {
      const ours = Object.keys(localStorage).filter((key) => key.startsWith(`${NAME}/`));
      return [...ours.map((key) => key.slice(NAME.length + 1)), ...replays];
    } catch {
      return replays;
    }
  }

  /**
   * The names in a folder, without the folder, in alphabetical order.
   * @param {string} folder
   */
  list(folder) {
    if (LIBRARY_FOLDERS.test(folder)) {
      return this.ownFolder?.list(folder) ?? [];
    }
    const inside = [...this.#replays.keys()].filter((name) => name.startsWith(`${folder}/`));
    return inside.map((name) => name.slice(folder.length + 1)).sort();
  }
}
