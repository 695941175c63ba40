// Puts the game's pictures on the canvas, at the density of the screen.

/** Beyond 2560 by 1440 the art that the site ships would gain little. */
const MOST_PIXELS = 2560 * 1440;
const LONGEST_SIDE = 8192;

export class Display {
  #canvas;
  #context;
  #width = 1;
  #height = 1;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    const context = canvas.getContext("2d", { alpha: false });
    if (context === null) {
      throw new Error("the browser gave no canvas to draw on");
    }
    this.#canvas = canvas;
    this.#context = context;
    const measure = () => {
      ({ width: this.#width, height: this.#height } = canvas.getBoundingClientRect());
    };
    new ResizeObserver(measure).observe(canvas);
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
