// What to tell the player about the files that they have opened.

import { mark, say, sayCount } from "../words.js";
import { nameOf, NOUNS } from "./kinds.js";

/** @typedef {import("./library.js").OwnFile} OwnFile */

/** Each follows a file's name. */
export const STRANGERS = {
  text: mark(
    "is a text file, but not a course. Others are known by their endings: .theme, .car, .song, .cup and .contest",
  ),
  zip: mark("is a zip file. Open a bundle or a backup by itself"),
  unknown: mark("is not a course, a theme, a PNG, a car, music, a replay or a backup"),
};

/** @type {Record<string, (count: number) => string>} */
const COUNTED = {
  course: (count) => sayCount("%d course", "%d courses", count),
  theme: (count) => sayCount("%d theme", "%d themes", count),
  image: (count) => sayCount("%d image", "%d images", count),
  car: (count) => sayCount("%d car", "%d cars", count),
  song: (count) => sayCount("%d song", "%d songs", count),
  replay: (count) => sayCount("%d replay", "%d replays", count),
  cup: (count) => sayCount("%d cup", "%d cups", count),
  contest: (count) => sayCount("%d contest", "%d contests", count),
};

/**
 * There is none if a course's error says it all.
 * @param {OwnFile} file
 * @param {boolean} replaced
 * @param {OwnFile[]} courses Those that it changed.
 */
export function newsOfOne({ path, kind, title, picture }, replaced, courses) {
  const name = nameOf(path);
  if (NOUNS[kind] === "song") {
    return title
      ? say('%s is on the radio, as "%s"', name, title)
      : say("%s is on the radio", name);
  }
  if (kind === "cup") {
    return say("%s is in Career, under your own cups", name);
  }
  if (kind === "contest") {
    return undefined; // The game announces it.
  }
  if (kind !== "theme" && kind !== "image") {
    return say(
      replaced ? mark("%s is updated in your files") : mark("%s is kept in your files"),
      name,
    );
  }
  if (courses.length > 0) {
    const user = courses.find(({ problem }) => problem === undefined);
    return user && say('"%s" now has this %s', user.title ?? "", name);
  }
  return kind === "image" && picture === undefined
    ? say("%s is damaged, or over 4096 pixels a side; export it again", name)
    : say("%s is kept. Now open a course that uses it", name);
}

/**
 * @param {OwnFile[]} kept
 * @param {number} leftOut
 */
export function newsOfMany(kept, leftOut) {
  if (kept.length === 0) {
    return say("There are no files in that");
  }
  const nouns = kept.map(({ kind }) => NOUNS[kind]);
  const counts = [...new Set(Object.values(NOUNS))]
    .filter((noun) => nouns.includes(noun))
    .map((noun) => COUNTED[noun](nouns.filter((other) => other === noun).length));
  const list = new Intl.ListFormat(document.documentElement.lang).format(counts);
  return leftOut > 0
    ? say("Kept %s. Left out %s", list, sayCount("%d other file", "%d other files", leftOut))
    : say("Kept %s", list);
}
