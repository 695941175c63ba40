// The game as an object: the functions of exports.h.

import { Crew } from "./crew/crew.js";
import { importsFor } from "./imports.js";
import { Machine } from "./machine.js";
import { glImportsFor } from "./webgl.js";
import { say } from "./words.js";

/** The values of ls_device_event_kind. */
export const Device = Object.freeze({
  key: 0,
  pad: 1,
  joystick: 2,
  unplug: 3,
  button: 4,
  axis: 5,
  touch: 6,
  mouse: 7,
  focus: 8,
  wheel: 9,
  tilt: 10,
});

/** The values of ls_painter_choice. */
export const Painter = Object.freeze({ automatic: 0, cpu: 1, gpu: 2 });

export const SAMPLE_RATE = 48000;

/** @typedef {import("./machine.js").Bytes} Bytes */
/** @typedef {import("./imports.js").Host} Host */

/**
 * @typedef {object} Status
 * @property {string} screen
 * @property {string} course
 * @property {number} ticks
 * @property {number} distance
 * @property {number} x
 * @property {number} speed
 * @property {number | undefined} trip The seed, if the course is a road trip.
 * @property {string} room The code of the room that the player is in, or nothing.
 * @property {number} tripGenerator 1 for a road trip, and 2 for a journey.
 * @property {boolean} driving
 * @property {boolean} fullScreen What the settings ask for.
 * @property {boolean} typing
 * @property {boolean} tilt
 * @property {boolean} runAtStake
 */

/** A method that may fail returns the reason, or else nothing. */
export class Game {
  /** @type {WebGL2RenderingContext | null} Where the GL painter's calls go. */
  gl = null;
  /** @type {Crew | undefined} The workers that help the processor's painter. */
  crew;
  #machine = new Machine();
  #host;
  #app = 0;
  #answer = "";
  /** @type {Status | undefined} */
  #status;
  /** @type {ImageData | undefined} Of the last picture in a shared memory. */
  #copy;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  /**
   * @param {import("./loading/compile.js").Program} program
   * @param {Bytes} content
   * @param {Record<"touchFirst" | "reducedMotion" | "noFullScreen", boolean>} device
   */
  async start(program, content, { touchFirst, reducedMotion, noFullScreen }) {
    const machine = this.#machine;
    await machine.start(program, {
      ...importsFor(machine, this.#host),
      ...glImportsFor(machine, () => /** @type {WebGL2RenderingContext} */ (this.gl)),
      threads: () => this.crew?.threads() ?? 1,
      runJobs: (job, argument, count) => this.crew?.run(job, argument, count),
      answer: (text) => (this.#answer = machine.text(text)),
      status: (screen, course, room, ticks, distance, x, speed, trip, tripGenerator, ...wishes) => {
        const [driving, fullScreen, typing, tilt, runAtStake] = wishes.map(Boolean);
        this.#status = {
          ...{
            screen: machine.text(screen),
            course: machine.text(course),
            room: machine.text(room),
          },
          ...{ ticks, distance, x, speed, trip: trip < 0 ? undefined : trip, tripGenerator },
          ...{ driving, fullScreen, typing, tilt, runAtStake },
        };
      },
    });
    this.crew = machine.shared ? new Crew(program, machine) : undefined;
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const pack = [machine.copy(content), content.length];
    const device = [touchFirst, reducedMotion, noFullScreen];
    const locales = navigator.languages.join();
    this.#app = machine.call("web_create", ...pack, SAMPLE_RATE, seed, ...device, locales);
    if (this.#app === 0) {
      throw new Error(say("the game's data could not be read"));
    }
  }

  /**
   * @param {string} name A function that takes the `web`.
   * @param {(number | boolean | string | Bytes)[]} values
   */
  #call(name, ...values) {
    return this.stopped ? 0 : this.#machine.call(name, this.#app, ...values);
  }

