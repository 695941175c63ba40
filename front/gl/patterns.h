/* The ground's patterns on the GPU. They must wrap, so they cannot be cut into tiles: each takes a
 * layer of an array texture, and one that is smaller than that starts at a later mip level. */
#ifndef GL_PATTERNS_H
#define GL_PATTERNS_H

#include "gl/api.h"
#include "raster/plan.h"

enum { GL_PATTERN_LAYERS = 16, GL_NO_LAYER = -1 };

typedef struct gl_pattern_layer {
    uint64_t id;
    int version;
    int64_t used_at; /* in batches; 0 while it is empty */
} gl_pattern_layer;

/* Start it zeroed, but for `gl`. */
typedef struct gl_patterns {
    const gl_api *gl;
    unsigned texture;
    int side_bits;
    int64_t batch;
    gl_pattern_layer layers[GL_PATTERN_LAYERS];
    uint8_t staged[LS_MAX_PATTERN_SIDE * LS_MAX_PATTERN_SIDE][2];
} gl_patterns;

/* Of the largest of its levels that a span may use. */
int gl_pattern_side_bits(const ls_image *pattern);

/* Empties the store. False if the driver has no room. */
bool gl_patterns_resize(gl_patterns *patterns, int side_bits);

/* Uploads it if it is missing; it must fit. GL_NO_LAYER if this batch has used every layer. */
int gl_patterns_fetch(gl_patterns *patterns, const ls_image *pattern);

/* Call once all the patches that name layers have been drawn. */
void gl_patterns_end_batch(gl_patterns *patterns);

#endif
