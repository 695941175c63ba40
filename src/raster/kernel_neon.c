/* The layer for NEON, which every 64-bit ARM processor has: four pixels at a time. */
#include "raster/kernel.h"

#ifdef __aarch64__
#include <arm_neon.h>

#define LANES 4
#include "raster/vector_pick.h"

VECTOR halves take_share(halves values, halves shares)
{
    return (halves)vqrdmulhq_s16((int16x8_t)values, (int16x8_t)shares);
}

VECTOR words add_bytes(words first, words second)
{
    return (words)vqaddq_u8((uint8x16_t)first, (uint8x16_t)second);
}

VECTOR halves spread_top_byte(words values)
{
    const words choices = {0x03030303, 0x07070707, 0x0b0b0b0b, 0x0f0f0f0f};
    return (halves)vqtbl1q_u8((uint8x16_t)values, (uint8x16_t)choices);
}

VECTOR halves spread_top_half(halves values)
{
    return (halves)vtrn2q_u16((uint16x8_t)values, (uint16x8_t)values);
}

VECTOR halves spread_bottom_half(halves values)
{
    return (halves)vtrn1q_u16((uint16x8_t)values, (uint16x8_t)values);
}

VECTOR bool all_opaque(words pixels)
{
    return vminvq_u32((uint32x4_t)pixels) >= LS_ALPHA_MASK;
}

VECTOR floats hold_floats(floats values, float limit)
{
    return (floats)vminq_f32(vmaxq_f32((float32x4_t)values, vdupq_n_f32(0)), vdupq_n_f32(limit));
}

VECTOR integers hold_integers(integers values, int32_t limit)
{
    return (integers)vminq_s32(vmaxq_s32((int32x4_t)values, vdupq_n_s32(0)), vdupq_n_s32(limit));
}

VECTOR words load_bytes(const uint8_t *bytes)
{
    return (words){bytes[0], bytes[1], bytes[2], bytes[3]};
}

VECTOR void store_bytes(uint8_t *bytes, words values)
{
    const uint16x4_t shorts = vmovn_u32((uint32x4_t)values);
    const uint8x8_t narrowed = vmovn_u16(vcombine_u16(shorts, shorts));
    memcpy(bytes, &narrowed, LANES);
}

VECTOR neighbours pick_bytes(const uint8_t *bytes, words places)
{
    const uint8x16_t order = (uint8x16_t)order_of_bytes(places);
    return (neighbours){(words)vqtbl1q_u8(vld1q_u8(bytes), order),
                        (words)vqtbl1q_u8(vld1q_u8(bytes + 1), order)};
}

VECTOR neighbours pick(const uint32_t *texels, integers offsets, bool narrow)
{
    const uint8x16_t left = (uint8x16_t)((words)offsets * 0x04040404 + 0x03020100);
    const uint8x16_t right = left + 4;
    const uint8x16_t low = (uint8x16_t)vld1q_u32(texels);
    if (narrow) {
        return (neighbours){(words)vqtbl1q_u8(low, left), (words)vqtbl1q_u8(low, right)};
    }
    const uint8x16x2_t both = {{low, (uint8x16_t)vld1q_u32(texels + LANES)}};
    return (neighbours){(words)vqtbl2q_u8(both, left), (words)vqtbl2q_u8(both, right)};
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

ls_kernel ls_kernel_neon(void)
{
    return vector_kernel("neon");
}
#endif
