/* All that the GPU draws is patches: rectangles of whole pixels, each cut by four soft edges and
 * filled in one of three ways. A span is one patch, and so is a quad. A sprite is one for each tile
 * of its image that is not empty. So a single program draws a whole frame, in order. */
#ifndef GL_PATCH_H
#define GL_PATCH_H

#include <stdint.h>

/* program.c's fragment shader counts on this order. */
typedef enum gl_fill {
    GL_FILL_SHADE,   /* from `first` to `second`, as the place's y goes from 0 to 1 */
    GL_FILL_PATTERN, /* from `first` to `second`, by the grey at that place of a pattern */
    GL_FILL_TILE,    /* the texel at that place times `first`, and its alpha times `second` */
} gl_fill;

/* Opposite edges are two apart. */
enum { GL_LEFT_EDGE, GL_TOP_EDGE, GL_RIGHT_EDGE, GL_BOTTOM_EDGE, GL_EDGES };

/* Whatever varies over a patch is given at the centre of its first pixel, with its change from
 * one pixel to the next. Colours are premultiplied, with blue in the lowest byte. */
typedef struct gl_patch {
    uint16_t left, top, right, bottom;

    /* How far a pixel reaches inside each edge: 1 is all the way. */
    float reach[GL_EDGES], reach_across[GL_EDGES], reach_down[GL_EDGES];

    float x, y, x_across, y_down; /* the place, in shares of a texture's side */
    uint32_t first, second;

    uint8_t fill, layer;
    uint8_t level, next_level_weight; /* of a pattern */
} gl_patch;

#endif
