/* Random draw lists, and a comparison of every kernel with the reference on them. It needs no
 * test library, so that it also runs on the processors that are only emulated. */
#ifndef LS_TESTS_RASTER_JUMBLE_H
#define LS_TESTS_RASTER_JUMBLE_H

#include "base/random.h"
#include "raster/raster.h"

enum { JUMBLE_IMAGES = 24 };

typedef struct jumble {
    ls_random random;
    bool hostile; /* some numbers are huge, tiny, infinite or not numbers */
    ls_image *images[JUMBLE_IMAGES];
    ls_draw_list list;
} jumble;

jumble *jumble_create(uint64_t seed, bool hostile);
void jumble_destroy(jumble *source);

/* Replaces the list with a new one, of a new size. */
void jumble_shuffle(jumble *source);

/* Paints `rounds` lists with every kernel, and counts the pictures that are not the reference's.
 * Each is named on standard error. `digest` sums up the reference pictures. */
int count_wrong_pictures(jumble *source, int rounds, const ls_jobs *jobs, uint64_t *digest);

#endif
