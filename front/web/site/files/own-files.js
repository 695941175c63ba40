// Takes files into the library and the game, and out again, and says what became of each.

import { insist, reasonOf } from "../dom.js";
import { say } from "../words.js";
import { Courses } from "./courses.js";
import { decodeImage } from "./images.js";
import { guessKind, isKind, looksLikeCourse, NOUNS } from "./kinds.js";
import { keyOf } from "./library.js";
import { Music } from "./music.js";
import { newsOfMany, newsOfOne, STRANGERS } from "./news.js";
import { place } from "./placing.js";
import { Problems } from "./problems.js";

/** @typedef {import("./dropping.js").Found} Found */
/** @typedef {import("./library.js").OwnFile} OwnFile */
/** @typedef {Found & { kind: import("./kinds.js").Kind }} Known */

const LARGEST_FILE_MIB = 80;

export class OwnFiles {
  #game;
  #problems;
  /** @type {string[]} The keys of the files that the last opening refused. */
  #refused = [];
  #settling = Promise.resolve();

  /**
   * @param {import("../game.js").Game} game
   * @param {import("./library.js").Library} library
   */
  constructor(game, library) {
    this.#game = game;
    this.#problems = new Problems(game);
    this.library = library;
    this.courses = new Courses(game, library, this.#problems);
    this.music = new Music(game, library);
  }

  /** @param {string} fault As the game words it in English. */
  retell(fault) {
    return this.#game.retell(fault);
  }

  /** Offers the game what is kept from other visits, in the order that it came. */
  restore() {
    for (const file of this.library.list().reverse()) {
      try {
        this.#offer(file);
      } catch (error) {
        this.refuse(file.path, reasonOf(error));
      }
    }
  }

  /**
   * Puts a file in the game's menus, or throws the reason why not.
   * @param {OwnFile} file
   */
  #offer(file) {
    const { kind, path, bytes = new Uint8Array() } = file;
    if (kind === "course") {
      this.courses.offer(file);
    } else if (kind === "recording") {
      this.music.offer(file);
    } else if (kind === "score") {
      insist(this.#game.addScore(path, bytes));
    } else if (kind === "car") {
      insist(this.#game.addCar(path, bytes, false));
    }
  }

  /**
   * @param {string} path
   * @param {string} reason The game's own reasons already begin with the path.
   */
  refuse(path, reason) {
    const key = `refused ${keyOf(path)}`;
    this.#refused.push(key);
    this.#problems.set(key, reason.startsWith(path) ? reason : `${path}: ${reason}`);
  }

  forgetRefusals() {
    this.#refused.splice(0).forEach((key) => this.#problems.set(key, undefined));
  }

  /**
   * Opens what the player has picked or dropped, and goes to its course, car or replay.
   * @param {Found[]} found
   */
  async open(found) {
    const known = await this.#recognise(found);
    const paths = place(this.library, known);
    const replaced = paths.length === 1 && this.library.find(paths[0]) !== undefined;
    const { kept, courses } = await this.take(
      known.map((file, index) => ({ ...file, path: paths[index] })),
    );
    const course = courses.find(({ problem }) => problem === undefined);
    const first =
      kept.find(({ kind }) => kind === "contest") ??
      course ??
      kept.find(({ kind }) => kind === "replay" || kind === "car");
    if (first !== undefined) {
      this.show(first);
    }
    if (kept.length === 1 && found.length === 1) {
      this.#tell(newsOfOne(kept[0], replaced, courses));
    } else if (this.#refused.length === 0 || kept.length > 0) {
      this.#tell(newsOfMany(kept, found.length - kept.length));
    }
  }

  /** @param {string | undefined} news */
  #tell(news) {
    if (news !== undefined) {
      this.#game.inform(news);
    }
  }

  /** @param {Found[]} found */
  async #recognise(found) {
    const kinds = await Promise.all(found.map(guessKind));

    // Beside files that we know, the others are more likely clutter than mistakes.
    const allStrangers = !kinds.some(isKind);
    /** @type {Known[]} */
    const known = [];
    for (const [index, { path, file }] of found.entries()) {
      const kind = kinds[index];
      if (file.size > LARGEST_FILE_MIB * 2 ** 20) {
        this.refuse(path, say("is over the limit of %s MiB", LARGEST_FILE_MIB));
      } else if (kind === "text" && allStrangers && (await looksLikeCourse(file))) {
        known.push({ path: `${path.replace(/\.txt$/i, "")}.course`, file, kind: "course" });
      } else if (isKind(kind)) {
        known.push({ path, file, kind });
      } else if (allStrangers) {
        this.refuse(path, say(STRANGERS[kind]));
      }
    }
    return known;
  }

