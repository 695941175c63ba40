// Puts the game's pictures on the canvas, at the density of the screen, and tells the game its shape.

import { Card } from "./card.js";
import { element } from "./dom.js";
import { Painter } from "./game.js";
import { say } from "./words.js";

/** A processor gains too little beyond the first for what it costs. */
const MOST_PIXELS = { cpu: 2560 * 1440, gpu: 3840 * 2160 };
const LONGEST_SIDE = 8192;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
function resize(canvas, width, height) {
  if (canvas.width !== width || canvas.height !== height) {
    Object.assign(canvas, { width, height });
  }
}

export class Display {
  #game;
  #card;
  #scale = 1;
  #canvas;
  #context;
  #width = 1;
  #height = 1;

  /**
   * @param {import("./game.js").Game} game
   * @param {HTMLCanvasElement} canvas
   */
  constructor(game, canvas) {
    const context = canvas.getContext("2d", { alpha: false });
    if (context === null) {
      throw new Error(say("the browser gave no canvas to draw on"));
    }
    this.#game = game;
    this.#card = new Card(game);
    canvas.after(this.#card.canvas);
    this.#canvas = canvas;
    this.#context = context;
    const safeArea = element("safe-area", HTMLElement);
    const measure = () => {
      ({ width: this.#width, height: this.#height } = canvas.getBoundingClientRect());
      const { left, top, right, bottom } = safeArea.getBoundingClientRect();
      game.setScreen(this.#width, this.#height, [
        left,
        top,
        this.#width - right,
        this.#height - bottom,
      ]);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(canvas);
    observer.observe(safeArea);
    screen.orientation?.addEventListener("change", measure); // A notch may change sides.
    measure();
  }

  /**
   * The width and height to draw at. The browser stretches the picture to fill the canvas.
   * @param {boolean} onGpu
   */
  #size(onGpu) {
    const [most, longest] = onGpu
      ? [MOST_PIXELS.gpu, Math.min(this.#card.longestSide, LONGEST_SIDE)]
      : [MOST_PIXELS.cpu, LONGEST_SIDE];
    const sides = [this.#width, this.#height];
    const densest = Math.sqrt(most / Math.max(this.#width * this.#height, 1));
    const density = this.#scale * Math.min(devicePixelRatio, densest, longest / Math.max(...sides));
    return sides.map((side) => Math.max(Math.round(side * density), 1));
  }

  /**
   * Paints the game, unless that would change nothing.
   * @param {number} seconds Since the last frame.
   * @param {number} start When this one's work began.
   */
  show(seconds, start) {
    const game = this.#game;
    const card = this.#card;
    const { painter } = game;
    const onGpu = painter !== Painter.cpu && card.serves(painter === Painter.gpu);
    const [width, height] = this.#size(onGpu);
    if (!game.compose(seconds, width, height, onGpu)) {
      return;
    }
    card.canvas.hidden = !onGpu;
    resize(onGpu ? this.#canvas : card.canvas, 1, 1);
    resize(onGpu ? card.canvas : this.#canvas, width, height);

    const picture = onGpu ? card.paint() : game.paint(width, height);
    const drawn = performance.now();
    if (picture) {
      this.#context.putImageData(picture, 0, 0);
    }
    const presenting = onGpu ? card.secondsBehind() : (performance.now() - drawn) / 1000;
    this.#scale = game.endFrame(seconds, (drawn - start) / 1000, presenting);
  }
}
