/* The ways into a replay, for any screen. Each stays, with a notice, if it cannot be played. */
#ifndef LS_SCREENS_REPLAY_DOORS_H
#define LS_SCREENS_REPLAY_DOORS_H

#include "screens/screen.h"

/* `name` is for messages. The first opens the theatre. The second goes to the start line against
 * its ghost, after asking if a run is at stake, and lists it among the friends' replays. */
ls_move ls_watch_bytes(const ls_screen_context *context, const char *name, ls_bytes bytes);
ls_move ls_race_bytes(const ls_screen_context *context, const char *name, ls_bytes bytes);

/* Makes it the watched run, and changes no screen. If `listed`, one that a person drove also goes
 * among the friends' replays. */
bool ls_take_replay(const ls_screen_context *context, const char *name, ls_bytes bytes, bool listed,
                    ls_error *error);

#endif
