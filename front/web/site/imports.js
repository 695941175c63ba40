// The functions of page.h: what the game asks of the page.

import { reasonOf, saveAs } from "./dom.js";
import { BUNDLE_LIMITS, unzip, zipPack } from "./files/zip.js";
import { Network } from "./network.js";

/** @typedef {import("./machine.js").Bytes} Bytes */

/**
 * @typedef {object} Storage
 * @property {(name: string) => Bytes | string | undefined} read
 * @property {(name: string, bytes: Bytes) => string | undefined} write Returns why it failed.
 * @property {(folder: string) => string[]} list
 * @property {(name: string) => void} [remove]
 */

/**
 * @typedef {object} Host
 * @property {Storage} storage
 * @property {Bytes[]} [archive] The files of the backup or the bundle that is being read.
 * @property {(path: string) => Bytes | undefined} readOpened
 * @property {(path: string) => { width: number, height: number, rgba: Bytes } | undefined} readPicture
 * @property {(number: number, frame: number, samples: Float32Array) => number} readRecording
 * @property {(key: number) => string | undefined} keyLabel
 * @property {(device: number, heavy: number, light: number, seconds: number) => void} rumble
 * @property {(errand: number, detail: string) => void} runErrand
 * @property {(message: string) => void} log
 */

/** The local date, as 20260131. */
function today() {
  const date = new Date();
  return date.getFullYear() * 10000 + (date.getMonth() + 1) * 100 + date.getDate();
}

/**
 * @param {import("./machine.js").Machine} machine
 * @param {Host} host
 * @returns {Record<string, (...values: number[]) => unknown>}
 */
export function importsFor(machine, host) {
  /** @param {number} pointer */
  const text = (pointer) => machine.text(pointer);
  /** @type {(data: number, size: number) => Bytes} */
  const copy = (data, size) =>
    size > 0 ? machine.view(Uint8Array, data, size).slice() : new Uint8Array();
  const network = new Network();
  return {
    readSaved: (name, buffer) => machine.append(buffer, host.storage.read(text(name))),
    removeSaved: (name) => host.storage.remove?.(text(name)),
    listSaved: (folder, buffer) => {
      const names = host.storage.list(text(folder));
      machine.append(buffer, names.map((name) => `${name}\0`).join(""));
    },
    save: (name, data, size, refusal) =>
      machine.append(refusal, host.storage.write(text(name), copy(data, size))),
    request: (method, url, token, type, data, size, mostBytes) =>
      network.request(
        { method: text(method), url: text(url), token: text(token), type: text(type) },
        copy(data, size),
        mostBytes,
      ),
    connect: (url, protocol) => network.connect(text(url), text(protocol)),
    send: (channel, data, size) => network.send(channel, copy(data, size)),
    receive: (channel, buffer, status) => {
      const news = network.receive(channel);
      machine.view(Int32Array, status, 1)[0] = news.status ?? 0;
      machine.append(buffer, news.bytes);
      return news.kind;
    },
    close: (channel) => network.close(channel),
    readOpened: (path, buffer) => machine.append(buffer, host.readOpened(text(path))),
    readPicture: (path, buffer, sides) => {
      const picture = host.readPicture(text(path));
      machine.view(Int32Array, sides, 2).set([picture?.width ?? 0, picture?.height ?? 0]);
      return machine.append(buffer, picture?.rgba);
    },
    readRecording: (number, frame, samples, most) =>
      host.readRecording(number, frame >>> 0, machine.view(Float32Array, samples, 2 * most)),
    zip: (data, size, buffer) => machine.append(buffer, zipPack(copy(data, size))),
    unzip: (data, size, answer) => {
      try {
        const files = unzip(copy(data, size), BUNDLE_LIMITS);
        host.archive = Object.values(files);
        machine.append(answer, Object.keys(files).join("\0"));
        return host.archive.length;
      } catch (error) {
        machine.append(answer, reasonOf(error));
        return -1;
      }
    },
    closeZip: () => (host.archive = undefined),
    download: (name, data, size) => saveAs(text(name), copy(data, size)),
    archivedSize: (index) => host.archive?.[index].length,
    readArchived: (index, buffer) => machine.append(buffer, host.archive?.[index]),
    keyLabel: (key, buffer) => machine.append(buffer, host.keyLabel(key)),
    runErrand: (errand, pointer) => {
      // This runs once the game has returned, and still counts as part of the press.
      const detail = text(pointer);
      queueMicrotask(() => host.runErrand(errand, detail));
    },
    today,
    log: (message) => host.log(text(message)),
    rumble: host.rumble,
  };
}
