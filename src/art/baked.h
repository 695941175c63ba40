/* How the build stores an image: as strips of a few rows, each small enough to decode between
 * two frames. The layout is private to one build, so it has no version.
 *
 *     header, then for each strip its three planes: colour, alpha, paint
 *
 * A plane is a 32-bit size and then a PNG or JPEG file; size 0 leaves it out. The alpha plane is
 * for colour that is stored as JPEG. Numbers are little-endian, as every platform of ours is. */
#ifndef LS_ART_BAKED_H
#define LS_ART_BAKED_H

#include "base/bytes.h"

enum { LS_STRIP_PIXELS = 65536 };

typedef struct ls_baked_header {
    int32_t width, height;
    int32_t painted;
    int32_t large; /* made for 4K, so a smaller display loads it at half size */
} ls_baked_header;

/* Takes the header off the front of a baked image. */
bool ls_baked_open(ls_bytes *rest, ls_baked_header *header);

/* Decoded rows. Free them with ls_strip_free. */
typedef struct ls_strip {
    int rows;
    uint8_t *rgba;
    uint8_t *paint; /* or NULL */
} ls_strip;

/* Takes the next strip off `rest`. False if it is damaged or memory runs out. */
bool ls_baked_strip(ls_bytes *rest, const ls_baked_header *header, ls_strip *strip);
void ls_strip_free(ls_strip *strip);

#endif
