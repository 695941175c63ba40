// The player's recordings. The browser decodes one whole, which takes 23 MB a minute, so only the
// one that is playing is held.

import { parseBuffer } from "music-metadata";

import { insist, reasonOf } from "../dom.js";
import { SAMPLE_RATE } from "../game.js";
import { say } from "../words.js";

/** @typedef {import("../game.js").Bytes} Bytes */
/** @typedef {import("./library.js").OwnFile} OwnFile */

/**
 * @typedef {object} Station
 * @property {OwnFile} file
 * @property {Float32Array[]} [channels] Left and right.
 * @property {boolean} [asked] Its decoding has begun.
 * @property {number} heardAt
 */

const LONGEST_MINUTES = 15;

/** One station fades out while the next fades in, and both are read meanwhile. */
const FORGET_AFTER_MS = 5000;

/** @param {number} seconds */
function checkLength(seconds) {
  if (seconds > 60 * LONGEST_MINUTES) {
    throw new Error(say("it is over the browser's limit of %s minutes; split it", LONGEST_MINUTES));
  }
}

/** @param {AudioBuffer} sound */
function mixedToStereo(sound) {
  const context = new OfflineAudioContext(2, sound.length, SAMPLE_RATE);
  const source = new AudioBufferSourceNode(context, { buffer: sound });
  source.connect(context.destination);
  source.start();
  return context.startRendering();
}

/** @param {Bytes} bytes */
async function decode(bytes) {
  const context = new OfflineAudioContext(2, 1, SAMPLE_RATE);
  const whole = await context.decodeAudioData(bytes.slice().buffer).catch(() => {
    throw new Error(
      say("it is damaged, or this browser does not know its format; try it as an MP3"),
    );
  });
  checkLength(whole.duration);
  const sound = whole.numberOfChannels > 2 ? await mixedToStereo(whole) : whole;
  return [sound.getChannelData(0), sound.getChannelData(sound.numberOfChannels - 1)];
}

export class Music {
  /** @type {Station[]} The game knows each by its place here. */
  #stations = [];
  #adding = false;
  #library;
  #game;

  /**
   * @param {import("../game.js").Game} game
   * @param {import("./library.js").Library} library
   */
  constructor(game, library) {
    this.#game = game;
    this.#library = library;
  }

  /**
   * Puts a new recording on the radio, and notes its title and length in it. Throws if it is unfit.
   * @param {OwnFile} file
   */
  async open(file) {
    const bytes = await this.#library.bytesOf(file);
    const tags = await parseBuffer(bytes, undefined, { duration: true, skipCovers: true }).catch(
      () => undefined, // Whether it plays is for the browser to say.
    );
    checkLength(tags?.format.duration ?? 0);
    const channels = await decode(bytes);
    Object.assign(file, { title: tags?.common.title ?? "", frames: channels[0].length });
    this.offer(file);
  }

  /**
   * Puts a recording that has been opened before on the radio. Throws if it is full.
   * @param {OwnFile} file
   */
  offer(file) {
    this.#put(this.#stations.push({ file, heardAt: 0 }) - 1);
  }

  /** @param {number} number */
  #put(number) {
    const { path, title = "", frames = 0 } = this.#stations[number].file;
    this.#adding = true;
    const problem = this.#game.addRecording(path, title, number, frames);
    this.#adding = false;
    insist(problem);
  }

  /**
   * Fills `samples` with pairs of left and right from that frame on, and returns how many pairs.
   * It is silence until the recording has been decoded.
   * @param {number} number
   * @param {number} first
   * @param {Float32Array} samples
   */
  read(number, first, samples) {
    const station = this.#stations[number];
    const count = Math.max(Math.min(samples.length / 2, (station.file.frames ?? 0) - first), 0);
    const [left, right] = station.channels ?? [];
    for (let frame = 0; frame < count; frame++) {
      samples[2 * frame] = left?.[first + frame] ?? 0;
      samples[2 * frame + 1] = right?.[first + frame] ?? 0;
    }
    station.heardAt = performance.now();
    if (!this.#adding && !station.asked) {
      station.asked = true;
      this.#tuneIn(number).catch((error) => {
        this.#game.warn(say("%s: cannot be played: %s", station.file.path, reasonOf(error)));
      });
    }
    return count;
  }

  /** @param {number} number */
  async #tuneIn(number) {
    const station = this.#stations[number];
    const channels = await decode(await this.#library.bytesOf(station.file));
    for (const other of this.#stations) {
      if (performance.now() - other.heardAt > FORGET_AFTER_MS) {
        Object.assign(other, { channels: undefined, asked: false });
      }
    }
    if (station.asked && this.#library.find(station.file.path) === station.file) {
      station.channels = channels;
      this.#put(number); // The radio measures a recording's loudness as it is put on.
    }
  }
}
