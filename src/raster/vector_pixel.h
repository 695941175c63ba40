/* The arithmetic of pixel.h and plan.h, on a vector of pixels. */
#ifndef LS_RASTER_VECTOR_PIXEL_H
#define LS_RASTER_VECTOR_PIXEL_H

#include "raster/vector_types.h"

#include <stdlib.h>
#include <string.h>

enum { LINE_WORDS = 16 }; /* in a line of the cache */

VECTOR words load(const uint32_t *unaligned)
{
    words loaded;
    memcpy(&loaded, unaligned, sizeof loaded);
    return loaded;
}

VECTOR void store(uint32_t *unaligned, words values)
{
    memcpy(unaligned, &values, sizeof values);
}

/* Waiting for texels costs more than filtering them. The address may lie outside the image, which
 * the processor does not mind, but a pointer would. */
VECTOR void fetch_early(const void *texels, ptrdiff_t words_ahead)
{
    const uintptr_t address = (uintptr_t)texels + (uintptr_t)words_ahead * sizeof(uint32_t);
    __builtin_prefetch((const void *)address); /* NOLINT(performance-no-int-to-ptr) */
}

/* WebAssembly cannot do that. There, a loop that does nothing but read a column waits for all its
 * rows at once, where filtering would wait for each in turn. */
VECTOR void fetch_column(const volatile uint32_t *texels, ptrdiff_t stride, int rows)
{
#ifdef __wasm__
#pragma unroll 4
    for (int row = 0; row < rows; row++) {
        (void)texels[row * stride];
    }
#else
    (void)texels, (void)stride, (void)rows;
#endif
}

VECTOR words repeat(uint32_t value)
{
    return (words){0} + value;
}

/* first, first + 1, first + 2... */
VECTOR integers count_from(int first)
{
    static const uint32_t lanes[LS_MAX_LANES] = {0, 1, 2,  3,  4,  5,  6,  7,
                                                 8, 9, 10, 11, 12, 13, 14, 15};
    return (integers)load(lanes) + first;
}

/* All bits set in the lanes from `start` up to `end`. */
VECTOR integers within(integers places, int start, int end)
{
    return ((start - 1 - places) & (places - end)) >> 31;
}

VECTOR int vector_start(int x)
{
    return x & ~(LANES - 1);
}

VECTOR channels split(words pixels)
{
    return (channels){(halves)pixels & 0xff, (halves)pixels >> 8};
}

VECTOR words join(channels pixels)
{
    return (words)(pixels.red_blue | pixels.alpha_green << 8);
}

/* Weights as shares, which give the same products, in both halves of each word. */
VECTOR halves shares_of(integers weights)
{
    const halves twice = spread_bottom_half((halves)weights);
    return (twice << (LS_SHARE_BITS - LS_WEIGHT_BITS)) - (twice >> LS_WEIGHT_BITS);
}

/* The same, for the fractions of places that are in 1/LS_WHOLE of a texel. */
VECTOR halves shares_of_fractions(words places)
{
    return spread_top_half((halves)(places << 24) >> 1);
}

/* The same, for places with LS_PLACE_BITS of fraction. */
VECTOR halves shares_of_places(words places)
{
    return spread_bottom_half((halves)places) >> 1;
}

/* For a shuffle of bytes that takes what pick_bytes should. A byte with its top bit set takes 0. */
VECTOR words order_of_bytes(words places)
{
    return (words)(spread_top_half((halves)places) | 0x8000);
}

/* ls_share_of, on each channel. */
VECTOR channels shares_of_channels(channels pixels)
{
    return (channels){(pixels.red_blue << 8 | pixels.red_blue) >> 1,
                      (pixels.alpha_green << 8 | pixels.alpha_green) >> 1};
}

VECTOR channels scale(channels pixels, halves shares)
{
    return (channels){take_share(pixels.red_blue, shares), take_share(pixels.alpha_green, shares)};
}

VECTOR halves mix_halves(halves from, halves to, halves shares)
{
    return from + take_share(to - from, shares);
}

VECTOR channels mix(channels from, channels to, halves shares)
{
    return (channels){mix_halves(from.red_blue, to.red_blue, shares),
                      mix_halves(from.alpha_green, to.alpha_green, shares)};
}

VECTOR words under(words front, channels behind)
{
    /* Not ~front: gcc's AVX-512 code for that makes each vector wait for the one before. */
    const halves clear = LS_FULL_SHARE - (spread_top_byte(front) >> 1);
    return add_bytes(front, join(scale(behind, clear)));
}

VECTOR words shown(words pixels, bool red_first)
{
    const words swapped = (pixels & 0xff00) | (pixels >> 16 & 0xff) | pixels << 16;
    return (red_first ? swapped : pixels) | LS_ALPHA_MASK;
}

VECTOR integers ramp_at(const ls_ramp *ramp, integers places)
{
    const floats values = (__builtin_convertvector(places, floats) - ramp->zero) * ramp->slope;
    return __builtin_convertvector(hold_floats(values, ramp->limit), integers);
}

/* What two ends leave of a pixel, given what each alone would leave. */
VECTOR integers overlap(integers first, integers second)
{
    return hold_integers(first + second - LS_WHOLE, LS_WHOLE);
}

VECTOR integers extent_at(const ls_extent *extent, integers places)
{
    return overlap(ramp_at(&extent->rise, places), ramp_at(&extent->fall, places));
}

#endif
