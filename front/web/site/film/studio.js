// Makes a film of the watched replay, in a dialog that shows how far it has come. Each frame is
// made from a tick and not from the clock, so a slow device makes the same film, only later.

import { element, reasonOf, saveAs } from "../dom.js";
import { SAMPLE_RATE } from "../game.js";
import { buildOf } from "../loading/build.js";
import { Download } from "../loading/download.js";
import { say } from "../words.js";

const FORMAT = { width: 1280, height: 720, frameRate: 60, sampleRate: SAMPLE_RATE };

/** The file is put together in memory, of which a phone has little. */
const MOST_MINUTES = 10;

/** Lets the page draw and take presses. A timer would be slowed down in a hidden tab. */
function breathe() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** @returns {Promise<typeof import("./encoder.js")>} */
async function fetchEncoder() {
  const script = await new Download(buildOf(document).encoder).attempt();
  return import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
}

export class Studio {
  #game;
  #dialog = element("film-dialog", HTMLDialogElement);
  #picture = element("film-picture", HTMLCanvasElement);
  #progress = element("film-progress", HTMLProgressElement);
  #news = element("film-news", HTMLElement);
  #save = element("film-save", HTMLButtonElement);
  /** @type {Awaited<ReturnType<typeof fetchEncoder>> | undefined} */
  #library;
  #latest = new AbortController();

  /** @param {import("../game.js").Game} game */
  constructor(game) {
    this.#game = game;
    this.#dialog.addEventListener("close", () => this.#dialog.open || this.#stop());
  }

  /** @param {string} name The file's. */
  async film(name) {
    await breathe(); // The game may not be called while it is asking for this.
    this.#stop();
    this.#latest = new AbortController();
    const { signal } = this.#latest;
    Object.assign(this.#picture, { width: FORMAT.width, height: FORMAT.height });
    this.#progress.value = 0;
    this.#news.textContent = say("Filming. Closing this stops it.");
    this.#dialog.showModal();
    try {
      const file = await this.#shoot(signal);
      signal.throwIfAborted();
      this.#progress.value = 1;
      this.#news.textContent = say("%s is in your downloads", name);
      this.#save.onclick = () => saveAs(name, file);
      this.#save.hidden = false;
      saveAs(name, file);
    } catch (error) {
      if (!signal.aborted) {
        this.#dialog.close();
        this.#game.warn(say("The film could not be made: %s", reasonOf(error)));
      }
    }
  }

  #stop() {
    this.#latest.abort();
    this.#game.endFilm();
    this.#save.hidden = true;
    this.#save.onclick = null;
  }

  /** @param {AbortSignal} signal */
  async #shoot(signal) {
    const { width, height, frameRate } = FORMAT;
    const frames = this.#game.beginFilm(width, height);
    if (frames === 0) {
      throw new Error(say("there is not enough memory"));
    }
    if (frames > MOST_MINUTES * 60 * frameRate) {
      throw new Error(say("a browser films up to %d minutes. Use the desktop game", MOST_MINUTES));
    }
    this.#library ??= await fetchEncoder();
    const encoder = await this.#library.openEncoder(FORMAT);
    if (encoder === undefined) {
      throw new Error(say("this browser cannot encode video with sound"));
    }
    const context = this.#picture.getContext("2d", { alpha: false });
    try {
      for (let frame = 0; frame < frames; frame++) {
        signal.throwIfAborted();
        const shot = this.#game.filmFrame(width, height, SAMPLE_RATE / frameRate);
        if (shot === undefined) {
          throw new Error(say("another replay was opened"));
        }
        context?.putImageData(shot.picture, 0, 0);
        await encoder.add(frame, this.#picture, shot.sound);
        this.#progress.value = frame / frames;
        await breathe();
      }
      return await encoder.finish();
    } finally {
      await encoder.release();
    }
  }
}
