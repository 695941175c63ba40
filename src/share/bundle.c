#include "share/bundle.h"

#include "replay/replay.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void ls_bundle_free(ls_bundle *bundle)
{
    ls_buffer_free(&bundle->files);
    *bundle = (ls_bundle){0};
}

bool ls_bundle_find(const ls_bundle *bundle, const char *name, ls_bytes *bytes)
{
    ls_record record;
    for (ls_bytes rest = ls_buffer_bytes(&bundle->files); ls_pack_next(&rest, &record);) {
        if (ls_names_match(record.name, name)) {
            *bytes = record.bytes;
            return true;
        }
    }
    return false;
}

void ls_bundle_ghost_name(const ls_bundle *bundle, char name[LS_RECORD_NAME_SIZE])
{
    char stem[LS_TITLE_SIZE];
    ls_copy_stem(stem, sizeof stem, bundle->course);
    snprintf(name, LS_RECORD_NAME_SIZE, "%s" LS_REPLAY_EXTENSION, stem);
}

static bool fail_too_large(const char *origin, ls_error *error)
{
    return ls_fail(error, origin, 0, 0,
                   "it is too large: a bundle may unpack to %d MiB; use smaller images or songs",
                   LS_MAX_BUNDLE_BYTES >> 20);
}

static bool fail_too_many(const char *origin, ls_error *error)
{
    return ls_fail(error, origin, 0, 0, "it is too large: a bundle may hold %d files",
                   LS_MAX_BUNDLE_FILES);
}

static bool check_name(const ls_bundle *bundle, const char *origin, const char *name,
                       ls_error *error)
{
    const ls_file_kind kind = ls_file_kind_of(name);
    if (!ls_name_is_portable(name) || kind == LS_OTHER_FILE) {
        return ls_fail(error, origin, 0, 0,
                       "one of its files has a name that is too long or too deep, or that Windows "
                       "does not allow; give it a plain one");
    }
    if (kind == LS_COURSE_FILE && (bundle->course[0] != '\0' || strchr(name, '/'))) {
        return ls_fail(error, origin, 0, 0,
                       "it holds more than one course; make a bundle for each, or unpack it");
    }
    return kind != LS_CAR_FILE || bundle->car_count < LS_MAX_BUNDLE_CARS ||
           ls_fail(error, origin, 0, 0, "it is too large: a bundle may hold %d cars",
                   LS_MAX_BUNDLE_CARS);
}

bool ls_bundle_add(ls_bundle *bundle, const char *origin, const char *name, ls_bytes bytes,
                   ls_error *error)
{
    ls_bytes known;
    if (ls_bundle_find(bundle, name, &known)) {
        return true;
    }
    if (!check_name(bundle, origin, name, error)) {
        return false;
    }
    if (bundle->count == LS_MAX_BUNDLE_FILES) {
        return fail_too_many(origin, error);
    }
    if (bytes.size > LS_MAX_BUNDLE_BYTES - bundle->size) {
        return fail_too_large(origin, error);
    }
    if (ls_file_kind_of(name) == LS_COURSE_FILE) {
        ls_copy_text(bundle->course, sizeof bundle->course, name);
    }
    bundle->count++;
    bundle->car_count += ls_file_kind_of(name) == LS_CAR_FILE;
    bundle->size += bytes.size;
    ls_pack_add(&bundle->files, name, bytes);
    return !bundle->files.failed || ls_fail(error, origin, 0, 0, "there is not enough memory");
}

/* An entry's tidied name, which is empty if it is too long to be anything of ours; and its size. */
static uint64_t describe(const ls_archive *zip, int index, char name[LS_PATH_SIZE])
{
    const char *stored = "";
    uint64_t size = 0;
    zip->describe(zip->context, index, &stored, &size);
    if (!ls_tidy_name(stored, name)) {
        name[0] = '\0';
    }
    return size;
}

