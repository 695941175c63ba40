// The WebAssembly instance, with calls that take and give plain values. This is the only file that
// reads or writes its memory.

import { say } from "./words.js";

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/** The C library's formatting is linked with its streams, though the game opens none. */
const badDescriptor = () => 8;
const NO_FILES = { fd_close: badDescriptor, fd_seek: badDescriptor, fd_write: badDescriptor };

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @param {number} pointer */
function allocated(pointer) {
  if (pointer === 0) {
    throw new Error(say("there is not enough memory"));
  }
  return pointer;
}

export class Machine {
  /** @type {Record<string, (...values: number[]) => number>} */
  #calls = {};
  #memory = new WebAssembly.Memory({ initial: 0 });

  /**
   * @param {import("./loading/compile.js").Program} program
   * @param {Record<string, (...values: number[]) => unknown>} page The functions of page.h.
   */
  async start({ module, memory }, page) {
    const { exports } = await WebAssembly.instantiate(module, {
      env: { memory },
      page,
      wasi_snapshot_preview1: NO_FILES,
    });
    this.#memory = memory;
    this.#calls = /** @type {any} */ (exports);
    this.#calls._initialize();
  }

  /**
   * Calls a function of exports.h. Text is lent as a pointer, and bytes as a pointer and a size.
   * @param {string} name
   * @param {(number | boolean | string | Bytes)[]} values
   */
  call(name, ...values) {
    /** @type {number[]} */
    const lent = [];
    const numbers = values.flatMap((value) => {
      if (typeof value === "number" || typeof value === "boolean") {
        return Number(value);
      }
      const pointer = this.copy(typeof value === "string" ? encoder.encode(value) : value);
      lent.push(pointer);
      return typeof value === "string" ? pointer : [pointer, value.length];
    });
    const result = this.#calls[name](...numbers);
    lent.forEach((pointer) => this.#calls.web_free(pointer));
    return result;
  }

  /** Whether workers can use its memory. The browser's decoders and canvases then cannot. */
  get shared() {
    return !(this.#memory.buffer instanceof ArrayBuffer);
  }

  /** @param {number} size */
  reserve(size) {
    return allocated(this.#calls.web_allocate(size));
  }

  /**
   * Copies bytes in, with a zero after them.
   * @param {Bytes} bytes
   */
  copy(bytes) {
    const pointer = this.reserve(bytes.length + 1);
    const copy = this.view(Uint8Array, pointer, bytes.length + 1);
    copy.set(bytes);
    copy[bytes.length] = 0;
    return pointer;
  }

  /**
   * Adds a value to an ls_buffer, if there is one, and returns whether there was.
   * @param {number} buffer
   * @param {Bytes | string | undefined} value
   */
  append(buffer, value) {
    if (value !== undefined) {
      this.call("web_append", buffer, typeof value === "string" ? encoder.encode(value) : value);
    }
    return value !== undefined;
  }

  /**
   * A view must not be kept, because it goes dead when the memory grows.
   * @template View
   * @param {new (buffer: ArrayBuffer, at: number, length?: number) => View} Kind
   * @param {number} pointer Past 2 GiB it comes as a negative number.
   * @param {number} [length]
   */
  view(Kind, pointer, length) {
    return new Kind(this.#memory.buffer, allocated(pointer) >>> 0, length);
  }

  /** @param {number} pointer */
  text(pointer) {
    const rest = this.view(Uint8Array, pointer);
    return decoder.decode(rest.slice(0, rest.indexOf(0)));
  }
}
