/* The player's files, in "longshore" inside the frontend's save folder. */
#ifndef LIBRETRO_FRONT_SAVES_H
#define LIBRETRO_FRONT_SAVES_H

#include "profile/storage.h"

/* If the frontend has no save folder, the storage keeps nothing. */
ls_storage saves_open(void);

/* To run ahead, a frontend may start a second copy of the core, which plays the same game again.
 * That copy must not save each record a second time. */
void saves_leave_to_other_copy(void);

#endif
