// Keys go to the game by their place, and are shown by what the player's layout prints there.

import { Device } from "../game.js";

/** Runs of KeyboardEvent.code, each starting at a USB HID usage. */
const RUNS = {
  4: [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `Key${letter}`).join(" "),
  30: [..."1234567890"].map((digit) => `Digit${digit}`).join(" "),
  40: "Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash",
  51: "Semicolon Quote Backquote Comma Period Slash CapsLock F1 F2 F3 F4 F5 F6 F7 F8 F9 F10",
  70: "PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown",
  79: "ArrowRight ArrowLeft ArrowDown ArrowUp",
  83: "NumLock NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd NumpadEnter",
  89: [..."1234567890"].map((digit) => `Numpad${digit}`).join(" "),
  99: "NumpadDecimal IntlBackslash ContextMenu",
  224: "ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight",
};

const USAGES = new Map(
  Object.entries(RUNS).flatMap(([first, codes]) =>
    codes.split(" ").map((code, index) => [code, Number(first) + index]),
  ),
);

/** @type {Map<number, string>} */
const labels = new Map();

/** @param {number} usage */
export function keyLabel(usage) {
  return labels.get(usage);
}

/**
 * @param {string} code
 * @param {string} printed
 */
function learnLabel(code, printed) {
  const usage = USAGES.get(code);
  if (usage !== undefined && /^\S$/u.test(printed) && !code.startsWith("Numpad")) {
    labels.set(usage, printed);
  }
}

/** Only Chromium tells the whole layout. Elsewhere a key's label is learnt when it is pressed. */
async function learnLayout() {
  /** @type {{ getLayoutMap(): Promise<Map<string, string>> } | undefined} */
  const keyboard = Reflect.get(navigator, "keyboard");
  const layout = await keyboard?.getLayoutMap().catch(() => undefined);
  layout?.forEach((printed, code) => learnLabel(code, printed));
}

/** @param {KeyboardEvent} event */
function isForBrowser(event) {
  const leavesMenu = event.code === "Tab" && !document.body.classList.contains("driving");
  return event.ctrlKey || event.metaKey || event.altKey || event.code === "F5" || leavesMenu;
}

/**
 * Whether the key works a dialog, or a button that has the focus.
 * @param {KeyboardEvent} event
 */
function isForPage({ target, code }) {
  const onButton = target instanceof HTMLElement && target.closest("button, a") !== null;
  return (
    document.querySelector("dialog[open]") !== null ||
    (onButton && /^(Tab|Enter|Space|Shift)/.test(code))
  );
}

/**
 * @param {import("../game.js").Game} game
 * @param {() => void} answerPress
 */
export function listenToKeyboard(game, answerPress) {
  void learnLayout();

  addEventListener("keydown", (event) => {
    // A phone's keyboard gives Enter and Backspace no place.
    const code = USAGES.get(event.code || event.key);
    if (isForPage(event)) {
      // The Enter that opened a dialog, if it is held, must not press a button there.
      if (event.repeat && event.key === "Enter") {
        event.preventDefault();
      }
      return;
    }
    // macOS never reports the release of a key that was pressed with Command.
    if (code === undefined || event.metaKey || event.isComposing) {
      return;
    }
    if (event.target instanceof HTMLButtonElement) {
      event.target.blur();
    }
    const prints = event.target instanceof HTMLInputElement && /^(.|Dead|Insert)$/u.test(event.key);
    if (!isForBrowser(event) && !prints) {
      event.preventDefault();
      if (!event.shiftKey) {
        learnLabel(event.code, event.key);
      }
    }
    // The game repeats keys for itself, and one held since a dialog closed is no new press.
    if (!event.repeat || document.body.classList.contains("driving")) {
      game.handle(Device.key, { code, value: 1 });
      answerPress();
    }
  });

  addEventListener("keyup", (event) => {
    const code = USAGES.get(event.code || event.key);
    if (code !== undefined) {
      game.handle(Device.key, { code, value: 0 });
    }
  });
}