  /**
   * Keeps those that are fit, each at its path. Also returns the courses that this has changed.
   * @param {Known[]} known
   */
  async take(known) {
    /** @type {OwnFile[]} */
    const kept = [];
    for (const { path, file, kind } of known) {
      try {
        const bytes = new Uint8Array(await file.arrayBuffer());
        const own = { name: keyOf(path), path, kind, size: file.size, usedAt: Date.now(), bytes };
        await this.#admit(own);
        kept.push(own);
      } catch (error) {
        this.refuse(path, reasonOf(error));
      }
    }
    const opened = kept.filter(({ kind }) => kind === "course");
    const courses = [...new Set([...opened, ...this.courses.using(kept)])];
    for (const course of courses) {
      await this.courses.refresh(course);
    }
    return { kept, courses };
  }

  /**
   * Keeps a file that the game has written. It can be read at once, and is fit to use later.
   * @param {string} path
   * @param {import("./kinds.js").Kind} kind
   * @param {import("../game.js").Bytes} bytes
   */
  put(path, kind, bytes) {
    const file = { name: keyOf(path), path, kind, size: bytes.length, usedAt: Date.now(), bytes };
    const isLatest = () => this.library.find(path) === file;
    file.path = this.library.find(path)?.path ?? path;
    this.library.hold(file);
    this.#settling = this.#settling
      .then(async () => {
        if (isLatest()) {
          await this.#admit(file);
        }
        for (const course of kind === "course" && isLatest()
          ? [file]
          : this.courses.using([file])) {
          await this.courses.refresh(course);
        }
      })
      .catch((error) => {
        this.refuse(path, reasonOf(error));
        return isLatest() ? this.library.remove(file).catch(() => {}) : undefined;
      });
  }

  /**
   * Goes to a course that the game has written, once its images are decoded.
   * @param {string} path
   */
  async showWritten(path) {
    await this.#settling;
    const course = this.library.find(path);
    if (course !== undefined && course.problem === undefined) {
      this.show(course);
    }
  }

  /** @param {OwnFile & { bytes: import("../game.js").Bytes }} file */
  async #admit(file) {
    // The game tells paths apart by their letter case, so a file keeps the one that it first had.
    file.path = this.library.find(file.path)?.path ?? file.path;
    if (file.kind === "image") {
      file.picture = await decodeImage(file.bytes);
    } else if (file.kind === "recording") {
      await this.music.open(file);
    } else if (file.kind === "replay") {
      insist(this.#game.checkReplay(file.path, file.bytes));
    } else if (file.kind === "cup") {
      insist(this.#game.checkCup(file.path, file.bytes));
    } else if (file.kind === "score" || file.kind === "car") {
      this.#offer(file);
    }
    const refusal = await this.library.keep(file);
    if (refusal !== undefined) {
      this.refuse(file.path, refusal);
    }
  }

  /**
   * Goes to a course or a car in the menus, plays a replay, or starts a contest.
   * @param {OwnFile} file
   */
  show({ kind, path, bytes = new Uint8Array() }) {
    const game = this.#game;
    /** @type {Partial<Record<import("./kinds.js").Kind, () => string | undefined>>} */
    const ways = {
      course: () => game.showCourse(path),
      car: () => game.addCar(path, bytes, true),
      replay: () => game.startReplay(path, bytes),
      contest: () => game.open(path, bytes),
    };
    const problem = ways[kind]?.();
    if (problem !== undefined) {
      this.refuse(path, problem);
    }
  }

  /** @param {OwnFile} file */
  async remove(file) {
    await this.library.remove(file);
    this.#problems.set(file.name, undefined);
    if (file.kind === "course") {
      this.#game.withdrawCourse(file.path);
    } else if (NOUNS[file.kind] === "song") {
      this.#game.removeMusic(file.path);
    } else if (file.kind === "car") {
      this.#game.inform(say("The car leaves the garage when the game next starts"));
    }
    for (const course of this.courses.using([file])) {
      await this.courses.refresh(course);
    }
  }
}
