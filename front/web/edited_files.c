/* The workshop's roads, which are among the player's files: "courses/" in the storage. */
#include "web/inside.h"

#include <stdio.h>

typedef struct stored {
    ls_storage storage;
    char name[2 * LS_PATH_SIZE];
} stored;

static stored stored_at(const char *path)
{
    stored file = {web_storage()};
    snprintf(file.name, sizeof file.name, "courses/%s", path);
    return file;
}

static ls_found read_file(void *unused, const char *path, ls_buffer *bytes, ls_error *error)
{
    (void)unused;
    const stored file = stored_at(path);
    return ls_storage_read(&file.storage, file.name, bytes, error);
}

static bool write_file(void *unused, const char *path, ls_bytes bytes, ls_error *error)
{
    (void)unused;
    const stored file = stored_at(path);
    return ls_storage_write(&file.storage, file.name, bytes, error);
}

static bool remove_file(void *unused, const char *path, ls_error *error)
{
    (void)unused;
    const stored file = stored_at(path);
    return ls_storage_remove(&file.storage, file.name, error);
}

ls_course_files web_course_files(web *app)
{
    return (ls_course_files){read_file, write_file, remove_file, web_load_text, app, .folder = ""};
}
