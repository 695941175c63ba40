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
#include "raster/vector_pixel.h"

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

VECTOR halves spread_bottom_half(halves values)
{
    return shuffle_bytes((__m256i)values, 0x01000100);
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

VECTOR void store_bytes(uint8_t *bytes, words values)
{
    const __m128i shorts = _mm_packs_epi32(_mm256_castsi256_si128((__m256i)values),
                                           _mm256_extracti128_si256((__m256i)values, 1));
    _mm_storel_epi64((void *)bytes, _mm_packus_epi16(shorts, shorts));
}

VECTOR __m256i look_up_bytes(const uint8_t *bytes, __m256i order)
{
    const __m128i window = _mm_loadu_si128((const void *)bytes);
    return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(window), order);
}

VECTOR neighbours pick_bytes(const uint8_t *bytes, words places)
{
    const __m256i order = (__m256i)order_of_bytes(places);
    return (neighbours){(words)look_up_bytes(bytes, order), (words)look_up_bytes(bytes + 1, order)};
}

/* Shuffles are quick only within half a vector. That holds four texels, which is enough for two
 * pixels. One instruction then weighs each channel of a texel with that of the next. */
typedef struct pair_filter {
    __m256i order, weights;
    ptrdiff_t low_start, high_start;
} pair_filter;

struct row_filter {
    pair_filter first, second; /* of the pairs of pixels in each half */
};

/* `places` holds a pair's two places twice over, and `starts` its least column. The order gives
 * their blue and red, and then their green and alpha. */
VECTOR pair_filter filter_for_pairs(integers places, integers starts)
{
    const integers channel_bytes = {0x06020400, 0x06020400, 0x07030501, 0x07030501,
                                    0x06020400, 0x06020400, 0x07030501, 0x07030501};
    const integers offsets = ((places >> LS_WEIGHT_BITS) - starts) * (int)sizeof(uint32_t);
    const integers order = (integers)shuffle_bytes((__m256i)offsets, 0) + channel_bytes;
    const halves right = spread_bottom_half((halves)places) >> 1 & 0x7f;
    /* The left's and the right's, out of 128. Negated, as a signed byte holds only -128. */
    const halves weights = (right | 0x80) - (right << 8);
    return (pair_filter){(__m256i)order, (__m256i)weights, starts[0], starts[4]};
}

VECTOR row_filter filter_for(integers places)
{
    const __m256i all = (__m256i)places;
    const __m256i others = _mm256_shuffle_epi32(all, _MM_SHUFFLE(2, 3, 0, 1));
    const __m256i starts = _mm256_srli_epi32(_mm256_min_epi32(all, others), LS_WEIGHT_BITS);
    enum { FIRST = _MM_SHUFFLE(1, 0, 1, 0), SECOND = _MM_SHUFFLE(3, 2, 3, 2) };
    return (row_filter){filter_for_pairs((integers)_mm256_shuffle_epi32(all, FIRST),
                                         (integers)_mm256_shuffle_epi32(starts, FIRST)),
                        filter_for_pairs((integers)_mm256_shuffle_epi32(all, SECOND),
                                         (integers)_mm256_shuffle_epi32(starts, SECOND))};
}

VECTOR __m256i filter_pairs(const pair_filter *filter, const uint32_t *texels)
{
    const __m256i windows = _mm256_loadu2_m128i((const void *)(texels + filter->high_start),
                                                (const void *)(texels + filter->low_start));
    const __m256i sums =
        _mm256_maddubs_epi16(_mm256_shuffle_epi8(windows, filter->order), filter->weights);
    /* Divides by -128, and rounds. */
    return _mm256_mulhrs_epi16(sums, _mm256_set1_epi16(-256));
}

VECTOR channels filter_row(const row_filter *filter, const uint32_t *texels)
{
    const __m256i first = filter_pairs(&filter->first, texels);
    const __m256i second = filter_pairs(&filter->second, texels);
    return (channels){(halves)_mm256_unpacklo_epi64(first, second),
                      (halves)_mm256_unpackhi_epi64(first, second)};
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
