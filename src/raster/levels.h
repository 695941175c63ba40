/* Inside an image: what the kernels read. */
#ifndef LS_RASTER_LEVELS_H
#define LS_RASTER_LEVELS_H

#include "raster/image.h"

enum {
    LS_MAX_LEVELS = 16,
    LS_MAX_LANES = 16,                /* pixels in the widest vector */
    LS_READ_AHEAD = 2 * LS_MAX_LANES, /* texels that a kernel may load past one that it needs */
    LS_INK_BUCKETS = 64
};

/* One mip level. A border of one texel repeats the edge, or the far side if the image wraps, so
 * that filtering needs no tests. Rows and columns are counted from that border.
 *
 * In a tiling image, blue holds this level's grey and red the next level's, enlarged. */
typedef struct ls_level {
    int width, height; /* without the border */
    int stride;
    int rows_done;
    uint32_t *texels;
    uint8_t *paint; /* laid out like the texels, or NULL */
    uint64_t *ink;  /* for each row, a bit for each bucket of columns that is not transparent */
    int ink_shift;  /* a column's bucket is column >> ink_shift */
} ls_level;

/* Each level is half the one before, rounded up, down to a single texel. */
struct ls_image {
    ls_image_desc desc;
    uint64_t id;
    int first_level; /* those before it were halved away, and hold only their two latest rows */
    int last_level;
    size_t bytes;
    ls_level levels[LS_MAX_LEVELS];
};

/* For a tiling image: fills the small level's blue from the large one's, and then the large one's
 * red from that. Borders are left to the caller. */
void ls_pattern_link_levels(const ls_level *large, const ls_level *small);

/* Makes two rows of twice the width from one of the level's. */
void ls_double_row(const ls_level *level, int y, uint32_t *upper, uint32_t *lower);

#endif
