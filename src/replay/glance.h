/* What a replay says of itself, read without unpacking its course or checking its seal. */
#ifndef LS_REPLAY_GLANCE_H
#define LS_REPLAY_GLANCE_H

#include "replay/replay.h"

/* Fills all of `replay` but its course and tape, which stay NULL. False if it has no header. */
bool ls_replay_glance(ls_bytes bytes, ls_replay *replay, ls_hash *course_hash);

#endif
