/* Sorts items into bands, and hands the bands out to workers. */
#include "raster/kernel.h"

#include <assert.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_WORKERS = 16,
    MAX_BANDS = LS_MAX_PICTURE_SIDE / LS_BAND_ROWS,
    WORD_BITS = 64,
    VECTOR_BYTES = LS_MAX_LANES * sizeof(uint32_t),
    BAND_PIXELS = LS_BAND_ROWS * (LS_MAX_PICTURE_SIDE + LS_MAX_LANES)
};

struct ls_raster {
    ls_kernel kernel;

    /* The frame in hand. */
    const ls_draw_list *list;
    ls_canvas canvas;
    int band_count, words_per_band;
    atomic_int bands_taken;
    ls_rect boxes[LS_MAX_ITEMS];
    uint64_t members[MAX_BANDS * (LS_MAX_ITEMS / WORD_BITS)]; /* for each band, a bit an item */

    /* All zero between frames. Only what a picture's width and threads need is ever touched. */
    uint32_t band_pixels[MAX_WORKERS * BAND_PIXELS + LS_MAX_LANES];
};

ls_raster *ls_raster_create(void)
{
    ls_raster *raster = calloc(1, sizeof *raster);
    if (raster) {
        ls_kernel kernels[LS_MAX_KERNELS];
        raster->kernel = kernels[ls_list_kernels(kernels) - 1];
    }
    return raster;
}

void ls_raster_destroy(ls_raster *raster)
{
    free(raster);
}

bool ls_raster_use_kernel(ls_raster *raster, const char *name)
{
    ls_kernel kernels[LS_MAX_KERNELS];
    const int count = ls_list_kernels(kernels);
    for (int index = 0; index < count; index++) {
        if (strcmp(kernels[index].name, name) == 0) {
            raster->kernel = kernels[index];
            return true;
        }
    }
    return false;
}

const char *ls_raster_kernel(const ls_raster *raster)
{
    return raster->kernel.name;
}

static ls_rect spans_box(const ls_draw_list *list, const ls_item *item, ls_rect clip)
{
    const ls_span *spans = list->spans + item->spans.first;
    clip.top = ls_most(clip.top, spans[0].y);
    clip.bottom = ls_least(clip.bottom - 1, spans[item->spans.count - 1].y) + 1;
    return clip;
}

static ls_rect item_box(const ls_raster *raster, const ls_item *item)
{
    const ls_rect clip = {ls_most(item->clip.left, 0), ls_most(item->clip.top, 0),
                          ls_least(item->clip.right, raster->canvas.width),
                          ls_least(item->clip.bottom, raster->canvas.height)};
    if (ls_rect_is_empty(&clip)) {
        return clip;
    }
    switch (item->kind) {
    case LS_ITEM_SPRITE:
        return ls_sprite_box(&item->sprite, &clip);
    case LS_ITEM_QUAD:
        return ls_quad_box(&item->quad, &clip);
    default:
        return spans_box(raster->list, item, clip);
    }
}

static void sort_into_bands(ls_raster *raster)
{
    const ls_draw_list *list = raster->list;
    const int words = (list->item_count + WORD_BITS - 1) / WORD_BITS;
    raster->words_per_band = words;
    raster->band_count = (raster->canvas.height + LS_BAND_ROWS - 1) / LS_BAND_ROWS;
    memset(raster->members, 0, sizeof(uint64_t) * (size_t)words * (size_t)raster->band_count);

    for (int index = 0; index < list->item_count; index++) {
        const ls_rect box = item_box(raster, &list->items[index]);
        if (ls_rect_is_empty(&box)) {
            continue;
        }
        raster->boxes[index] = box;
        for (int band = box.top / LS_BAND_ROWS; band * LS_BAND_ROWS < box.bottom; band++) {
            raster->members[band * words + index / WORD_BITS] |= (uint64_t)1 << index % WORD_BITS;
        }
    }
}

static int count_spans_above(const ls_span *spans, int count, int y)
{
    int low = 0;
    while (low < count) {
        const int middle = (low + count) / 2;
        if (spans[middle].y < y) {
            low = middle + 1;
        } else {
            count = middle;
        }
    }
    return low;
}

static void paint_spans(const ls_raster *raster, ls_band *band, const ls_item *item,
                        const ls_rect *box)
{
    const ls_span *spans = raster->list->spans + item->spans.first;
    const int end = count_spans_above(spans, item->spans.count, box->bottom);
    for (int index = end - 1; index >= 0 && spans[index].y >= box->top; index--) {
        raster->kernel.span(band, &spans[index], box);
    }
}

static ls_rect box_in_band(const ls_raster *raster, const ls_band *band, int index)
{
    ls_rect box = raster->boxes[index];
    box.top = ls_most(box.top, band->top);
    box.bottom = ls_least(box.bottom, band->top + band->rows);
    return box;
}

