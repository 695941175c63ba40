// Brings a reloaded page back to the road that was open in the workshop. A phone reloads a page
// that was left for a while, as it is when a link to that road is being sent.

export class Bookmark {
  #game;

  /**
   * @param {import("./game.js").Game} game
   * @param {import("./files/library.js").Library} library
   */
  constructor(game, library) {
    this.#game = game;
    const road = history.state?.road;
    if (road && library.find(road) && !location.hash) {
      game.edit(road);
    }
  }

  follow() {
    const road = this.#game.editedPath();
    if (road !== (history.state?.road ?? "")) {
      history.replaceState({ ...history.state, road }, "");
    }
  }
}
