// What one build of the site is made of. Its page carries the list, so two builds cannot mix.

/**
 * A gzipped file, named by its content.
 * @typedef {object} Asset
 * @property {string} name
 * @property {string} path
 * @property {number} bytes
 * @property {string} integrity Its SHA-256, as `fetch` takes it.
 */

/**
 * @typedef {object} Build
 * @property {string} id
 * @property {Asset[]} first The script, the WebAssembly and the first pack: enough to play.
 * @property {Asset[]} later The other packs, in the order that a player needs them.
 * @property {Asset} extras A list of the catalogues and pages of glyphs, which lie beside it.
 * @property {Record<string, Asset>} words The page's own messages, by language. These do too.
 * @property {Asset} encoder And so does the script that writes a film.
 * @property {import("./compile.js").Places} places In the WebAssembly.
 */

/**
 * Throws if the page is not ours, or not whole.
 * @param {Document} page
 * @returns {Build}
 */
export function buildOf(page) {
  return JSON.parse(page.getElementById("build")?.textContent ?? "");
}
