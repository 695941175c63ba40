/* Enlarges flat-coloured art without softening it.
 *
 * A texel on an edge is a mix of the colours on each side, and the mix tells where in the texel the
 * edge lies. So each texel becomes four with the same mean, on a slope that is made steeper than
 * its neighbours suggest and is then cut off at the lightest and darkest of them. A gentle slope is
 * shading, and is left as it is. */
#include "raster/levels.h"
#include "raster/pixel.h"

#include <string.h>

enum {
    CHANNELS = 4,
    QUARTERS = 4,
    CHUNK_TEXELS = 64,

    /* In sixteenths. The gain rises with the contrast, from where that is too much for shading. */
    PLAIN_GAIN = 16,
    EDGE_GAIN = 52,
    SHADING_CONTRAST = 16,
};

/* Sixteen bits throughout, so that the compiler takes many bytes at a time. */
static inline int16_t least(int16_t first, int16_t second)
{
    return first < second ? first : second;
}

static inline int16_t most(int16_t first, int16_t second)
{
    return first > second ? first : second;
}

typedef struct range {
    int16_t low, high;
} range;

static inline range widened(range seen, const uint8_t *middle)
{
    return (range){least(least(seen.low, middle[0]), least(middle[-CHANNELS], middle[CHANNELS])),
                   most(most(seen.high, middle[0]), most(middle[-CHANNELS], middle[CHANNELS]))};
}

static inline int16_t held(int value, range limits)
{
    return least(most((int16_t)value, limits.low), limits.high);
}

/* What the cutting off took from the mean, the quarters that still have room give back. */
static inline void restore_mean(int16_t quarters[QUARTERS], int16_t mean, range limits)
{
    const int16_t lack =
        (int16_t)(QUARTERS * mean - quarters[0] - quarters[1] - quarters[2] - quarters[3]);
    const int16_t share = (int16_t)((int16_t)(3 * lack + 4) >> 3);
    for (int quarter = 0; quarter < QUARTERS; quarter++) {
        quarters[quarter] = held(quarters[quarter] + share, limits);
    }
}

/* From the middle of a texel to a quarter's, given 64 times that at the plain gain. */
static inline int16_t rise_of(int slope, int16_t gain)
{
    return (int16_t)((int16_t)((int16_t)((int16_t)slope >> 3) * gain + 64) >> 7);
}

/* Each byte is one channel of one texel, and is split on its own. */
static void split(const uint8_t *row, ptrdiff_t stride, int count,
                  uint8_t (*restrict parts)[CHUNK_TEXELS * CHANNELS])
{
    for (int at = 0; at < count; at++) {
        const uint8_t *own = row + at;
        const uint8_t *above = own - stride;
        const uint8_t *below = own + stride;
        const range limits = widened(widened(widened((range){UINT8_MAX, 0}, above), own), below);
        const int16_t gain = held(limits.high - limits.low - SHADING_CONTRAST + PLAIN_GAIN,
                                  (range){PLAIN_GAIN, EDGE_GAIN});
        const int across = 6 * (own[CHANNELS] - own[-CHANNELS]);
        const int down = 6 * (below[0] - above[0]);
        const int16_t falling =
            rise_of(across + down + 2 * (below[CHANNELS] - above[-CHANNELS]), gain);
        const int16_t rising =
            rise_of(across - down + 2 * (above[CHANNELS] - below[-CHANNELS]), gain);
        int16_t quarters[QUARTERS] = {held(*own - falling, limits), held(*own + rising, limits),
                                      held(*own - rising, limits), held(*own + falling, limits)};
        restore_mean(quarters, *own, limits);
        restore_mean(quarters, *own, limits);
        for (int quarter = 0; quarter < QUARTERS; quarter++) {
            parts[quarter][at] = (uint8_t)quarters[quarter];
        }
    }
}

/* A colour above its alpha would glow. */
static inline uint32_t texel_at(const uint8_t *part, int x)
{
    uint32_t texel = 0;
    memcpy(&texel, part + x * CHANNELS, sizeof texel);
    const int alpha = (int)(texel >> 24);
    return (texel & LS_ALPHA_MASK) | (uint32_t)ls_least(texel >> 16 & 0xff, alpha) << 16 |
           (uint32_t)ls_least(texel >> 8 & 0xff, alpha) << 8 |
           (uint32_t)ls_least(texel & 0xff, alpha);
}

void ls_double_row(const ls_level *level, int y, uint32_t *restrict upper, uint32_t *restrict lower)
{
    const uint32_t *row = level->texels + (ptrdiff_t)(y + 1) * level->stride + 1;
    for (int start = 0; start < level->width; start += CHUNK_TEXELS) {
        const int count = ls_least(CHUNK_TEXELS, level->width - start);
        uint8_t parts[QUARTERS][CHUNK_TEXELS * CHANNELS] = {{0}};
        split((const uint8_t *)(row + start), (ptrdiff_t)level->stride * CHANNELS, count * CHANNELS,
              parts);
        for (int x = 0; x < count; x++) {
            upper[2 * (start + x)] = texel_at(parts[0], x);
            upper[2 * (start + x) + 1] = texel_at(parts[1], x);
            lower[2 * (start + x)] = texel_at(parts[2], x);
            lower[2 * (start + x) + 1] = texel_at(parts[3], x);
        }
    }
}
