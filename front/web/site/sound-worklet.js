// Runs on the audio thread: plays the samples that sound.js sends, and reports how far it has got.

const REPORT_FRAMES = 512;

/** When the samples run out the last one dies away, since a jump to zero would click. */
const FADE = 0.99;

class Player extends AudioWorkletProcessor {
  /** @type {Float32Array[]} */
  #queue = [];
  #next = 0;
  #left = 0;
  #right = 0;
  #playedFrames = 0;
  #unreportedFrames = 0;
  #dry = true;
  #ranDry = false;

  constructor() {
    super();
    this.port.onmessage = ({ data }) => this.#queue.push(data);
  }

  #takeFrame() {
    const samples = this.#queue[0];
    this.#ranDry ||= samples === undefined && !this.#dry;
    this.#dry = samples === undefined;
    if (samples === undefined) {
      this.#left *= FADE;
      this.#right *= FADE;
      return;
    }
    this.#left = samples[this.#next++];
    this.#right = samples[this.#next++];
    this.#playedFrames++;
    if (this.#next === samples.length) {
      this.#queue.shift();
      this.#next = 0;
    }
  }

  /**
   * @param {Float32Array[][]} _inputs
   * @param {Float32Array[][]} outputs
   */
  process(_inputs, [[left, right]]) {
    for (let frame = 0; frame < left.length; frame++) {
      this.#takeFrame();
      left[frame] = this.#left;
      right[frame] = this.#right;
    }
    this.#unreportedFrames += left.length;
    if (this.#unreportedFrames >= REPORT_FRAMES) {
      this.port.postMessage({ playedFrames: this.#playedFrames, ranDry: this.#ranDry });
      this.#unreportedFrames = 0;
      this.#ranDry = false;
    }
    return true;
  }
}

registerProcessor("longshore", Player);
