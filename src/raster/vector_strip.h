/* Hidden pixels. Sprites and quads are painted a strip at a time, and only between the highest
 * and lowest of its rows that are not yet opaque. */
#ifndef LS_RASTER_VECTOR_STRIP_H
#define LS_RASTER_VECTOR_STRIP_H

#include "raster/vector_pixel.h"

/* Counted from the band's top. */
typedef struct row_range {
    int top, bottom;
} row_range;

/* A copy of what the inner loops need of a band, which their stores cannot be taken to change. */
typedef struct column {
    words *top;
    ptrdiff_t stride;
} column;

VECTOR column column_at(const ls_band *band, int x)
{
    return (column){(words *)(band->pixels + x), (unsigned)band->stride / LANES};
}

VECTOR row_range rows_of(const ls_band *band, const ls_rect *box)
{
    return (row_range){box->top - band->top, box->bottom - band->top};
}

VECTOR bool has_rows(row_range rows)
{
    return rows.top < rows.bottom;
}

VECTOR row_range rows_in_both(row_range first, row_range second)
{
    return (row_range){ls_most(first.top, second.top), ls_least(first.bottom, second.bottom)};
}

/* What it learns it leaves in the strip, so that later items need not look again. */
VECTOR row_range open_rows(ls_band *band, int x, row_range wanted)
{
    ls_band_strip *strip = &band->strips[(unsigned)x / LANES];
    row_range open = rows_in_both(wanted, (row_range){strip->open_top, strip->open_bottom});
    if (!has_rows(open)) {
        return open;
    }
    const column pixels = column_at(band, x);
    while (has_rows(open) && all_opaque(pixels.top[open.top * pixels.stride])) {
        open.top++;
    }
    while (has_rows(open) && all_opaque(pixels.top[(open.bottom - 1) * pixels.stride])) {
        open.bottom--;
    }
    if (wanted.top <= strip->open_top) {
        strip->open_top = (uint8_t)open.top;
    }
    if (wanted.bottom >= strip->open_bottom) {
        strip->open_bottom = (uint8_t)open.bottom;
    }
    return open;
}

/* At or past the box's right if all of it is hidden, and then the item needs no plan. */
VECTOR int first_open_strip(ls_band *band, const ls_rect *box)
{
    int x = vector_start(box->left);
    while (x < box->right && !has_rows(open_rows(band, x, rows_of(band, box)))) {
        x += LANES;
    }
    return x;
}

#endif
