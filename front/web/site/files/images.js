// The player's PNGs are decoded by the browser, which is built to meet a stranger's files.
//
// Its decoder makes its caller wait and the game cannot, so an image is decoded when it is opened.
// The pixels are kept deflated.

import { say } from "../words.js";

import { deflateSync, inflateSync } from "fflate";

/** @typedef {import("../game.js").Bytes} Bytes */
/** @typedef {{ width: number, height: number, deflated: Bytes }} Picture */

/** The game refuses a larger one by its header, and says so. */
const LONGEST_SIDE = 4096;

const PNG_START = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
const SIDE_BYTES = 4;

/** @param {Bytes} png */
function isSmallPng(png) {
  const sides = [PNG_START.length, PNG_START.length + SIDE_BYTES];
  const view = new DataView(png.buffer, png.byteOffset, png.length);
  return (
    String.fromCharCode(...png.subarray(0, PNG_START.length)) === PNG_START &&
    sides.every((at) => at + SIDE_BYTES <= png.length && view.getUint32(at) <= LONGEST_SIDE)
  );
}

/**
 * Resolves to nothing if the file is damaged or too large.
 * @param {Bytes} png
 * @returns {Promise<Picture | undefined>}
 */
export async function decodeImage(png) {
  if (!isSmallPng(png)) {
    return undefined;
  }
  const file = new Blob([png], { type: "image/png" });
  const asWritten = /** @type {const} */ ({
    premultiplyAlpha: "none",
    colorSpaceConversion: "none",
  });
  const bitmap = await createImageBitmap(file, asWritten).catch(() => undefined);
  if (bitmap === undefined) {
    return undefined;
  }
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext("2d");
  if (context === null) {
    throw new Error(say("there is not enough memory"));
  }
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  const rgba = new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
  return { width, height, deflated: /** @type {Bytes} */ (deflateSync(rgba, { level: 1 })) };
}

/** @param {Picture} picture */
export function pixelsOf({ width, height, deflated }) {
  return { width, height, rgba: /** @type {Bytes} */ (inflateSync(deflated)) };
}
