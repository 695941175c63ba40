#include "profile/shelf.h"

#include "career/cup.h"
#include "course/generate.h"

#include <stdlib.h>
#include <string.h>

void ls_shelf_take_guest(ls_shelf *shelf, ls_course *course)
{
    ls_course_destroy(shelf->guest);
    shelf->guest = course;
}

static void put(ls_shelf *shelf, ls_slot *slot, ls_course *course)
{
    shelf->mirrored = shelf->mirrored == slot->course ? NULL : shelf->mirrored;
    if (slot->course && slot->course == shelf->in_use) {
        ls_shelf_take_guest(shelf, slot->course);
    } else {
        ls_course_destroy(slot->course);
    }
    slot->course = course;
    if (course) {
        ls_copy_text(slot->title, sizeof slot->title, course->title);
    }
}

static void forget_preview(ls_slot *slot)
{
    free(slot->preview);
    slot->preview = NULL;
    slot->previewed = false;
}

/* Stops the reading at the title. */
static bool read_title(void *slot, const ls_line *line)
{
    const bool found = ls_word_is(line->keyword, "course") && line->value_count > 0;
    if (found) {
        ls_read_field(line, line->values[0],
                      &(ls_field){"title", .title = ((ls_slot *)slot)->title});
    }
    return !found;
}

static void list_tracks(ls_shelf *shelf)
{
    ls_bytes rest = shelf->content;
    shelf->track_end = LS_SLOT_TRACKS;
    for (ls_record record; shelf->track_end < LS_SLOT_USER && ls_pack_next(&rest, &record);) {
        ls_slot track = {.offered = true};
        ls_error unused;
        if (!ls_starts_with(record.name, "courses/") ||
            strchr(record.name + strlen("courses/"), '/')) {
            continue;
        }
        ls_short_name(track.name, sizeof track.name, record.name);
        if (ls_shelf_named(shelf, track.name, false) == LS_NO_SLOT) {
            ls_read_lines(record.name, record.bytes, read_title, &track, &unused);
            shelf->slots[shelf->track_end++] = track;
        }
    }
}

bool ls_shelf_open(ls_shelf *shelf, ls_error *error)
{
    static const char *const names[] = {[LS_SLOT_TOUR] = "tour", [LS_SLOT_CLASSIC] = "classic"};
    shelf->count = LS_SLOT_USER;
    for (int slot = 0; slot < LS_COUNT(names); slot++) {
        ls_course *course = ls_course_load_built_in(shelf->content, names[slot], error);
        if (!course) {
            return false;
        }
        put(shelf, &shelf->slots[slot], course);
        ls_copy_text(shelf->slots[slot].name, sizeof shelf->slots[slot].name, names[slot]);
    }
    list_tracks(shelf);
    return true;
}

void ls_shelf_close(ls_shelf *shelf)
{
    for (int slot = 0; slot < shelf->count; slot++) {
        ls_course_destroy(shelf->slots[slot].course);
        forget_preview(&shelf->slots[slot]);
        free(shelf->slots[slot].path);
    }
    ls_course_destroy(shelf->mirror.course);
    ls_course_destroy(shelf->guest);
}

/* The count, if it has none. */
static int slot_of(const ls_shelf *shelf, const char *path)
{
    const ls_hash hash = ls_hash_text(LS_HASH_START, path);
    int slot = LS_SLOT_USER;
    while (slot < shelf->count && shelf->slots[slot].path_hash != hash) {
        slot++;
    }
    return slot;
}

static int make_room(ls_shelf *shelf, const char *path, ls_error *error)
{
    const int index = slot_of(shelf, path);
    if (index == LS_SLOT_COUNT) {
        ls_fail(error, path, 0, 0, "is left out, as the menu holds %d courses",
                LS_MAX_USER_COURSES);
        return LS_NO_SLOT;
    }
    if (index == shelf->count) {
        const size_t size = strlen(path) + 1;
        char *copy = malloc(size);
        if (!copy) {
            ls_fail(error, path, 0, 0, "there is not enough memory to list it");
            return LS_NO_SLOT;
        }
        memcpy(copy, path, size);
        shelf->slots[shelf->count++] =
            (ls_slot){copy, .path_hash = ls_hash_text(LS_HASH_START, path)};
        ls_short_name(shelf->slots[index].name, sizeof shelf->slots[index].name, path);
    }
    forget_preview(&shelf->slots[index]);
    return index;
}

int ls_shelf_add(ls_shelf *shelf, ls_course *course, ls_error *error)
{
    const int slot = make_room(shelf, course->file, error);
    if (slot == LS_NO_SLOT) {
        ls_course_destroy(course);
    } else {
        put(shelf, &shelf->slots[slot], course);
    }
    return slot;
}

int ls_shelf_offer(ls_shelf *shelf, const char *path, const char *title, ls_error *error)
{
    const int index = make_room(shelf, path, error);
    if (index != LS_NO_SLOT) {
        ls_slot *slot = &shelf->slots[index];
        put(shelf, slot, NULL);
        ls_copy_text(slot->title, sizeof slot->title, title);
        slot->offered = true;
    }
    return index;
}

int ls_shelf_withdraw(ls_shelf *shelf, const char *path)
{
    const int slot = slot_of(shelf, path);
    if (slot == shelf->count) {
        return LS_NO_SLOT;
    }
    put(shelf, &shelf->slots[slot], NULL);
    forget_preview(&shelf->slots[slot]);
    free(shelf->slots[slot].path);
    shelf->count--;
    memmove(&shelf->slots[slot], &shelf->slots[slot + 1],
            (size_t)(shelf->count - slot) * sizeof shelf->slots[0]);
    return slot;
}

