/* The arithmetic of one pixel. Vector kernels do exactly these sums, many pixels at a time.
 *
 * A pixel is 0xAARRGGBB, premultiplied. A weight runs from 0 to LS_WHOLE. Two channels share each
 * multiplication: every product fits in sixteen bits, so they cannot run into one another. */
#ifndef LS_RASTER_PIXEL_H
#define LS_RASTER_PIXEL_H

#include "base/maths.h"

#include <stdbool.h>
#include <stdint.h>

enum { LS_WEIGHT_BITS = 8, LS_WHOLE = 1 << LS_WEIGHT_BITS };

/* A share is a finer weight, of the kind that vector units multiply and round in one step. */
enum { LS_SHARE_BITS = 15, LS_FULL_SHARE = (1 << LS_SHARE_BITS) - 1 };

#define LS_ALPHA_MASK 0xff000000U
#define LS_PAIR_MASK 0x00ff00ffU
#define LS_PAIR_HALF 0x00800080U

/* Stretches 0..255 over 0..LS_WHOLE. */
static inline uint32_t ls_weight_of(uint32_t byte)
{
    return byte + (byte >> 7);
}

/* Stretches 0..255 over 0..LS_FULL_SHARE. */
static inline uint32_t ls_share_of(uint32_t byte)
{
    return (byte << 8 | byte) >> 1;
}

static inline uint32_t ls_take_share(uint32_t value, uint32_t share)
{
    return (value * share + (1 << (LS_SHARE_BITS - 1))) >> LS_SHARE_BITS;
}

static inline uint32_t ls_pixel_mix(uint32_t from, uint32_t to, uint32_t weight)
{
    const uint32_t rest = LS_WHOLE - weight;
    const uint32_t red_blue = (from & LS_PAIR_MASK) * rest + (to & LS_PAIR_MASK) * weight;
    const uint32_t alpha_green =
        (from >> 8 & LS_PAIR_MASK) * rest + (to >> 8 & LS_PAIR_MASK) * weight;
    return ((red_blue + LS_PAIR_HALF) >> 8 & LS_PAIR_MASK) |
           ((alpha_green + LS_PAIR_HALF) & ~LS_PAIR_MASK);
}

static inline uint32_t ls_pixel_scale(uint32_t pixel, uint32_t weight)
{
    return ls_pixel_mix(0, pixel, weight);
}

static inline uint32_t ls_pixel_premultiply(uint32_t colour)
{
    return ls_pixel_scale(colour | LS_ALPHA_MASK, ls_weight_of(colour >> 24));
}

/* ls_pixel_mix, by a share. */
static inline uint32_t ls_pixel_blend(uint32_t from, uint32_t to, uint32_t share)
{
    const uint32_t rest = (1 << LS_SHARE_BITS) - share;
    uint32_t blend = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        const uint32_t sum = (from >> shift & 0xff) * rest + (to >> shift & 0xff) * share;
        blend |= (sum + (1 << (LS_SHARE_BITS - 1))) >> LS_SHARE_BITS << shift;
    }
    return blend;
}

/* A grey of 0 is `dark`, and one of 255 is `light`. */
static inline uint32_t ls_pixel_of_grey(uint32_t grey, uint32_t dark, uint32_t light)
{
    uint32_t pixel = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        const uint32_t from = dark >> shift & 0xff;
        const uint32_t contrast = ls_share_of(light >> shift & 0xff) - ls_share_of(from);
        pixel |= ((from + ls_take_share(grey, contrast)) & 0xff) << shift;
    }
    return pixel;
}

/* Each channel stops at 255. */
static inline uint32_t ls_pixel_add(uint32_t pixel, uint32_t more, uint32_t share_of_more)
{
    uint32_t sum = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        const uint32_t channel =
            (pixel >> shift & 0xff) + ls_take_share(more >> shift & 0xff, share_of_more);
        sum |= (channel < 0xff ? channel : 0xff) << shift;
    }
    return sum;
}

/* For a canvas: opaque, and with red and blue in its order. */
static inline uint32_t ls_pixel_shown(uint32_t pixel, bool red_first)
{
    const uint32_t swapped = (pixel & 0xff00) | (pixel >> 16 & 0xff) | pixel << 16;
    return (red_first ? swapped : pixel) | LS_ALPHA_MASK;
}

/* Slips `behind` under what is already there. An opaque `front` comes back unchanged, which is
 * why skipping hidden pixels cannot alter a picture. */
static inline uint32_t ls_pixel_under(uint32_t front, uint32_t behind)
{
    return ls_pixel_add(front, behind, ls_share_of(~front >> 24));
}

#endif
