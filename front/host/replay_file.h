/* Replays as a command line names them: a file, or a challenge's link. */
#ifndef HOST_REPLAY_FILE_H
#define HOST_REPLAY_FILE_H

#include "replay/replay.h"

bool replay_is_named(const char *name);

/* Adds the bytes of the file, or of the one that the link makes. */
bool replay_file_read(const char *name, ls_buffer *bytes, ls_error *error);

/* NULL unless it loads and verifies. `race` is then as it ended. */
ls_replay *replay_file_verify(const char *name, ls_race *race, ls_error *error);

#endif
