/* A whole vector kernel. Include it once, after a layer: see vector_types.h. */
#ifndef LS_RASTER_VECTOR_KERNEL_H
#define LS_RASTER_VECTOR_KERNEL_H

#include "raster/vector_quad.h"
#include "raster/vector_span.h"
#include "raster/vector_sprite.h"

/* The picture is not read again here, so it should not push the art out of the cache. */
VECTOR void deliver_row(uint32_t *to, const uint32_t *from, int width, bool red_first)
{
    int x = 0;
    for (; x < width && (uintptr_t)(to + x) % sizeof(words) != 0; x++) {
        to[x] = ls_pixel_shown(from[x], red_first);
    }
    for (; x + LANES <= width; x += LANES) {
        store_past_cache((words *)(to + x), shown(load(from + x), red_first));
    }
    for (; x < width; x++) {
        to[x] = ls_pixel_shown(from[x], red_first);
    }
}

static void deliver(ls_band *band, const ls_canvas *canvas)
{
    for (int y = band->top; y < band->top + band->rows; y++) {
        uint32_t *from = ls_band_row(band, y);
        deliver_row(canvas->pixels + (ptrdiff_t)y * canvas->stride, from, canvas->width,
                    canvas->red_first);
        memset(from, 0, sizeof *from * (size_t)canvas->width);
    }
    finish_stores();
}

VECTOR ls_kernel vector_kernel(const char *name)
{
    return (ls_kernel){name, paint_span, paint_sprite, paint_quad, deliver};
}

#endif