  /**
   * @param {string} name A function that returns false if it fails.
   * @param {(number | boolean | string | Bytes)[]} values
   */
  #attempt(name, ...values) {
    this.#answer = say("the page is closing");
    return this.#call(name, ...values) ? undefined : this.#answer;
  }

  /** Saves what is unsaved, and ends the game. Events that are still on their way are ignored. */
  stop() {
    this.#call("web_destroy");
    this.#app = 0;
  }

  get stopped() {
    return this.#app === 0;
  }

  /** The code of its language, and then the pages of glyphs that it has lacked since last asked. */
  wants() {
    this.#answer = "";
    this.#call("web_tell_wants");
    return this.#answer.split(" ");
  }

  /** The file of the road in the workshop, or "". */
  editedPath() {
    this.#answer = "";
    this.#call("web_tell_edited_path");
    return this.#answer;
  }

  /** @param {string} fault As the game words it in English. */
  retell(fault) {
    this.#answer = fault;
    this.#call("web_retell", fault);
    return this.#answer;
  }

  /** @param {Bytes} pack */
  addPack(pack) {
    this.#call("web_add_pack", this.#machine.copy(pack), pack.length);
  }

  /**
   * @param {number} kind One of Device.
   * @param {Partial<Record<"device" | "model" | "code" | "value" | "x" | "y", number>>} event
   */
  handle(kind, { device = 0, model = 0, code = 0, value = 0, x = 0, y = 0 }) {
    this.#call("web_handle", kind, device, model, code, value, x, y);
  }

  /** Pauses any run, as the game does when it loses the focus. */
  pause() {
    this.handle(Device.focus, { value: 0 });
    this.advance(0);
    this.handle(Device.focus, { value: 1 });
  }

  type = (/** @type {string} */ text) => this.#call("web_type", text);
  propose = (/** @type {string} */ text) => this.#call("web_propose", text);
  pressRow = (/** @type {number} */ row) => this.#call("web_press_row", row, 0);
  pressBack = () => this.#call("web_press_back");
  warn = (/** @type {string} */ message) => this.#call("web_warn", message);
  inform = (/** @type {string} */ message) => this.#call("web_inform", message);
  setFullScreen = (/** @type {boolean} */ on) => this.#call("web_set_full_screen", on);
  showTrip = (/** @type {number} */ seed) => this.#call("web_show_trip", seed);
  showJourney = (/** @type {number} */ seed) => this.#call("web_show_journey", seed);
  edit = (/** @type {string} */ path) => this.#call("web_edit", path);
  serveClub = (/** @type {string} */ address) => this.#call("web_serve_club", address);
  advance = (/** @type {number} */ seconds) => this.#call("web_advance", seconds);

  /**
   * @param {number} width
   * @param {number} height
   * @param {number[]} insets Left, top, right and bottom. All are in CSS pixels.
   */
  setScreen(width, height, insets) {
    this.#call("web_set_screen", width, height, ...insets);
  }

  evenOut = (/** @type {number} */ seconds) => this.#call("web_even_out", seconds);
  prepare = () => this.#call("web_prepare");
  rests = () => this.#call("web_rests");
  isSoftwareGl = (/** @type {string} */ renderer) => this.#call("web_is_software_gl", renderer);
  startGl = () => this.#call("web_start_gl");
  paintGl = () => this.#call("web_paint_gl");

  /** @type {(seconds: number, width: number, height: number, onGpu: boolean) => unknown} */
  compose = (...frame) => this.#call("web_compose", ...frame);

  /** One of Painter. */
  get painter() {
    return this.#call("web_painter");
  }

  /**
   * @param {number} pointer
   * @param {number} width
   * @param {number} height
   */
  #picture(pointer, width, height) {
    const bytes = this.#machine.view(Uint8ClampedArray, pointer, 4 * width * height);
    if (!this.#machine.shared) {
      return new ImageData(bytes, width, height);
    }
    if (this.#copy?.width !== width || this.#copy.height !== height) {
      this.#copy = new ImageData(width, height);
    }
    this.#copy.data.set(bytes);
    return this.#copy;
  }

  /**
   * Paints what was composed. The picture is good until the next call of any method.
   * @type {(width: number, height: number) => ImageData}
   */
  paint = (...size) => this.#picture(this.#call("web_paint"), ...size);

  /** @type {(width: number, height: number) => ImageData} Composes and paints. */
  draw = (...size) => this.#picture(this.#call("web_draw", ...size), ...size);

  /**
   * Returns pairs of left and right samples.
   * @param {number} frames
   */
  mix(frames) {
    return this.#machine.view(Float32Array, this.#call("web_mix", frames), 2 * frames).slice();
  }

  /** @type {(width: number, height: number) => number} Returns how many frames it has, or 0. */
  beginFilm = (...size) => this.#call("web_begin_film", ...size);
  endFilm = () => this.#call("web_end_film");

  /**
   * The picture is good until the next call of any method.
   * @param {number} width
   * @param {number} height
   * @param {number} frames Of sound.
   */
  filmFrame(width, height, frames) {
    const pixels = this.#call("web_film_frame");
    if (pixels === 0) {
      return undefined;
    }
    const sound = this.#machine.view(Float32Array, this.#call("web_film_sound"), 2 * frames);
    return { sound: sound.slice(), picture: this.#picture(pixels, width, height) };
  }

  /**
   * Takes the times of a frame, and returns the render scale for the next.
   * @param {number} seconds
   * @param {number} workSeconds
   * @param {number} presentSeconds
   */
  endFrame(seconds, workSeconds, presentSeconds) {
    return this.#call("web_end_frame", seconds, workSeconds, presentSeconds);
  }

  status() {
    this.#call("web_tell_status");
    return /** @type {Status} */ (this.#status);
  }

  /** The screen as lines of text, in the form that game.h gives. */
  describe() {
    this.#call("web_describe");
    return this.#answer;
  }

  /** @param {string} path */
  checkCourse(path) {
    const problem = this.#attempt("web_check_course", path);
    return { problem, title: problem === undefined ? this.#answer : undefined };
  }

  showCourse = (/** @type {string} */ path) => this.#attempt("web_show_course", path);
  withdrawCourse = (/** @type {string} */ path) => this.#call("web_withdraw_course", path);
  removeMusic = (/** @type {string} */ path) => this.#call("web_remove_music", path);

  /** @type {(path: string, title: string) => unknown} */
  offerCourse = (path, title) => this.#call("web_offer_course", path, title);

  /** @type {(path: string, bytes: Bytes) => string | undefined} */
  checkReplay = (path, bytes) => this.#attempt("web_check_replay", path, bytes);

  /** @type {(path: string, bytes: Bytes) => string | undefined} */
  startReplay = (path, bytes) => this.#attempt("web_start_replay", path, bytes);

  /** @type {(path: string, bytes: Bytes) => string | undefined} */
  addScore = (path, bytes) => this.#attempt("web_add_score", path, bytes);

  /** @type {(path: string, title: string, number: number, frames: number) => string | undefined} */
  addRecording = (...recording) => this.#attempt("web_add_recording", ...recording);

  /** @type {(path: string, bytes: Bytes, show: boolean) => string | undefined} */
  addCar = (path, bytes, show) => this.#attempt("web_add_car", path, bytes, show);

  /** @type {(path: string, bytes: Bytes) => string | undefined} */
  checkCup = (path, bytes) => this.#attempt("web_check_cup", path, bytes);

  /** @type {(name: string, bytes: Bytes) => string | undefined} A bundle, a contest or a link. */
  open = (name, bytes) => this.#attempt("web_open", name, bytes);

  /** @param {string} text */
  openLink(text) {
    const problem = this.open("", new TextEncoder().encode(text));
    if (problem !== undefined) {
      this.warn(problem);
    }
  }

  backupLabel() {
    this.#call("web_tell_backup_label");
    return this.#answer;
  }

  /**
   * @param {string} name
   * @param {Record<string, Bytes>} files
   * @param {import("./imports.js").Storage} storage It stands in for the usual one meanwhile.
   */
  importBackup(name, files, storage) {
    const names = Object.keys(files);
    const usual = this.#host.storage;
    Object.assign(this.#host, { storage, archive: Object.values(files) });
    const problem = this.#attempt("web_import_backup", name, names.join("\0"), names.length);
    Object.assign(this.#host, { storage: usual, archive: undefined });
    return { problem, tally: this.#answer };
  }
}
