#include "sdl/edited_files.h"

#include "embed/content.h"
#include "host/course_file.h"
#include "host/files.h"
#include "host/system.h"

#include <stdio.h>

static ls_found read_file(void *unused, const char *path, ls_buffer *bytes, ls_error *error)
{
    (void)unused;
    return file_read(path, LS_MAX_TEXT_BYTES, bytes, error);
}

static bool write_file(void *unused, const char *path, ls_bytes bytes, ls_error *error)
{
    (void)unused;
    return file_write_with_folders(path, bytes, error);
}

static bool remove_file(void *unused, const char *path, ls_error *error)
{
    (void)unused;
    file_facts facts;
    system_remove(path);
    return !system_facts(path, &facts) ||
           ls_fail(error, path, 0, 0,
                   "it cannot be deleted; see that its folder may be written to");
}

static ls_course *load(void *unused, const char *path, ls_bytes text, ls_error *error)
{
    (void)unused;
    course_folder folder;
    const ls_course_desc desc = {path, text, embedded_content(), course_folder_open(&folder, path)};
    ls_course *course = ls_course_load(&desc, error);
    course_folder_close(&folder);
    return course;
}

ls_course_files edited_files_open(const char *root, char folder[LS_PATH_SIZE])
{
    const bool has_folder =
        root[0] != '\0' && snprintf(folder, LS_PATH_SIZE, "%scourses/", root) < LS_PATH_SIZE;
    return (ls_course_files){read_file, write_file, remove_file, load,
                             .folder = has_folder ? folder : NULL};
}
