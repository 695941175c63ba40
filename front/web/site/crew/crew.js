// Workers that help to paint. The page does the share of any that is not there to take it.

import { change, newSeat, State, Word } from "./seat.js";

/** The text of worker.js, which build.js supplies, so that it needs no download. */
const WORKER = /** @type {string} */ (/** @type {any} */ (import.meta).WORKER);

/** With more, a frame's time would be mostly that of the work which they cannot share. */
const MOST_WORKERS = 3;
const STACK_BYTES = 1 << 20;
const PATIENCE_MS = 2000;

/** A longer gap between two looks at the clock is the page being held up, and not the worker. */
const LONGEST_GAP_MS = 20;

/**
 * A page may not sleep, so it watches the seat. The wait is for one band of the picture at most.
 * @param {Int32Array} seat
 */
function finishes(seat) {
  let then = performance.now();
  for (let waited = 0; waited < PATIENCE_MS;) {
    const state = Atomics.load(seat, Word.state);
    if (state !== State.working) {
      return state === State.idle;
    }
    const now = performance.now();
    waited += Math.min(now - then, LONGEST_GAP_MS);
    then = now;
  }
  return false;
}

/**
 * @param {Int32Array} seat
 * @param {number} job
 * @param {number} argument
 */
function invite(seat, job, argument) {
  seat[Word.job] = job;
  seat[Word.argument] = argument;
  const invited = change(seat, State.idle, State.invited) === State.idle;
  Atomics.notify(seat, Word.state);
  return invited;
}

export class Crew {
  #program;
  #machine;
  /** @type {{ worker: Worker, seat: Int32Array }[] | undefined} */
  #members;

  /**
   * @param {import("../loading/compile.js").Program} program Its memory is shared.
   * @param {import("../machine.js").Machine} machine
   */
  constructor(program, machine) {
    this.#program = program;
    this.#machine = machine;
  }

  /** @param {number} index */
  #hire(index) {
    const worker = new Worker(URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" })));
    const seat = newSeat();
    const stackTop = this.#machine.reserve(STACK_BYTES) + STACK_BYTES;
    worker.postMessage({ ...this.#program, seat, index, stackTop });
    return { worker, seat };
  }

  /** With the page's own. The first call starts the workers, so a graphics card's page has none. */
  threads() {
    if (this.#members === undefined) {
      this.#members = [];
      try {
        while (this.#members.length < Math.min(navigator.hardwareConcurrency - 1, MOST_WORKERS)) {
          this.#members.push(this.#hire(this.#members.length + 1));
        }
      } catch (error) {
        console.warn(error); // A browser's policy may forbid them.
      }
    }
    return 1 + this.#members.length;
  }

  /**
   * As page_run_jobs. `count` is no more than the threads.
   * @param {number} job
   * @param {number} argument
   * @param {number} count
   */
  run(job, argument, count) {
    const members = this.#members ?? [];
    const seats = members.slice(0, count - 1).map(({ seat }) => seat);
    const invited = seats.map((seat) => invite(seat, job, argument));
    this.#machine.call("web_run_job", job, argument, 0);

    const finished = seats.every((seat, number) => {
      if (invited[number] && change(seat, State.invited, State.idle) !== State.invited) {
        return finishes(seat);
      }
      this.#machine.call("web_run_job", job, argument, number + 1);
      return true;
    });
    if (!finished) {
      console.warn("worker lost");
      members.splice(0).forEach(({ worker }) => worker.terminate());
    }
    return finished;
  }
}
