// Unpacks a zip that anyone may have made.

import { gzipSync, unzipSync } from "fflate";

/** @typedef {import("../game.js").Bytes} Bytes */

/** All of it is held in memory. */
export const LARGEST_ZIP_MIB = 1024;
const MOST_ENTRIES = 60000;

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
 * Returns the files by name, or throws the reason why not.
 * @param {Bytes} zip
 */
export function unzip(zip) {
  /** @type {string[]} */
  const names = [];
  let total = 0;
  const isSmall = () => total <= LARGEST_ZIP_MIB * 2 ** 20 && names.length <= MOST_ENTRIES;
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
      return files;
    }
  } catch {
    // The reason is one of these two.
  }
  throw new Error(
    isSmall()
      ? "is damaged or cut short; copy it again"
      : `is over the browser's limit of ${LARGEST_ZIP_MIB} MiB unpacked`,
  );
}
