#include "host/user_folder.h"

#include "host/files.h"
#include "host/system.h"
#include "profile/backup.h"

#include <string.h>

static bool path_of(const user_folder *folder, const char *name, char path[LS_PATH_SIZE],
                    ls_error *error)
{
    if (folder->path[0] == '\0') {
        return ls_fail(error, name, 0, 0,
                       "there is no folder to save it in; set HOME or XDG_DATA_HOME");
    }
    return snprintf(path, LS_PATH_SIZE, "%s%s", folder->path, name) < LS_PATH_SIZE ||
           ls_fail(error, name, 0, 0, "its path is too long; set XDG_DATA_HOME to a shorter one");
}

static ls_found read_named(void *context, const char *name, ls_buffer *bytes, ls_error *error)
{
    char path[LS_PATH_SIZE];
    return path_of(context, name, path, error)
               ? file_read(path, LS_MAX_BACKUP_FILE_BYTES, bytes, error)
               : LS_NOT_FOUND;
}

/* A folder that cannot be locked cannot be written either, and the write says why. */
static void set_lock(void *context, bool locked)
{
    user_folder *folder = context;
    char path[LS_PATH_SIZE];
    ls_error unused;
    if (folder->lock != NULL) {
        fclose(folder->lock);
        folder->lock = NULL;
    }
    if (locked && path_of(folder, ".lock", path, &unused) && file_make_folders(path)) {
        folder->lock = system_open(path, "ab+");
    }
    if (folder->lock != NULL) {
        system_lock(folder->lock);
    }
}

/* Always under the lock, so that two copies never share a half-written file. */
static bool write_named(void *context, const char *name, ls_bytes bytes, ls_error *error)
{
    user_folder *folder = context;
    char path[LS_PATH_SIZE];
    if (!path_of(folder, name, path, error)) {
        return false;
    }
    const bool was_locked = folder->lock != NULL;
    if (!was_locked) {
        set_lock(folder, true);
    }
    const bool written = file_write_with_folders(path, bytes, error);
    if (!was_locked) {
        set_lock(folder, false);
    }
    return written;
}

static bool remove_named(void *context, const char *name, ls_error *error)
{
    char path[LS_PATH_SIZE];
    file_facts facts;
    if (!path_of(context, name, path, error)) {
        return false;
    }
    system_remove(path);
    return !system_facts(path, &facts) ||
           ls_fail(error, path, 0, 0,
                   "it cannot be deleted; see that its folder may be written to");
}

static void list_named(void *context, const char *name, ls_name_handler *handler, void *argument)
{
    char path[LS_PATH_SIZE];
    ls_error unused;
    if (path_of(context, name, path, &unused)) {
        file_list(path, handler, argument);
    }
}

ls_storage user_folder_open(user_folder *folder)
{
    char data[LS_PATH_SIZE];
    *folder = (user_folder){0};
    if (!system_data_folder(data) ||
        snprintf(folder->path, LS_PATH_SIZE, "%s/longshore/", data) >= LS_PATH_SIZE) {
        folder->path[0] = '\0';
    }
    return (ls_storage){read_named, write_named,  list_named,  set_lock,
                        folder,     folder->path, remove_named};
}
