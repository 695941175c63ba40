// Fetches a catalogue when the game wants to speak that language, and a page of glyphs when it has
// met a letter from it.

import { speak } from "../words.js";
import { buildOf } from "./build.js";
import { Download, waitToRetry } from "./download.js";
import { fetchWords, rememberLanguage } from "./language.js";

export class Extras {
  #game;
  #build = buildOf(document);
  #language = "";
  /** @type {Record<string, import("./build.js").Asset> | undefined} */
  #index;
  /** @type {Set<string>} */
  #asked = new Set(["en"]);

  /** @param {import("../game.js").Game} game */
  constructor(game) {
    this.#game = game;
  }

  /** Settles once each thing that is new has been tried once. */
  async follow() {
    const [language, ...pages] = this.#game.wants();
    const fresh = [language, ...pages].filter((name) => name && !this.#asked.has(name));
    fresh.forEach((name) => this.#asked.add(name));
    const attempts = fresh.map((name) => this.#insist(() => this.#fetchPack(name)));
    if (language && language !== this.#language) {
      this.#language = language;
      rememberLanguage(language);
      attempts.push(this.#insist(() => this.#speak(language)));
    }
    await Promise.all(attempts);
  }

  /**
   * Meanwhile the game goes on in English, or with a gap for the letter.
   * @param {() => Promise<void>} attempt
   */
  async #insist(attempt, failures = 0) {
    try {
      await attempt();
    } catch {
      void waitToRetry(failures + 1).then(() => this.#insist(attempt, failures + 1));
    }
  }

  /** @param {string} name */
  async #fetchPack(name) {
    this.#index ??= JSON.parse(
      new TextDecoder().decode(await new Download(this.#build.extras).attempt()),
    );
    const asset = this.#index?.[name];
    if (asset !== undefined) {
      this.#game.addPack(await new Download(asset).attempt());
    }
  }

  /** @param {string} language */
  async #speak(language) {
    const words = await fetchWords(this.#build, language);
    if (language === this.#language) {
      speak(language, words);
    }
  }
}
