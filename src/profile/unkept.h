/* The list of the replays that may be cleared: runs that this game saved, and that the player has
 * not asked to keep. A file that is not on it is safe, so losing the list loses nothing. */
#ifndef LS_PROFILE_UNKEPT_H
#define LS_PROFILE_UNKEPT_H

#include "profile/storage.h"

#define LS_UNKEPT_FILE "unkept.txt"

enum { LS_UNKEPT_MEGABYTES = 20 };

typedef void ls_unkept_handler(void *argument, const char *file, int bytes);

/* Oldest first. */
bool ls_unkept_read(const ls_storage *storage, ls_unkept_handler *handler, void *argument,
                    ls_error *error);

/* Lists a file of that size as the newest; or for 0, takes it off the list. */
bool ls_unkept_set(const ls_storage *storage, const char *file, int bytes, ls_error *error);

/* Removes the oldest files, until those that no record names come to at most `most_bytes`. It never
 * removes the newest, nor one whose size is no longer what was listed, nor any while the records
 * cannot be read. */
bool ls_unkept_clear(const ls_storage *storage, int64_t most_bytes, ls_error *error);

#endif
