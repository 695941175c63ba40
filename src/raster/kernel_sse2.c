/* The layer for SSE2, which every x86-64 processor has: four pixels at a time. */
#include "raster/kernel.h"

#ifdef __x86_64__
#include <emmintrin.h>
#include <string.h>

#define LANES 4
#include "raster/vector_pick.h"

/* SSE2 has no rounding product, so keep one bit more and round that away. */
VECTOR halves take_share(halves values, halves shares)
{
    const halves doubled = (halves)_mm_mulhi_epi16((__m128i)(values << 2), (__m128i)shares);
    return (halves)_mm_srai_epi16((__m128i)(doubled + 1), 1);
}

VECTOR words add_bytes(words first, words second)
{
    return (words)_mm_adds_epu8((__m128i)first, (__m128i)second);
}

VECTOR halves spread_top_half(halves values)
{
    enum { ODD_HALVES = _MM_SHUFFLE(3, 3, 1, 1) };
    return (halves)_mm_shufflehi_epi16(_mm_shufflelo_epi16((__m128i)values, ODD_HALVES),
                                       ODD_HALVES);
}

VECTOR halves spread_bottom_half(halves values)
{
    enum { EVEN_HALVES = _MM_SHUFFLE(2, 2, 0, 0) };
    return (halves)_mm_shufflehi_epi16(_mm_shufflelo_epi16((__m128i)values, EVEN_HALVES),
                                       EVEN_HALVES);
}

VECTOR halves spread_top_byte(words values)
{
    return spread_top_half(((halves)values >> 8) * 0x0101);
}

VECTOR bool all_opaque(words pixels)
{
    const int alpha_bytes = 0x8888;
    const int full_bytes = _mm_movemask_epi8(_mm_cmpeq_epi8((__m128i)pixels, _mm_set1_epi8(-1)));
    return (full_bytes & alpha_bytes) == alpha_bytes;
}

VECTOR floats hold_floats(floats values, float limit)
{
    return _mm_min_ps(_mm_max_ps(values, _mm_setzero_ps()), _mm_set1_ps(limit));
}

/* SSE2 has no least or most of integers, but has them of floats. */
VECTOR integers hold_integers(integers values, int32_t limit)
{
    return (integers)_mm_cvttps_epi32(hold_floats(_mm_cvtepi32_ps((__m128i)values), (float)limit));
}

VECTOR words load_bytes(const uint8_t *bytes)
{
    return (words){bytes[0], bytes[1], bytes[2], bytes[3]};
}

VECTOR void store_bytes(uint8_t *bytes, words values)
{
    const __m128i shorts = _mm_packs_epi32((__m128i)values, (__m128i)values);
    _mm_storeu_si32(bytes, _mm_packus_epi16(shorts, shorts));
}

VECTOR uint16_t load_byte_pair(const uint8_t *bytes)
{
    return (uint16_t)(bytes[0] | bytes[1] << 8);
}

VECTOR neighbours pick_bytes(const uint8_t *bytes, words places)
{
    const halves parts = (halves)places;
    const halves pairs = {load_byte_pair(bytes + parts[1]), load_byte_pair(bytes + parts[3]),
                          load_byte_pair(bytes + parts[5]), load_byte_pair(bytes + parts[7])};
    const halves twice = (halves)_mm_unpacklo_epi16((__m128i)pairs, (__m128i)pairs);
    return (neighbours){(words)(twice & 0xff), (words)(twice >> 8)};
}

VECTOR __m128 load_two_pairs(const uint32_t *first, const uint32_t *second)
{
    return (__m128)_mm_unpacklo_epi64(_mm_loadl_epi64((const void *)first),
                                      _mm_loadl_epi64((const void *)second));
}

VECTOR neighbours pick(const uint32_t *texels, integers offsets, bool narrow)
{
    (void)narrow;
    const __m128 low = load_two_pairs(texels + offsets[0], texels + offsets[1]);
    const __m128 high = load_two_pairs(texels + offsets[2], texels + offsets[3]);
    return (neighbours){(words)_mm_shuffle_ps(low, high, _MM_SHUFFLE(2, 0, 2, 0)),
                        (words)_mm_shuffle_ps(low, high, _MM_SHUFFLE(3, 1, 3, 1))};
}

VECTOR void store_past_cache(words *target, words values)
{
    _mm_stream_si128((__m128i *)target, (__m128i)values);
}

VECTOR void finish_stores(void)
{
    _mm_sfence();
}

#include "raster/vector_kernel.h"

ls_kernel ls_kernel_sse2(void)
{
    return vector_kernel("sse2");
}
#endif
