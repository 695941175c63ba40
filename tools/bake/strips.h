/* Writes an image in the form that src/art/baked.h describes. */
#ifndef BAKE_STRIPS_H
#define BAKE_STRIPS_H

#include "base/bytes.h"

typedef struct bake_image {
    int width, height;
    const uint8_t *rgba;  /* straight alpha */
    const uint8_t *paint; /* or NULL */
    bool large;
} bake_image;

/* Adds it to a pack under `name`, which starts with "sprites/". */
void bake_add_image(ls_buffer *pack, const char *name, const bake_image *image);

#endif
