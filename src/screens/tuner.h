/* The radio's dial. Its stations are the built-in songs, then off, then the player's files. */
#ifndef LS_SCREENS_TUNER_H
#define LS_SCREENS_TUNER_H

#include "audio/radio.h"

struct ls_screen_context;

typedef struct ls_tuner {
    int dial;     /* where it was turned to */
    int tuned_at; /* the clock, when its station was last announced; 0 if never */
} ls_tuner;

/* The one that the settings name, or the first while there is none of that name. */
int ls_station(const struct ls_screen_context *context);
const char *ls_station_title(const struct ls_screen_context *context);

void ls_tune_radio(const struct ls_screen_context *context, int step);

#endif
