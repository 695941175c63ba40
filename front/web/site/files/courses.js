// The player's courses, and the themes and images that the game reads from beside them.

import { pixelsOf } from "./images.js";
import { keyOf } from "./library.js";

/** @typedef {import("./library.js").OwnFile} OwnFile */

export class Courses {
  #game;
  #library;
  #problems;
  /** @type {Set<string>} What the course that is loading has looked for. */
  #needs = new Set();

  /**
   * @param {import("../game.js").Game} game
   * @param {import("./library.js").Library} library
   * @param {import("./problems.js").Problems} problems
   */
  constructor(game, library, problems) {
    this.#game = game;
    this.#library = library;
    this.#problems = problems;
  }

  /** @param {string} path */
  read(path) {
    const file = this.#library.find(path);
    this.#needs.add(keyOf(path));
    if (file?.kind === "course") {
      file.usedAt = Date.now(); // So that a lone edit goes to the course that is being driven.
    }
    return file?.bytes;
  }

  /** @param {string} path */
  readPicture(path) {
    const picture = this.#library.find(path)?.picture;
    return picture && pixelsOf(picture);
  }

  /**
   * Lists a course in the menu, to be loaded when it is chosen.
   * @param {OwnFile} course
   */
  offer({ path, title, problem }) {
    if (problem === undefined) {
      this.#game.offerCourse(path, title ?? path);
    } else {
      this.#game.withdrawCourse(path);
    }
  }

  /**
   * Loads a course, and notes in it how that went.
   * @param {OwnFile} course
   */
  check(course) {
    const { usedAt } = course;
    this.#needs.clear();
    const { title, problem } = this.#game.checkCourse(course.path);
    Object.assign(course, { title, problem, usedAt, needs: [...this.#needs] });
  }

  /**
   * Brings the menu and the problems on the screen up to date with a course's files.
   * @param {OwnFile} course
   */
  refresh(course) {
    this.check(course);
    this.offer(course);
    this.#problems.set(course.name, course.problem);
    return this.#library.keep(course);
  }

  /**
   * The courses that have looked for any of those themes and images, the latest used first.
   * @param {OwnFile[]} files
   */
  using(files) {
    const changed = new Set(files.filter(({ kind }) => kind !== "course").map(({ name }) => name));
    return this.#library
      .list("course")
      .filter(({ needs }) => needs?.some((key) => changed.has(key)));
  }
}
