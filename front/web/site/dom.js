/**
 * Finds an element of index.html.
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) {
    throw new Error(`the page has no ${kind.name} "${id}"`);
  }
  return found;
}

/** @param {unknown} error */
export function reasonOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Has the browser save a file, as a download.
 * @param {string} name
 * @param {BlobPart} content
 */
export function saveAs(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();

  // A phone asks first, and reads the file only after the answer.
  const patienceMs = 5 * 60 * 1000;
  setTimeout(() => URL.revokeObjectURL(href), patienceMs);
}

/**
 * Throws the reason that a call failed with, if it did.
 * @param {string | undefined} problem
 */
export function insist(problem) {
  if (problem !== undefined) {
    throw new Error(problem);
  }
}
