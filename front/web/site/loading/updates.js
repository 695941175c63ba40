// Keeps the shelf holding the server's latest build. A new page goes on it only after its assets,
// so whatever is cut short, the page there can start.

import { buildOf } from "./build.js";
import { Download } from "./download.js";
import * as shelf from "./shelf.js";

/** @typedef {import("./build.js").Build} Build */

const PAGE_PATIENCE_MS = 20000;

/** The copy of the page keeps these, so that it is isolated if the server's is. */
const ISOLATING_HEADER = /^cross-origin-(opener|embedder)-policy$/;

async function fetchLatest() {
  const signal = AbortSignal.timeout(PAGE_PATIENCE_MS);
  const response = await fetch("index.html", { signal, cache: "no-cache" });
  const page = await response.text();
  const headers = [...response.headers].filter(([name]) => ISOLATING_HEADER.test(name));
  return { page, headers, latest: buildOf(new DOMParser().parseFromString(page, "text/html")) };
}

/**
 * @param {string} page
 * @param {HeadersInit} headers
 * @param {Build} build
 */
async function shelve(page, headers, { first, later, extras }) {
  const kept = await Promise.all(first.map(({ path }) => shelf.has(path)));
  if (kept.every(Boolean) && (await shelf.put(shelf.PAGE, new Blob([page]), headers))) {
    const paths = [shelf.PAGE, ...[...first, ...later].map(({ path }) => path)];
    await shelf.keepOnly(paths, extras.path.replace(/[^/]*$/, ""));
  } else {
    await shelf.remove(shelf.PAGE); // Or an old one would be served for ever.
  }
}

export class Updates {
  #build;
  #playing = false;
  /** @type {Promise<void> | undefined} */
  #checking;
  /** @type {string | undefined} The id of a newer build, once a reload would start it. */
  #next;

  /** @param {Build} build The one that is running. */
  constructor(build) {
    this.#build = build;
  }

  /** From now on, a newer build is downloaded whole before it counts as ready. */
  async notePlaying() {
    await this.#checking;
    this.#playing = true;
    addEventListener("online", () => this.check());
    document.addEventListener("visibilitychange", () => document.hidden || this.check());
    await this.check();
  }

  /** A check that fails is no fault: the game plays on as it is. */
  check() {
    this.#checking ??= this.#catchUp()
      .catch(() => {})
      .finally(() => (this.#checking = undefined));
    return this.#checking;
  }

  async #catchUp() {
    navigator.serviceWorker?.register("service-worker.js").catch(() => {});
    const { page, headers, latest } = await fetchLatest();
    const newer = latest.id !== this.#build.id;
    for (const asset of newer && this.#playing ? [...latest.first, ...latest.later] : []) {
      if (!(await shelf.has(asset.path))) {
        await new Download(asset).attempt();
      }
      if (!(await shelf.has(asset.path))) {
        break; // There is no shelf, or no room on it.
      }
    }
    await shelve(page, headers, latest);

    // A cache on the way may still give the old page, and must not keep the game reloading.
    const tried = history.state?.reloadedFor === latest.id;
    this.#next = newer && !tried ? latest.id : undefined;
  }

  get ready() {
    return this.#next !== undefined;
  }

  /** Starts the newer build, if one is ready. */
  apply() {
    if (this.ready) {
      history.replaceState({ ...history.state, reloadedFor: this.#next }, "");
      this.#next = undefined;
      location.reload();
    }
  }
}