/* Goes by what the zip says of itself, so nothing is unpacked from one that is refused. */
static bool survey(const ls_archive *zip, char course[LS_PATH_SIZE], ls_error *error)
{
    uint64_t room = LS_MAX_BUNDLE_BYTES;
    bool is_backup = false;
    course[0] = '\0';
    for (int index = 0; index < zip->count; index++) {
        char name[LS_PATH_SIZE];
        const uint64_t size = describe(zip, index, name);
        if (size > room) {
            return fail_too_large(zip->file, error);
        }
        if (ls_name_leaves_folder(name)) {
            return ls_fail(error, zip->file, 0, 0,
                           "one of its names leads out of its folder, so it was not opened");
        }
        room -= size;
        is_backup |= strcmp(name, LS_BACKUP_LABEL) == 0;
        if (ls_file_kind_of(name) == LS_COURSE_FILE && !ls_name_is_hidden(name)) {
            ls_copy_text(course, LS_PATH_SIZE, name);
        }
    }
    if (is_backup) {
        return ls_fail(error, zip->file, 0, 0, "it is a backup of a profile, and not a bundle");
    }
    return course[0] != '\0' ||
           ls_fail(error, zip->file, 0, 0, "it holds no .course file, so it is not a bundle");
}

static bool take(ls_bundle *bundle, const ls_archive *zip, int index, const char *name,
                 ls_error *error)
{
    ls_buffer bytes = {0};
    ls_error cause = {.message = "there is not enough memory"};
    const bool taken = zip->read(zip->context, index, &bytes, &cause) && !bytes.failed
                           ? ls_bundle_add(bundle, zip->file, name, ls_buffer_bytes(&bytes), error)
                           : ls_fail(error, zip->file, 0, 0, "%.80s cannot be unpacked: %s",
                                     ls_name_is_portable(name) ? name : "a file", cause.message);
    ls_buffer_free(&bytes);
    return taken;
}

bool ls_bundle_unpack(ls_bundle *bundle, const ls_archive *zip, ls_error *error)
{
    char course[LS_PATH_SIZE];
    if (zip->count > LS_MAX_BUNDLE_FILES) {
        return fail_too_many(zip->file, error);
    }
    if (!survey(zip, course, error)) {
        return false;
    }
    const size_t folder_length = (size_t)(ls_file_name(course) - course);
    for (int index = 0; index < zip->count; index++) {
        char name[LS_PATH_SIZE];
        describe(zip, index, name);
        const ls_file_kind kind = ls_name_is_hidden(name) ? LS_OTHER_FILE : ls_file_kind_of(name);
        const bool beside = strncmp(name, course, folder_length) == 0;
        if (kind == LS_COURSE_FILE && strcmp(name, course) != 0) {
            return ls_fail(error, zip->file, 0, 0,
                           "it holds more than one course; make a bundle for each, or unpack it");
        }
        if (kind != LS_OTHER_FILE && beside &&
            !take(bundle, zip, index, name + folder_length, error)) {
            return false;
        }
    }
    return true;
}

typedef struct lent_bundle {
    const ls_bundle *bundle;
    ls_png_decoder *decode;
    uint8_t *pixels;
} lent_bundle;

static ls_found read_lent(void *context, const char *name, ls_bytes *bytes, ls_error *error)
{
    (void)error;
    return ls_bundle_find(((const lent_bundle *)context)->bundle, name, bytes) ? LS_FOUND
                                                                               : LS_NOT_FOUND;
}

static bool decode_lent(void *context, const char *name, ls_bytes png, ls_picture *picture,
                        ls_error *error)
{
    (void)name;
    lent_bundle *lent = context;
    free(lent->pixels);
    lent->pixels = lent->decode(png, &picture->width, &picture->height, error);
    picture->rgba = lent->pixels;
    return lent->pixels != NULL;
}

ls_course *ls_bundle_load(const ls_bundle *bundle, const char *origin, ls_bytes content,
                          ls_png_decoder *decode, ls_error *error)
{
    char folder[LS_SHOWN_PATH_SIZE];
    char file[LS_PATH_SIZE];
    snprintf(folder, sizeof folder, "%.200s/", ls_file_name(origin));
    snprintf(file, sizeof file, "%s%s", folder, bundle->course);
    lent_bundle lent = {bundle, decode};
    ls_course_desc desc = {.file = file,
                           .content = content,
                           .folder = {read_lent, &lent, folder, decode_lent},
                           .without_images = decode == NULL};
    if (!ls_bundle_find(bundle, bundle->course, &desc.text)) {
        ls_fail(error, origin, 0, 0, "it holds no course");
        return NULL;
    }
    ls_course *course = ls_course_load(&desc, error);
    free(lent.pixels);
    return course;
}
