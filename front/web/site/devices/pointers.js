// Fingers, the mouse and its wheel. The game has the touch zones and draws the controls.

import { Device } from "../game.js";

/** What a wheel's pixel, line and page are worth, by WheelEvent.deltaMode. */
const ROWS_PER_UNIT = [1 / 100, 1 / 3, 5];

/** A touch that the browser takes over ends nowhere, so that it chooses nothing. */
const NOWHERE = { x: -1, y: -1 };

/**
 * @param {import("../game.js").Game} game
 * @param {HTMLCanvasElement} canvas
 * @param {() => void} answerPress
 */
export function listenToPointers(game, canvas, answerPress) {
  /** @type {Set<number>} The pointers that went down on the canvas, and have not lifted. */
  const held = new Set();

  /** @param {PointerEvent} event */
  function placeOf({ clientX, clientY }) {
    /** @param {number} share */
    const clamp = (share) => Math.min(Math.max(share, 0), 1);
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return { x: clamp((clientX - left) / width), y: clamp((clientY - top) / height) };
  }

  /** @param {PointerEvent} event */
  function send(event, place = placeOf(event)) {
    const value = Number(held.has(event.pointerId));
    if (event.pointerType === "mouse") {
      game.handle(Device.mouse, { ...place, value });
    } else {
      game.handle(Device.touch, { ...place, value, device: event.pointerId });
    }
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button === 0) {
      held.add(event.pointerId);
      canvas.setPointerCapture(event.pointerId);
      send(event);
    }
  });
  canvas.addEventListener("pointermove", (event) => {
    if (held.has(event.pointerId) || event.pointerType === "mouse") {
      send(event);
    }
  });
  canvas.addEventListener("pointerup", (event) => {
    if (held.delete(event.pointerId)) {
      send(event);
      answerPress();
    }
  });
  canvas.addEventListener("pointercancel", (event) => {
    if (held.delete(event.pointerId)) {
      send(event, NOWHERE);
    }
  });

  // The click that follows a tap would land on whatever the tap has opened, or take the focus.
  canvas.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());

  // A thumb that rests on a pedal is not a long press.
  canvas.addEventListener("contextmenu", (event) => held.size > 0 && event.preventDefault());

  let rows = 0;
  canvas.addEventListener(
    "wheel",
    ({ deltaY, deltaMode, ctrlKey }) => {
      rows += ctrlKey ? 0 : deltaY * ROWS_PER_UNIT[deltaMode];
      const value = Math.trunc(rows);
      rows -= value;
      if (value !== 0) {
        game.handle(Device.wheel, { value });
      }
    },
    { passive: true },
  );
}
