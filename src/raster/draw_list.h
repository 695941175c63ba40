/* What to paint, listed far to near (kernel.h tells why it is painted the other way).
 * It holds no pixels, so a test can read it.
 *
 * Places are in pixels from the picture's upper left; the first pixel's centre is (0.5, 0.5).
 * A list has a fixed capacity: what does not fit is counted in `dropped`. Anything may lie
 * outside the picture, be huge or be not a number. */
#ifndef LS_RASTER_DRAW_LIST_H
#define LS_RASTER_DRAW_LIST_H

#include "base/colour.h"
#include "raster/image.h"

/* Right and bottom are just outside. */
typedef struct ls_rect {
    int left, top, right, bottom;
} ls_rect;

/* Part of one row of pixels: sky, ground, tarmac, a marking or a shadow. */
typedef struct ls_span {
    int y;
    float left, right;
    float left_soft, right_soft; /* the width of the fade centred on each end; at least 1 */
    ls_colour colour;            /* its alpha is the span's opacity */
    ls_colour light;             /* what the pattern's white becomes; its black is `colour` */
    const ls_image *pattern;     /* a tiling grey image, or NULL */
    float u, u_step;             /* in tiles: at x = 0, and for each pixel to the right */
    float v, v_step;             /* in tiles: at this row, and how much the row covers */
} ls_span;

/* An image stretched over a rectangle. A texel becomes
 * mix((texel + its paint plane * paint) * tint, fog, fog's alpha) * tint's alpha. */
typedef struct ls_sprite {
    const ls_image *image;
    float left, top, width, height;
    ls_colour tint; /* LS_WHITE leaves it as it is */
    ls_colour fog;
    ls_colour paint;
    bool mirrored;
    bool glows; /* adds to what is behind, instead of covering it */
} ls_sprite;

typedef struct ls_point {
    float x, y;
} ls_point;

/* A convex shape with smooth edges, wound either way. Repeat a corner for a triangle. */
typedef struct ls_quad {
    ls_point corners[4];
    ls_colour top, bottom; /* at its highest and lowest corner, with alpha */
    bool sealed;           /* grown by half a pixel, so that neighbours leave no seam */
} ls_quad;

typedef enum ls_item_kind { LS_ITEM_SPANS, LS_ITEM_SPRITE, LS_ITEM_QUAD } ls_item_kind;

typedef struct ls_item {
    ls_item_kind kind;
    ls_rect clip;
    union {
        struct {
            int first, count; /* of the list's spans, sorted from the top row down */
        } spans;
        ls_sprite sprite;
        ls_quad quad;
    };
} ls_item;

enum { LS_MAX_ITEMS = 32768, LS_MAX_SPANS = 131072 };

/* Several megabytes: allocate it once. */
typedef struct ls_draw_list {
    int width, height;
    ls_rect clip; /* given to each item as it is added; set it freely */
    int item_count, span_count, dropped;
    ls_item items[LS_MAX_ITEMS];
    ls_span spans[LS_MAX_SPANS];
} ls_draw_list;

/* Empties the list, and sets the clip to the whole picture. */
void ls_draw_begin(ls_draw_list *list, int width, int height);

/* Spans added one after another share an item while the clip holds and their rows do not rise. */
void ls_draw_span(ls_draw_list *list, const ls_span *span);

/* Ignores a sprite with no image, or one wholly outside the clip. */
void ls_draw_sprite(ls_draw_list *list, const ls_sprite *sprite);
void ls_draw_quad(ls_draw_list *list, const ls_quad *quad);

#endif
