/* Fills a bundle with a course and all that it uses. */
#include "share/bundle.h"

#include "replay/replay.h"
#include "theme/theme.h"

#include <stdio.h>
#include <string.h>

#define OWN_THEMES "folder/"

typedef struct gathering {
    ls_bundle *bundle;
    const ls_course *course;
    const ls_folder *folder;
    const ls_storage *storage;
    const char *shelf;          /* the folder of the storage that is being listed */
    char car[LS_CAR_NAME_SIZE]; /* the ghost's */
    ls_error *error;
    bool failed;
} gathering;

/* A course with no title of its own has its file's name, so that is kept where it can be. */
static void name_course(const ls_course *course, char name[LS_RECORD_NAME_SIZE])
{
    ls_bytes stem = {0};
    char tidy[LS_PATH_SIZE];
    ls_pack_find(ls_buffer_bytes(&course->sources), "title", &stem);
    snprintf(name, LS_RECORD_NAME_SIZE, "%.*s", (int)stem.size, (const char *)stem.data);
    const size_t length = strlen(name);
    if (!ls_is_course_name(name)) {
        snprintf(name + length, LS_RECORD_NAME_SIZE - length, ".course");
    }
    if (ls_tidy_name(name, tidy) && ls_name_is_portable(tidy) && !strchr(tidy, '/')) {
        ls_copy_text(name, LS_RECORD_NAME_SIZE, tidy);
    } else {
        ls_slug_of(course->title, "road", tidy);
        snprintf(name, LS_RECORD_NAME_SIZE, "%.64s.course", tidy);
    }
}

bool ls_bundle_add_texts(ls_bundle *bundle, const ls_course *course, ls_error *error)
{
    char name[LS_RECORD_NAME_SIZE];
    ls_bytes rest = ls_buffer_bytes(&course->sources);
    ls_bytes text = {0};
    name_course(course, name);
    ls_pack_find(rest, "course", &text);
    bool added = ls_bundle_add(bundle, course->file, name, text, error);
    for (ls_record record; added && ls_pack_next(&rest, &record);) {
        added = !ls_starts_with(record.name, OWN_THEMES) ||
                ls_bundle_add(bundle, course->file, record.name + strlen(OWN_THEMES), record.bytes,
                              error);
    }
    return added;
}

static void add(gathering *work, const char *name, ls_bytes bytes)
{
    work->failed =
        work->failed || !ls_bundle_add(work->bundle, work->course->file, name, bytes, work->error);
}

static void add_from_folder(gathering *work, const char *name)
{
    char lower[LS_RECORD_NAME_SIZE];
    ls_bytes bytes;
    ls_copy_text(lower, sizeof lower, name);
    ls_lower_case(lower);
    if (!work->failed && work->folder->read) {
        const ls_found found =
            work->folder->read(work->folder->context, lower, &bytes, work->error);
        work->failed = found == LS_UNREADABLE;
        if (found == LS_FOUND) {
            add(work, lower, bytes);
        }
    }
}

static void add_images(gathering *work, const ls_theme *theme)
{
    for (int index = 1; index < theme->image_count; index++) {
        const ls_mention *mention = &theme->images[index].mention;
        char name[LS_RECORD_NAME_SIZE];
        snprintf(name, sizeof name, "%s.png", mention->name);
        if (!theme->files[mention->file].built_in) {
            add_from_folder(work, name);
        }
    }
}

/* One that was driven on an earlier layout is left behind. */
static void add_ghost(gathering *work)
{
    const ls_bytes bytes = ls_buffer_bytes(&work->course->ghost);
    ls_error unused;
    ls_replay *ghost = ls_replay_load("", bytes, &unused);
    if (ghost && ghost->course->hash == work->course->hash) {
        char name[LS_RECORD_NAME_SIZE];
        ls_bundle_ghost_name(work->bundle, name);
        add(work, name, bytes);
        ls_copy_text(work->car, sizeof work->car, ghost->setup.players[0].car.name);
    }
    ls_replay_destroy(ghost);
}

static bool is_its_song(const gathering *work, const char *name)
{
    char stem[LS_RECORD_NAME_SIZE];
    const ls_file_kind kind = ls_file_kind_of(name);
    ls_copy_stem(stem, sizeof stem, name);
    return (kind == LS_SCORE_FILE || kind == LS_RECORDING_FILE) &&
           ls_names_match(stem, work->course->billing.song);
}

static void consider_neighbour(void *context, const char *name)
{
    if (ls_file_kind_of(name) == LS_CAR_FILE || is_its_song(context, name)) {
        add_from_folder(context, name);
    }
}

static bool is_its_car(const gathering *work, const char *name)
{
    char stem[LS_RECORD_NAME_SIZE];
    ls_copy_stem(stem, sizeof stem, name);
    const char *car = work->car + (ls_starts_with(work->car, "my-") ? strlen("my-") : 0);
    return ls_file_kind_of(name) == LS_CAR_FILE &&
           (ls_names_match(stem, work->car) || (car != work->car && ls_names_match(stem, car)));
}

static void consider_stored(void *context, const char *name)
{
    gathering *work = context;
    char path[LS_PATH_SIZE];
    ls_buffer bytes = {0};
    ls_error unused; /* the course can do without it */
    snprintf(path, sizeof path, "%s/%s", work->shelf, name);
    if ((is_its_song(work, name) || is_its_car(work, name)) &&
        ls_storage_read(work->storage, path, &bytes, &unused) == LS_FOUND) {
        add(work, name, ls_buffer_bytes(&bytes));
    }
    ls_buffer_free(&bytes);
}

bool ls_bundle_gather(ls_bundle *bundle, const ls_course *course, const ls_folder *folder,
                      const ls_storage *storage, ls_error *error)
{
    static const char *const shelves[] = {"music", "cars"};
    gathering work = {bundle, course, folder, storage, .error = error};
    work.failed = !ls_bundle_add_texts(bundle, course, error);
    for (int index = 0; index < course->theme_count; index++) {
        add_images(&work, course->themes[index]);
    }
    add_ghost(&work);
    if (folder->list) {
        folder->list(folder->context, consider_neighbour, &work);
    }
    for (int index = 0; index < LS_COUNT(shelves); index++) {
        work.shelf = shelves[index];
        ls_storage_list(storage, work.shelf, consider_stored, &work);
    }
    return !work.failed;
}
