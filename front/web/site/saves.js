// The player's folder, kept in the browser under the same names as on the desktop.
//
// Settings and records are in localStorage, which every tab reads afresh before it changes them.
// Replays would soon fill that, so they are in IndexedDB, with a copy in memory because the game
// cannot wait for a read.

/** @typedef {import("./game.js").Bytes} Bytes */

const NAME = "longshore";
const VERSION = 1;
const STORE = "replays";
export const REPLAY_FOLDER = "replays";

/** @param {unknown} error */
function refusal(error) {
  return error instanceof DOMException && error.name === "QuotaExceededError"
    ? "cannot be saved, as the browser's storage is full"
    : "cannot be saved, as the browser does not let this site store data";
}

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function openDatabase() {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "name" });
  return resultOf(request);
}

export class Saves {
  /** @type {Map<string, Bytes>} */
  #replays = new Map();
  /** @type {IDBDatabase | undefined} */
  #database;
  #warn;

  /** Tells other tabs of each new replay, so that they do not give its name to another. */
  #otherTabs = new BroadcastChannel(NAME);

  /** @param {(message: string) => void} warn For a write that fails after it has returned. */
  constructor(warn) {
    this.#warn = warn;
    this.#otherTabs.onmessage = ({ data }) => this.#replays.set(data.name, data.bytes);
  }

  async load() {
    try {
      this.#database = await openDatabase();
      const rows = await resultOf(this.#database.transaction(STORE).objectStore(STORE).getAll());
      for (const { name, bytes } of rows) {
        this.#replays.set(name, bytes);
      }
    } catch {
      this.#database = undefined; // The player is told when there is something to save.
    }
  }

  /** @param {string} name */
  read(name) {
    if (name.startsWith(`${REPLAY_FOLDER}/`)) {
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
    if (name.startsWith(`${REPLAY_FOLDER}/`)) {
      this.#replays.set(name, bytes);
      this.#otherTabs.postMessage({ name, bytes });
      this.#store(name, bytes).catch((error) => {
        this.#warn(`The replay ${refusal(error)}. Download it before you leave.`);
      });
      return undefined;
    }
    try {
      localStorage.setItem(`${NAME}/${name}`, new TextDecoder().decode(bytes));
      return undefined;
    } catch (error) {
      return refusal(error);
    }
  }

  /**
   * @param {string} name
   * @param {Bytes} bytes
   */
  #store(name, bytes) {
    return new Promise((resolve, reject) => {
      if (this.#database === undefined) {
        throw new Error("there is no database");
      }
      const transaction = this.#database.transaction(STORE, "readwrite");
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      transaction.objectStore(STORE).put({ name, bytes });
      transaction.commit(); // The page may be closing.
    });
  }

  /**
   * The names in a folder, without the folder, in alphabetical order.
   * @param {string} folder
   */
  list(folder) {
    const inside = [...this.#replays.keys()].filter((name) => name.startsWith(`${folder}/`));
    return inside.map((name) => name.slice(folder.length + 1)).sort();
  }
}
