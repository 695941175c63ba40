// Every frame costs the browser something, even if nothing is drawn. So a still picture asks for few.

/** As IDLE_LOOK_SECONDS. */
const REST_MS = 100;
const STIRRINGS = [
  "keydown",
  "pointerdown",
  "pointermove",
  "wheel",
  "input",
  "click",
  "resize",
  "gamepadconnected",
];

/**
 * Waits for a while, or until the player does something.
 * @returns {Promise<boolean>} Whether they did.
 */
export async function rest() {
  const listening = new AbortController();
  const woken = await new Promise((resolve) => {
    setTimeout(resolve, REST_MS, false);
    for (const type of STIRRINGS) {
      addEventListener(type, () => resolve(true), { capture: true, signal: listening.signal });
    }
  });
  listening.abort();
  return woken;
}
