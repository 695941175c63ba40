/* A ghost: the way that one car went, kept so that it can be raced with no sim at all.
 *
 * Its times are ticks since the green light, with a fraction, so runs with different start lights
 * compare. Its distances count from the start of the stage that it set off on. It holds no course:
 * pass any that has its hash. */
#ifndef LS_REPLAY_GHOST_H
#define LS_REPLAY_GHOST_H

#include "replay/replay.h"
#include "sim/driver.h"

typedef struct ls_ghost {
    ls_hash course_hash;
    int start_stage;
    double start;              /* the distance that it set off from */
    char route[LS_ROUTE_SIZE]; /* the forks that it took */
    bool finished;
    int time; /* at its goal, or else where it stopped */

    ls_car body;
    int countdown;
    double tempo; /* ticks of its track for each of the race */
    int mark_count;
    struct ls_mark *marks;
} ls_ghost;

/* Each is NULL if memory runs out. The first player's track is in the file; any other racer's
 * takes a run of the whole replay. */
ls_ghost *ls_ghost_of(const ls_replay *replay, int racer);

/* Has the driver take the first car, for some milliseconds a stage. NULL if it reaches no goal. */
ls_ghost *ls_ghost_driven(const ls_course *course, const ls_setup *setup, const ls_driver *driver);

void ls_ghost_destroy(ls_ghost *ghost);

/* Hurries or slows it evenly, to finish in that time. */
void ls_ghost_retime(ls_ghost *ghost, int time);

/* Past the end of its track it rolls to a halt. */
ls_car ls_ghost_at(const ls_ghost *ghost, const ls_course *course, double time);

/* When it had come that far. False if it never did. */
bool ls_ghost_time_at(const ls_ghost *ghost, double distance, double *time);

#endif
