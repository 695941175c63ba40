/* Finds a place for each imported file where it replaces nothing. */
#include "profile/import.h"

#include "base/text.h"
#include "profile/holding.h"

#include <stdio.h>
#include <string.h>

#define COURSES "courses/"

enum { MOST_COPIES = 99 };

static const char *ending_of(const char *name)
{
    static const char *const from_notepad[] = {".course.txt", ".car.txt"};
    const char *end = name + strlen(name);
    for (int index = 0; index < LS_COUNT(from_notepad); index++) {
        if (ls_has_ending(name, from_notepad[index])) {
            return end - strlen(from_notepad[index]);
        }
    }
    const char *dot = strrchr(ls_file_name(name), '.');
    return dot != NULL ? dot : end;
}

void ls_import_copy_name(const char *name, int copy, char copy_name[LS_IMPORT_NAME_SIZE])
{
    if (copy == 1) {
        ls_copy_text(copy_name, LS_IMPORT_NAME_SIZE, name);
        return;
    }
    const char *ending = ending_of(name);
    snprintf(copy_name, LS_IMPORT_NAME_SIZE, "%.*s-%d%s", (int)(ending - name), name, copy, ending);
}

static void fail_crowded(ls_import *import, const char *name)
{
    ls_error error;
    ls_fail(&error, name, 0, 0,
            "no free name could be found for it; check that your folder can be read");
    ls_import_fail(import, &error);
}

static void store(ls_import *import, ls_import_item *item, const char *name, ls_bytes bytes)
{
    for (int copy = 1; copy <= MOST_COPIES; copy++) {
        char place[LS_IMPORT_NAME_SIZE];
        ls_error error;
        ls_import_copy_name(name, copy, place);
        const ls_holding there = ls_storage_compare(import->storage, place, bytes);
        if (there == LS_HOLDS_ANOTHER) {
            continue;
        }
        if (there == LS_HOLDS_NOTHING && !ls_storage_write(import->storage, place, bytes, &error)) {
            ls_import_fail(import, &error);
            return;
        }
        import->tally.files += there == LS_HOLDS_NOTHING;
        import->tally.renamed += there == LS_HOLDS_NOTHING && strcmp(place, item->name) != 0;
        item->copy = copy;
        return;
    }
    fail_crowded(import, name);
}

void ls_import_file(ls_import *import, ls_import_item *item, const char *name)
{
    ls_buffer bytes = {0};
    if (ls_import_read(import, item, &bytes)) {
        store(import, item, name, ls_buffer_bytes(&bytes));
    }
    ls_buffer_free(&bytes);
}

/* A course names its themes and images, so those cannot be renamed one by one. If any of them is in
 * the way of another, all of the course's folder goes elsewhere. */
typedef struct course_group {
    ls_buffer members;    /* an int for each: its place among the items */
    size_t folder_length; /* of the start of their names, to the slash, which is what may change */
    bool is_loose;        /* it lies in courses/ itself */
} course_group;

static int size_of(const course_group *group)
{
    return (int)(group->members.size / sizeof(int));
}

static ls_import_item *member_of(const ls_import *import, const course_group *group, int member)
{
    return &import->items[((const int *)group->members.data)[member]];
}

static void place_member(const course_group *group, const char *name, int copy,
                         char place[LS_IMPORT_NAME_SIZE])
{
    if (copy == 1) {
        ls_copy_text(place, LS_IMPORT_NAME_SIZE, name);
        return;
    }
    snprintf(place, LS_IMPORT_NAME_SIZE, "%.*s%s-%d%s", (int)group->folder_length, name,
             group->is_loose ? "/imported" : "", copy, name + group->folder_length);
}

static bool group_fits(ls_import *import, const course_group *group, int copy)
{
    bool fits = true;
    for (int member = 0; fits && member < size_of(group); member++) {
        const ls_import_item *item = member_of(import, group, member);
        char place[LS_IMPORT_NAME_SIZE];
        ls_buffer bytes = {0};
        place_member(group, item->name, copy, place);
        fits =
            ls_is_course_name(item->name) || !ls_import_read(import, item, &bytes) ||
            ls_storage_compare(import->storage, place, ls_buffer_bytes(&bytes)) != LS_HOLDS_ANOTHER;
        ls_buffer_free(&bytes);
    }
    return fits;
}

static void import_group(ls_import *import, course_group *group)
{
    int copy = 1;
    while (copy <= MOST_COPIES && !group_fits(import, group, copy)) {
        copy++;
    }
    ls_error error;
    if (group->members.failed) {
        ls_fail(&error, import->archive->file, 0, 0, "there is not enough memory for its courses");
        ls_import_fail(import, &error);
    } else if (copy > MOST_COPIES) {
        fail_crowded(import, member_of(import, group, 0)->name);
    } else {
        for (int member = 0; member < size_of(group); member++) {
            ls_import_item *item = member_of(import, group, member);
            char place[LS_IMPORT_NAME_SIZE];
            place_member(group, item->name, copy, place);
            ls_import_file(import, item, place);
        }
    }
    ls_buffer_free(&group->members);
}

/* Takes the items from `*next` on that share its folder under courses/, or else it alone. A folder
 * with no course in it holds images for the loose ones, and joins them. */
static void take_folder(ls_import *import, int *next, course_group *loose)
{
    const char *first = import->items[*next].name;
    const size_t length = strlen(COURSES) + strcspn(first + strlen(COURSES), "/");
    course_group folder = {.folder_length = length};
    bool has_course = false;
    for (; *next < import->count && strncmp(import->items[*next].name, first, length + 1) == 0;
         ++*next) {
        ls_buffer_add(&folder.members, next, sizeof *next);
        has_course |= first[length] == '/' && ls_is_course_name(import->items[*next].name);
    }
    if (has_course || folder.members.failed) {
        import_group(import, &folder);
    } else {
        ls_buffer_add(&loose->members, folder.members.data, folder.members.size);
        ls_buffer_free(&folder.members);
    }
}

void ls_import_courses(ls_import *import)
{
    course_group loose = {.folder_length = strlen(COURSES) - 1, .is_loose = true};
    for (int next = 0; next < import->count;) {
        if (ls_starts_with(import->items[next].name, COURSES)) {
            take_folder(import, &next, &loose);
        } else {
            next++;
        }
    }
    import_group(import, &loose);
}
