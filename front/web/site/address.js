// The address bar. It names the room or the road trip on the screen, and a link that holds a
// course, a challenge or a contest is opened from it.

import { say } from "./words.js";

const LARGEST_SEED = 2 ** 32 - 1;

/** A club's contest has a number, where a link that holds a whole contest has letters. */
const CLUB_LINK = /^#((invite|move|board|room)=|(run|ghost|track|contest)=\d+$)/;

/** Safari refuses a page that changes its address much more often. */
const LEAST_MS_BETWEEN_CHANGES = 350;

/** The trip behind these is the one that was last driven, and no longer the player's choice. */
const SCREENS_OF_NO_TRIP = new Set(["title", "modes"]);

/** @param {string} fragment Such as "trip=482913", or nothing. */
export function linkTo(fragment) {
  const link = new URL(location.href);
  link.hash = fragment;
  return link.href;
}

/** The address of the club that served this page, if one did. */
function servingClub() {
  const place = document.querySelector('meta[name="longshore-club"]')?.getAttribute("content");
  return place ? new URL(place, location.href).href : undefined;
}

export class Address {
  #game;
  #club = servingClub();
  #changedAt = -Infinity;

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.#game = game;

    // An entry that has a state is one of the Back button's, and its address is out of date.
    addEventListener("popstate", ({ state }) => state === null && this.#followLink());
    if (this.#club) {
      game.serveClub(this.#club);
    }
    this.#followLink();
  }

  /** @param {import("./game.js").Status} status */
  follow({ screen, room, trip, tripGenerator }) {
    const onTrip = trip !== undefined && !SCREENS_OF_NO_TRIP.has(screen);
    const road = onTrip ? `${tripGenerator === 1 ? "trip" : "trip2"}=${trip}` : "";
    const link = linkTo(room ? `room=${room}` : road); // A reloaded page gets its car back.
    if (link !== location.href && performance.now() - this.#changedAt > LEAST_MS_BETWEEN_CHANGES) {
      this.#changedAt = performance.now();
      history.replaceState(history.state, "", link);
    }
  }

  #followLink() {
    if (this.#club && CLUB_LINK.test(location.hash)) {
      this.#game.openLink(this.#club + location.hash);
      return;
    }
    if (/^#(course|challenge|contest)=/.test(location.hash)) {
      this.#game.openLink(location.hash);
      return;
    }
    const fields = new URLSearchParams(location.hash.slice(1));
    const seed = fields.get("trip") ?? fields.get("trip2");
    if (seed === null) {
      return;
    }
    if (!/^\d+$/.test(seed) || Number(seed) > LARGEST_SEED) {
      this.#game.warn(say("The link's trip should be a whole number from 0 to %s", LARGEST_SEED));
    } else if (fields.has("trip")) {
      this.#game.showTrip(Number(seed));
    } else {
      this.#game.showJourney(Number(seed));
    }
  }
}
