/* The plain way to filter a row of texels: pick each pixel's two, and mix them. A layer that has
 * none better includes this, and defines `pick`. */
#ifndef LS_RASTER_VECTOR_PICK_H
#define LS_RASTER_VECTOR_PICK_H

#include "raster/vector_pixel.h"

/* texels[offsets] and texels[offsets + 1]. All lie within two vectors, or one if `narrow`. */
VECTOR neighbours pick(const uint32_t *texels, integers offsets, bool narrow);

struct row_filter {
    integers offsets;
    halves right_shares;
    bool is_narrow;
};

VECTOR row_filter filter_for(integers places)
{
    const integers offsets = places >> LS_WEIGHT_BITS;
    return (row_filter){offsets, shares_of_fractions((words)places & LS_ACROSS_WEIGHT_MASK),
                        ls_most(offsets[0], offsets[LANES - 1]) + 1 < LANES};
}

VECTOR channels filter_row(const row_filter *filter, const uint32_t *texels)
{
    const neighbours pair = pick(texels, filter->offsets, filter->is_narrow);
    return mix(split(pair.left), split(pair.right), filter->right_shares);
}

#endif
