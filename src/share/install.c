/* Finds a bundle a place among the player's courses where it replaces nothing. */
#include "share/bundle.h"

#include "profile/holding.h"

#include <stdio.h>
#include <string.h>

#define COURSES "courses"

enum { MOST_COPIES = 999, FOLDER_SIZE = 2 * LS_NAME_SIZE };

/* The garage knows a car by its file's name, so a guest must not take that of the player's own. */
static void place_file(const ls_storage *storage, const char *folder, const ls_record *file,
                       char path[LS_PATH_SIZE])
{
    char stem[LS_RECORD_NAME_SIZE];
    snprintf(path, LS_PATH_SIZE, "cars/%s", file->name);
    if (ls_file_kind_of(file->name) == LS_CAR_FILE &&
        ls_storage_compare(storage, path, file->bytes) == LS_HOLDS_ANOTHER) {
        ls_copy_stem(stem, sizeof stem, file->name);
        snprintf(path, LS_PATH_SIZE, "%s/%s-2.car", folder, stem);
    } else {
        snprintf(path, LS_PATH_SIZE, "%s/%s", folder, file->name);
    }
}

/* How many of the bundle's files find that in their places. */
static int count_places(const ls_bundle *bundle, const ls_storage *storage, const char *folder,
                        ls_holding wanted)
{
    int count = 0;
    ls_record file;
    for (ls_bytes rest = ls_buffer_bytes(&bundle->files); ls_pack_next(&rest, &file);) {
        char path[LS_PATH_SIZE];
        place_file(storage, folder, &file, path);
        count += ls_storage_compare(storage, path, file.bytes) == wanted;
    }
    return count;
}

typedef struct inspection {
    const ls_bundle *bundle;
    bool is_foreign;
} inspection;

/* A stray theme would change the course, and another course might be changed by the bundle's. */
static void inspect(void *context, const char *name)
{
    inspection *folder = context;
    const ls_file_kind kind = ls_file_kind_of(name);
    ls_bytes bytes;
    folder->is_foreign |=
        (kind == LS_COURSE_FILE || kind == LS_THEME_FILE || kind == LS_IMAGE_FILE) &&
        !ls_bundle_find(folder->bundle, name, &bytes);
}

static bool fits(const ls_bundle *bundle, const ls_storage *storage, const char *folder)
{
    inspection found = {bundle};
    ls_storage_list(storage, folder, inspect, &found);
    return !found.is_foreign && count_places(bundle, storage, folder, LS_HOLDS_ANOTHER) == 0;
}

static bool write_files(const ls_bundle *bundle, const ls_storage *storage, const char *folder,
                        bool the_course, ls_error *error)
{
    ls_record file;
    for (ls_bytes rest = ls_buffer_bytes(&bundle->files); ls_pack_next(&rest, &file);) {
        char path[LS_PATH_SIZE];
        place_file(storage, folder, &file, path);
        if ((strcmp(file.name, bundle->course) == 0) == the_course &&
            ls_storage_compare(storage, path, file.bytes) == LS_HOLDS_NOTHING &&
            !ls_storage_write(storage, path, file.bytes, error)) {
            return false;
        }
    }
    return true;
}

static bool install(const ls_bundle *bundle, const ls_storage *storage, char folder[FOLDER_SIZE],
                    ls_error *error)
{
    /* An author who tries their own link has it all already. */
    if (count_places(bundle, storage, folder, LS_HOLDS_THE_SAME) == bundle->count) {
        return true;
    }
    char stem[LS_RECORD_NAME_SIZE];
    char slug[LS_NAME_SIZE];
    ls_copy_stem(stem, sizeof stem, bundle->course);
    ls_slug_of(stem, "shared", slug);
    for (int copy = 1; copy <= MOST_COPIES; copy++) {
        snprintf(folder, FOLDER_SIZE, copy == 1 ? COURSES "/%s" : COURSES "/%s-%d", slug, copy);
        if (fits(bundle, storage, folder)) {
            /* The course comes last, so the menu never lists one that is only partly there. */
            return write_files(bundle, storage, folder, false, error) &&
                   write_files(bundle, storage, folder, true, error);
        }
    }
    return ls_fail(error, bundle->course, 0, 0,
                   "no free name could be found for it; check that your folder can be read");
}

bool ls_bundle_install(const ls_bundle *bundle, const ls_storage *storage, char name[LS_PATH_SIZE],
                       ls_error *error)
{
    char folder[FOLDER_SIZE] = COURSES;
    ls_storage_lock(storage, true);
    const bool installed = install(bundle, storage, folder, error);
    ls_storage_lock(storage, false);
    snprintf(name, LS_PATH_SIZE, "%s/%s", folder, bundle->course);
    return installed;
}
