/* The shape of a replay's run from end to end, for a timeline. It is read from the stored track. */
#ifndef LS_REPLAY_OUTLINE_H
#define LS_REPLAY_OUTLINE_H

#include "replay/replay.h"

/* What the first player did in one slice of the time. */
typedef struct ls_run_slice {
    double pace; /* a share of that in the fastest slice */
    bool crashed;
    bool crossed; /* into another stage, or another lap */
} ls_run_slice;

void ls_replay_outline(const ls_replay *replay, ls_run_slice *slices, int count);

#endif
