#include "gl/painter.h"

#include "base/bytes.h"
#include "gl/batch.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* The cache starts with room for about what a picture of its size shows, and a little more. */
    LEAST_LAYERS = 4,
    PIXELS_A_LAYER = 320000,
    USUAL_PATTERN_SIDE_BITS = 8,
};

struct gl_painter {
    gl_api gl;
    gl_batch batch;
};

gl_painter *gl_painter_create(const gl_api *gl)
{
    gl_painter *painter = calloc(1, sizeof *painter);
    if (painter == NULL) {
        return NULL;
    }
    painter->gl = *gl;
    gl_batch *batch = &painter->batch;
    batch->tiles.gl = batch->patterns.gl = &painter->gl;
    if (!gl_program_start(&batch->program, &painter->gl) ||
        !gl_patterns_resize(&batch->patterns, USUAL_PATTERN_SIDE_BITS)) {
        free(painter);
        return NULL;
    }
    return painter;
}

void gl_painter_destroy(gl_painter *painter)
{
    free(painter);
}

void gl_batch_flush(gl_batch *batch)
{
    if (batch->count > 0) {
        gl_program_draw(&batch->program, batch->patches, batch->count);
        batch->draw_calls++;
        batch->patches_drawn += batch->count;
        batch->count = 0;
    }
    gl_tiles_end_batch(&batch->tiles);
    gl_patterns_end_batch(&batch->patterns);
}

/* Growing empties the cache, so it goes by large steps: a window's edge may be being dragged. */
static bool fit_cache(gl_batch *batch, const ls_draw_list *list)
{
    const int layers = batch->tiles.layers;
    const int wanted = LEAST_LAYERS + list->width * list->height / PIXELS_A_LAYER;
    if (layers == GL_MOST_LAYERS || (layers >= wanted && !batch->crowded)) {
        return true;
    }
    return gl_tiles_resize(&batch->tiles,
                           ls_least(ls_most(wanted, layers + layers / 2), GL_MOST_LAYERS));
}

static void add_item(gl_batch *batch, const ls_draw_list *list, const ls_item *item)
{
    const ls_rect clip = {ls_most(item->clip.left, 0), ls_most(item->clip.top, 0),
                          ls_least(item->clip.right, list->width),
                          ls_least(item->clip.bottom, list->height)};
    if (ls_rect_is_empty(&clip)) {
        return;
    }
    switch (item->kind) {
    case LS_ITEM_SPANS:
        gl_batch_add_spans(batch, list->spans + item->spans.first, item->spans.count, &clip);
        break;
    case LS_ITEM_SPRITE:
        gl_batch_add_sprite(batch, &item->sprite, &clip);
        break;
    case LS_ITEM_QUAD:
        gl_batch_add_quad(batch, &item->quad, &clip);
        break;
    }
}

bool gl_painter_paint(gl_painter *painter, const ls_draw_list *list)
{
    gl_batch *batch = &painter->batch;
    if (!fit_cache(batch, list)) {
        return false;
    }
    batch->crowded = false;
    batch->draw_calls = batch->patches_drawn = batch->tiles.uploaded = 0;
    gl_program_begin(&batch->program, list->width, list->height);
    for (int index = list->item_count - 1; index >= 0; index--) {
        add_item(batch, list, &list->items[index]);
    }
    gl_batch_upload_ahead(batch);
    gl_batch_flush(batch);
    return !batch->failed;
}

gl_frame_counts gl_painter_counts(const gl_painter *painter)
{
    const gl_batch *batch = &painter->batch;
    const size_t tiles = (size_t)batch->tiles.layers * GL_TILES_A_LAYER;
    const size_t pattern_texels = (size_t)GL_PATTERN_LAYERS << 2 * batch->patterns.side_bits;
    const size_t pattern_bytes = pattern_texels * sizeof batch->patterns.staged[0];
    return (gl_frame_counts){batch->draw_calls, batch->patches_drawn, batch->tiles.uploaded,
                             tiles * sizeof batch->tiles.staged + pattern_bytes * 4 / 3};
}

bool gl_is_software(const char *renderer)
{
    static const char *const names[] = {"llvmpipe", "softpipe", "SwiftShader", "Software",
                                        "Basic Render"};
    for (int index = 0; index < LS_COUNT(names); index++) {
        if (strstr(renderer, names[index]) != NULL) {
            return true;
        }
    }
    return false;
}
