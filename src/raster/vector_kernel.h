/* A whole vector kernel. Include it once, after a layer: see vector_types.h. */
#ifndef LS_RASTER_VECTOR_KERNEL_H
#define LS_RASTER_VECTOR_KERNEL_H

#include "raster/vector_quad.h"
#include "raster/vector_span.h"
#include "raster/vector_sprite.h"

static void deliver(ls_band *band, const ls_canvas *canvas)
{
    const int width = canvas->width;
    for (int y = band->top; y < band->top + band->rows; y++) {
        uint32_t *from = ls_band_row(band, y);
        uint32_t *to = canvas->pixels + (ptrdiff_t)y * canvas->stride;
        int x = 0;
        for (; x + LANES <= width; x += LANES) {
            store(to + x, load(from + x) | LS_ALPHA_MASK);
            store(from + x, repeat(0));
        }
        for (; x < width; x++) {
            to[x] = from[x] | LS_ALPHA_MASK;
            from[x] = 0;
        }
    }
}

VECTOR ls_kernel vector_kernel(const char *name)
{
    return (ls_kernel){name, paint_span, paint_sprite, paint_quad, deliver};
}

#endif
