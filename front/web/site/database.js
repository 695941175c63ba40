// IndexedDB, with promises, and what to tell the player when a browser will not keep something.

import { say } from "./words.js";

/** @param {unknown} error */
export function refusal(error) {
  return error instanceof DOMException && error.name === "QuotaExceededError"
    ? say("cannot be saved, as the browser's storage is full")
    : say("cannot be saved, as the browser does not let this site store data");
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

/** Each of its stores holds objects by their `name`. */
export class Database {
  #name;
  #stores;
  /** @type {IDBDatabase | undefined} */
  #connection;

  /**
   * @param {string} name
   * @param {string[]} stores
   */
  constructor(name, stores) {
    this.#name = name;
    this.#stores = stores;
  }

  async #open() {
    const request = indexedDB.open(this.#name, 1);
    request.onupgradeneeded = () => {
      this.#stores.forEach((store) => request.result.createObjectStore(store, { keyPath: "name" }));
    };
    const connection = await resultOf(request);

    // Safari drops the connections of a page that has been put away.
    connection.onclose = () => (this.#connection = undefined);
    return connection;
  }

  /**
   * @template Result
   * @param {string} store
   * @param {(rows: IDBObjectStore) => IDBRequest<Result>} ask
   */
  async read(store, ask) {
    this.#connection ??= await this.#open();
    return resultOf(ask(this.#connection.transaction(store).objectStore(store)));
  }

  /**
   * Makes all of the changes, or none.
   * @param {(...stores: IDBObjectStore[]) => void} change
   */
  async write(change) {
    this.#connection ??= await this.#open();
    const transaction = this.#connection.transaction(this.#stores, "readwrite");
    change(...this.#stores.map((store) => transaction.objectStore(store)));
    transaction.commit(); // The page may be closing.
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
  }
}

/**
 * Returns a function that tells the other tabs something. Firefox refuses even this to a site that
 * may not store data.
 * @param {string} name
 * @param {(news: any) => void} onNews
 * @returns {(news: unknown) => void}
 */
export function joinOtherTabs(name, onNews) {
  try {
    const channel = new BroadcastChannel(name);
    channel.onmessage = ({ data }) => onNews(data);
    return (news) => channel.postMessage(news);
  } catch {
    return () => {};
  }
}

let askedToPersist = false;

/** Asks the browser not to clear the site's data by itself. Firefox asks the player, so do it once. */
export function askToPersist() {
  if (!askedToPersist) {
    askedToPersist = true;
    navigator.storage?.persist().catch(() => {});
  }
}
