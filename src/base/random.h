/* Seeded random numbers (SplitMix64). The state is a plain value, so copying it saves it. */
#ifndef LS_BASE_RANDOM_H
#define LS_BASE_RANDOM_H

#include <stdint.h>

typedef struct ls_random {
    uint64_t state; /* any seed will do */
} ls_random;

uint64_t ls_random_next(ls_random *random);

/* From `least` up to, but not including, `most`. */
double ls_random_between(ls_random *random, double least, double most);
int ls_random_below(ls_random *random, int count);

/* The index'th number from 0 to 1 of the stream `seed`, without running through the earlier ones.
 * It lets a place or a particle look random with nothing stored. */
double ls_noise(uint64_t seed, int64_t index);

#endif
