// What to tell the player about the files that they have opened.

import { nameOf, NOUNS } from "./kinds.js";

/** @typedef {import("./library.js").OwnFile} OwnFile */

/** Each follows a file's name. */
export const STRANGERS = {
  text: "is a text file, but not a course. Others are known by their endings: .theme, .car, .song, .cup and .contest",
  zip: "is a zip file. Open a bundle or a backup by itself",
  unknown: "is not a course, a theme, a PNG, a car, music, a replay or a backup",
};

/**
 * @param {number} count
 * @param {string} noun
 */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/**
 * There is none if a course's error says it all.
 * @param {OwnFile} file
 * @param {boolean} replaced
 * @param {OwnFile[]} courses Those that it changed.
 */
export function newsOfOne({ path, kind, title, picture }, replaced, courses) {
  const name = nameOf(path);
  if (NOUNS[kind] === "song") {
    return `${name} is on the radio${title ? `, as "${title}"` : ""}`;
  }
  if (kind === "cup") {
    return `${name} is in Career, under your own cups`;
  }
  if (kind === "contest") {
    return undefined; // The game announces it.
  }
  if (kind !== "theme" && kind !== "image") {
    return `The ${kind} ${name} is ${replaced ? "updated" : "kept"} in your files`;
  }
  if (courses.length > 0) {
    const user = courses.find(({ problem }) => problem === undefined);
    return user && `"${user.title}" now has this ${name}`;
  }
  return kind === "image" && picture === undefined
    ? `${name} is damaged, or over 4096 pixels a side; export it again`
    : `The ${kind} ${name} is kept. Now open a course that uses it`;
}

/**
 * @param {OwnFile[]} kept
 * @param {number} leftOut
 */
export function newsOfMany(kept, leftOut) {
  if (kept.length === 0) {
    return "There are no files in that";
  }
  const nouns = kept.map(({ kind }) => NOUNS[kind]);
  const counts = [...new Set(Object.values(NOUNS))]
    .filter((noun) => nouns.includes(noun))
    .map((noun) => counted(nouns.filter((other) => other === noun).length, noun));
  const rest = leftOut > 0 ? `. Left out ${counted(leftOut, "other file")}` : "";
  return `Kept ${new Intl.ListFormat("en-GB").format(counts)}${rest}`;
}
