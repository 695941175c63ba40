// One download serves browsers with relaxed SIMD and those without.
//
// The painter's rounding multiplication must saturate in plain SIMD, which takes five instructions
// on x86 instead of one. The relaxed form differs only for -32768 squared, which the painter never
// asks for, and its opcode is just as long. So it is written over the plain one.

const RELAXED_Q15MULR = [0xfd, 0x91, 0x02];

/**
 * @param {import("../game.js").Bytes} code
 * @param {number[]} places Of each i16x8.q15mulr_sat_s.
 */
export function compile(code, places) {
  const relaxed = code.slice();
  places.forEach((place) => relaxed.set(RELAXED_Q15MULR, place));
  return WebAssembly.compile(relaxed).catch(() => WebAssembly.compile(code));
}
