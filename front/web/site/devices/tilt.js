// Steering by turning the phone like a wheel, whether it is held flat or steeply.

import { Device } from "../game.js";
import { say } from "../words.js";

const FULL_LOCK_DEGREES = 25;
const RADIANS_PER_DEGREE = Math.PI / 180;
const SENSOR_PATIENCE_MS = 3000;

/**
 * How far the screen's right-hand edge has dipped, from -1 to 1 at full lock.
 * @param {number[]} degrees The sensor's beta and gamma, and how the picture is turned on the screen.
 */
function steeringOf(...degrees) {
  const [beta, gamma, turn] = degrees.map((angle) => angle * RADIANS_PER_DEGREE);
  const down = { x: Math.cos(beta) * Math.sin(gamma), y: -Math.sin(beta) };
  const dip = Math.asin(down.x * Math.cos(turn) - down.y * Math.sin(turn)) / RADIANS_PER_DEGREE;
  return Math.min(Math.max(dip / FULL_LOCK_DEGREES, -1), 1);
}

export class Tilt {
  #game;
  #wanted = false;
  #heard = false;
  #checked = false;

  /** @param {import("../game.js").Game} game */
  constructor(game) {
    this.#game = game;

    // An iPhone asks the player, on each visit, and only during a tap.
    addEventListener("touchend", () => {
      if (this.#wanted && !this.#heard) {
        /** @type {any} */ (window).DeviceOrientationEvent?.requestPermission?.().catch(() => {});
      }
    });
  }

  /** @param {DeviceOrientationEvent} event */
  #listener = ({ beta, gamma }) => {
    if (beta !== null && gamma !== null) {
      this.#heard = true;
      this.#game.handle(Device.tilt, {
        value: steeringOf(beta, gamma, screen.orientation?.angle ?? 0),
      });
    }
  };

  /** @param {import("../game.js").Status} status */
  follow({ tilt, driving }) {
    if (tilt !== this.#wanted) {
      this.#wanted = tilt;
      this.#checked = false;
      (tilt ? addEventListener : removeEventListener)(
        "deviceorientation",
        /** @type {any} */ (this.#listener),
      );
    }
    if (tilt && driving && !this.#checked) {
      this.#checked = true;
      setTimeout(() => this.#checkSensor(), SENSOR_PATIENCE_MS);
    }
  }

  #checkSensor() {
    if (this.#wanted && !this.#heard) {
      this.#game.warn(
        say("The browser gives no tilt here. Allow it, or steer another way in Options"),
      );
    }
  }
}
