/* The layer for WebAssembly SIMD. Its registers hold four pixels, but a vector here is two of
 * them: a browser spends so much on each turn of a loop that fewer turns are quicker. */
#include "raster/kernel.h"

#ifdef __wasm_simd128__
#include <wasm_simd128.h>

#define LANES 8
#include "raster/vector_pick.h"

VECTOR v128_t low(words values)
{
    return (v128_t)__builtin_shufflevector(values, values, 0, 1, 2, 3);
}

VECTOR v128_t high(words values)
{
    return (v128_t)__builtin_shufflevector(values, values, 4, 5, 6, 7);
}

VECTOR words both(v128_t first, v128_t second)
{
    return (words)__builtin_shufflevector(first, second, 0, 1, 2, 3, 4, 5, 6, 7);
}

#define ON_BOTH(operation, first, second)                                                          \
    both(operation(low((words)(first)), low((words)(second))),                                     \
         operation(high((words)(first)), high((words)(second))))

VECTOR halves take_share(halves values, halves shares)
{
    return (halves)ON_BOTH(wasm_i16x8_q15mulr_sat, values, shares);
}

VECTOR words add_bytes(words first, words second)
{
    return ON_BOTH(wasm_u8x16_add_sat, first, second);
}

/* A browser builds a shuffle's constant anew each time, but keeps a swizzle's in a register. */
VECTOR halves swizzle_both(words values, v128_t order)
{
    return (halves)both(wasm_i8x16_swizzle(low(values), order),
                        wasm_i8x16_swizzle(high(values), order));
}

VECTOR halves spread_top_byte(words values)
{
    return swizzle_both(values,
                        wasm_i8x16_const(3, 3, 3, 3, 7, 7, 7, 7, 11, 11, 11, 11, 15, 15, 15, 15));
}

VECTOR halves spread_top_half(halves values)
{
    return swizzle_both((words)values,
                        wasm_i8x16_const(2, 3, 2, 3, 6, 7, 6, 7, 10, 11, 10, 11, 14, 15, 14, 15));
}

VECTOR halves spread_bottom_half(halves values)
{
    return swizzle_both((words)values,
                        wasm_i8x16_const(0, 1, 0, 1, 4, 5, 4, 5, 8, 9, 8, 9, 12, 13, 12, 13));
}

VECTOR bool all_opaque(words pixels)
{
    return !wasm_v128_any_true(~(low(pixels) & high(pixels)) & wasm_u32x4_splat(LS_ALPHA_MASK));
}

VECTOR floats hold_floats(floats values, float limit)
{
    const words raised = ON_BOTH(wasm_f32x4_pmax, values, (floats){0});
    return (floats)ON_BOTH(wasm_f32x4_pmin, raised, (floats){0} + limit);
}

VECTOR integers hold_integers(integers values, int32_t limit)
{
    const words raised = ON_BOTH(wasm_i32x4_max, values, (integers){0});
    return (integers)ON_BOTH(wasm_i32x4_min, raised, (integers){0} + limit);
}

VECTOR words load_bytes(const uint8_t *bytes)
{
    const v128_t widened = wasm_u16x8_load8x8(bytes);
    return both(wasm_u32x4_extend_low_u16x8(widened), wasm_u32x4_extend_high_u16x8(widened));
}

VECTOR void store_bytes(uint8_t *bytes, words values)
{
    const v128_t shorts = wasm_i16x8_narrow_i32x4(low(values), high(values));
    wasm_v128_store64_lane(bytes, wasm_u8x16_narrow_i16x8(shorts, shorts), 0);
}

VECTOR words look_up_bytes(const uint8_t *bytes, words order)
{
    const v128_t window = wasm_v128_load(bytes);
    return both(wasm_i8x16_swizzle(window, low(order)), wasm_i8x16_swizzle(window, high(order)));
}

VECTOR neighbours pick_bytes(const uint8_t *bytes, words places)
{
    const words order = order_of_bytes(places);
    return (neighbours){look_up_bytes(bytes, order), look_up_bytes(bytes + 1, order)};
}

VECTOR v128_t load_two_pairs(const uint32_t *texels, int first, int second)
{
    return wasm_v128_load64_lane(texels + second, wasm_v128_load64_zero(texels + first), 1);
}

/* Loads of pairs, since a swizzle by changing offsets is slow where the browser runs on x86. */
VECTOR neighbours pick(const uint32_t *texels, integers offsets, bool narrow)
{
    (void)narrow;
    const v128_t pairs[] = {load_two_pairs(texels, offsets[0], offsets[1]),
                            load_two_pairs(texels, offsets[2], offsets[3]),
                            load_two_pairs(texels, offsets[4], offsets[5]),
                            load_two_pairs(texels, offsets[6], offsets[7])};
    return (neighbours){both(wasm_i32x4_shuffle(pairs[0], pairs[1], 0, 2, 4, 6),
                             wasm_i32x4_shuffle(pairs[2], pairs[3], 0, 2, 4, 6)),
                        both(wasm_i32x4_shuffle(pairs[0], pairs[1], 1, 3, 5, 7),
                             wasm_i32x4_shuffle(pairs[2], pairs[3], 1, 3, 5, 7))};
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
