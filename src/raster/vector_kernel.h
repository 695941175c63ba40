/* A whole vector kernel. Include it once, after a layer: see vector_types.h. */
#ifndef LS_RASTER_VECTOR_KERNEL_H
#define LS_RASTER_VECTOR_KERNEL_H

#include "raster/vector_quad.h"
#include "raster/vector_span.h"
#include "raster/vector_sprite.h"

VECTOR void deliver_pixel(uint32_t *to, uint32_t *from, uint32_t backdrop, bool red_first)
{
    *to = ls_pixel_shown(backdrop ? ls_pixel_under(*from, backdrop) : *from, red_first);
    *from = 0;
}

/* The picture is not read again here, so it should not push the art out of the cache. Memory takes
 * it slowly, and the rest of this loop is done while it waits. */
static void deliver(ls_band *band, int y, uint32_t backdrop, const ls_canvas *canvas)
{
    uint32_t *from = ls_band_row(band, y);
    uint32_t *to = canvas->pixels + (ptrdiff_t)y * canvas->stride;
    const int width = canvas->width;
    const bool red_first = canvas->red_first;
    const channels behind = split(repeat(backdrop));
    int x = 0;
    for (; x < width && (uintptr_t)(to + x) % sizeof(words) != 0; x++) {
        deliver_pixel(to + x, from + x, backdrop, red_first);
    }
    for (; x + LANES <= width; x += LANES) {
        const words pixels = backdrop ? under(load(from + x), behind) : load(from + x);
        store_past_cache((words *)(to + x), shown(pixels, red_first));
        store(from + x, (words){0});
    }
    for (; x < width; x++) {
        deliver_pixel(to + x, from + x, backdrop, red_first);
    }
    if (y == band->top) {
        finish_stores();
    }
}

VECTOR ls_kernel vector_kernel(const char *name)
{
    return (ls_kernel){name, paint_span, paint_sprite, paint_quad, deliver};
}

#endif
