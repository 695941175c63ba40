// Picks the moment to start a newer build: between runs, when the player would lose nothing.

const RESTING_SCREENS = new Set(["title", "modes"]);

/** A player who has just pressed something is on their way somewhere. */
const IDLE_MS = 2000;

export class Restarts {
  #updates;
  #stores;
  #busyAt = 0;

  /**
   * @param {import("./updates.js").Updates} updates
   * @param {{ holdsUnsaved: boolean }[]} stores
   */
  constructor(updates, ...stores) {
    this.#updates = updates;
    this.#stores = stores;
    for (const type of ["keydown", "pointerdown", "dragover"]) {
      addEventListener(type, () => (this.#busyAt = performance.now()));
    }
  }

  /** @param {import("../game.js").Status} status */
  follow({ screen, fullScreen, runAtStake }) {
    if (!this.#updates.ready) {
      return;
    }
    const resting =
      RESTING_SCREENS.has(screen) &&
      !runAtStake &&
      !fullScreen &&
      document.hasFocus() && // Without it, the player may be picking a file.
      document.querySelector("dialog[open]") === null &&
      !this.#stores.some((store) => store.holdsUnsaved);
    if (!resting) {
      this.#busyAt = performance.now();
    } else if (performance.now() - this.#busyAt > IDLE_MS) {
      this.#updates.apply();
    }
  }
}
