/* Where a racer has lately been, so that its marks and smoke can be drawn with no memory.
 * The sim only writes it, under every handling, and it is no part of the state hash. */
#ifndef LS_SIM_TRAIL_H
#define LS_SIM_TRAIL_H

#include "sim/car.h"

enum { LS_TRAIL_TICKS = 3, LS_TRAIL_POINTS = 32 };

typedef struct ls_trail_point {
    double distance; /* the car's then: it lies `car->distance` less this behind the car's place */
    float x, drift;  /* the car's then */
    float skid;      /* 0 to 1: how dark a mark its tyres left. It is 0 in the air */
    float off_road, boosting, airborne; /* each 0 or 1 */
} ls_trail_point;

typedef struct ls_trail {
    int newest;
    ls_trail_point points[LS_TRAIL_POINTS];
} ls_trail;

/* `age` 0 is the latest, and each more is LS_TRAIL_TICKS older. */
static inline const ls_trail_point *ls_trail_at(const ls_trail *trail, int age)
{
    return &trail->points[(trail->newest + LS_TRAIL_POINTS - age) % LS_TRAIL_POINTS];
}

void ls_trail_add(ls_trail *trail, const ls_car *car);
bool ls_trail_valid(const ls_trail *trail);

#endif
