// Where opened files go in the library. A picker tells no folder, so a file that comes by itself
// goes where it was before, or else where a course is missing it.

import { folderOf, nameOf } from "./kinds.js";
import { keyOf } from "./library.js";

/** @typedef {import("./library.js").Library} Library */
/** @typedef {{ path: string, kind: import("./kinds.js").Kind }} Arrival */

/**
 * @param {Library} library
 * @param {Arrival} arrival
 */
function homeOf(library, { path }) {
  /** @param {string} key */
  const isIt = (key) => nameOf(key) === keyOf(path);
  for (const course of library.list("course")) {
    const need = course.needs?.find(isIt);

    // A course also looks beside itself for the built-in themes, and does not miss those.
    if (need !== undefined && (course.problem !== undefined || library.find(need) !== undefined)) {
      return folderOf(course.path) + folderOf(need.slice(folderOf(course.name).length));
    }
  }
  const namesake = library.list().find(({ name }) => isIt(name));
  return namesake && folderOf(namesake.path);
}

/**
 * Returns a path for each.
 * @param {Library} library
 * @param {Arrival[]} arrivals
 */
export function place(library, arrivals) {
  const loose = arrivals.filter(({ path }) => !path.includes("/"));
  const courses = loose.filter(({ kind }) => kind === "course");
  const companions = loose.filter(({ kind }) => kind === "theme" || kind === "image");

  // What comes with a course stays with it, and does not replace another's file of that name.
  const homes = (courses.length > 0 ? courses : companions).map((file) => homeOf(library, file));
  const shared = homes.find((home) => home !== undefined) ?? "";

  return arrivals.map((arrival) => {
    if (arrival.kind === "cup") {
      return nameOf(arrival.path); // The career looks for cups in no folder.
    }
    if (!loose.includes(arrival)) {
      return arrival.path;
    }
    const follows = companions.includes(arrival) && courses.length > 0;
    const together = companions.includes(arrival) || courses.includes(arrival);
    const home = follows ? undefined : homeOf(library, arrival);
    return (home ?? (together ? shared : "")) + arrival.path;
  });
}
