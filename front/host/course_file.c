#include "host/course_file.h"

#include "base/pack.h"
#include "embed/content.h"
#include "host/bundle_file.h"
#include "host/files.h"
#include "host/png_file.h"
#include "host/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_IMAGE_BYTES = 80 << 20, HEADING_BYTES = 16 << 10 };

typedef struct search {
    const char *part;
    size_t length;
    char found[LS_RECORD_NAME_SIZE];
} search;

static void match_entry(void *context, const char *entry)
{
    search *wanted = context;
    char lower[LS_RECORD_NAME_SIZE];
    ls_copy_text(lower, sizeof lower, entry);
    ls_lower_case(lower);
    if (strlen(lower) == wanted->length && memcmp(lower, wanted->part, wanted->length) == 0) {
        ls_copy_text(wanted->found, sizeof wanted->found, entry);
    }
}

/* Adds to `path`, a folder that ends in a slash or is empty, the file of that name in any case.
 * Leaves the reason for a failure in errno. */
static bool find_beside(char path[LS_PATH_SIZE], const char *name)
{
    for (const char *part = name; *part != '\0'; part += *part == '/') {
        search wanted = {part, strcspn(part, "/")};
        if (!system_list(path[0] != '\0' ? path : ".", match_entry, &wanted)) {
            return false;
        }
        part += wanted.length;
        const size_t used = strlen(path);
        const int length = snprintf(path + used, LS_PATH_SIZE - used, "%s%s", wanted.found,
                                    *part == '/' ? "/" : "");
        if (wanted.found[0] == '\0' || used + (size_t)length >= LS_PATH_SIZE) {
            errno = wanted.found[0] == '\0' ? ENOENT : ENAMETOOLONG;
            return false;
        }
    }
    return true;
}

static bool is_inside(const char *path, const char *root)
{
    const size_t length = strlen(root);
    return strncmp(path, root, length) == 0 && (path[length] == '/' || root[length - 1] == '/');
}

static ls_found read_beside(void *context, const char *name, ls_bytes *bytes, ls_error *error)
{
    course_folder *folder = context;
    char path[LS_PATH_SIZE];
    ls_copy_text(path, sizeof path, folder->path);
    if (folder->asked != NULL) {
        ls_buffer_add(folder->asked, name, strlen(name) + 1);
    }
    if (!find_beside(path, name)) {
        /* In a folder that cannot be listed, a course may still use the built-in themes. */
        const bool is_absent = errno == ENOENT || errno == ENOTDIR || errno == EACCES;
        ls_fail(error, path, 0, 0, "%s", strerror(errno));
        return is_absent ? LS_NOT_FOUND : LS_UNREADABLE;
    }

    char root[LS_PATH_SIZE];
    char target[LS_PATH_SIZE];
    file_facts facts;
    ls_buffer_free(&folder->file);
    if (!system_real_path(folder->path[0] != '\0' ? folder->path : ".", root) ||
        !system_real_path(path, target) || !system_facts(target, &facts)) {
        ls_fail(error, path, 0, 0, "%s", strerror(errno));
    } else if (!is_inside(target, root)) {
        ls_fail(error, path, 0, 0, "it is a link that leaves the course's folder; copy the file");
    } else if (!facts.is_file || facts.size > MOST_IMAGE_BYTES) {
        ls_fail(error, path, 0, 0, "it is not an ordinary file of at most 80 MiB; replace it");
    } else if (file_read(path, MOST_IMAGE_BYTES, &folder->file, error) == LS_FOUND) {
        *bytes = ls_buffer_bytes(&folder->file);
        return LS_FOUND;
    }
    return LS_UNREADABLE;
}

static bool decode_beside(void *context, const char *name, ls_bytes png, ls_picture *picture,
                          ls_error *error)
{
    (void)name;
    course_folder *folder = context;
    free(folder->pixels);
    folder->pixels = png_file_decode(png, &picture->width, &picture->height, error);
    picture->rgba = folder->pixels;
    return folder->pixels != NULL;
}

