/* The vector kernels are one algorithm, in vector_*.h, over a thin layer for each instruction
 * set. A layer defines LANES, includes vector_pixel.h, defines the functions declared here, and
 * then includes vector_kernel.h. All else is the compiler's own vector arithmetic. */
#ifndef LS_RASTER_VECTOR_TYPES_H
#define LS_RASTER_VECTOR_TYPES_H

#include "raster/kernel.h"

#define VECTOR static inline __attribute__((always_inline))

typedef uint32_t words __attribute__((vector_size(4 * LANES), may_alias));
typedef int32_t integers __attribute__((vector_size(4 * LANES)));
typedef uint16_t halves __attribute__((vector_size(4 * LANES)));
typedef float floats __attribute__((vector_size(4 * LANES)));

/* Pixels with each channel widened to sixteen bits. */
typedef struct channels {
    halves red_blue, alpha_green;
} channels;

/* The texels on either side of each pixel. */
typedef struct neighbours {
    words left, right;
} neighbours;

/* ls_take_share, on signed values no larger than a byte. */
VECTOR halves take_share(halves values, halves shares);

/* Each sum stops at 255. */
VECTOR words add_bytes(words first, words second);

/* Each word's top byte in all four of its bytes. */
VECTOR halves spread_top_byte(words values);

/* One half of each word in both of its halves. */
VECTOR halves spread_top_half(halves values);
VECTOR halves spread_bottom_half(halves values);

VECTOR bool all_opaque(words pixels);
VECTOR floats hold_floats(floats values, float limit);         /* from 0 to the limit */
VECTOR integers hold_integers(integers values, int32_t limit); /* likewise */
VECTOR words load_bytes(const uint8_t *bytes);                 /* one into each word */
VECTOR void store_bytes(uint8_t *bytes, words values);         /* each of which is a byte */

/* The byte that each word's top half numbers, and the next one, each in both halves of a word. All
 * lie within 2 * LANES bytes. */
VECTOR neighbours pick_bytes(const uint8_t *bytes, words places);

/* How the pixels of a vector mix a row of texels. Each layer has its own way, or takes the one in
 * vector_pick.h. Places are in 1/LS_WHOLE of a texel, and lie within two vectors of texels. */
typedef struct row_filter row_filter;
VECTOR row_filter filter_for(integers places);
VECTOR channels filter_row(const row_filter *filter, const uint32_t *texels);

/* Other threads are sure to see such stores only after finish_stores. */
VECTOR void store_past_cache(words *target, words values);
VECTOR void finish_stores(void);

#endif
