#include "jumble.h"

#include "raster/kernel.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Between rows, so that a stray store shows, and so that rows are not aligned. */
enum { GUTTER = 3, UNTOUCHED = 0x5a };

static size_t count_pixels(const ls_draw_list *list)
{
    return (size_t)(list->width + GUTTER) * (size_t)list->height;
}

static uint32_t *paint(ls_raster *raster, const ls_draw_list *list, const char *kernel,
                       const ls_jobs *jobs, bool red_first)
{
    const size_t bytes = count_pixels(list) * sizeof(uint32_t);
    const ls_canvas canvas = {malloc(bytes), list->width, list->height, list->width + GUTTER,
                              red_first};
    memset(canvas.pixels, UNTOUCHED, bytes);
    if (ls_raster_use_kernel(raster, kernel)) {
        ls_raster_paint(raster, list, &canvas, jobs);
    }
    return canvas.pixels;
}

static bool is_same(const ls_draw_list *list, const uint32_t *expected, const uint32_t *actual,
                    const char *kernel)
{
    const size_t stride = (size_t)list->width + GUTTER;
    for (size_t index = 0; index < count_pixels(list); index++) {
        if (actual[index] != expected[index]) {
            fprintf(stderr, "%s at %dx%d: pixel (%zu, %zu) is %08x, not %08x\n", kernel,
                    list->width, list->height, index % stride, index / stride, actual[index],
                    expected[index]);
            return false;
        }
    }
    return true;
}

int count_wrong_pictures(jumble *source, int rounds, const ls_jobs *jobs, uint64_t *digest)
{
    const uint64_t prime = 0x100000001b3U;
    const ls_draw_list *list = &source->list;
    ls_kernel kernels[LS_MAX_KERNELS];
    const int count = ls_list_kernels(kernels);
    ls_raster *raster = ls_raster_create();
    int wrong = 0;
    for (int round = 0; round < rounds; round++) {
        jumble_shuffle(source);
        const bool red_first = round % 2 != 0;
        uint32_t *expected = paint(raster, list, "scalar", NULL, red_first);
        for (size_t index = 0; index < count_pixels(list); index++) {
            *digest = (*digest ^ expected[index]) * prime;
        }
        /* On one thread the reference would only be compared with itself. */
        for (int index = jobs ? 0 : 1; index < count; index++) {
            uint32_t *actual = paint(raster, list, kernels[index].name, jobs, red_first);
            wrong += !is_same(list, expected, actual, kernels[index].name);
            free(actual);
        }
        free(expected);
    }
    ls_raster_destroy(raster);
    return wrong;
}
