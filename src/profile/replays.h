/* Replays in the player's folder, named as "20260131-004-arcade-tour.replay": the date, the number
 * of the run on that day, the mode and the course. So they sort from oldest to newest. */
#ifndef LS_PROFILE_REPLAYS_H
#define LS_PROFILE_REPLAYS_H

#include "profile/records.h"
#include "replay/replay.h"

#define LS_REPLAY_FOLDER "replays"

/* Start it zeroed. */
typedef struct ls_replays {
    /* The latest stays in memory, so that it can be watched even if it could not be written. */
    ls_buffer last;
    ls_hash last_id; /* its entry's */
    char last_file[LS_TITLE_SIZE];

} ls_replays;

/* Names `last` after an entry and the road that it was set on, and writes it. The name is one that
 * no file has and no record points to. It is listed as unkept, and older ones may be cleared. */
bool ls_replays_save(ls_replays *replays, const ls_storage *storage, const ls_records *records,
                     const ls_entry *entry, const char *road, ls_error *error);

ls_replay *ls_replays_load(const ls_replays *replays, const ls_storage *storage, const char *file,
                           ls_error *error);

/* The length of a file's name without its ".replay", in any letter case; all of it if it has none.
 */
size_t ls_replay_stem(const char *name);

void ls_replays_free(ls_replays *replays);

#endif
