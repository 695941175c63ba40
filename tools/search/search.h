/* A driver that tries every control from several snapshots at once, lets the expert drive on from
 * each for four seconds, and keeps those that got on best. So it finds whatever the rules reward,
 * tricks included. */
#ifndef SEARCH_SEARCH_H
#define SEARCH_SEARCH_H

#include "sim/race.h"

typedef struct search_limits {
    int width; /* how many snapshots it keeps */
    int most_ticks;
    bool only_lifts; /* it never brakes, drifts or boosts */
} search_limits;

/* `start` is a time trial with one player and no traffic. Adds an ls_input to `inputs` for each
 * tick of the best run, which follows the setup's route. False if memory runs out, or
 * no run ends in time. */
bool search_run(const ls_race *start, const ls_course *course, const search_limits *limits,
                ls_buffer *inputs);

#endif
