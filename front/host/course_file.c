#include "host/course_file.h"

#include "embed/content.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { MOST_IMAGE_BYTES = 80 << 20 };

/* Stops soon after `limit`, so that the reader can refuse a huge file without waiting for it. */
static bool read_file(const char *path, size_t limit, ls_buffer *contents, ls_error *error)
{
    ls_buffer_free(contents);
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return ls_fail(error, path, 0, 0, "%s", strerror(errno));
    }
    char block[BUFSIZ];
    while (!feof(file) && !ferror(file) && contents->size <= limit && !contents->failed) {
        ls_buffer_add(contents, block, fread(block, 1, sizeof block, file));
    }
    const bool read = !ferror(file) && !contents->failed;
    if (!read) {
        ls_fail(error, path, 0, 0, "%s", strerror(errno));
    }
    fclose(file);
    return read;
}

/* Adds to `path` the entry of that folder whose name is `part` in any letter case. */
static bool add_entry(char path[PATH_MAX], const char *part, size_t length)
{
    DIR *folder = opendir(path);
    bool found = false;
    const size_t used = strlen(path);
    for (const struct dirent *entry = NULL; folder != NULL && !found;) {
        entry = readdir(folder);
        if (entry == NULL) {
            break;
        }
        char lower[sizeof entry->d_name];
        ls_copy_text(lower, sizeof lower, entry->d_name);
        ls_lower_case(lower);
        found = strlen(lower) == length && memcmp(lower, part, length) == 0;
        if (found) {
            snprintf(path + used, PATH_MAX - used, "%s%s", path[used - 1] == '/' ? "" : "/",
                     entry->d_name);
        }
    }
    if (folder != NULL) {
        closedir(folder);
    }
    return found;
}

static ls_found read_beside(void *context, const char *name, ls_bytes *bytes, ls_error *error)
{
    course_folder *folder = context;
    char root[PATH_MAX];
    char path[PATH_MAX];
    if (realpath(folder->path[0] != '\0' ? folder->path : ".", root) == NULL) {
        return LS_NOT_FOUND;
    }
    ls_copy_text(path, sizeof path, root);
    for (const char *part = name; *part != '\0'; part += *part == '/') {
        const size_t length = strcspn(part, "/");
        if (!add_entry(path, part, length)) {
            return LS_NOT_FOUND;
        }
        part += length;
    }

    char target[PATH_MAX];
    struct stat status;
    const size_t root_length = strlen(root);
    if (realpath(path, target) == NULL || stat(target, &status) != 0) {
        ls_fail(error, path, 0, 0, "%s", strerror(errno));
    } else if (strncmp(target, root, root_length) != 0 ||
               (target[root_length] != '/' && root[root_length - 1] != '/')) {
        ls_fail(error, path, 0, 0, "it is a link that leaves the course's folder; copy the file");
    } else if (!S_ISREG(status.st_mode) || status.st_size > MOST_IMAGE_BYTES) {
        ls_fail(error, path, 0, 0, "it is not an ordinary file of at most 80 MiB; replace it");
    } else if (read_file(target, MOST_IMAGE_BYTES, &folder->file, error)) {
        *bytes = ls_buffer_bytes(&folder->file);
        return LS_FOUND;
    }
    return LS_UNREADABLE;
}

ls_folder course_folder_open(course_folder *folder, const char *course_path)
{
    *folder = (course_folder){0};
    ls_copy_text(folder->path, sizeof folder->path, course_path);
    char *last_slash = strrchr(folder->path, '/');
    *(last_slash != NULL ? last_slash + 1 : folder->path) = '\0';
    return (ls_folder){read_beside, folder, folder->path};
}

void course_folder_close(course_folder *folder)
{
    ls_buffer_free(&folder->file);
}

bool course_is_built_in(const char *name)
{
    const ls_word word = {name, (int)strlen(name), 0};
    return ls_word_is(word, "classic") || ls_word_is(word, "tour");
}

ls_course *course_file_load(const char *name, ls_error *error)
{
    if (course_is_built_in(name)) {
        return ls_course_load_built_in(embedded_content(), name, error);
    }
    ls_buffer text = {0};
    ls_course *course = NULL;
    ls_error cause;
    if (read_file(name, LS_MAX_TEXT_BYTES, &text, &cause)) {
        course_folder folder;
        const ls_course_desc desc = {name, ls_buffer_bytes(&text), embedded_content(),
                                     course_folder_open(&folder, name)};
        course = ls_course_load(&desc, error);
        course_folder_close(&folder);
    } else {
        ls_fail(error, name, 0, 0, "cannot read the course: %s; give a file, classic or tour",
                cause.message);
    }
    ls_buffer_free(&text);
    return course;
}
