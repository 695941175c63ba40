#include "profile/shelf.h"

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
    }
    return true;
}

void ls_shelf_close(ls_shelf *shelf)
{
    for (int slot = 0; slot < shelf->count; slot++) {
        ls_course_destroy(shelf->slots[slot].course);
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
    }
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
    free(shelf->slots[slot].path);
    shelf->count--;
    memmove(&shelf->slots[slot], &shelf->slots[slot + 1],
            (size_t)(shelf->count - slot) * sizeof shelf->slots[0]);
    return slot;
}

const ls_course *ls_shelf_course(ls_shelf *shelf, int slot, ls_error *error)
{
    ls_slot *wanted = &shelf->slots[slot];
    if (slot >= shelf->count || (!wanted->course && !(wanted->offered && shelf->load))) {
        ls_fail(error, "", 0, 0, "that course is no longer here");
        return NULL;
    }
    if (wanted->course) {
        return wanted->course;
    }
    ls_course *course = shelf->load(shelf->context, wanted->path, error);
    for (int other = LS_SLOT_USER; course && other < shelf->count; other++) {
        if (shelf->slots[other].offered) {
            put(shelf, &shelf->slots[other], other == slot ? course : NULL);
        }
    }
    return course;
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
