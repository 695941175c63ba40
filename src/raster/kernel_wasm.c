/* The layer for WebAssembly SIMD: four pixels at a time. */
#include "raster/kernel.h"

#ifdef __wasm_simd128__
#include <wasm_simd128.h>

#define LANES 4
#include "raster/vector_types.h"

VECTOR halves take_share(halves values, halves shares)
{
    return (halves)wasm_i16x8_q15mulr_sat((v128_t)values, (v128_t)shares);
}

VECTOR words add_bytes(words first, words second)
{
    return (words)wasm_u8x16_add_sat((v128_t)first, (v128_t)second);
}

VECTOR halves spread_top_byte(words values)
{
    const halves odd_bytes = (halves)values >> 8;
    return spread_top_half(odd_bytes << 8 | odd_bytes);
}

VECTOR halves spread_top_half(halves values)
{
    return (halves)wasm_i16x8_shuffle(values, values, 1, 1, 3, 3, 5, 5, 7, 7);
}

VECTOR bool all_opaque(words pixels)
{
    return !wasm_v128_any_true((v128_t)(~pixels & LS_ALPHA_MASK));
}

VECTOR floats hold_floats(floats values, float limit)
{
    const v128_t raised = wasm_f32x4_pmax((v128_t)values, wasm_f32x4_splat(0));
    return (floats)wasm_f32x4_pmin(raised, wasm_f32x4_splat(limit));
}

VECTOR integers hold_integers(integers values, int32_t limit)
{
    const v128_t raised = wasm_i32x4_max((v128_t)values, wasm_i32x4_splat(0));
    return (integers)wasm_i32x4_min(raised, wasm_i32x4_splat(limit));
}

VECTOR words load_bytes(const uint8_t *bytes)
{
    return (words)wasm_u32x4_extend_low_u16x8(
        wasm_u16x8_extend_low_u8x16(wasm_v128_load32_zero(bytes)));
}

/* Loads of pairs, since a swizzle by changing offsets is slow where the browser runs on x86. */
VECTOR neighbours pick(const uint32_t *texels, integers offsets, bool narrow)
{
    (void)narrow;
    const v128_t low =
        wasm_v128_load64_lane(texels + offsets[1], wasm_v128_load64_zero(texels + offsets[0]), 1);
    const v128_t high =
        wasm_v128_load64_lane(texels + offsets[3], wasm_v128_load64_zero(texels + offsets[2]), 1);
    return (neighbours){(words)wasm_i32x4_shuffle(low, high, 0, 2, 4, 6),
                        (words)wasm_i32x4_shuffle(low, high, 1, 3, 5, 7)};
}

VECTOR void store_past_cache(words *target, words values)
{
    *target = values;
}

VECTOR void finish_stores(void)
{
    /* They were ordinary stores. */
}

#include "raster/vector_kernel.h"

ls_kernel ls_kernel_wasm(void)
{
    return vector_kernel("wasm");
}
#endif
