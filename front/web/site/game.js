// The WebAssembly game as an object. This is the only file that knows about pointers; its other
// side is exports.h and page.h.

/** The values of ls_device_event_kind. */
export const Device = Object.freeze({
  key: 0,
  pad: 1,
  joystick: 2,
  unplug: 3,
  button: 4,
  axis: 5,
  touch: 6,
  click: 7,
  focus: 8,
});

/** The values of web_file_kind. */
export const FileKind = Object.freeze({ course: 0, music: 1, replay: 2 });

export const SAMPLE_RATE = 48000;

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/**
 * What the game needs of the page.
 * @typedef {object} Host
 * @property {import("./saves.js").Saves} saves
 * @property {(name: string) => Bytes | undefined} readOpened
 * @property {(key: number) => string | undefined} keyLabel
 * @property {(device: number, heavy: number, light: number, seconds: number) => void} rumble
 * @property {(message: string) => void} log
 */

/**
 * @typedef {object} Status
 * @property {string} screen
 * @property {string} course
 * @property {number} ticks
 * @property {number} distance
 * @property {number} x
 * @property {number} speed
 * @property {number | undefined} trip The seed, if the course is a road trip.
 * @property {boolean} driving
 * @property {boolean} fullScreen What the settings ask for.
 */

/** The C library's formatting is linked with its streams, though the game opens none. */
const badDescriptor = () => 8;
const NO_FILES = { fd_close: badDescriptor, fd_seek: badDescriptor, fd_write: badDescriptor };

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** The local date, as 20260131. */
function today() {
  const date = new Date();
  return date.getFullYear() * 10000 + (date.getMonth() + 1) * 100 + date.getDate();
}

export class Game {
  /** @type {Record<string, (...values: number[]) => number>} */
  #calls = {};
  #memory = new WebAssembly.Memory({ initial: 0 });
  #app = 0;
  /** @type {Status | undefined} */
  #status;

  /**
   * @param {WebAssembly.Module} code
   * @param {Bytes} content
   * @param {Host} host
   */
  static async start(code, content, host) {
    const game = new Game();
    const imports = { page: game.#imports(host), wasi_snapshot_preview1: NO_FILES };
    const { exports } = await WebAssembly.instantiate(code, imports);
    game.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    game.#calls = /** @type {any} */ (exports);
    game.#calls._initialize();

    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    game.#app = game.#calls.web_create(game.#copy(content), content.length, SAMPLE_RATE, seed);
    if (game.#app === 0) {
      throw new Error("the game's data could not be read");
    }
    return game;
  }

  /**
   * @param {Host} host
   * @returns {Record<string, (...values: number[]) => unknown>}
   */
  #imports(host) {
    return {
      readSaved: (name, buffer) => this.#answer(buffer, host.saves.read(this.#text(name))),
      readOpened: (name, buffer) => this.#answer(buffer, host.readOpened(this.#text(name))),
      keyLabel: (key, buffer) => this.#answer(buffer, host.keyLabel(key)),
      listSaved: (folder, buffer) => {
        const names = host.saves.list(this.#text(folder));
        this.#answer(buffer, names.map((name) => `${name}\0`).join(""));
      },
      save: (name, data, size, refusal) => {
        const bytes = new Uint8Array(this.#memory.buffer, data, size).slice();
        this.#answer(refusal, host.saves.write(this.#text(name), bytes));
      },
      today,
      log: (message) => host.log(this.#text(message)),
      rumble: host.rumble,
      status: (screen, course, ticks, distance, x, speed, trip, driving, fullScreen) => {
        this.#status = {
          screen: this.#text(screen),
          course: this.#text(course),
          ticks,
          distance,
          x,
          speed,
          trip: trip < 0 ? undefined : trip,
          driving: driving !== 0,
          fullScreen: fullScreen !== 0,
        };
      },
    };
  }

  /**
   * @param {string} name A function of exports.h that takes the `web`.
   * @param {number[]} values
   */
  #call(name, ...values) {
    return this.stopped ? 0 : this.#calls[name](this.#app, ...values);
  }

  // Views of the memory are never kept, because they go dead when it grows.

  /** @param {number} pointer */
  #text(pointer) {
    const rest = new Uint8Array(this.#memory.buffer, pointer);
    return decoder.decode(rest.subarray(0, rest.indexOf(0)));
  }

  /**
   * Copies bytes into the game's memory, with a zero after them.
   * @param {Bytes} bytes
   */
  #copy(bytes) {
    const pointer = this.#allocated(this.#calls.web_allocate(bytes.length + 1));
    const copy = new Uint8Array(this.#memory.buffer, pointer, bytes.length + 1);
    copy.set(bytes);
    copy[bytes.length] = 0;
    return pointer;
  }

  /** @param {number} pointer */
  #allocated(pointer) {
    if (pointer === 0) {
      throw new Error("there is not enough memory");
    }
    return pointer;
  }

  /**
   * Lends a copy to the game for as long as `use` runs.
   * @param {Bytes | string} value
   * @param {(pointer: number, size: number) => void} use
   */
  #lend(value, use) {
    const bytes = typeof value === "string" ? encoder.encode(value) : value;
    const pointer = this.#copy(bytes);
    use(pointer, bytes.length);
    this.#calls.web_free(pointer);
  }

  /**
   * @param {number} buffer An ls_buffer.
   * @param {Bytes | string | undefined} value
   */
  #answer(buffer, value) {
    if (value !== undefined) {
      this.#lend(value, (pointer, size) => this.#calls.web_append(buffer, pointer, size));
    }
    return value !== undefined;
  }

  /** Saves what is unsaved, and ends the game. Events that are still on their way are ignored. */
  stop() {
    this.#call("web_destroy");
    this.#app = 0;
  }

  get stopped() {
    return this.#app === 0;
  }

  /** @param {Bytes} pack */
  addPack(pack) {
    this.#call("web_add_pack", this.#copy(pack), pack.length);
  }

  /**
   * @param {number} kind One of Device.
   * @param {Partial<Record<"device" | "model" | "code" | "value" | "x" | "y", number>>} event
   */
  handle(kind, { device = 0, model = 0, code = 0, value = 0, x = 0, y = 0 }) {
    this.#call("web_handle", kind, device, model, code, value, x, y);
  }

  /** @param {string} message */
  warn(message) {
    this.#lend(message, (text) => this.#call("web_warn", text));
  }

  /** @param {boolean} fullScreen */
  setFullScreen(fullScreen) {
    this.#call("web_set_full_screen", Number(fullScreen));
  }

  /** @param {number} seed */
  showTrip(seed) {
    this.#call("web_show_trip", seed);
  }

  /**
   * @param {number} kind One of FileKind.
   * @param {string} name
   * @param {Bytes} bytes
   */
  open(kind, name, bytes) {
    this.#lend(name, (path) => {
      this.#lend(bytes, (data, size) => this.#call("web_open", kind, path, data, size));
    });
  }

  /** @param {number} seconds */
  advance(seconds) {
    this.#call("web_advance", seconds);
  }

  /**
   * The picture is good until the next call of any method.
   * @param {number} width
   * @param {number} height
   */
  draw(width, height) {
    const pointer = this.#allocated(this.#call("web_draw", width, height));
    const bytes = new Uint8ClampedArray(this.#memory.buffer, pointer, 4 * width * height);
    return new ImageData(bytes, width, height);
  }

  /**
   * Returns pairs of left and right samples.
   * @param {number} frames
   */
  mix(frames) {
    const pointer = this.#allocated(this.#call("web_mix", frames));
    return new Float32Array(this.#memory.buffer, pointer, 2 * frames).slice();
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
}
