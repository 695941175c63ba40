// The graphics card: a WebGL 2 canvas that lies over the processor's while the GL painter is in use.

/** The painter goes from near to far, so it needs alpha. It smooths its own edges. */
const ATTRIBUTES = { alpha: true, antialias: false, depth: false };

/** A frame that the card has not finished by then shows that it is falling behind. */
const LATE_MS = 25;

/** @param {WebGL2RenderingContext} gl */
function rendererOf(gl) {
  const name = gl.getParameter(gl.RENDERER);
  const unmasked = name === "WebKit WebGL" && gl.getExtension("WEBGL_debug_renderer_info");
  return String(unmasked ? gl.getParameter(unmasked.UNMASKED_RENDERER_WEBGL) : name);
}

export class Card {
  canvas = Object.assign(document.createElement("canvas"), { id: "gpu-picture", hidden: true });
  longestSide = 0;
  #game;

  /** @type {"untried" | "passed over" | "ready" | "lost" | "useless"} */
  #state = "untried";
  #isReal = false;
  /** @type {{ fence: WebGLSync, time: number }[]} Frames that were unfinished when last seen. */
  #queue = [];

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.#game = game;
    this.canvas.setAttribute("aria-hidden", "true");
    this.canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // Asks for it back. The processor paints meanwhile.
      this.#state = "lost";
      this.#queue = [];
    });
    this.canvas.addEventListener("webglcontextrestored", () => (this.#state = "untried"));
  }

  get #gl() {
    return /** @type {WebGL2RenderingContext} */ (this.#game.gl);
  }

  /** @param {boolean} insisted */
  #start(insisted) {
    /** @type {WebGLContextAttributes} */
    const attributes = { ...ATTRIBUTES, failIfMajorPerformanceCaveat: !insisted };
    this.#game.gl = this.canvas.getContext("webgl2", attributes);
    this.#isReal = this.#game.gl !== null && !this.#game.isSoftwareGl(rendererOf(this.#gl));
    if (!this.#isReal && !insisted) {
      return "passed over";
    }
    this.longestSide = this.#game.gl?.getParameter(this.#gl.MAX_RENDERBUFFER_SIZE);
    return this.#game.gl !== null && this.#game.startGl() ? "ready" : "useless";
  }

  /**
   * Whether it can paint now.
   * @param {boolean} insisted The player has chosen it, so even an imitation will do.
   */
  serves(insisted) {
    if (this.#state === "untried" || (this.#state === "passed over" && insisted)) {
      this.#state = this.#start(insisted);
    }
    return this.#state === "ready" && (this.#isReal || insisted) && !this.#gl.isContextLost();
  }

  /**
   * Paints what was last composed.
   * @returns {undefined}
   */
  paint() {
    if (!this.#game.paintGl()) {
      this.#state = "useless";
    }
    const fence = this.#gl.fenceSync(this.#gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    if (fence !== null) {
      this.#queue.push({ fence, time: performance.now() });
    }
  }

  /** How long the card has been over a frame, if it is late with one. No call waits for it. */
  secondsBehind() {
    const gl = this.#gl;
    const queue = this.#queue;
    while (queue[0] && gl.getSyncParameter(queue[0].fence, gl.SYNC_STATUS) !== gl.UNSIGNALED) {
      gl.deleteSync(queue[0].fence);
      queue.shift();
    }
    const waited = queue[0] ? performance.now() - queue[0].time : 0;
    return waited > LATE_MS ? waited / 1000 : 0;
  }
}
