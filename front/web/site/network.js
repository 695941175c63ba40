// The channels of base/network.h, on fetch and WebSocket. News waits here until the game takes it.

import { say } from "./words.js";

/** @typedef {import("./machine.js").Bytes} Bytes */
/** @typedef {{ kind: number, status?: number, bytes?: Bytes | string }} News */

/** The values of ls_news_kind. */
const Kind = Object.freeze({ none: 0, answered: 1, opened: 2, message: 3, failed: 4 });

// As in base/network.h.
const MOST_CHANNELS = 32;
const MOST_WAITING_BYTES = 40 << 20;
const SILENCE_MS = 20_000;

/** A page cannot see how far an upload has come, so it is given time for a line this slow. */
const LEAST_BYTES_PER_MS = 16;

class Channel {
  /** @type {News[]} */
  #news = [];
  #waitingBytes = 0;
  #ended = false;
  #timer = 0;
  #closing = new AbortController();

  /** It is aborted when the channel ends. */
  get signal() {
    return this.#closing.signal;
  }

  /** @param {News} news */
  add(news) {
    if (this.#ended) {
      return;
    }
    this.#news.push(news);
    this.#waitingBytes += news.bytes?.length ?? 0;
    clearTimeout(this.#timer);
    if (news.kind === Kind.answered || news.kind === Kind.failed) {
      this.close();
    } else if (this.#waitingBytes > MOST_WAITING_BYTES) {
      this.fail(say("too much is waiting to be read"));
    }
  }

  take() {
    const news = this.#news.shift() ?? { kind: Kind.none };
    this.#waitingBytes -= news.bytes?.length ?? 0;
    return news;
  }

  fail(reason = "") {
    this.add({ kind: Kind.failed, bytes: reason });
  }

  expectMore(ms = SILENCE_MS) {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.fail(), ms);
  }

  /** @type {(message: Bytes) => void} */
  send = () => {};

  close() {
    this.#ended = true;
    clearTimeout(this.#timer);
    this.#closing.abort();
  }
}

/**
 * @param {Channel} channel
 * @param {Response} response
 * @param {number} mostBytes
 */
async function readAnswer(channel, response, mostBytes) {
  const reader = response.body?.getReader();
  const parts = [];
  let size = 0;
  for (let part; (part = (await reader?.read())?.value);) {
    channel.expectMore();
    parts.push(part);
    size += part.length;
    if (size > mostBytes) {
      channel.fail(say("the answer is too long"));
      return;
    }
  }
  const bytes = new Uint8Array(await new Blob(parts).arrayBuffer());
  channel.add({ kind: Kind.answered, status: response.status, bytes });
}

/**
 * @param {Channel} channel
 * @param {WebSocket} socket
 */
function joinSocket(channel, socket) {
  /** @type {Bytes[]} */
  const early = [];
  socket.binaryType = "arraybuffer";
  socket.onopen = () => {
    channel.add({ kind: Kind.opened });
    early.splice(0).forEach(channel.send);
  };
  socket.onmessage = ({ data }) =>
    channel.add({
      kind: Kind.message,
      bytes: typeof data === "string" ? data : new Uint8Array(data),
    });
  socket.onclose = ({ reason }) => channel.fail(reason);
  channel.signal.onabort = () => socket.close();
  channel.send = (message) => {
    if (socket.readyState === WebSocket.CONNECTING) {
      early.push(message);
    } else if (socket.bufferedAmount > MOST_WAITING_BYTES) {
      channel.fail(say("too much is waiting to be sent"));
    } else if (socket.readyState === WebSocket.OPEN) {
      socket.send(message);
    }
  };
}

export class Network {
  /** @type {Map<number, Channel>} */
  #channels = new Map();
  #lastNumber = 0;

  /** @param {(channel: Channel) => Promise<void> | void} start If it throws, the channel fails. */
  #open(start) {
    if (this.#channels.size >= MOST_CHANNELS) {
      return 0;
    }
    const channel = new Channel();
    this.#channels.set(++this.#lastNumber, channel);
    channel.expectMore();
    new Promise((resolve) => resolve(start(channel))).catch(() => channel.fail());
    return this.#lastNumber;
  }

  /**
   * @param {Record<"method" | "url" | "token" | "type", string>} request
   * @param {Bytes} body
   * @param {number} mostBytes
   */
  request({ method, url, token, type }, body, mostBytes) {
    return this.#open(async (channel) => {
      channel.expectMore(SILENCE_MS + body.length / LEAST_BYTES_PER_MS);
      const response = await fetch(url, {
        method,
        headers: {
          ...(token && { Authorization: `Bearer ${token}` }),
          ...(type && { "Content-Type": type }),
        },
        body: body.length > 0 ? body : null,
        redirect: "error",
        cache: "no-store",
        signal: channel.signal,
      });
      await readAnswer(channel, response, mostBytes);
    });
  }

  /** @type {(url: string, protocol: string) => number} */
  connect = (url, protocol) =>
    this.#open((channel) => joinSocket(channel, new WebSocket(url, protocol || [])));

  /** @type {(number: number, message: Bytes) => void} */
  send = (number, message) => this.#channels.get(number)?.send(message);

  /** @type {(number: number) => News} */
  receive = (number) => this.#channels.get(number)?.take() ?? { kind: Kind.failed };

  /** @param {number} number */
  close(number) {
    this.#channels.get(number)?.close();
    this.#channels.delete(number);
  }
}
