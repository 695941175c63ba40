// WebGL 2 with no GPU, and how a picture from it is held to the processor's.

import assert from "node:assert/strict";

export const SWIFTSHADER = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];

/**
 * Runs in a page. Measures as tests/gl/likeness.c does, from the context's last picture.
 * `order` says where red, green and blue are in a pixel of the reference.
 */
export function likenessOf(gl, reference, order = [0, 1, 2]) {
  const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
  const painted = new Uint8Array(4 * width * height);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, painted);
  const columns = Math.ceil(width / 4);
  const blocks = new Uint16Array(3 * columns * Math.ceil(height / 4));
  let pixel = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      for (let channel = 0; channel < 3; channel++) {
        const own = painted[4 * ((height - 1 - y) * width + x) + channel];
        const apart = Math.abs(own - reference[4 * (y * width + x) + order[channel]]);
        blocks[3 * ((y >> 2) * columns + (x >> 2)) + channel] += apart;
        pixel = Math.max(pixel, apart);
      }
    }
  }
  const mean = blocks.reduce((sum, block) => sum + block) / (3 * width * height);
  const block = blocks.reduce((most, each) => Math.max(most, each)) / 16;
  return { mean, block, pixel, error: gl.getError() };
}

export function assertAlike(found, name) {
  const { mean, block, pixel, error } = found;
  assert.ok(
    mean <= 1 && block <= 5 && pixel <= 10 && error === 0,
    `${name}: the painters differ: ${JSON.stringify(found)}`,
  );
}
