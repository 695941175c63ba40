// Fingers and the mouse. The game has the touch zones and draws the controls.

import { Device } from "../game.js";

/**
 * @param {import("../game.js").Game} game
 * @param {HTMLCanvasElement} canvas
 */
export function listenToPointers(game, canvas) {
  /** @type {Set<number>} */
  const fingers = new Set();

  /** @param {number} share */
  const clamp = (share) => Math.min(Math.max(share, 0), 1);

  /**
   * A finger beside or below the picture counts as on its edge, so on an upright phone the thumbs
   * can work the controls without covering them.
   * @param {PointerEvent} event
   */
  function placeOf(event) {
    const box = canvas.getBoundingClientRect();
    return {
      device: event.pointerId,
      x: clamp((event.clientX - box.left) / box.width),
      y: clamp((event.clientY - box.top) / box.height),
    };
  }

  /** @param {PointerEvent} event */
  function lift(event) {
    if (fingers.delete(event.pointerId)) {
      game.handle(Device.touch, { ...placeOf(event), value: 0 });
    }
  }

  const surround = canvas.parentElement;
  surround?.addEventListener("pointerdown", (event) => {
    if (event.target instanceof Element && event.target.closest("nav")) {
      return;
    }
    if (event.pointerType !== "mouse") {
      fingers.add(event.pointerId);
      game.handle(Device.touch, { ...placeOf(event), value: 1 });
    } else if (event.button === 0) {
      game.handle(Device.click, placeOf(event));
    }
  });
  addEventListener("pointermove", (event) => {
    if (fingers.has(event.pointerId)) {
      game.handle(Device.touch, { ...placeOf(event), value: 1 });
    }
  });
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", lift);

  // A thumb that rests on a pedal is not a long press.
  surround?.addEventListener("contextmenu", (event) => {
    if (fingers.size > 0) {
      event.preventDefault();
    }
  });
}
