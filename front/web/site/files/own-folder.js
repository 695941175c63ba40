// The library as the game sees it in its storage, under the desktop's courses/, cars/ and music/.
// The library has no such folders, so each of the three shows all of it.

import { say } from "../words.js";
import { kindByName } from "./kinds.js";
import { keyOf } from "./library.js";

/** @typedef {import("../game.js").Bytes} Bytes */

export const LIBRARY_FOLDERS = /^(courses|cars|music)(\/|$)/;

/** @param {string} name In the storage. */
export const pathInLibrary = (name) => name.replace(LIBRARY_FOLDERS, "");

export class OwnFolder {
  #files;

  /** @param {import("./own-files.js").OwnFiles} files */
  constructor(files) {
    this.#files = files;
  }

  /** @param {string} name */
  read(name) {
    return this.#files.library.find(pathInLibrary(name))?.bytes;
  }

  /**
   * Returns the reason if it fails.
   * @param {string} name
   * @param {Bytes} bytes
   */
  write(name, bytes) {
    const kind = kindByName(name);
    if (kind === undefined) {
      return say("is not a kind of file that the browser keeps");
    }
    this.#files.put(pathInLibrary(name), kind, bytes);
    return undefined;
  }

  /** @param {string} name */
  async remove(name) {
    const file = this.#files.library.find(pathInLibrary(name));
    if (file !== undefined) {
      await this.#files.remove(file);
    }
  }

  /** @param {string} folder */
  list(folder) {
    const start = keyOf(pathInLibrary(`${folder.replace(/\/$/, "")}/`));
    return this.#files.library
      .list()
      .filter(({ name }) => name.startsWith(start) && !name.includes("/", start.length))
      .map(({ path }) => path.slice(path.lastIndexOf("/") + 1))
      .sort();
  }
}
