// What the page itself says, in the player's language. tools/messages.sh gathers the first argument
// of `say` and `mark`, and the first two of `sayCount`: see docs/languages.md.

/**
 * @typedef {object} Words
 * @property {Record<string, string[]>} messages The forms of each.
 * @property {number[]} forms Which form each count below 200 takes. Past that, they go round.
 */

/** @type {Words} */
const ENGLISH = { messages: {}, forms: [] };
let words = ENGLISH;

/**
 * @param {string} message With %s or %d for each value, or %2$s for the second.
 * @param {(string | number)[]} values
 */
function fill(message, values) {
  let next = 0;
  return message.replace(
    /%(?:(\d)\$)?[sd]/g,
    (_, place) => `${values[place ? place - 1 : next++]}`,
  );
}

/**
 * @param {string} message
 * @param {(string | number)[]} values
 */
export const say = (message, ...values) => fill(words.messages[message]?.[0] ?? message, values);

/**
 * @param {string} one
 * @param {string} many
 * @param {number} count
 */
export function sayCount(one, many, count) {
  const form = words.forms[count < 200 ? count : 100 + (count % 100)];
  return fill(words.messages[one]?.[form] ?? (count === 1 ? one : many), [count]);
}

/** For a table, whose message is said later. */
export const mark = (/** @type {string} */ message) => message;

/**
 * Also rewrites what index.html says, which build.js has marked.
 * @param {string} code
 * @param {Words} [translated]
 */
export function speak(code, translated = ENGLISH) {
  words = translated;
  document.documentElement.lang = translated === ENGLISH ? "en-GB" : code;
  for (const part of document.querySelectorAll("[data-say]")) {
    part.textContent = say(part.getAttribute("data-say") ?? "");
  }
  for (const part of document.querySelectorAll("[data-label]")) {
    part.setAttribute("aria-label", say(part.getAttribute("data-label") ?? ""));
  }
}
