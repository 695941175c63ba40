// Puts the game's pictures on the canvas, at the density of the screen, and tells the game its shape.

import { element } from "./dom.js";

/** Beyond 2560 by 1440 the art that the site ships would gain little. */
const MOST_PIXELS = 2560 * 1440;
const LONGEST_SIDE = 8192;

export class Display {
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
      throw new Error("the browser gave no canvas to draw on");
    }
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
   * @param {number} scale
   */
  size(scale) {
    const densest = Math.sqrt(MOST_PIXELS / Math.max(this.#width * this.#height, 1));
    const density = scale * Math.min(devicePixelRatio, densest);
    return [this.#width, this.#height].map((side) =>
      Math.min(Math.max(Math.round(side * density), 1), LONGEST_SIDE),
    );
  }

  /** @param {ImageData} picture */
  show(picture) {
    if (this.#canvas.width !== picture.width || this.#canvas.height !== picture.height) {
      this.#canvas.width = picture.width;
      this.#canvas.height = picture.height;
    }
    this.#context.putImageData(picture, 0, 0);
  }
}
