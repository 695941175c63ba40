// The buttons over the menus, and what else of the page follows the game.

import { element } from "./dom.js";
import { Device } from "./game.js";
import { REPLAY_FOLDER } from "./saves.js";

const LARGEST_SEED = 2 ** 32 - 1;

/** The screens that leave room for the buttons. */
const MENUS = new Set(["modes", "garage", "pause", "replays", "replay-menu", "options"]);

export class Tools {
  #game;
  #saves;
  #share = element("share", HTMLButtonElement);
  #wantedFullScreen = false;

  /**
   * @param {import("./game.js").Game} game
   * @param {import("./saves.js").Saves} saves
   */
  constructor(game, saves) {
    this.#game = game;
    this.#saves = saves;
    this.#share.addEventListener("click", () => this.#copyTripLink());
    element("show-replays", HTMLButtonElement).addEventListener("click", () => this.#showReplays());

    // A page may fill the screen only after a press, so a saved wish for that cannot be kept.
    game.setFullScreen(false);
    const fullScreen = element("full-screen", HTMLButtonElement);
    fullScreen.hidden = !document.fullscreenEnabled;
    fullScreen.addEventListener("click", () => this.#setFullScreen(!document.fullscreenElement));
    document.addEventListener("fullscreenchange", () => this.#noteFullScreen());

    // Left with the focus, a button would take the next Enter from the game.
    element("tools", HTMLElement).addEventListener(
      "click",
      ({ target }) => {
        /** @type {HTMLElement} */ (target).blur();
      },
      { capture: true },
    );

    addEventListener("hashchange", () => this.#followLink());
    this.#followLink();
  }

  /**
   * Call once a frame.
   * @param {import("./game.js").Status} status
   */
  follow({ screen, course, trip, driving, fullScreen }) {
    if (document.body.dataset.screen !== screen) {
      document.body.dataset.screen = screen;
      document.title = driving || screen === "pause" ? `${course} · Longshore` : "Longshore";
      element("tools", HTMLElement).hidden = !MENUS.has(screen);
    }
    document.body.classList.toggle("driving", driving);
    this.#share.toggleAttribute("hidden", trip === undefined || screen === "modes");
    if (fullScreen !== this.#wantedFullScreen) {
      this.#wantedFullScreen = fullScreen;
      void this.#setFullScreen(fullScreen);
    }
  }

  #followLink() {
    const seed = new URLSearchParams(location.hash.slice(1)).get("trip");
    if (seed === null) {
      return;
    }
    if (/^\d+$/.test(seed) && Number(seed) <= LARGEST_SEED) {
      this.#game.showTrip(Number(seed));
    } else {
      this.#game.warn(`The link's trip should be a whole number from 0 to ${LARGEST_SEED}`);
    }
  }

  async #copyTripLink() {
    history.replaceState(null, "", `#trip=${this.#game.status().trip}`);
    try {
      await navigator.clipboard.writeText(location.href);
      this.#game.warn("The link to this trip is copied");
    } catch {
      this.#game.warn("The link to this trip is in the address bar");
    }
  }

  #showReplays() {
    const list = element("replay-list", HTMLUListElement);
    for (const link of list.querySelectorAll("a")) {
      URL.revokeObjectURL(link.href);
    }
    list.replaceChildren();
    for (const name of this.#saves.list(REPLAY_FOLDER).reverse()) {
      const bytes = this.#saves.read(`${REPLAY_FOLDER}/${name}`) ?? "";
      const link = document.createElement("a");
      link.textContent = name;
      link.download = name;
      link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
      list.appendChild(document.createElement("li")).append(link);
    }
    element("replays", HTMLDialogElement).showModal();
  }

  /** @param {boolean} wanted */
  async #setFullScreen(wanted) {
    if (wanted === Boolean(document.fullscreenElement)) {
      return;
    }
    try {
      await (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch {
      this.#game.setFullScreen(Boolean(document.fullscreenElement));
      this.#game.warn("The browser refused full screen. Try a key or the Full screen button.");
    }
  }

  #noteFullScreen() {
    this.#wantedFullScreen = Boolean(document.fullscreenElement);
    this.#game.setFullScreen(this.#wantedFullScreen);
    if (!this.#wantedFullScreen) {
      // The browser took Escape for itself, and the player expects a pause.
      this.#game.handle(Device.focus, { value: 0 });
      this.#game.handle(Device.focus, { value: 1 });
    }
  }
}
