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

/** @param {import("../game.js").Game} game */
export function listenToKeyboard(game) {
  void learnLayout();

  addEventListener("keydown", (event) => {
    const code = USAGES.get(event.code);
    if (event.target instanceof HTMLElement && event.target.closest("nav, dialog[open]")) {
      // A button or link has the focus. Any key that it has no use for goes back to the game.
      if (event.target.closest("dialog") || /^(Tab|Enter|Space|Shift)/.test(event.code)) {
        return;
      }
      event.target.blur();
    }
    // macOS never reports the release of a key that was pressed with Command.
    if (code === undefined || event.metaKey) {
      return;
    }
    if (!isForBrowser(event)) {
      event.preventDefault();
      if (!event.shiftKey) {
        learnLabel(event.code, event.key);
      }
    }
    game.handle(Device.key, { code, value: 1 });
  });

  addEventListener("keyup", (event) => {
    const code = USAGES.get(event.code);
    if (code !== undefined) {
      game.handle(Device.key, { code, value: 0 });
    }
  });
}
