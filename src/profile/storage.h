/* The player's own folder. The core opens no file, so the host lends it through this.
 * Names are relative and use slashes: "records.txt", "replays/tour-1.replay". */
#ifndef LS_PROFILE_STORAGE_H
#define LS_PROFILE_STORAGE_H

#include "base/folder.h"

typedef void ls_name_handler(void *argument, const char *name);

/* Zeroed, it is empty and forgets what it is given. Any one function may be NULL. */
typedef struct ls_storage {
    /* Adds the file's bytes to `bytes`. Fills `error` for LS_UNREADABLE. */
    ls_found (*read)(void *context, const char *name, ls_buffer *bytes, ls_error *error);

    /* All or nothing: whatever happens, the file is either as it was or complete. */
    bool (*write)(void *context, const char *name, ls_bytes bytes, ls_error *error);

    /* Gives the names of the files in a folder, without the folder, in alphabetical order. */
    void (*list)(void *context, const char *folder, ls_name_handler *handler, void *argument);

    /* Keeps other copies of the game from saving, from `true` until `false`. */
    void (*lock)(void *context, bool locked);

    void *context;
    const char *path; /* goes before a name in messages, so it ends in a slash; may be NULL */

    /* A file that is not there is no fault. */
    bool (*remove)(void *context, const char *name, ls_error *error);
} ls_storage;

ls_found ls_storage_read(const ls_storage *storage, const char *name, ls_buffer *bytes,
                         ls_error *error);
bool ls_storage_write(const ls_storage *storage, const char *name, ls_bytes bytes, ls_error *error);
bool ls_storage_remove(const ls_storage *storage, const char *name, ls_error *error);
void ls_storage_lock(const ls_storage *storage, bool locked);
void ls_storage_list(const ls_storage *storage, const char *folder, ls_name_handler *handler,
                     void *argument);

#endif
