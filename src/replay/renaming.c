#include "replay/renaming.h"

#include "replay/tape.h"

#include <string.h>

void ls_replay_rename(ls_buffer *file, const char *name)
{
    ls_error unused;
    ls_replay *replay = ls_replay_load("", ls_buffer_bytes(file), &unused);
    ls_buffer other = {0};
    if (replay && strcmp(replay->credits.name, name) != 0) {
        ls_copy_text(replay->credits.name, sizeof replay->credits.name, name);
        if (ls_replay_write(replay, replay->course, &other, &unused)) {
            const ls_buffer old = *file;
            *file = other;
            other = old;
        }
    }
    ls_buffer_free(&other);
    ls_replay_destroy(replay);
}
