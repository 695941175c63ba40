/* Sprites' texels on the GPU: a cache of small square tiles, in the layers of one array texture.
 *
 * Any mip level of any image is cut into tiles of one size. So no room is lost between them, no
 * image is too large, and only the parts that are seen and are not empty are ever uploaded. */
#ifndef GL_TILES_H
#define GL_TILES_H

#include "gl/api.h"
#include "raster/levels.h"

enum {
    GL_TILE_SIDE = 64,
    /* From one tile to the next. They overlap by a texel for filtering, and by a margin on each
     * side for a pixel that rounding puts just outside. */
    GL_TILE_MARGIN = 1,
    GL_TILE_STEP = GL_TILE_SIDE - 1 - 2 * GL_TILE_MARGIN,
    GL_TILES_A_SIDE = 16,
    GL_LAYER_SIDE = GL_TILES_A_SIDE * GL_TILE_SIDE,
    GL_TILES_A_LAYER = GL_TILES_A_SIDE * GL_TILES_A_SIDE,
    GL_MOST_LAYERS = 64,
    GL_MOST_TILES = GL_MOST_LAYERS * GL_TILES_A_LAYER,
    GL_NO_SLOT = -1,
};

/* Columns and rows count from the level's border, in steps of GL_TILE_STEP. */
typedef struct gl_tile {
    const ls_image *image;
    int level, column, row;
    uint32_t paint; /* as a sprite's plan has it. It is mixed in as the tile is uploaded */
} gl_tile;

typedef struct gl_tile_slot {
    uint64_t key;    /* 0 while it is empty */
    int64_t used_at; /* in batches */
    int next;        /* of those in its bucket */
} gl_tile_slot;

/* Start it zeroed, but for `gl`. */
typedef struct gl_tiles {
    const gl_api *gl;
    unsigned texture;
    int layers;
    int64_t batch;
    int hand;     /* where the search for a slot to reuse goes on */
    int uploaded; /* the caller may zero it */
    int buckets[GL_MOST_TILES];
    gl_tile_slot slots[GL_MOST_TILES];
    uint32_t tones[UINT8_MAX + 1]; /* of one paint, for each value of a paint plane */
    uint32_t toned_paint;
    uint32_t staged[GL_TILE_SIDE][GL_TILE_SIDE];
} gl_tiles;

/* Empties the cache. False if the driver has no room. */
bool gl_tiles_resize(gl_tiles *tiles, int layers);

/* How many tiles a level of that many texels has along that side. */
static inline int gl_tiles_along(int texels)
{
    return texels / GL_TILE_STEP + 1;
}

/* The ink of a row of tiles, as ls_level has it for a row of texels; and a column's part of it. */
uint64_t gl_tile_row_ink(const ls_level *level, int row);
uint64_t gl_tile_column_mask(const ls_level *level, int column);

/* Uploads the tile if it is missing. Gives its slot, which it keeps through this batch and the
 * next; or GL_NO_SLOT if every slot is being kept. */
int gl_tiles_fetch(gl_tiles *tiles, const gl_tile *tile);

/* Call once all the patches that name slots have been drawn. The second frees every slot. */
void gl_tiles_end_batch(gl_tiles *tiles);
void gl_tiles_release(gl_tiles *tiles);

static inline int gl_slot_column(int slot)
{
    return slot % GL_TILES_A_SIDE;
}

static inline int gl_slot_row(int slot)
{
    return slot / GL_TILES_A_SIDE % GL_TILES_A_SIDE;
}

static inline int gl_slot_layer(int slot)
{
    return slot / GL_TILES_A_LAYER;
}

#endif
