// The whole profile as one zip, laid out as the desktop's folder. The game does the merging.

import { strToU8, zipSync } from "fflate";

import { reasonOf, saveAs } from "../dom.js";
import { REPLAY_FOLDER } from "../saves.js";
import { say } from "../words.js";
import { guessKind, isKind, nameOf } from "./kinds.js";
import { keyOf } from "./library.js";
import { LIBRARY_FOLDERS, pathInLibrary } from "./own-folder.js";
import { BACKUP_LIMITS, unzip, zipHolds } from "./zip.js";

/** @typedef {import("../game.js").Bytes} Bytes */

/** As in src/profile/backup.h. */
const FILE = "longshore-profile.zip";
const LABEL = "longshore-profile.txt";

/** @type {Record<string, string>} All else, and whatever a course needs, goes with the courses. */
const FOLDERS = { car: "cars", score: "music", recording: "music" };

/** How many runs the browser held at the last backup, or the last reminder of one. */
const REMINDED_KEY = "longshore-reminded";
const RUNS_BETWEEN_REMINDERS = 10;

export class Backup {
  #game;
  #saves;
  #files;
  #mayRemind = true;

  /**
   * @param {import("../game.js").Game} game
   * @param {import("../saves.js").Saves} saves
   * @param {import("./own-files.js").OwnFiles} files
   */
  constructor(game, saves, files) {
    this.#game = game;
    this.#saves = saves;
    this.#files = files;
  }

  /** The opened files, by their names in a backup. */
  async #libraryFiles() {
    const { library } = this.#files;
    const needed = new Set(library.list("course").flatMap(({ needs }) => needs ?? []));
    /** @type {Map<string, Bytes>} */
    const files = new Map();
    for (const file of library.list()) {
      const bytes = await library.bytesOf(file);
      if (file.kind === "replay" && !needed.has(file.name)) {
        // A friend's run may well have the name of one of ours.
        const name = file.path.replaceAll("/", "-").replace(/(\.replay)?$/i, ".replay");
        files.set(`${REPLAY_FOLDER}/opened-${name}`, bytes);
      } else {
        files.set(
          `${(!needed.has(file.name) && FOLDERS[file.kind]) || "courses"}/${file.path}`,
          bytes,
        );
      }
    }
    return files;
  }

  async save() {
    const files = await this.#libraryFiles();
    files.set(LABEL, /** @type {Bytes} */ (strToU8(this.#game.backupLabel())));
    // A backup gets passed around, and whoever has a club's token can play as its owner.
    for (const name of this.#saves.names().filter((each) => !each.endsWith(".private"))) {
      const saved = this.#saves.read(name) ?? "";
      files.set(name, typeof saved === "string" ? new TextEncoder().encode(saved) : saved);
    }
    // Music and images make up most of it, and would not shrink.
    saveAs(FILE, /** @type {Bytes} */ (zipSync(Object.fromEntries(files), { level: 0 })));
    this.#game.inform(say("%s is in your downloads", FILE));
    this.#noteRuns();
  }

  /** @param {Bytes} zip */
  static holds(zip) {
    return zipHolds(zip, LABEL);
  }

  /**
   * @param {string} path
   * @param {Bytes} zip
   */
  async import(path, zip) {
    let archive;
    try {
      archive = unzip(zip, BACKUP_LIMITS);
    } catch (error) {
      this.#files.refuse(path, reasonOf(error));
      return;
    }
    const { storage, added } = await this.#wholeStorage();
    const { problem, tally } = this.#game.importBackup(nameOf(path), archive, storage);

    const known = [];
    for (const [name, bytes] of added) {
      const found = { path: pathInLibrary(name), file: new Blob([bytes]) };
      const kind = await guessKind(found);
      known.push(...(isKind(kind) ? [{ ...found, kind }] : []));
    }
    await this.#files.take(known);
    if (problem === undefined) {
      this.#game.inform(tally);
    } else {
      this.#files.refuse(path, problem);
    }
  }

  /** The saves and the library as one folder. What is written for the library waits in `added`. */
  async #wholeStorage() {
    /** @param {string} name */
    const keyInLibrary = (name) => keyOf(pathInLibrary(name));
    const files = [...(await this.#libraryFiles())];
    const held = new Map(files.map(([name, bytes]) => [keyInLibrary(name), bytes]));
    /** @type {Map<string, Bytes>} */
    const added = new Map();

    /** @type {import("../imports.js").Storage} */
    const storage = {
      list: (folder) => this.#saves.list(folder),
      read: (name) => this.#saves.read(name) ?? held.get(keyInLibrary(name)),
      write: (name, bytes) => {
        if (!LIBRARY_FOLDERS.test(name)) {
          return this.#saves.write(name, bytes);
        }
        held.set(keyInLibrary(name), bytes);
        added.set(name, bytes);
        return undefined;
      },
    };
    return { storage, added };
  }

  /** Once a visit at most, and only if the browser has not promised to keep the saves. */
  async remind() {
    if (!this.#mayRemind) {
      return;
    }
    this.#mayRemind = false;
    const kept = await navigator.storage?.persisted().catch(() => false);
    if (!kept && this.#newRuns() >= RUNS_BETWEEN_REMINDERS) {
      this.#game.inform(
        say("A browser may clear its saves. Options > Backup keeps them in a file"),
      );
      this.#noteRuns();
    }
  }

  #newRuns() {
    try {
      return this.#saves.list(REPLAY_FOLDER).length - Number(localStorage.getItem(REMINDED_KEY));
    } catch {
      return 0;
    }
  }

  #noteRuns() {
    try {
      localStorage.setItem(REMINDED_KEY, String(this.#saves.list(REPLAY_FOLDER).length));
    } catch {
      // The reminder will come again.
    }
  }
}
