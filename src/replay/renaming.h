/* A replay's name is only a claim, and may be put right by someone who knows better. */
#ifndef LS_REPLAY_RENAMING_H
#define LS_REPLAY_RENAMING_H

#include "base/bytes.h"

/* Makes the file the same run, under that name. One that cannot be read is left as it is. */
void ls_replay_rename(ls_buffer *file, const char *name);

#endif
