/* The date and the seed, which come from the clock. They are read once and then travel with each
 * saved state, so that netplay's peers have the same, whatever their clocks and time zones. */
#ifndef LIBRETRO_FRONT_MOMENT_H
#define LIBRETRO_FRONT_MOMENT_H

#include "base/hash.h"

typedef struct moment {
    int64_t date; /* as 20260131 */
    uint64_t seed;
} moment;

enum { MOMENT_BYTES = sizeof(moment) + sizeof(ls_hash) };

moment moment_now(void);
void moment_write(const moment *saved, uint8_t bytes[MOMENT_BYTES]);

/* False if it is damaged. */
bool moment_read(const uint8_t bytes[MOMENT_BYTES], moment *loaded);

#endif
