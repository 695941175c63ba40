/* The layer for AVX2: eight pixels at a time. */
#include "raster/kernel.h"

#ifdef __x86_64__
#include <immintrin.h>
#include <string.h>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2"))), apply_to = function)
#else
#pragma GCC target("avx2")
#endif

#define LANES 8
#include "raster/vector_types.h"

VECTOR halves take_share(halves values, halves shares)
{
    return (halves)_mm256_mulhrs_epi16((__m256i)values, (__m256i)shares);
}

VECTOR words add_bytes(words first, words second)
{
    return (words)_mm256_adds_epu8((__m256i)first, (__m256i)second);
}

/* `choice` numbers the bytes that the first word takes; the other words do likewise. */
VECTOR halves shuffle_bytes(__m256i values, int choice)
{
    const __m128i choices =
        _mm_setr_epi32(choice, choice + 0x04040404, choice + 0x08080808, choice + 0x0c0c0c0c);
    return (halves)_mm256_shuffle_epi8(values, _mm256_broadcastsi128_si256(choices));
}

VECTOR halves spread_top_byte(words values)
{
    return shuffle_bytes((__m256i)values, 0x03030303);
}

VECTOR halves spread_top_half(halves values)
{
    return shuffle_bytes((__m256i)values, 0x03020302);
}

VECTOR floats hold_floats(floats values, float limit)
{
    return _mm256_min_ps(_mm256_max_ps(values, _mm256_setzero_ps()), _mm256_set1_ps(limit));
}

VECTOR integers hold_integers(integers values, int32_t limit)
{
    const __m256i raised = _mm256_max_epi32((__m256i)values, _mm256_setzero_si256());
    return (integers)_mm256_min_epi32(raised, _mm256_set1_epi32(limit));
}

VECTOR bool all_opaque(words pixels)
{
    return _mm256_testc_si256((__m256i)pixels, _mm256_set1_epi32((int)LS_ALPHA_MASK));
}

VECTOR words load_bytes(const uint8_t *bytes)
{
    return (words)_mm256_cvtepu8_epi32(_mm_loadl_epi64((const void *)bytes));
}

VECTOR words look_up(const uint32_t *texels, integers offsets, bool narrow)
{
    const __m256i low =
        _mm256_permutevar8x32_epi32(_mm256_loadu_si256((const void *)texels), (__m256i)offsets);
    if (narrow) {
        return (words)low;
    }
    const __m256i high = _mm256_permutevar8x32_epi32(
        _mm256_loadu_si256((const void *)(texels + LANES)), (__m256i)offsets);
    return (words)_mm256_blendv_ps((__m256)low, (__m256)high, (__m256)(offsets << 28));
}

VECTOR neighbours pick(const uint32_t *texels, integers offsets, bool narrow)
{
    return (neighbours){look_up(texels, offsets, narrow), look_up(texels, offsets + 1, narrow)};
}

VECTOR void store_past_cache(words *target, words values)
{
    _mm256_stream_si256((__m256i *)target, (__m256i)values);
}

VECTOR void finish_stores(void)
{
    _mm_sfence();
}

#include "raster/vector_kernel.h"

ls_kernel ls_kernel_avx2(void)
{
    return vector_kernel("avx2");
}

#ifdef __clang__
#pragma clang attribute pop
#endif
#endif
