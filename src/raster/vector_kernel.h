/* A whole vector kernel. Include it once, after a layer: see vector_types.h. */
#ifndef LS_RASTER_VECTOR_KERNEL_H
#define LS_RASTER_VECTOR_KERNEL_H

#include "raster/vector_quad.h"
#include "raster/vector_span.h"
#include "raster/vector_sprite.h"

VECTOR void deliver_end(uint32_t *to, uint32_t *from, int count, uint32_t backdrop, bool red_first)
{
    for (int x = 0; x < count; x++) {
        to[x] = ls_pixel_shown(backdrop ? ls_pixel_under(from[x], backdrop) : from[x], red_first);
        from[x] = 0;
    }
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
    /* Only whole lines go past the cache. Those that a row's ends share are fetched a row early. */
    const int start = ls_least((int)(-(uintptr_t)to / sizeof *to % LINE_WORDS), width);
    const int end = width - (width - start) % LINE_WORDS;
    if (start > 0 || end < width) {
        fetch_early(to, -canvas->stride);
        fetch_early(to, width - 1 - canvas->stride);
    }
    deliver_end(to, from, start, backdrop, red_first);
    deliver_end(to + end, from + end, width - end, backdrop, red_first);
    for (int x = start; x < end; x += LANES) {
        const words pixels = backdrop ? under(load(from + x), behind) : load(from + x);
        store_past_cache((words *)(to + x), shown(pixels, red_first));
        /* Aligned, or the next load would be taken to overlap it, and wait. */
        store(from + vector_start(x), (words){0});
    }
    memset(from + vector_start(end), 0, sizeof *from * (size_t)(end % LANES));
    if (y == band->top) {
        finish_stores();
    }
}

VECTOR ls_kernel vector_kernel(const char *name)
{
    return (ls_kernel){name, paint_span, paint_sprite, paint_quad, deliver};
}

#endif
