// Finds the bytes of the WebAssembly that site/loading/compile.js may rewrite.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

/** The names and the kind of the imported memory. Its flags come next. */
const MEMORY_IMPORT = "\x03env\x06memory\x02";

/**
 * @param {string} wasm
 * @returns {import("./site/loading/compile.js").Places}
 */
export function placesIn(wasm) {
  // Only a disassembler can tell an instruction from a constant with the same bytes.
  const options = { encoding: /** @type {const} */ ("latin1"), maxBuffer: Infinity };
  const listing = execFileSync("wasm-objdump", ["--disassemble", wasm], options);
  const lines = listing.matchAll(/^ (\w+): fd 82 01 +\| +i16x8\.q15mulr_sat_s$/gm);
  return {
    relaxable: Array.from(lines, ([, place]) => parseInt(place, 16)),
    memoryFlags: readFileSync(wasm).indexOf(MEMORY_IMPORT) + MEMORY_IMPORT.length,
  };
}
