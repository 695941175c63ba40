#include "art/glyphs.h"

#include "base/maths.h"
#include "raster/draw_list.h"

#include <limits.h>
#include <stb_truetype.h>
#include <stdlib.h>
#include <string.h>

#define LEAN 0.21 /* as the Latin letters do */
#define FLATNESS_TEXELS 0.35F

enum { BORDER_TEXELS = 4, CHANNELS = 4 };
enum { INDEX_ENTRY_BYTES = 6, PAIR_BYTES = 4, ADVANCE_AT = 1, PAIRS_AT = 3 };

static int short_at(const uint8_t *bytes)
{
    return bytes[0] | bytes[1] << 8;
}

/* In a table that starts with its count, the entry that starts with that character; or NULL. */
static const uint8_t *entry_for(const uint8_t *table, ptrdiff_t entry_bytes, int32_t character)
{
    int low = 0;
    int high = short_at(table);
    while (low < high) {
        const int middle = (low + high) / 2;
        const uint8_t *entry = table + 2 + middle * entry_bytes;
        if (short_at(entry) == character) {
            return entry;
        }
        if (short_at(entry) > character) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return NULL;
}

const ls_glyph *ls_glyph_find(ls_bytes page, int32_t character)
{
    const uint8_t *entry = page.size ? entry_for(page.data, INDEX_ENTRY_BYTES, character) : NULL;
    return entry ? (const void *)(page.data + (short_at(entry + 2) | short_at(entry + 4) << 16))
                 : NULL;
}

static bool is_coarse(const ls_glyph *glyph)
{
    return *(const uint8_t *)glyph;
}

float ls_glyph_advance(const ls_glyph *glyph)
{
    return (float)short_at((const uint8_t *)glyph + ADVANCE_AT) / LS_FINE_UNITS;
}

float ls_glyph_kerning(const ls_glyph *glyph, int32_t next)
{
    const uint8_t *pair = entry_for((const uint8_t *)glyph + PAIRS_AT, PAIR_BYTES, next);
    return pair ? (float)(int16_t)short_at(pair + 2) / LS_FINE_UNITS : 0;
}

static int take_step(const uint8_t **at)
{
    int value = *(*at)++;
    if (value > INT8_MAX) {
        value = (value & INT8_MAX) | *(*at)++ << 7;
    }
    return value & 1 ? -(value >> 1) : value >> 1;
}

typedef struct outline {
    int count;
    stbtt_vertex strokes[LS_MOST_STROKES];
    ls_rect bounds; /* in fine units, with y upward from `top` to `bottom` */
} outline;

static void place_point(outline *shape, bool coarse, const int point[2], short *x, short *y)
{
    const double scale = coarse ? (double)LS_FINE_UNITS / LS_COARSE_UNITS : 1;
    const double lean = coarse ? LEAN * (point[1] - LS_COARSE_UNITS / 2.0) : 0;
    *x = (short)ls_round((point[0] + lean) * scale);
    *y = (short)ls_round(point[1] * scale);
    const ls_rect old = shape->bounds;
    shape->bounds = (ls_rect){ls_least(old.left, *x), ls_least(old.top, *y), ls_most(old.right, *x),
                              ls_most(old.bottom, *y)};
}

static void read_outline(const ls_glyph *glyph, outline *shape)
{
    const uint8_t *at = (const uint8_t *)glyph + PAIRS_AT;
    at += 2 + (ptrdiff_t)short_at(at) * PAIR_BYTES;
    shape->count = short_at(at);
    shape->bounds = (ls_rect){INT_MAX, INT_MAX, INT_MIN, INT_MIN};
    at += 2;
    int point[2] = {0, 0};
    for (stbtt_vertex *stroke = shape->strokes; stroke < shape->strokes + shape->count; stroke++) {
        int zeros = *at >> 2;
        *stroke = (stbtt_vertex){.type = (uint8_t)(1 + (*at++ & 3))};
        const int controls = ls_most(stroke->type - STBTT_vline, 0);
        short *places[][2] = {
            {&stroke->cx, &stroke->cy}, {&stroke->cx1, &stroke->cy1}, {&stroke->x, &stroke->y}};
        for (int index = 0; index <= controls; index++) {
            for (int axis = 0; axis < 2; axis++, zeros >>= 1) {
                point[axis] += zeros & 1 ? 0 : take_step(&at);
            }
            short **place = places[index < controls ? index : 2];
            place_point(shape, is_coarse(glyph), point, place[0], place[1]);
        }
    }
}

static ls_image *white_image(const uint8_t *coverage, int width, int height)
{
    ls_image *image = ls_image_create(&(ls_image_desc){.width = width, .height = height});
    uint8_t *row = malloc((size_t)width * CHANNELS);
    if (!image || !row) {
        ls_image_destroy(image);
        free(row);
        return NULL;
    }
    memset(row, UINT8_MAX, (size_t)width * CHANNELS);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            row[x * CHANNELS + CHANNELS - 1] = coverage[y * width + x];
        }
        ls_image_add_rows(image, row, NULL, 1);
    }
    free(row);
    return image;
}

ls_glyph_image ls_glyph_render(const ls_glyph *glyph, int texels)
{
    outline shape;
    read_outline(glyph, &shape);
    if (shape.count == 0) {
        return (ls_glyph_image){0};
    }
    const float scale = (float)texels / LS_FINE_UNITS;
    const int left = (int)floorf((float)shape.bounds.left * scale) - BORDER_TEXELS;
    const int top = (int)floorf((float)-shape.bounds.bottom * scale) - BORDER_TEXELS;
    const int width = (int)ceilf((float)shape.bounds.right * scale) + BORDER_TEXELS - left;
    const int height = (int)ceilf((float)-shape.bounds.top * scale) + BORDER_TEXELS - top;
    stbtt__bitmap coverage = {width, height, width, calloc((size_t)width, (size_t)height)};
    if (!coverage.pixels) {
        return (ls_glyph_image){0};
    }
    stbtt_Rasterize(&coverage, FLATNESS_TEXELS, shape.strokes, shape.count, scale, scale, 0, 0,
                    left, top, true, NULL);
    ls_image *image = white_image(coverage.pixels, width, height);
    free(coverage.pixels);
    const float texel = 1 / (float)texels;
    return (ls_glyph_image){image, (float)left * texel, (float)top * texel, (float)width * texel,
                            (float)height * texel};
}
