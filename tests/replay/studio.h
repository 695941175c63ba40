/* Records runs for the replay tests. */
#ifndef TEST_REPLAY_STUDIO_H
#define TEST_REPLAY_STUDIO_H

#include "replay/replay.h"
#include "support/support.h"

enum { SECOND = LS_TICKS_PER_SECOND };

#define SHORT_COURSE                                                                               \
    "stage a time=60\ntheme palm-strand\nstraight 200\ncurve 200 bend=5\nnext b c\n"               \
    "stage b\nhill 300 height=900\ngoal\nstage c\ncurve 300 bend=-3\ngoal\n"

typedef struct take {
    ls_course *course;
    ls_race race;
    ls_recorder *recorder;
} take;

/* The take owns the course. */
take *take_begin(ls_course *course, const ls_setup *setup);

/* The expert drives, with keys and not a stick, until that tick or the end of the run. */
void take_drive(take *run, int last_tick);

/* Writes the file, which the caller frees. */
ls_buffer take_file(const take *run);
void take_end(take *run);

/* Writes the file and loads it. */
ls_replay *take_replay(const take *run);

/* The message with which those bytes fail to load or to verify; NULL if they verify. */
const char *refusal_of(ls_bytes bytes);

#endif
