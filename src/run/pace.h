/* When the first player passed evenly spaced points of the road, to set against a ghost's times.
 * It has a fixed size: when it fills, it keeps every other point. */
#ifndef LS_RUN_PACE_H
#define LS_RUN_PACE_H

#include "sim/race.h"

enum { LS_PACE_POINTS = 160 };

typedef struct ls_pace_point {
    float time; /* ticks since the green light */
    int16_t stage, forks;
} ls_pace_point;

typedef struct ls_pace {
    double start;  /* how far into its stage the run set off; the first point is there */
    double origin; /* added to the car's distance, it gives that as a ghost counts it */
    double spacing;
    int count;
    ls_pace_point points[LS_PACE_POINTS];
} ls_pace;

void ls_pace_start(ls_pace *pace, const ls_race *race);

/* Call after each step. It forgets any points that a rewind has undone. */
void ls_pace_note(ls_pace *pace, const ls_race *before, const ls_race *race);

/* For one copied from bytes. */
bool ls_pace_valid(const ls_pace *pace);

#endif
