// The game mixes on the page's thread, a little ahead, and sound-worklet.js plays what it is sent.
// Sharing memory between them would need special headers from the server.

import { reasonOf } from "./dom.js";
import { SAMPLE_RATE } from "./game.js";
import { say } from "./words.js";

/** The text of sound-worklet.js, which build.js supplies, so that it needs no download. */
const WORKLET = /** @type {string} */ (/** @type {any} */ (import.meta).WORKLET);

/** How far ahead to mix. It grows when the worklet runs dry, and shrinks slowly back. */
const LEAST_LEAD_FRAMES = 0.05 * SAMPLE_RATE;
const MOST_LEAD_FRAMES = 0.16 * SAMPLE_RATE;
const LEAD_STEP_FRAMES = 0.01 * SAMPLE_RATE;
const LEAD_DECAY_FRAMES = 0.25;

export class Sound {
  #game;
  /** @type {AudioContext | undefined} */
  #context;
  #unavailable = false;
  #lead = LEAST_LEAD_FRAMES;
  #sentFrames = 0;

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.#game = game;
    // A finger lets a page make sound when it lifts, and a key or mouse when it goes down.
    for (const type of ["keydown", "pointerdown", "pointerup", "touchend"]) {
      addEventListener(type, () => this.wake());
    }
    document.addEventListener("visibilitychange", () => {
      void (document.hidden ? this.#context?.suspend() : this.#context?.resume());
    });
  }

  /** Call on any press. */
  wake() {
    if (this.#unavailable || navigator.userActivation?.hasBeenActive === false) {
      return;
    }
    if (this.#context === undefined) {
      this.#start().catch((error) => {
        this.#unavailable = true;
        this.#game.warn(say("Playing without sound: %s", reasonOf(error)));
      });
    } else if (this.#context.state !== "running") {
      void this.#context.resume();
    }
  }

  async #start() {
    if (!isSecureContext) {
      throw new Error(say("the page must come by HTTPS, or from localhost"));
    }
    // Without this, an iPhone's silent switch mutes the game.
    Object.assign(Reflect.get(navigator, "audioSession") ?? {}, { type: "playback" });

    this.#context = new AudioContext({ sampleRate: SAMPLE_RATE });
    const worklet = new Blob([WORKLET], { type: "text/javascript" });
    await this.#context.audioWorklet.addModule(URL.createObjectURL(worklet));
    const options = { numberOfInputs: 0, outputChannelCount: [2] };
    const player = new AudioWorkletNode(this.#context, "longshore", options);
    player.port.onmessage = ({ data }) => this.#topUp(player.port, data);
    player.connect(this.#context.destination);
  }

  /**
   * @param {MessagePort} port
   * @param {{ playedFrames: number, ranDry: boolean }} report
   */
  #topUp(port, { playedFrames, ranDry }) {
    const lead = this.#lead + (ranDry ? LEAD_STEP_FRAMES : -LEAD_DECAY_FRAMES);
    this.#lead = Math.min(Math.max(lead, LEAST_LEAD_FRAMES), MOST_LEAD_FRAMES);
    const frames = Math.floor(playedFrames + this.#lead - this.#sentFrames);
    if (frames > 0 && !this.#game.stopped) {
      const samples = this.#game.mix(frames);
      this.#sentFrames += frames;
      port.postMessage(samples, [samples.buffer]);
    }
  }
}
