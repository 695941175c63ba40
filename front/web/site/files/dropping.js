// Files and links that the player drops, picks or pastes. Nothing leaves the browser.

import { element } from "../dom.js";
import { say } from "../words.js";

/** @typedef {{ path: string, file: Blob }} Found */

const MOST_FILES = 1000;

/**
 * Adds a dropped file to `files`, or all that is in a dropped folder.
 * @param {FileSystemEntry} entry
 * @param {Found[]} files
 */
async function gather(entry, files) {
  if (files.length >= MOST_FILES) {
    throw new Error(say("it holds more than %s files", MOST_FILES));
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

/** @param {DataTransferItemList} items */
async function gatherDropped(items) {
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
  return files;
}

/**
 * A browser allows this only just after a press.
 * @param {string} accept An ending, or nothing: a phone greys out the endings that it does not know.
 */
export function pickFiles(accept) {
  Object.assign(element("picker", HTMLInputElement), { accept }).showPicker();
}

/**
 * @param {(files: Promise<Found[]> | Found[]) => void} open
 * @param {(text: string) => void} openLink
 */
export function listenForFiles(open, openLink) {
  const picker = element("picker", HTMLInputElement);
  picker.addEventListener("change", () => {
    const files = [...(picker.files ?? [])].map((file) => ({ path: file.name, file }));
    picker.value = ""; // So that the same file can be picked again after an edit.
    if (files.length > 0) {
      open(files);
    }
  });

  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.some((type) => type === "Files" || type === "text/plain")) {
      event.preventDefault();
      document.body.classList.add("dropping");
    }
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    event.preventDefault();
    document.body.classList.remove("dropping");
    if (event.dataTransfer?.types.includes("Files")) {
      open(gatherDropped(event.dataTransfer.items));
    } else if (event.dataTransfer?.types.includes("text/plain")) {
      openLink(event.dataTransfer.getData("text/plain"));
    }
  });

  // A field takes what is pasted into it as typing, and the workshop pastes its own pieces.
  addEventListener("paste", ({ target, clipboardData }) => {
    const editing = /^(editor|details)$/.test(document.body.dataset.screen ?? "");
    if (target instanceof HTMLInputElement || editing || clipboardData === null) {
      return;
    }
    if (clipboardData.files.length > 0) {
      open([...clipboardData.files].map((file) => ({ path: file.name, file })));
    } else {
      openLink(clipboardData.getData("text/plain"));
    }
  });
}
