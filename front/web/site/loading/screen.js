// The loading screen: its bar, and what it says when all is not well.

import { element, reasonOf } from "../dom.js";

const text = element("loading-text", HTMLElement);
const button = element("retry", HTMLButtonElement);
const USUAL_TEXT = "Warming the engine";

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
    reason === undefined ? USUAL_TEXT : `The game has not arrived: ${reason}. Still trying.`;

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
  const tooOld = error instanceof WebAssembly.CompileError || !("DecompressionStream" in window);
  document.body.dataset.screen = "loading";
  element("loading", HTMLElement).classList.add("failed");
  text.textContent = tooOld
    ? "Longshore needs a newer browser, such as Safari 16.4, Firefox 113 or Chrome 103."
    : `Longshore has stopped: ${reasonOf(error)}.`;
  button.textContent = "Start again";
  button.hidden = tooOld;
  button.onclick = () => location.reload();
}
