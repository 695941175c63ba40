/* The core options. All else is in the game's own options screen. */
#ifndef LIBRETRO_FRONT_CHOICES_H
#define LIBRETRO_FRONT_CHOICES_H

#include "libretro/frontend.h"

enum { MOST_WIDTH = 3360, MOST_HEIGHT = 1440 };

typedef struct choices {
    struct retro_game_geometry geometry;
    bool rumble;
} choices;

void choices_offer(void);
choices choices_read(void);

#endif
