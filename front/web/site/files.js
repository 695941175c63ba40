// Courses, replays and music that the player drops or picks. Nothing leaves the browser.

import { element, reasonOf } from "./dom.js";
import { FileKind } from "./game.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {{ path: string, file: File }} Found */

const LARGEST_FILE_MIB = 80;
const MOST_FILES = 1000;

/** Notepad adds ".txt" to what it saves. */
const COURSE = /\.course(\.txt)?$/i;
const BESIDE_COURSE = /\.(theme|theme\.txt|png)$/i;
const MUSIC = /\.(ogg|song)$/i;
const REPLAY = /\.replay$/i;

/**
 * The themes and images opened so far, so that one can be changed without the others.
 * @type {Map<string, import("./game.js").Bytes>}
 */
const opened = new Map();

/** @type {{ path: string, bytes: import("./game.js").Bytes }[]} */
let lastCourses = [];

/**
 * A name matches in any letter case, and with its accents stored in either way.
 * @param {string} path
 */
function keyOf(path) {
  return path.normalize().toLowerCase();
}

/** @param {string} path */
export function readOpened(path) {
  return opened.get(keyOf(path));
}

/**
 * @param {Game} game
 * @param {Found[]} files
 */
async function readAll(game, files) {
  const read = [];
  for (const { path, file } of files) {
    try {
      if (file.size > LARGEST_FILE_MIB * 2 ** 20) {
        throw new Error(`it is over the limit of ${LARGEST_FILE_MIB} MiB`);
      }
      read.push({ path, bytes: new Uint8Array(await file.arrayBuffer()) });
    } catch (error) {
      game.warn(`${path}: cannot be read: ${reasonOf(error)}`);
    }
  }
  return read;
}

/**
 * @param {Game} game
 * @param {Found[]} files
 */
async function openAll(game, files) {
  const read = await readAll(game, files);
  const courses = read.filter(({ path }) => COURSE.test(path));
  const besides = read.filter(({ path }) => BESIDE_COURSE.test(path));
  for (const { path, bytes } of besides) {
    opened.set(keyOf(path), bytes);
  }
  if (courses.length > 0 || besides.length > 0) {
    lastCourses = courses.length > 0 ? courses : lastCourses;
    for (const { path, bytes } of lastCourses) {
      game.open(FileKind.course, path, bytes);
    }
    if (lastCourses.length === 0) {
      game.warn(`${besides[0].path}: now open the course that uses it`);
    }
  }

  // A lone file of any other name may be a replay. Among several it is more likely clutter.
  for (const { path, bytes } of read) {
    const other = !COURSE.test(path) && !BESIDE_COURSE.test(path);
    if (MUSIC.test(path)) {
      game.open(FileKind.music, path.slice(path.lastIndexOf("/") + 1), bytes);
    } else if (REPLAY.test(path) || (other && courses.length + besides.length === 0)) {
      game.open(FileKind.replay, path, bytes);
    }
  }
}

/**
 * Adds a dropped file to `files`, or all that is in a dropped folder.
 * @param {FileSystemEntry} entry
 * @param {Found[]} files
 */
async function gather(entry, files) {
  if (files.length >= MOST_FILES) {
    throw new Error(`it holds more than ${MOST_FILES} files`);
  }
  if (entry.isFile) {
    const fileEntry = /** @type {FileSystemFileEntry} */ (entry);
    const file = await new Promise((resolve, reject) => fileEntry.file(resolve, reject));
    files.push({ path: entry.fullPath.slice(1), file });
    return;
  }
  // A folder is listed in batches, until one is empty.
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {FileSystemEntry[]} */
  let batch;
  do {
    batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    for (const child of batch.filter(({ name }) => !name.startsWith("."))) {
      await gather(child, files);
    }
  } while (batch.length > 0);
}

/**
 * @param {Game} game
 * @param {DataTransferItemList} items
 */
async function openDropped(game, items) {
  // The items are gone after the first wait.
  const dropped = [...items].map((item) => ({
    entry: item.webkitGetAsEntry(),
    file: item.getAsFile(),
  }));
  /** @type {Found[]} */
  const files = [];
  for (const { entry, file } of dropped) {
    if (entry?.isDirectory) {
      await gather(entry, files);
    } else if (file !== null) {
      files.push({ path: file.name, file });
    }
  }
  await openAll(game, files);
}

/** @param {Game} game */
export function listenForFiles(game) {
  /** @param {unknown} error */
  const report = (error) => game.warn(`That cannot be opened: ${reasonOf(error)}`);

  const picker = element("picker", HTMLInputElement);
  element("open", HTMLButtonElement).addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    const files = [...(picker.files ?? [])].map((file) => ({ path: file.name, file }));
    picker.value = ""; // So that the same file can be picked again after an edit.
    openAll(game, files).catch(report);
  });

  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) {
      event.preventDefault();
      document.body.classList.add("dropping");
    }
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    event.preventDefault();
    document.body.classList.remove("dropping");
    if (event.dataTransfer !== null) {
      openDropped(game, event.dataTransfer.items).catch(report);
    }
  });
}