static void paint_item(const ls_raster *raster, ls_band *band, int index)
{
    const ls_item *item = &raster->list->items[index];
    const ls_rect box = box_in_band(raster, band, index);
    switch (item->kind) {
    case LS_ITEM_SPRITE:
        raster->kernel.sprite(band, &item->sprite, &box);
        break;
    case LS_ITEM_QUAD:
        raster->kernel.quad(band, &item->quad, &box);
        break;
    default:
        paint_spans(raster, band, item, &box);
    }
}

/* The colour of a span that fills its row evenly, as the sky's do. Otherwise 0. */
static uint32_t backdrop_of(const ls_span *span, const ls_rect *box, int width)
{
    ls_span_plan plan;
    if (span->pattern || !ls_plan_span(&plan, span, box)) {
        return 0;
    }
    return plan.full_left == 0 && plan.full_right == width ? plan.colour : 0;
}

/* Paints the band's farthest spans, if it ends in any, and delivers each row while it is still in
 * the nearest cache. */
static void finish_band(const ls_raster *raster, ls_band *band, const ls_span *spans, int count,
                        const ls_rect *box)
{
    int index = count_spans_above(spans, count, box->bottom) - 1;
    for (int y = band->top + band->rows - 1; y >= band->top; y--) {
        uint32_t backdrop = 0;
        for (; y >= box->top && index >= 0 && spans[index].y == y; index--) {
            if (index == 0 || spans[index - 1].y != y) {
                backdrop = backdrop_of(&spans[index], box, raster->canvas.width);
            }
            if (!backdrop) {
                raster->kernel.span(band, &spans[index], box);
            }
        }
        raster->kernel.deliver(band, y, backdrop, &raster->canvas);
    }
}

/* Takes the nearest item out of a band's members, which fill `words`. -1 if none is left. */
static int take_nearest(uint64_t *members, int *words)
{
    while (*words > 0 && members[*words - 1] == 0) {
        --*words;
    }
    if (*words == 0) {
        return -1;
    }
    const int word = *words - 1;
    const int bit = WORD_BITS - 1 - __builtin_clzll(members[word]);
    members[word] ^= (uint64_t)1 << bit;
    return word * WORD_BITS + bit;
}

static void paint_band(ls_raster *raster, ls_band *band, int number)
{
    band->top = number * LS_BAND_ROWS;
    band->rows = ls_least(LS_BAND_ROWS, raster->canvas.height - band->top);
    for (int strip = 0; strip * LS_MIN_LANES < raster->canvas.width; strip++) {
        band->strips[strip] = (ls_band_strip){0, (uint8_t)band->rows};
    }

    int words = raster->words_per_band;
    uint64_t *members = raster->members + number * words;
    for (int index = take_nearest(members, &words); index >= 0;) {
        const ls_item *item = &raster->list->items[index];
        const int next = take_nearest(members, &words);
        if (next < 0 && item->kind == LS_ITEM_SPANS) {
            const ls_rect box = box_in_band(raster, band, index);
            finish_band(raster, band, raster->list->spans + item->spans.first, item->spans.count,
                        &box);
            return;
        }
        paint_item(raster, band, index);
        index = next;
    }
    finish_band(raster, band, NULL, 0, &(ls_rect){0});
}

/* Takes bands until none is left, so that a slow band or a late thread holds nobody up. It starts
 * from the bottom, which leaves the cheap sky to even out the finish. */
static void work(void *argument, int worker)
{
    ls_raster *raster = argument;
    const size_t excess = (uintptr_t)raster->band_pixels % VECTOR_BYTES / sizeof(uint32_t);
    const int vectors = (raster->canvas.width + LS_MAX_LANES - 1) / LS_MAX_LANES;
    ls_band band;
    band.pixels = raster->band_pixels + (LS_MAX_LANES - excess) + worker * BAND_PIXELS;
    /* An odd count of cache lines spreads a strip's rows over the whole cache. */
    band.stride = (vectors | 1) * LS_MAX_LANES;

    for (;;) {
        const int index = raster->band_count - 1 - atomic_fetch_add(&raster->bands_taken, 1);
        if (index < 0) {
            return;
        }
        paint_band(raster, &band, index);
    }
}

void ls_raster_paint(ls_raster *raster, const ls_draw_list *list, const ls_canvas *canvas,
                     const ls_jobs *jobs)
{
    assert(canvas->width <= LS_MAX_PICTURE_SIDE && canvas->height <= LS_MAX_PICTURE_SIDE);
    if (canvas->width <= 0 || canvas->height <= 0) {
        return;
    }
    raster->list = list;
    raster->canvas = *canvas;
    sort_into_bands(raster);
    atomic_store(&raster->bands_taken, 0);
    const int threads = jobs ? ls_most(jobs->threads, 1) : 1;
    ls_jobs_run(jobs, work, raster, ls_least(threads, MAX_WORKERS));
}