static void list_beside(void *context, ls_name_handler *handler, void *argument)
{
    const course_folder *folder = context;
    file_list(folder->path[0] != '\0' ? folder->path : ".", handler, argument);
}

ls_folder course_folder_open(course_folder *folder, const char *course_path)
{
    *folder = (course_folder){0};
    ls_copy_text(folder->path, sizeof folder->path, course_path);
    folder->path[file_name_of(folder->path) - folder->path] = '\0';
    return (ls_folder){read_beside, folder, folder->path, decode_beside, list_beside};
}

void course_folder_close(course_folder *folder)
{
    ls_buffer_free(&folder->file);
    free(folder->pixels);
}

/* "classic" and "tour" have always meant the built-in ones. A later name gives way to a file. */
bool course_is_built_in(const char *name)
{
    char record[LS_RECORD_NAME_SIZE];
    snprintf(record, sizeof record, "courses/%s.course", name);
    ls_lower_case(record);
    const ls_word word = {name, (int)strlen(name), 0};
    ls_bytes text;
    file_facts facts;
    return ls_word_is(word, "classic") || ls_word_is(word, "tour") ||
           (ls_pack_find(embedded_content(), record, &text) &&
            (!system_facts(name, &facts) || facts.is_folder));
}

ls_course *course_file_load_noting(const char *path, ls_buffer *asked, ls_error *error)
{
    ls_buffer text = {0};
    ls_course *course = NULL;
    ls_error cause;

    /* The reader has its own words for a text that is too long. */
    if (file_read(path, LS_MAX_TEXT_BYTES, &text, &cause) == LS_FOUND ||
        text.size > LS_MAX_TEXT_BYTES) {
        course_folder folder;
        const ls_course_desc desc = {path, ls_buffer_bytes(&text), embedded_content(),
                                     course_folder_open(&folder, path)};
        folder.asked = asked;
        course = ls_course_load(&desc, error);
        course_folder_close(&folder);
    } else {
        ls_fail(
            error, path, 0, 0,
            "cannot read the course: %s; give a file, or a name from \"longshore list courses\"",
            strerror(errno));
    }
    ls_buffer_free(&text);
    return course;
}

ls_course *course_file_load(const char *name, ls_error *error)
{
    if (bundle_is_named(name) || link_kind_named(name) != LS_NO_LINK) {
        return bundle_file_load_course(name, error);
    }
    return course_is_built_in(name) ? ls_course_load_built_in(embedded_content(), name, error)
                                    : course_file_load_noting(name, NULL, error);
}

/* Gives false, which ends the reading, at the title. */
static bool look_for_title(void *title, const ls_line *line)
{
    if (!ls_word_is(line->keyword, "course")) {
        return true;
    }
    ls_read_fields(line, &(ls_field){"title", LS_PLAIN | LS_NEEDED, .title = title}, 1);
    return false;
}

void course_file_title(const char *path, char title[LS_TITLE_SIZE])
{
    ls_copy_stem(title, LS_TITLE_SIZE, path);
    FILE *file = system_open(path, "rb");
    if (file != NULL) {
        uint8_t bytes[HEADING_BYTES];
        const ls_bytes heading = {bytes, fread(bytes, 1, sizeof bytes, file)};
        fclose(file);
        ls_error unused;
        ls_read_lines(path, heading, look_for_title, title, &unused);
    }
}

ls_hash course_file_stamp(const char *path, ls_bytes asked)
{
    file_facts facts;
    ls_hash stamp = system_facts(path, &facts) ? facts.stamp : 0;
    for (size_t at = 0; at < asked.size; at += strlen((const char *)asked.data + at) + 1) {
        course_folder folder;
        course_folder_open(&folder, path);
        if (find_beside(folder.path, (const char *)asked.data + at) &&
            system_facts(folder.path, &facts)) {
            stamp += facts.stamp;
        }
    }
    return stamp;
}
