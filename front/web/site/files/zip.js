// Unpacks a zip that anyone may have made, and packs a bundle.

import { mark, say } from "../words.js";

import { gzipSync, unzipSync, zipSync } from "fflate";

/** @typedef {import("../game.js").Bytes} Bytes */

/** @typedef {{ mebibytes: number, entries: number, refusal: string }} Limits */

/** @type {Limits} All of it is held in memory. */
export const BACKUP_LIMITS = {
  mebibytes: 1024,
  entries: 60000,
  refusal: mark("is over the browser's limit of 1024 MiB unpacked"),
};

/** @type {Limits} As in src/share/bundle.h. */
export const BUNDLE_LIMITS = {
  mebibytes: 64,
  entries: 1000,
  refusal: mark("it is too large: a bundle may unpack to 64 MiB, in 1000 files"),
};

/** Where the fields are in the zip's last record, and in each entry of its directory. */
const END = { mark: 0x06054b50, directory: 16, size: 22 };
const ENTRY = { checksum: 16, lengths: [28, 30, 32], size: 46 };
const GZIP_TRAILER_BYTES = 8;

/** @param {Uint8Array} bytes */
const viewOf = (bytes) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/**
 * fflate neither checks a zip's checksums nor tells them.
 * @param {Bytes} zip
 * @param {number} count
 */
function statedChecksums(zip, count) {
  const view = viewOf(zip);
  let end = zip.length - END.size;
  while (view.getUint32(end, true) !== END.mark) {
    end--;
  }
  let next = view.getUint32(end + END.directory, true);
  return Array.from({ length: count }, () => {
    const entry = next;
    next += ENTRY.lengths.reduce((sum, at) => sum + view.getUint16(entry + at, true), ENTRY.size);
    return view.getUint32(entry + ENTRY.checksum, true);
  });
}

/** @param {Uint8Array} bytes */
function checksumOf(bytes) {
  return viewOf(gzipSync(bytes, { level: 0 }).subarray(-GZIP_TRAILER_BYTES)).getUint32(0, true);
}

/**
 * macOS writes names in UTF-8 and does not say so, which fflate then reads as Latin-1.
 * @param {string} name
 */
function mendName(name) {
  const codes = [...name].map((letter) => letter.charCodeAt(0));
  const mended = new TextDecoder().decode(Uint8Array.from(codes));
  return codes.some((code) => code > 0xff) || mended.includes("\ufffd") ? name : mended;
}

/**
 * False also if it is damaged.
 * @param {Bytes} zip
 * @param {string} wanted
 */
export function zipHolds(zip, wanted) {
  let holds = false;
  try {
    unzipSync(zip, {
      filter({ name }) {
        holds ||= name === wanted;
        return false;
      },
    });
  } catch {
    // Unpacking it will say why.
  }
  return holds;
}

/** @param {Bytes} pack Each record is a line "SIZE NAME", and then that many bytes. */
export function zipPack(pack) {
  /** @type {Map<string, Bytes>} */
  const files = new Map();
  for (let at = 0; at < pack.length;) {
    const start = pack.indexOf("\n".charCodeAt(0), at) + 1;
    const line = new TextDecoder().decode(pack.subarray(at, start - 1));
    at = start + parseInt(line, 10);
    files.set(line.slice(line.indexOf(" ") + 1), pack.subarray(start, at));
  }
  return /** @type {Bytes} */ (zipSync(Object.fromEntries(files)));
}

/**
 * Returns the files by name, or throws the reason why not.
 * @param {Bytes} zip
 * @param {Limits} limits
 * @returns {Record<string, Bytes>}
 */
export function unzip(zip, { mebibytes, entries, refusal }) {
  /** @type {string[]} */
  const names = [];
  let total = 0;
  const isSmall = () => total <= mebibytes * 2 ** 20 && names.length <= entries;
  try {
    unzipSync(zip, {
      filter({ name, size, originalSize }) {
        names.push(name);
        total += Math.max(size, originalSize);
        if (!isSmall()) {
          throw new RangeError();
        }
        return false;
      },
    });
    const files = /** @type {Record<string, Bytes>} */ (unzipSync(zip));
    const stated = statedChecksums(zip, names.length);
    if (names.every((name, at) => !name.includes("\0") && checksumOf(files[name]) === stated[at])) {
      return Object.fromEntries(names.map((name) => [mendName(name), files[name]]));
    }
  } catch {
    // The reason is one of these two.
  }
  throw new Error(isSmall() ? say("is damaged or cut short; copy it again") : refusal);
}
