/* The last five seconds of a race. A few snapshots and the inputs since are far smaller than every
 * tick would be, and the sim makes any tick between them again exactly. */
#ifndef LS_RUN_REWIND_H
#define LS_RUN_REWIND_H

#include "sim/race.h"

enum {
    LS_REWIND_TICKS = 5 * LS_TICKS_PER_SECOND,
    LS_SNAPSHOT_TICKS = 100,
    LS_SNAPSHOTS = LS_REWIND_TICKS / LS_SNAPSHOT_TICKS + 1,
};

typedef struct ls_rewind {
    int earliest; /* tick that can be reached; it never falls */
    ls_race snapshots[LS_SNAPSHOTS];
    ls_input inputs[LS_SNAPSHOTS * LS_SNAPSHOT_TICKS][LS_MAX_PLAYERS];
} ls_rewind;

/* Takes a race that has just been started. */
void ls_rewind_start(ls_rewind *rewind, const ls_race *race);

/* Call before each step, with the inputs that it will take. */
void ls_rewind_note(ls_rewind *rewind, const ls_race *race, const ls_input inputs[LS_MAX_PLAYERS]);

/* Goes back by up to that many ticks. False if it is as far back as it goes. */
bool ls_rewind_back(const ls_rewind *rewind, ls_race *race, const ls_course *course, int ticks);

#endif
