/* Hides corrections. When a rollback moves a car, the car is still drawn where it was, and the
 * difference dies away over a few ticks. None of this reaches the sim. */
#ifndef LS_NET_EASING_H
#define LS_NET_EASING_H

#include "sim/race.h"

/* What is eased of a car: as it was before a rollback, or else what is added to draw it. */
typedef struct ls_bearing {
    double distance, x, heading, steering, drift;
} ls_bearing;

typedef struct ls_mistake {
    bool active;
    int generation;
    ls_place place;
    ls_bearing bearing;
} ls_mistake;

/* Of racers' cars that a rollback moved, and of those moved by a quarter of their width or more. */
typedef struct ls_corrections {
    int count, large;
} ls_corrections;

/* Start it zeroed. */
typedef struct ls_easing {
    ls_mistake before[LS_MAX_CARS];
    ls_bearing offsets[LS_MAX_CARS];
    ls_corrections corrections[LS_MAX_RACERS];
} ls_easing;

/* Call them with the race at the same tick, before a rollback and after it. */
void ls_easing_before(ls_easing *easing, const ls_race *race);
void ls_easing_after(ls_easing *easing, const ls_race *race, const ls_course *course);

/* Call once a tick. */
void ls_easing_fade(ls_easing *easing, const ls_race *race);

/* Moves the cars of a copy of the race to where they are to be drawn. */
void ls_easing_apply(const ls_easing *easing, ls_race *shown, const ls_course *course);

#endif
