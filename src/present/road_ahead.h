/* What a co-driver would know of the road ahead: the next bend, and the road's shape from above. */
#ifndef LS_PRESENT_ROAD_AHEAD_H
#define LS_PRESENT_ROAD_AHEAD_H

#include "sim/car.h"

/* What a bend asks of a car that comes to it flat out, under Modern handling. */
typedef enum ls_bend_grade {
    LS_NO_BEND,
    LS_FAST_BEND,
    LS_DRIFT_BEND,
    LS_BRAKE_BEND,
    LS_HAIRPIN_BEND,
} ls_bend_grade;

/* A bend is called from this far before it until this far into it. */
#define LS_CALL_DISTANCE (170 * LS_SEGMENT_LENGTH)
#define LS_CALL_LINGERS (24 * LS_SEGMENT_LENGTH)

typedef struct ls_bend_call {
    ls_bend_grade grade; /* of its sharpest part */
    ls_side side;
    double distance; /* to where it starts; negative once in it */
} ls_bend_call;

/* At a fork, it goes the way that the car is nearer to. */
ls_bend_call ls_next_bend(const ls_course *course, const ls_car *car);

enum { LS_PLAN_POINTS = 40, LS_PLAN_STEP = 8 }; /* segments from one point to the next */

/* In segments, from a car that faces up the plan. */
typedef struct ls_plan_point {
    double right, ahead;
    double distance;     /* along the road, in world units */
    ls_bend_grade grade; /* of the road that leads to it */
} ls_plan_point;

typedef struct ls_road_plan {
    int count; /* fewer where the road ends */
    bool forks, ends;
    ls_plan_point points[LS_PLAN_POINTS];
} ls_road_plan;

/* The first point is the place itself. `side` is the way to go at an undecided fork. */
ls_road_plan ls_plan_road(const ls_course *course, ls_place place, ls_side side);

#endif
