#include "base/checksum.h"
#include "raster/levels.h"
#include "raster/pixel.h"

#include <assert.h>
#include <stdlib.h>

enum { MAX_SIDE = 1 << (LS_MAX_LEVELS - 1), BORDERS = 2 };

static bool can_tile(const ls_image_desc *desc)
{
    return desc->width == desc->height && (desc->width & (desc->width - 1)) == 0;
}

static bool allocate_level(ls_image *image, int index, int width, int height)
{
    ls_level *level = &image->levels[index];
    level->width = width;
    level->height = height;
    /* A small pattern is repeated until it fills a vector. */
    level->stride = (image->desc.tiling ? ls_most(width, LS_MAX_LANES) : width) + BORDERS;
    while ((level->stride - 1) >> level->ink_shift >= LS_INK_BUCKETS) {
        level->ink_shift++;
    }

    const size_t rows = index < image->first_level ? 2 : (size_t)height + BORDERS;
    const size_t count = rows * (size_t)level->stride + LS_READ_AHEAD;
    const size_t bytes = rows * sizeof *level->ink + count * sizeof *level->texels +
                         (image->desc.painted ? count : 0);
    level->ink = calloc(1, bytes);
    if (!level->ink) {
        return false;
    }
    level->texels = (uint32_t *)(level->ink + rows);
    level->paint = image->desc.painted ? (uint8_t *)(level->texels + count) : NULL;
    image->bytes += bytes;
    return true;
}

ls_image *ls_image_create(const ls_image_desc *desc)
{
    int width = desc->width;
    int height = desc->height;
    if (width < 1 || height < 1 || width > MAX_SIDE || height > MAX_SIDE) {
        return NULL;
    }
    ls_image *image = calloc(1, sizeof *image);
    if (!image) {
        return NULL;
    }
    image->desc = *desc;
    image->id =
        (uint64_t)width << 32 | (uint64_t)height << 2 | (uint64_t)desc->tiling << 1 | desc->banner;
    image->desc.tiling = desc->tiling && can_tile(desc);
    while (image->first_level < desc->halvings &&
           ls_least(width, height) >> image->first_level > 1) {
        image->first_level++;
    }
    image->bytes = sizeof *image;

    while (allocate_level(image, image->last_level, width, height)) {
        if (width == 1 && height == 1) {
            return image;
        }
        width = (width + 1) / 2;
        height = (height + 1) / 2;
        image->last_level++;
    }
    ls_image_destroy(image);
    return NULL;
}

void ls_image_destroy(ls_image *image)
{
    if (!image) {
        return;
    }
    for (int index = 0; index <= image->last_level; index++) {
        free(image->levels[index].ink);
    }
    free(image);
}

/* Where the first texel of a row is kept, just inside the border. */
static size_t row_start(const ls_image *image, int index, int y)
{
    const int row = index < image->first_level ? y % 2 : y + 1;
    return (size_t)row * (size_t)image->levels[index].stride + 1;
}

static void copy_texel(ls_level *level, size_t to, size_t from)
{
    level->texels[to] = level->texels[from];
    if (level->paint) {
        level->paint[to] = level->paint[from];
    }
}

static void fill_side_borders(ls_level *level, size_t start, bool wraps)
{
    const size_t width = (size_t)level->width;
    copy_texel(level, start - 1, wraps ? start + width - 1 : start);
    for (size_t x = width; x + 1 < (size_t)level->stride; x++) {
        copy_texel(level, start + x, wraps ? start + x - width : start + width - 1);
    }
}

static void copy_row(ls_level *level, int to, int from)
{
    const size_t stride = (size_t)level->stride;
    for (size_t x = 0; x < stride; x++) {
        copy_texel(level, (size_t)to * stride + x, (size_t)from * stride + x);
    }
    level->ink[to] = level->ink[from];
}

static uint64_t find_ink(const ls_level *level, int row)
{
    const uint32_t *texels = level->texels + (ptrdiff_t)row * level->stride;
    const int bucket_width = 1 << level->ink_shift;
    uint64_t ink = 0;
    for (int start = 0; start < level->stride; start += bucket_width) {
        const int end = ls_least(start + bucket_width, level->stride);
        int x = start;
        while (x < end && !texels[x]) {
            x++;
        }
        ink |= (uint64_t)(x < end) << (start >> level->ink_shift);
    }
    return ink;
}

/* Completes the row whose texels have just been written. */
static void finish_row(ls_image *image, int index)
{
    ls_level *level = &image->levels[index];
    const int y = level->rows_done++;
    fill_side_borders(level, row_start(image, index, y), image->desc.tiling || image->desc.banner);
    if (index < image->first_level) {
        return;
    }
    level->ink[y + 1] = find_ink(level, y + 1);
    if (y == 0) {
        copy_row(level, 0, 1);
    }
    if (y == level->height - 1) {
        copy_row(level, y + 2, y + 1);
    }
}

