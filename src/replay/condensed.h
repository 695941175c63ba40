/* A replay cut down to what cannot be worked out again: its header and its inputs. That is short
 * enough for a link. */
#ifndef LS_REPLAY_CONDENSED_H
#define LS_REPLAY_CONDENSED_H

#include "replay/replay.h"

/* Whoever opens one waits while it is driven. */
enum { LS_MAX_CONDENSED_MINUTES = 15 };

/* Adds the records "header", "holds" and "changes" to a pack. False if the run is too long. */
bool ls_replay_condense(const ls_replay *replay, ls_buffer *pack);

bool ls_has_condensed_replay(ls_bytes pack);

/* Drives it on that course, and adds a whole replay's bytes to `file` if it gives what it claims.
 * `name` is for messages. */
bool ls_replay_expand(const char *name, ls_bytes pack, const ls_course *course, ls_buffer *file,
                      ls_error *error);

/* Of the first player's inputs while on the clock. It tells a copy, whatever name that has been
 * given and however far it rolls on past the line. */
ls_hash ls_replay_inputs_hash(const ls_replay *replay);

#endif
