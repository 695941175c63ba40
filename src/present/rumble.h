/* What a player's hands feel of a race. It only reads the race. */
#ifndef LS_PRESENT_RUMBLE_H
#define LS_PRESENT_RUMBLE_H

#include "sim/race.h"

/* Strengths are 0 to 1, for the heavy and the light motor. Zeroed, it is none. */
typedef struct ls_rumble {
    double heavy, light, seconds;
} ls_rumble;

/* The strongest that the tick just stepped starts. */
ls_rumble ls_rumble_of(const ls_race *race, const ls_course *course, const ls_events *events,
                       int player);

#endif
