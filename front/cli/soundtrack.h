/* The sound of a run with no window, as a WAV file: 48 kHz, 16 bits, stereo. */
#ifndef CLI_SOUNDTRACK_H
#define CLI_SOUNDTRACK_H

#include "sim/race.h"

typedef struct soundtrack soundtrack;

/* NULL, with `error`, on failure. `path` must outlive it. */
soundtrack *soundtrack_open(const char *path, ls_error *error);

/* Adds the tick that the race has just stepped. */
void soundtrack_add(soundtrack *track, const ls_race *race, const ls_course *course,
                    const ls_events *events);

/* Completes the file. A run that reached its end gets a little longer, for its last cue. */
bool soundtrack_finish(soundtrack *track, const ls_race *race, ls_error *error);

/* NULL is allowed. */
void soundtrack_close(soundtrack *track);

#endif
