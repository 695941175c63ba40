// What a file is: by its name where that tells, and otherwise by how it begins.

import { mark } from "../words.js";

/**
 * @typedef {"course" | "theme" | "image" | "car" | "score" | "recording" | "replay" | "cup"
 *   | "contest"} Kind
 * @typedef {Kind | "zip" | "text" | "unknown"} Guess
 */

/** @type {[RegExp, Kind][]} Notepad adds ".txt" to what it saves. */
const ENDINGS = [
  [/\.course(\.txt)?$/i, "course"],
  [/\.theme(\.txt)?$/i, "theme"],
  [/\.song(\.txt)?$/i, "score"],
  [/\.car(\.txt)?$/i, "car"],
  [/\.cup(\.txt)?$/i, "cup"],
  [/\.contest(\.txt)?$/i, "contest"],
  [/\.png$/i, "image"],
  [/\.(ogg|oga|opus|mp3|flac|wav|m4a|aac|weba)$/i, "recording"],
  [/\.replay$/i, "replay"],
];

/** @type {[RegExp, Guess][]} */
const BEGINNINGS = [
  [/^longshore replay /, "replay"],
  [/^(OggS|fLaC|ID3|RIFF.{4}WAVE)/s, "recording"],
  [/^PK/, "zip"],
];

const TELLING_BYTES = 512;

/** @type {Record<Kind, string>} */
export const NOUNS = {
  course: mark("course"),
  theme: mark("theme"),
  image: mark("image"),
  car: mark("car"),
  score: mark("song"),
  recording: mark("song"),
  replay: mark("replay"),
  cup: mark("cup"),
  contest: mark("contest"),
};

/**
 * @param {Guess} guess
 * @returns {guess is Kind}
 */
export const isKind = (guess) => guess in NOUNS;

/** @param {string} path */
export const kindByName = (path) => ENDINGS.find(([ending]) => ending.test(path))?.[1];

/** @param {Uint8Array} start */
function isText(start) {
  const [first, second] = start;
  const utf16 = first + second === 0xff + 0xfe;
  return (
    utf16 || start.every((byte) => byte >= 0x20 || "\t\n\r".includes(String.fromCharCode(byte)))
  );
}

/**
 * @param {import("./dropping.js").Found} found
 * @returns {Promise<Guess>}
 */
export async function guessKind({ path, file }) {
  const byName = kindByName(path);
  if (byName !== undefined) {
    return byName;
  }
  const start = new Uint8Array(await file.slice(0, TELLING_BYTES).arrayBuffer());
  const byStart = BEGINNINGS.find(([beginning]) => beginning.test(String.fromCharCode(...start)));
  return byStart?.[1] ?? (isText(start) ? "text" : "unknown");
}

/** @param {Blob} file */
export async function looksLikeCourse(file) {
  const text = (await file.text()).replaceAll("\0", ""); // It may be UTF-16.
  return /^[ \t]*(straight|curve|hill)[ \t]+\d/im.test(text);
}

/** @param {string} path */
export const nameOf = (path) => path.slice(path.lastIndexOf("/") + 1);

/**
 * Empty, or ending in a slash.
 * @param {string} path
 */
export const folderOf = (path) => path.slice(0, path.lastIndexOf("/") + 1);
