/* The layer for AVX-512: sixteen pixels at a time. */
#include "raster/kernel.h"

#ifdef __x86_64__
#include <immintrin.h>
#include <string.h>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx512f,avx512bw"))), apply_to = function)
#else
#pragma GCC target("avx512f,avx512bw")
#endif

#define LANES 16
#include "raster/vector_pick.h"

VECTOR halves take_share(halves values, halves shares)
{
    return (halves)_mm512_mulhrs_epi16((__m512i)values, (__m512i)shares);
}

VECTOR words add_bytes(words first, words second)
{
    return (words)_mm512_adds_epu8((__m512i)first, (__m512i)second);
}

/* `choice` numbers the bytes that the first word takes; the other words do likewise. */
VECTOR halves shuffle_bytes(__m512i values, int choice)
{
    const __m128i choices =
        _mm_setr_epi32(choice, choice + 0x04040404, choice + 0x08080808, choice + 0x0c0c0c0c);
    return (halves)_mm512_shuffle_epi8(values, _mm512_broadcast_i32x4(choices));
}

VECTOR halves spread_top_byte(words values)
{
    return shuffle_bytes((__m512i)values, 0x03030303);
}

VECTOR halves spread_top_half(halves values)
{
    return shuffle_bytes((__m512i)values, 0x03020302);
}

VECTOR halves spread_bottom_half(halves values)
{
    return shuffle_bytes((__m512i)values, 0x01000100);
}

VECTOR floats hold_floats(floats values, float limit)
{
    return _mm512_min_ps(_mm512_max_ps(values, _mm512_setzero_ps()), _mm512_set1_ps(limit));
}

VECTOR integers hold_integers(integers values, int32_t limit)
{
    const __m512i raised = _mm512_max_epi32((__m512i)values, _mm512_setzero_si512());
    return (integers)_mm512_min_epi32(raised, _mm512_set1_epi32(limit));
}

VECTOR bool all_opaque(words pixels)
{
    return !_mm512_cmplt_epu32_mask((__m512i)pixels, _mm512_set1_epi32((int)LS_ALPHA_MASK));
}

VECTOR words load_bytes(const uint8_t *bytes)
{
    return (words)_mm512_cvtepu8_epi32(_mm_loadu_si128((const void *)bytes));
}

VECTOR void store_bytes(uint8_t *bytes, words values)
{
    _mm_storeu_si128((void *)bytes, _mm512_cvtepi32_epi8((__m512i)values));
}

VECTOR words look_up_bytes(const uint8_t *bytes, halves order)
{
    const __m512i window = _mm512_cvtepu8_epi16(_mm256_loadu_si256((const void *)bytes));
    return (words)_mm512_permutexvar_epi16((__m512i)order, window);
}

VECTOR neighbours pick_bytes(const uint8_t *bytes, words places)
{
    const halves order = spread_top_half((halves)places);
    return (neighbours){look_up_bytes(bytes, order), look_up_bytes(bytes + 1, order)};
}

VECTOR neighbours pick(const uint32_t *texels, integers offsets, bool narrow)
{
    const __m512i low = _mm512_loadu_si512(texels);
    const __m512i high = narrow ? low : _mm512_loadu_si512(texels + LANES);
    return (neighbours){(words)_mm512_permutex2var_epi32(low, (__m512i)offsets, high),
                        (words)_mm512_permutex2var_epi32(low, (__m512i)(offsets + 1), high)};
}

VECTOR void store_past_cache(words *target, words values)
{
    _mm512_stream_si512((__m512i *)target, (__m512i)values);
}

VECTOR void finish_stores(void)
{
    _mm_sfence();
}

#include "raster/vector_kernel.h"

ls_kernel ls_kernel_avx512(void)
{
    return vector_kernel("avx512");
}

#ifdef __clang__
#pragma clang attribute pop
#endif
#endif
