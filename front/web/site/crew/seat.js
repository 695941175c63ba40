// A seat is three shared words, through which the page and one worker speak.

export const Word = Object.freeze({ state: 0, job: 1, argument: 2 });

/**
 * Only the page invites. Then either the worker accepts, or the page withdraws the invitation:
 * each tries with one atomic step, so exactly one of them does the job.
 */
export const State = Object.freeze({ starting: 0, idle: 1, invited: 2, working: 3, failed: 4 });

export const newSeat = () =>
  new Int32Array(new SharedArrayBuffer(Object.keys(Word).length * Int32Array.BYTES_PER_ELEMENT));

/**
 * Changes the state if it is `from`, and returns what it was.
 * @param {Int32Array} seat
 * @param {number} from
 * @param {number} to
 */
export const change = (seat, from, to) => Atomics.compareExchange(seat, Word.state, from, to);
