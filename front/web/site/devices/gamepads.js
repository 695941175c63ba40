// Pads, wheels and pedals. A browser has to be asked for their state each frame.

import { Device } from "../game.js";
import { workDialog } from "./dialog-pad.js";

/** By the buttons of the standard mapping: the LS_PAD_ buttons of src/controls/event.h. */
const PAD_BUTTONS = [0, 1, 2, 3, 9, 10, undefined, undefined, 4, 6, 7, 8, 11, 12, 13, 14, 5];

/** The mapping's triggers are buttons, and the game's are axes. */
const TRIGGERS = [
  { button: 6, axis: 4 },
  { button: 7, axis: 5 },
];

const STICK_AXES = 4;

/** LS_THIS_DEVICE: the phone itself. */
const THIS_DEVICE = -1;

/** A phone's motor has one strength, and a faint rumble at that would never let up. */
const LEAST_VIBRATION = 0.15;

/** @type {Map<number, { id: string, movedAxes: Set<number> }>} */
const plugged = new Map();

/** The list has holes, and a page in a frame may be refused it. */
function connectedPads() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return [];
  }
}

/**
 * A number for the make of a device, never 0: the FNV-1a hash of its name.
 * @param {Gamepad} pad
 */
function modelOf(pad) {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(pad.id)) {
    hash = Math.imul(hash ^ byte, 0x01000193);
  }
  return hash || 1;
}

/**
 * Older Firefox on Linux gives the triggers as further axes, from -1 to 1, which read 0 until they
 * are first moved.
 * @param {Gamepad} pad
 * @param {{ button: number, axis: number }} trigger
 */
function depthOf(pad, { button, axis }) {
  const movedAxes = plugged.get(pad.index)?.movedAxes;
  if (pad.axes[axis]) {
    movedAxes?.add(axis);
  }
  const asAxis = movedAxes?.has(axis) ? (pad.axes[axis] + 1) / 2 : 0;
  return Math.max(pad.buttons[button]?.value ?? 0, asAxis);
}

/**
 * @param {import("../game.js").Game} game
 * @param {Gamepad} pad
 */
function sendState(game, pad) {
  const device = pad.index;
  const standard = pad.mapping === "standard";
  const axes = standard ? pad.axes.slice(0, STICK_AXES) : pad.axes;
  axes.forEach((value, code) => game.handle(Device.axis, { device, code, value }));
  for (const trigger of standard ? TRIGGERS : []) {
    game.handle(Device.axis, { device, code: trigger.axis, value: depthOf(pad, trigger) });
  }
  pad.buttons.forEach(({ pressed }, index) => {
    const code = standard ? PAD_BUTTONS[index] : index;
    if (code !== undefined) {
      game.handle(Device.button, { device, code, value: Number(pressed) });
    }
  });
}

/**
 * Returns whether any button is down.
 * @param {import("../game.js").Game} game
 */
export function pollGamepads(game) {
  const pads = connectedPads();
  for (const [device, { id }] of plugged) {
    if (!pads.some((pad) => pad.index === device && pad.id === id)) {
      plugged.delete(device);
      game.handle(Device.unplug, { device });
    }
  }
  for (const pad of workDialog(pads) ? [] : pads) {
    if (!plugged.has(pad.index)) {
      plugged.set(pad.index, { id: pad.id, movedAxes: new Set() });
      const kind = pad.mapping === "standard" ? Device.pad : Device.joystick;
      game.handle(kind, { device: pad.index, model: modelOf(pad) });
    }
    sendState(game, pad);
  }
  return pads.some((pad) => pad.buttons.some((button) => button.pressed));
}

/**
 * @param {number} device
 * @param {number} strongMagnitude
 * @param {number} weakMagnitude
 * @param {number} seconds
 */
export function rumble(device, strongMagnitude, weakMagnitude, seconds) {
  if (device === THIS_DEVICE) {
    const strength = Math.max(strongMagnitude, weakMagnitude);
    if (strength >= LEAST_VIBRATION && navigator.userActivation?.hasBeenActive) {
      navigator.vibrate?.(Math.round(1000 * seconds * strength));
    }
    return;
  }
  const motors = connectedPads().find((pad) => pad.index === device)?.vibrationActuator;
  motors
    ?.playEffect("dual-rumble", { strongMagnitude, weakMagnitude, duration: 1000 * seconds })
    .catch(() => {}); // A pad with no motors is no fault.
}

/** A pad sends no events, so it has to be asked in every frame. */
export const hasGamepads = () => plugged.size > 0;
