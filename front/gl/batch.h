/* The patches of one draw call, and the textures that they name. For the files of this folder. */
#ifndef GL_BATCH_H
#define GL_BATCH_H

#include "gl/patterns.h"
#include "gl/program.h"
#include "gl/tiles.h"

enum { GL_MOST_PATCHES = 32768, GL_MOST_FORESEEN = 16 };

typedef struct gl_batch {
    gl_program program;
    gl_tiles tiles;
    gl_patterns patterns;

    /* Of the frame in hand. */
    int draw_calls, patches_drawn;
    bool crowded; /* it had more tiles than there was room for */
    bool failed;

    /* Levels that sprites are about to grow into; the columns and rows mean nothing. */
    int foreseen_count;
    gl_tile foreseen[GL_MOST_FORESEEN];

    int count;
    gl_patch patches[GL_MOST_PATCHES];
} gl_batch;

/* Draws the patches so far. */
void gl_batch_flush(gl_batch *batch);

/* Call before fetching what a patch names, since a flush gives that up. */
static inline void gl_batch_make_room(gl_batch *batch)
{
    if (batch->count == GL_MOST_PATCHES) {
        gl_batch_flush(batch);
    }
}

static inline void gl_patch_set_box(gl_patch *patch, ls_rect box)
{
    patch->left = (uint16_t)box.left;
    patch->top = (uint16_t)box.top;
    patch->right = (uint16_t)box.right;
    patch->bottom = (uint16_t)box.bottom;
}

/* Two opposite edges, from `edge` on. `steps` is the patch's reach_across or reach_down. */
static inline void gl_patch_set_extent(gl_patch *patch, int edge, float *steps,
                                       const ls_extent *extent, int first_pixel)
{
    steps[edge] = extent->rise.slope / LS_WHOLE;
    steps[edge + 2] = extent->fall.slope / LS_WHOLE;
    patch->reach[edge] = ((float)first_pixel - extent->rise.zero) * steps[edge];
    patch->reach[edge + 2] = ((float)first_pixel - extent->fall.zero) * steps[edge + 2];
}

/* Each adds what lies within `clip`, which is inside the picture and is not empty. */
void gl_batch_add_spans(gl_batch *batch, const ls_span *spans, int count, const ls_rect *clip);
void gl_batch_add_quad(gl_batch *batch, const ls_quad *quad, const ls_rect *clip);
void gl_batch_add_sprite(gl_batch *batch, const ls_sprite *sprite, const ls_rect *clip);

/* Uploads a little of what is foreseen, so that no later frame has all of it to do. */
void gl_batch_upload_ahead(gl_batch *batch);

#endif
