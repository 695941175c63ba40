// One download serves every browser, as the page rewrites a few of its bytes to suit.

/**
 * @typedef {object} Places
 * @property {number[]} relaxable Of each i16x8.q15mulr_sat_s.
 * @property {number} memoryFlags
 */

/** @typedef {{ module: WebAssembly.Module, memory: WebAssembly.Memory }} Program */

const RELAXED_Q15MULR = [0xfd, 0x91, 0x02];
const SHARED_FLAG = 2;

/** In pages of 64 KiB. A browser sets aside addresses for all that a shared memory may grow to. */
const OWN_MEMORY = { initial: 128, maximum: 65536 };
const SHARED_MEMORY = { initial: 128, maximum: 32768, shared: true };

/**
 * The painter's rounding multiplication must saturate in plain SIMD, which takes five instructions
 * on x86 instead of one. The relaxed form differs only for -32768 squared, which the painter never
 * asks for, and its opcode is just as long. So it is written over the plain one.
 * @param {import("../game.js").Bytes} code
 * @param {number[]} places
 */
export function relaxed(code, places) {
  const copy = Uint8Array.from(code);
  places.forEach((place) => copy.set(RELAXED_Q15MULR, place));
  return copy;
}

/**
 * A memory for workers, if the page may have them. Phones and tablets go without: they have a
 * graphics card, and few addresses to spare.
 */
function sharedMemory() {
  const wanted =
    crossOriginIsolated &&
    "SharedArrayBuffer" in window &&
    navigator.hardwareConcurrency > 1 &&
    !matchMedia("(pointer: coarse)").matches;
  try {
    return wanted ? new WebAssembly.Memory(SHARED_MEMORY) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {import("../game.js").Bytes} code It is changed.
 * @param {Places} places
 * @returns {Promise<Program>}
 */
export async function compile(code, { relaxable, memoryFlags }) {
  const shared = sharedMemory();
  if (shared === undefined) {
    code[memoryFlags] &= ~SHARED_FLAG;
  }
  const module = await WebAssembly.compile(relaxed(code, relaxable)).catch(() =>
    WebAssembly.compile(code),
  );
  return { module, memory: shared ?? new WebAssembly.Memory(OWN_MEMORY) };
}
