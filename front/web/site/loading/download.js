// Fetches one asset over a network that may refuse, cut, stall, or answer with something else.

import { say } from "../words.js";
import * as shelf from "./shelf.js";

/** @typedef {import("./build.js").Asset} Asset */

/** How long a silence is put up with. It grows, so that a very slow server still gets through. */
const FIRST_PATIENCE_MS = 8000;
const MOST_PATIENCE_MS = 32000;

const FIRST_DELAY_MS = 500;
const LONGEST_DELAY_MS = 8000;
const PARTIAL_CONTENT = 206;

/** Its message is for the player. */
class Trouble extends Error {}

/** Ends every wait between attempts, as when the network comes back. */
export function retryNow() {
  dispatchEvent(new Event("online"));
}

/** @param {number} failures How many there have been in a row. */
export function waitToRetry(failures) {
  return new Promise((resolve) => {
    const end = () => {
      clearTimeout(timer);
      removeEventListener("online", end);
      resolve(undefined);
    };
    const timer = setTimeout(end, Math.min(FIRST_DELAY_MS * 2 ** (failures - 1), LONGEST_DELAY_MS));
    addEventListener("online", end);
  });
}

/** @param {Blob} packed */
async function unpack(packed) {
  const stream = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * Has `fetch` check the hash, since `crypto.subtle` is missing from a page that came by HTTP.
 * @param {Blob} blob
 * @param {Asset} asset
 */
async function isGenuine(blob, { integrity }) {
  const address = URL.createObjectURL(blob);
  try {
    await (await fetch(address, { integrity })).blob();
    return true;
  } catch {
    return false;
  } finally {
    URL.revokeObjectURL(address);
  }
}

export class Download {
  /** How many bytes are here. The next attempt asks only for the rest. */
  received = 0;
  /** @type {Uint8Array<ArrayBuffer>[]} */
  #chunks = [];
  #patienceMs = FIRST_PATIENCE_MS;
  #onProgress;

  /**
   * @param {Asset} asset
   * @param {() => void} [onProgress]
   */
  constructor(asset, onProgress) {
    this.asset = asset;
    this.#onProgress = onProgress;
  }

  /** Returns the unpacked bytes, from the shelf or else the server, or throws the reason why not. */
  async attempt() {
    const shelved = await shelf.take(this.asset.path);
    const bytes = shelved && (await unpack(shelved).catch(() => undefined));
    if (bytes !== undefined) {
      this.received = this.asset.bytes;
      this.#onProgress?.();
      return bytes;
    }
    await this.#receive();
    const packed = new Blob(this.#chunks.splice(0));
    if (!(await isGenuine(packed, this.asset))) {
      throw this.#wrongFile();
    }
    await shelf.put(this.asset.path, packed);
    return unpack(packed);
  }

  #startAgain() {
    this.#chunks = [];
    this.received = 0;
  }

  #wrongFile() {
    this.#startAgain();
    return new Trouble(
      say("something else came in its place. The network may want you to sign in"),
    );
  }

  async #receive() {
    const request = new AbortController();
    let timer = 0;
    const expectMore = () => {
      clearTimeout(timer);
      timer = window.setTimeout(() => request.abort(), this.#patienceMs);
    };
    try {
      expectMore();
      const reader = await this.#ask(request.signal);
      for (let read = await reader.read(); !read.done; read = await reader.read()) {
        expectMore();
        this.#chunks.push(read.value);
        this.received += read.value.length;
        if (this.received > this.asset.bytes) {
          throw this.#wrongFile();
        }
        this.#onProgress?.();
      }
    } catch (error) {
      throw error instanceof Trouble ? error : this.#explain(request.signal.aborted);
    } finally {
      clearTimeout(timer);
      request.abort();
    }
  }

  /** @param {AbortSignal} signal */
  async #ask(signal) {
    if (this.received >= this.asset.bytes) {
      this.#startAgain();
    }
    const headers = this.received > 0 ? { Range: `bytes=${this.received}-` } : undefined;

    // The shelf is the cache. The browser's own might keep a wrong answer.
    const response = await fetch(this.asset.path, { signal, headers, cache: "no-store" });
    if (response.status !== PARTIAL_CONTENT) {
      this.#startAgain();
    }
    if (!response.ok || response.body === null) {
      throw new Trouble(say("the server answered %s", response.status));
    }
    return response.body.getReader();
  }

  /** @param {boolean} stalled */
  #explain(stalled) {
    if (stalled) {
      this.#patienceMs = Math.min(2 * this.#patienceMs, MOST_PATIENCE_MS);
      return new Trouble(say("the server has gone quiet"));
    }
    return new Trouble(
      navigator.onLine ? say("the connection was lost") : say("this device is offline"),
    );
  }
}
