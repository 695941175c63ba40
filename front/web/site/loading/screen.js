// The loading screen: its bar, and what it says when all is not well.

import { element, reasonOf } from "../dom.js";
import { say } from "../words.js";

const text = element("loading-text", HTMLElement);
const button = element("retry", HTMLButtonElement);

/** @param {number} share */
export function showProgress(share) {
  element("progress", HTMLProgressElement).value = share;
}

/**
 * @param {string | undefined} reason Nothing, once the trouble is over.
 * @param {() => void} retry
 */
export function showTrouble(reason, retry) {
  const words =
    reason === undefined
      ? say("Warming the engine")
      : say("The game has not arrived: %s. Still trying.", reason);

  // A screen reader would read it out again each time that it is set.
  if (text.textContent !== words) {
    text.textContent = words;
  }
  button.hidden = reason === undefined;
  button.onclick = retry;
}

/** @param {unknown} error */
export function showFailure(error) {
  console.error(error);
  [text, button].forEach((part) => part.removeAttribute("data-say"));
  const tooOld = error instanceof WebAssembly.CompileError || !("DecompressionStream" in window);
  document.body.dataset.screen = "loading";
  element("loading", HTMLElement).classList.add("failed");
  text.textContent = tooOld
    ? say("Longshore needs a newer browser, such as Safari 16.4, Firefox 113 or Chrome 103.")
    : say("Longshore has stopped: %s.", reasonOf(error));
  button.textContent = say("Start again");
  button.hidden = tooOld;
  button.onclick = () => location.reload();
}
