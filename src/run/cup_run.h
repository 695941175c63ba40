/* The part of an outing that makes it an event of a cup. */
#ifndef LS_RUN_CUP_RUN_H
#define LS_RUN_CUP_RUN_H

#include "career/career.h"

/* It holds no pointers. */
typedef struct ls_cup_run {
    int driving;    /* the outing's run is its heat, and not only the road behind its briefing */
    int cup, event; /* where the menus have them */
    char cup_name[LS_NAME_SIZE];
    ls_class car_class;
    ls_heat heat;

    /* As they were at the start, so that the results tell the same story whoever else has written
     * to the career since, as a host that runs ahead does. */
    ls_showing best_before;
    int stars_before;

    ls_showing showing; /* once it is closed */
} ls_cup_run;

/* For one copied from bytes that anyone may have written. */
bool ls_cup_run_valid(const ls_cup_run *cup_run);

#endif
