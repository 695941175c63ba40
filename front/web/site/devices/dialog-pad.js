// Lets a pad work the page's dialogs, and keeps those presses from the game behind.

const SOUTH = 0;
const EAST = 1;

/** By the standard mapping's buttons: up, down, left and right. */
const STEPS = new Map([
  [12, -1],
  [13, 1],
  [14, -1],
  [15, 1],
]);

/** @type {Set<number>} */
let wasDown = new Set();
let taken = false;

/**
 * @param {HTMLDialogElement} dialog
 * @param {number} button
 */
function press(dialog, button) {
  const controls = /** @type {HTMLElement[]} */ ([...dialog.querySelectorAll("button, a, input")]);
  const place = controls.findIndex((control) => control === document.activeElement);
  const step = STEPS.get(button);
  if (step !== undefined) {
    dialog.classList.add("by-pad");
    controls.at((place + step) % controls.length)?.focus();
  } else if (button === SOUTH) {
    controls[place]?.click();
  } else if (button === EAST) {
    dialog.close();
  }
}

/**
 * Call once a frame. Returns whether the pads are a dialog's, which they stay until let go.
 * @param {Gamepad[]} pads
 */
export function workDialog(pads) {
  const dialog = document.querySelector("dialog[open]");
  const down = new Set(
    pads.flatMap(({ buttons }) => buttons.flatMap(({ pressed }, index) => (pressed ? index : []))),
  );
  if (dialog instanceof HTMLDialogElement) {
    [...down].filter((button) => !wasDown.has(button)).forEach((button) => press(dialog, button));
  }
  wasDown = down;
  taken = dialog !== null || (taken && down.size > 0);
  return taken;
}
