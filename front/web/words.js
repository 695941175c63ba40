// Takes the page's own messages out of a language's catalogue, for site/words.js.

import { execFileSync } from "node:child_process";

/** Places in the header of what msgfmt writes. */
const COUNT_AT = 8;
const MESSAGES_AT = 12;
const TRANSLATIONS_AT = 16;

/**
 * @param {string} file A .po file.
 * @returns {import("./site/words.js").Words}
 */
export function wordsIn(file) {
  const places = ["-N", "front/web/site/*", "-N", "front/web/site/*/*"];
  const input = execFileSync("msggrep", ["--force-po", ...places, file]);
  const bytes = execFileSync("msgfmt", ["--endianness=little", "-o", "-", "-"], { input });

  /** @type {(table: number, index: number) => string[]} */
  const textsOf = (table, index) => {
    const entry = bytes.readUInt32LE(table) + 8 * index;
    const start = bytes.readUInt32LE(entry + 4);
    return bytes.toString("utf8", start, start + bytes.readUInt32LE(entry)).split("\0");
  };
  const [[, [header]], ...entries] = Array.from(
    { length: bytes.readUInt32LE(COUNT_AT) },
    (_, index) =>
      /** @type {const} */ ([textsOf(MESSAGES_AT, index)[0], textsOf(TRANSLATIONS_AT, index)]),
  );

  // The rule of plurals is arithmetic on n, which reads the same in JavaScript as in C.
  const rule = header.match(/ plural=([n\d %<>=!&|?:()]+);/)?.[1];
  if (rule === undefined) {
    throw new Error(`${file} has no rule of plurals`);
  }
  const formFor = new Function("n", `return Number(${rule})`);
  return {
    messages: Object.fromEntries(entries),
    forms: Array.from({ length: 200 }, (_, count) => formFor(count)),
  };
}