/* Two texels of each row at once, with eight spare bits above every channel. */
static uint32_t mean_of_square(const uint32_t *upper, const uint32_t *lower)
{
    const uint64_t mask = (uint64_t)LS_PAIR_MASK << 32 | LS_PAIR_MASK;
    const uint32_t rounding = 0x00020002U;
    const uint64_t above = (uint64_t)upper[1] << 32 | upper[0];
    const uint64_t below = (uint64_t)lower[1] << 32 | lower[0];
    if ((above | below) == 0) {
        return 0;
    }
    const uint64_t red_blues = (above & mask) + (below & mask);
    const uint64_t alpha_greens = (above >> 8 & mask) + (below >> 8 & mask);
    const uint32_t red_blue = (uint32_t)(red_blues + (red_blues >> 32)) + rounding;
    const uint32_t alpha_green = (uint32_t)(alpha_greens + (alpha_greens >> 32)) + rounding;
    return (red_blue >> 2 & LS_PAIR_MASK) | (alpha_green << 6 & ~LS_PAIR_MASK);
}

/* Makes a level's next row from two rows of the level before. */
static void shrink_row(ls_image *image, int index)
{
    const ls_level *large = &image->levels[index - 1];
    const ls_level *small = &image->levels[index];
    const size_t width = (size_t)small->width;
    const int y = small->rows_done;
    const size_t start = row_start(image, index, y);
    const size_t upper = row_start(image, index - 1, 2 * y);
    const size_t lower = row_start(image, index - 1, ls_least(2 * y + 1, large->height - 1));
    for (size_t x = 0; x < width; x++) {
        small->texels[start + x] =
            mean_of_square(large->texels + upper + 2 * x, large->texels + lower + 2 * x);
    }
    for (size_t x = 0; small->paint && x < width; x++) {
        const uint8_t *above = large->paint + upper + 2 * x;
        const uint8_t *below = large->paint + lower + 2 * x;
        small->paint[start + x] = (uint8_t)((above[0] + above[1] + below[0] + below[1] + 2) / 4);
    }
}

/* A finished row may complete one in the next level, and so on down. */
static void cascade(ls_image *image)
{
    finish_row(image, 0);
    for (int index = 1; index <= image->last_level; index++) {
        const ls_level *large = &image->levels[index - 1];
        if (large->rows_done % 2 != 0 && large->rows_done < large->height) {
            return;
        }
        shrink_row(image, index);
        finish_row(image, index);
    }
}

static void finish_pattern(ls_image *image)
{
    for (int index = image->first_level; index <= image->last_level; index++) {
        ls_level *level = &image->levels[index];
        if (index < image->last_level) {
            ls_pattern_link_levels(level, level + 1);
        }
        for (level->rows_done = 0; level->rows_done < level->height;) {
            finish_row(image, index);
        }
    }
}

/* Nearly every texel is clear or opaque, and needs no multiplying. */
static uint32_t texel_of(const uint8_t *rgba)
{
    if (rgba[3] == 0) {
        return 0;
    }
    const uint32_t bytes =
        (uint32_t)rgba[0] << 24 | (uint32_t)rgba[1] << 16 | (uint32_t)rgba[2] << 8 | rgba[3];
    const uint32_t colour = bytes >> 8 | bytes << 24;
    return colour >= LS_ALPHA_MASK ? colour : ls_pixel_premultiply(colour);
}

static void premultiply_row(ls_image *image, const uint8_t *rgba, const uint8_t *paint)
{
    const ls_level *level = &image->levels[0];
    const size_t width = (size_t)level->width;
    const size_t start = row_start(image, 0, level->rows_done);
    uint32_t *texels = level->texels + start;
    for (size_t x = 0; x < width; x++) {
        texels[x] = texel_of(rgba + 4 * x);
    }
    for (size_t x = 0; paint && level->paint && x < width; x++) {
        level->paint[start + x] = (uint8_t)ls_take_share(paint[x], ls_share_of(rgba[4 * x + 3]));
    }
}

void ls_image_add_rows(ls_image *image, const uint8_t *rgba, const uint8_t *paint, int rows)
{
    const ls_level *full = &image->levels[0];
    assert(rows <= full->height - full->rows_done);
    for (int row = 0; row < rows; row++) {
        const size_t offset = (size_t)row * (size_t)full->width;
        premultiply_row(image, rgba + 4 * offset, paint ? paint + offset : NULL);
        image->id = ls_checksum(image->id, rgba + 4 * offset, 4 * (size_t)full->width);
        image->id = paint ? ls_checksum(image->id, paint + offset, (size_t)full->width) : image->id;
        cascade(image);
        if (image->desc.tiling && full->rows_done == full->height) {
            finish_pattern(image);
        }
    }
}

void ls_image_add_doubled_rows(ls_image *image, const ls_image *half, int rows)
{
    const ls_level *full = &image->levels[0];
    assert(rows <= full->height - full->rows_done && image->first_level + half->first_level == 0);
    for (int row = 0; row < rows; row += 2) {
        uint32_t *upper = full->texels + row_start(image, 0, full->rows_done);
        ls_double_row(&half->levels[0], full->rows_done / 2, upper, upper + full->stride);
        image->id = ls_checksum_word(image->id, half->id);
        cascade(image);
        cascade(image);
    }
}

int ls_image_width(const ls_image *image)
{
    return image->desc.width;
}

int ls_image_height(const ls_image *image)
{
    return image->desc.height;
}

int ls_image_halvings(const ls_image *image)
{
    return image->desc.halvings;
}

size_t ls_image_bytes(const ls_image *image)
{
    return image->bytes;
}

uint64_t ls_image_id(const ls_image *image)
{
    return image->id;
}

int ls_image_version(const ls_image *image)
{
    return image->first_level;
}