static ls_course *load_offered(const ls_shelf *shelf, int slot, ls_error *error)
{
    const ls_slot *wanted = &shelf->slots[slot];
    if (slot >= shelf->count || !ls_shelf_offers(shelf, slot) ||
        (wanted->path && !(wanted->offered && shelf->load))) {
        ls_fail(error, "", 0, 0, "that course is no longer here");
        return NULL;
    }
    return wanted->path ? shelf->load(shelf->context, wanted->path, error)
                        : ls_course_load_built_in(shelf->content, wanted->name, error);
}

const ls_course *ls_shelf_course(ls_shelf *shelf, int slot, ls_error *error)
{
    if (slot < shelf->count && shelf->slots[slot].course) {
        return shelf->slots[slot].course;
    }
    ls_course *course = load_offered(shelf, slot, error);
    for (int other = LS_SLOT_TRACKS; course && other < shelf->count; other++) {
        if (shelf->slots[other].offered) {
            put(shelf, &shelf->slots[other], other == slot ? course : NULL);
        }
    }
    return course;
}

ls_course *ls_shelf_load(const ls_shelf *shelf, int slot, bool mirrored, ls_error *error)
{
    const ls_slot *wanted = &shelf->slots[slot];
    if (wanted->path && wanted->course && !wanted->offered) {
        return ls_course_copy(wanted->course, mirrored, error);
    }
    ls_course *course = load_offered(shelf, slot, error);
    if (course && mirrored) {
        ls_course *plain = course;
        course = ls_course_mirrored(plain, error);
        ls_course_destroy(plain);
    }
    return course;
}

const ls_preview *ls_shelf_preview(ls_shelf *shelf, int slot)
{
    ls_slot *wanted = &shelf->slots[slot];
    if (!wanted->previewed) {
        ls_error unused; /* it is shown if the course is chosen */
        ls_course *loaded = wanted->course ? NULL : load_offered(shelf, slot, &unused);
        const ls_course *course = loaded ? loaded : wanted->course;
        wanted->previewed = true;
        wanted->preview = course ? malloc(sizeof *wanted->preview) : NULL;
        if (wanted->preview) {
            ls_preview_of(wanted->preview, course);
        }
        ls_course_destroy(loaded);
    }
    return wanted->preview;
}

bool ls_shelf_offers(const ls_shelf *shelf, int slot)
{
    return slot != LS_SLOT_TRIP && (slot < shelf->track_end || slot >= LS_SLOT_USER);
}

int ls_shelf_named(const ls_shelf *shelf, const char *name, bool own)
{
    for (int slot = own ? LS_SLOT_USER : 0; slot < (own ? shelf->count : shelf->track_end);
         slot++) {
        if (slot != LS_SLOT_TRIP && strcmp(shelf->slots[slot].name, name) == 0) {
            return slot;
        }
    }
    return LS_NO_SLOT;
}

ls_course *ls_shelf_fetch(const ls_shelf *shelf, const char *name, ls_hash hash)
{
    for (int attempt = 0; attempt < 4; attempt++) {
        ls_error unused;
        const int slot = ls_shelf_named(shelf, name, attempt >= 2);
        ls_course *course =
            slot == LS_NO_SLOT ? NULL : ls_shelf_load(shelf, slot, attempt % 2, &unused);
        if (course && course->hash == hash) {
            return course;
        }
        ls_course_destroy(course);
    }
    return NULL;
}

ls_course *ls_shelf_make_trip(const ls_shelf *shelf, ls_trip trip, ls_error *error)
{
    ls_buffer text = {0};
    (trip.kind == LS_JOURNEY ? ls_generate_journey : ls_generate_course)(trip.seed, LS_TRIP_STAGES,
                                                                         &text);
    const ls_course_desc desc = {
        .file = "road-trip", .text = ls_buffer_bytes(&text), .content = shelf->content};
    ls_course *course = ls_course_load(&desc, error);
    ls_buffer_free(&text);
    return course;
}

void ls_shelf_take_trip(ls_shelf *shelf, ls_course *course, ls_trip trip)
{
    put(shelf, &shelf->slots[LS_SLOT_TRIP], course);
    shelf->trip = trip;
}

bool ls_shelf_has_trip(const ls_shelf *shelf, ls_trip trip)
{
    return shelf->slots[LS_SLOT_TRIP].course && shelf->trip.kind == trip.kind &&
           shelf->trip.seed == trip.seed;
}

const char *ls_trip_key(ls_trip_kind kind)
{
    return kind == LS_JOURNEY ? "trip2=" : "trip=";
}

const ls_course *ls_shelf_mirror(ls_shelf *shelf, const ls_course *course, ls_error *error)
{
    if (course != shelf->mirrored) {
        put(shelf, &shelf->mirror, ls_course_mirrored(course, error));
        shelf->mirrored = shelf->mirror.course ? course : NULL;
    }
    return shelf->mirror.course;
}

const ls_course *ls_shelf_find(const ls_shelf *shelf, ls_hash hash)
{
    const ls_course *const others[] = {shelf->in_use, shelf->guest, shelf->mirror.course};
    for (int index = 0; index < LS_COUNT(others); index++) {
        if (others[index] && others[index]->hash == hash) {
            return others[index];
        }
    }
    for (int slot = 0; slot < shelf->count; slot++) {
        const ls_course *course = shelf->slots[slot].course;
        if (course && course->hash == hash) {
            return course;
        }
    }
    return NULL;
}
