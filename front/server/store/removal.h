/* Taking away, within a write, with all that hung from it. Each is false if there is no such thing.
 */
#ifndef SERVER_STORE_REMOVAL_H
#define SERVER_STORE_REMOVAL_H

#include "server/store/database.h"

/* The player's next best takes its place. The same drive is refused if it comes again. */
bool remove_run(database *db, int64_t id);

bool remove_player(database *db, int64_t id);
bool remove_track(database *db, int64_t id);
bool remove_contest(database *db, int64_t id);

/* A banned player is hidden, with their runs and tracks, and can send nothing. Nothing is lost. */
bool set_ban(database *db, int64_t player, bool banned);

/* Deletes a file unless a run, a track or a contest still has it. */
void release_file(database *db, const char *hash);

#endif
