// The files that the player has opened, kept in the browser until they are removed.
//
// The game cannot wait for a read, so all are in memory too, but for the bytes of recordings.

import { askToPersist, Database, joinOtherTabs, refusal } from "../database.js";
import { say } from "../words.js";

/** @typedef {import("../game.js").Bytes} Bytes */

/**
 * @typedef {object} OwnFile
 * @property {string} name The key of its path.
 * @property {string} path Its name, after any folders that it was dropped in.
 * @property {import("./kinds.js").Kind} kind
 * @property {number} size
 * @property {number} usedAt When it was last opened or driven, in milliseconds since 1970.
 * @property {Bytes} [bytes]
 * @property {string} [title] Of a course or a song.
 * @property {string} [problem] Why a course does not load.
 * @property {string[]} [needs] The keys of the files that a course looked for, found or not.
 * @property {import("./images.js").Picture} [picture] Of an image that could be decoded.
 * @property {number} [frames] Of a recording.
 */

/**
 * A name matches in any letter case, with its accents stored in either way, and with or without
 * Notepad's ending.
 * @param {string} path
 */
export function keyOf(path) {
  return path
    .normalize()
    .toLowerCase()
    .replace(/(\.(course|theme|car|song|cup|contest))\.txt$/, "$1");
}

export class Library {
  #database = new Database("longshore-files", ["files", "recordings"]);
  /** @type {Map<string, OwnFile>} */
  #files = new Map();
  /** @type {Set<string>} */
  #unsaved = new Set();

  /** Other tabs hear of each course that is kept, so that a workshop there does not write over it. */
  #tellOtherTabs = joinOtherTabs("longshore-files", (file) => this.#files.set(file.name, file));

  /** If the browser refuses, the player is told when there is something to keep. */
  async load() {
    for (const file of await this.#database
      .read("files", (rows) => rows.getAll())
      .catch(() => [])) {
      this.#files.set(file.name, file);
    }
  }

  get holdsUnsaved() {
    return this.#unsaved.size > 0;
  }

  /** @param {string} path */
  find(path) {
    return this.#files.get(keyOf(path));
  }

  /**
   * The latest used come first.
   * @param {import("./kinds.js").Kind[]} kinds All, if none is given.
   */
  list(...kinds) {
    const wanted = [...this.#files.values()].filter(
      ({ kind }) => kinds.length === 0 || kinds.includes(kind),
    );
    return wanted.sort((one, other) => other.usedAt - one.usedAt);
  }

  /**
   * @param {OwnFile} file
   * @returns {Promise<Bytes>}
   */
  async bytesOf({ name, bytes }) {
    return bytes ?? (await this.#database.read("recordings", (rows) => rows.get(name))).bytes;
  }

  /**
   * Lets a file be found before it is kept.
   * @param {OwnFile} file
   */
  hold(file) {
    this.#files.set(file.name, file);
    this.#unsaved.add(file.name);
  }

  /**
   * Adds a file, or stores a change to one. It can be found at once. Resolves to the reason if the
   * browser will not keep it.
   * @param {OwnFile} file
   */
  async keep(file) {
    const apart = file.kind === "recording";
    this.hold(file);
    if (file.kind === "course") {
      this.#tellOtherTabs(file);
    }
    try {
      await this.#database.write((files, recordings) => {
        files.put(apart ? { ...file, bytes: undefined } : file);
        if (apart && file.bytes !== undefined) {
          recordings.put({ name: file.name, bytes: file.bytes });
        }
      });
    } catch (error) {
      return say("%s. It will be gone when you leave", refusal(error));
    }
    this.#unsaved.delete(file.name);
    file.bytes = apart ? undefined : file.bytes;
    askToPersist();
    return undefined;
  }

  /** @param {OwnFile} file */
  async remove({ name }) {
    this.#files.delete(name);
    const wasUnsaved = this.#unsaved.delete(name);
    try {
      await this.#database.write((...stores) => stores.forEach((rows) => rows.delete(name)));
    } catch (error) {
      if (!wasUnsaved) {
        throw error;
      }
    }
  }
}
