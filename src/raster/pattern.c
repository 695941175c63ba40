/* The mip levels of a tiling image. Each texel is centred on an even texel of the level before, so
 * enlarging a level loses nothing, and a span can fade from one level into the next exactly. */
#include "raster/levels.h"

enum { GREY_SHIFT = 0, NEXT_GREY_SHIFT = 16 };

static uint32_t *texel_at(const ls_level *level, int x, int y)
{
    const int wrap = level->width - 1;
    return level->texels + ((y & wrap) + 1) * level->stride + (x & wrap) + 1;
}

static uint32_t grey_at(const ls_level *level, int x, int y)
{
    return *texel_at(level, x, y) >> GREY_SHIFT & 0xff;
}

static void set_channel(uint32_t *texel, int shift, uint32_t grey)
{
    *texel = (*texel & ~(0xffU << shift)) | grey << shift;
}

static uint32_t tent_across(const ls_level *level, int x, int y)
{
    return grey_at(level, x - 1, y) + 2 * grey_at(level, x, y) + grey_at(level, x + 1, y);
}

static void shrink(const ls_level *large, const ls_level *small)
{
    for (int y = 0; y < large->height; y += 2) {
        for (int x = 0; x < large->width; x += 2) {
            const uint32_t sum = tent_across(large, x, y - 1) + 2 * tent_across(large, x, y) +
                                 tent_across(large, x, y + 1);
            set_channel(texel_at(small, x / 2, y / 2), GREY_SHIFT, (sum + 8) / 16);
        }
    }
}

static void enlarge(const ls_level *small, const ls_level *large)
{
    for (int y = 0; y < large->height; y++) {
        for (int x = 0; x < large->width; x++) {
            const uint32_t sum = grey_at(small, x / 2, y / 2) + grey_at(small, (x + 1) / 2, y / 2) +
                                 grey_at(small, x / 2, (y + 1) / 2) +
                                 grey_at(small, (x + 1) / 2, (y + 1) / 2);
            set_channel(texel_at(large, x, y), NEXT_GREY_SHIFT, (sum + 2) / 4);
        }
    }
}

void ls_pattern_link_levels(const ls_level *large, const ls_level *small)
{
    shrink(large, small);
    enlarge(small, large);
}
