// A worker: another instance of the game's code, over the same memory, with a stack of its own.

import { change, State, Word } from "./seat.js";

/** @typedef {{ seat: Int32Array, index: number, stackTop: number }} Post */

/** Its jobs call nothing outside. */
const NO_IMPORTS = new Proxy({}, { get: () => () => {} });

/** @param {import("../loading/compile.js").Program & Post} orders */
async function work({ module, memory, seat, index, stackTop }) {
  const imports = { env: { memory }, page: NO_IMPORTS, wasi_snapshot_preview1: NO_IMPORTS };
  const { exports } = /** @type {any} */ (await WebAssembly.instantiate(module, imports));
  exports.__stack_pointer.value = stackTop;
  for (;;) {
    Atomics.store(seat, Word.state, State.idle);
    while (change(seat, State.invited, State.working) !== State.invited) {
      Atomics.wait(seat, Word.state, State.idle);
    }
    exports.web_run_job(seat[Word.job], seat[Word.argument], index);
  }
}

addEventListener("message", ({ data }) =>
  work(data).catch((error) => {
    Atomics.store(data.seat, Word.state, State.failed);
    console.warn(error);
  }),
);
