#include "profile/logbook.h"

#include "profile/file.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const medal_names[] = {"none", "bronze", "silver", "gold", NULL};

static bool read_result(ls_career *career, const ls_line *line)
{
    char cup[LS_TITLE_SIZE];
    char discipline[LS_NAME_SIZE];
    ls_cup_event event = {0};
    ls_showing result = {.finished = true};
    const ls_field fields[] = {
        {"cup", LS_NEEDED, .title = cup},
        {"event", LS_NEEDED, .name = discipline},
        {"course", LS_NEEDED, .title = event.course},
        {"mirror", .flag = &event.mirrored},
        {"order", .name = result.order},
        {"figure", LS_NEEDED, .whole = &result.figure, .least = -INT_MAX, .most = INT_MAX},
        {"stars", LS_NEEDED, .whole = &result.stars, .most = LS_STARS},
    };
    if (!ls_read_known_fields(line, fields, LS_COUNT(fields))) {
        return false;
    }
    /* A discipline of a later version is passed over. */
    for (; ls_discipline_names[event.discipline]; event.discipline++) {
        if (strcmp(discipline, ls_discipline_names[event.discipline]) == 0) {
            ls_career_note(career, cup, &event, &result);
        }
    }
    return true;
}

static bool read_medal(ls_career *career, const ls_line *line)
{
    char track[LS_TITLE_SIZE];
    int medal = LS_NO_MEDAL;
    const ls_field fields[] = {
        {"course", LS_NEEDED, .title = track},
        {"won", LS_NEEDED, .choice = &medal, .choices = medal_names},
    };
    if (!ls_read_known_fields(line, fields, LS_COUNT(fields))) {
        return false;
    }
    ls_career_note_medal(career, track, (ls_medal)medal);
    return true;
}

static bool read_line(void *context, const ls_line *line)
{
    ls_career *career = &((ls_logbook *)context)->career;
    if (ls_word_is(line->keyword, "result")) {
        return read_result(career, line);
    }
    return !ls_word_is(line->keyword, "medal") || read_medal(career, line);
}

static const ls_profile_file file = {
    LS_LOGBOOK_FILE, "Longshore's career: each best result and medal, oldest first.", 1, read_line};

bool ls_logbook_load(ls_logbook *logbook, const ls_storage *storage, ls_error *error)
{
    return ls_profile_load(&file, storage, logbook, error);
}

void ls_logbook_free(ls_logbook *logbook)
{
    ls_career_free(&logbook->career);
    ls_buffer_free(&logbook->unsaved);
}

bool ls_logbook_is_sound(const ls_storage *storage, ls_error *error)
{
    ls_logbook *logbook = calloc(1, sizeof *logbook);
    if (!logbook) {
        return ls_fail(error, file.name, 0, 0, "there is not enough memory to read it");
    }
    const bool sound = ls_logbook_load(logbook, storage, error);
    ls_logbook_free(logbook);
    free(logbook);
    return sound;
}

static void append_unsaved(void *context, ls_bytes old, ls_buffer *edited)
{
    const ls_buffer *unsaved = &((const ls_logbook *)context)->unsaved;
    ls_buffer_add(edited, old.data, old.size);
    ls_buffer_add(edited, unsaved->data, unsaved->size);
    edited->failed |= unsaved->failed;
}

bool ls_logbook_save(ls_logbook *logbook, const ls_storage *storage, ls_error *error)
{
    /* With nowhere to save, the results last until the game ends. */
    if (logbook->unsaved.size > 0 && storage->write &&
        !ls_profile_change(&file, storage, append_unsaved, logbook, error)) {
        return false;
    }
    ls_buffer_free(&logbook->unsaved);
    return true;
}

/* The stars are needed and come last, so a line that was cut short is noticed. */
bool ls_logbook_add(ls_logbook *logbook, const char *cup, const ls_cup_event *event,
                    const ls_showing *result, const ls_storage *storage, ls_error *error)
{
    ls_buffer *text = &logbook->unsaved;
    if (ls_career_note(&logbook->career, cup, event, result)) {
        ls_buffer_print(text, "result cup=");
        ls_write_quoted(text, cup);
        ls_buffer_print(text, " event=%s course=", ls_discipline_names[event->discipline]);
        ls_write_quoted(text, event->course);
        ls_buffer_print(text, "%s%s%s figure=%d stars=%d\n", event->mirrored ? " mirror=yes" : "",
                        result->order[0] ? " order=" : "", result->order, result->figure,
                        result->stars);
    }
    return ls_logbook_save(logbook, storage, error);
}

bool ls_logbook_add_medal(ls_logbook *logbook, const char *track, ls_medal medal,
                          const ls_storage *storage, ls_error *error)
{
    if (ls_career_note_medal(&logbook->career, track, medal)) {
        ls_buffer_print(&logbook->unsaved, "medal course=");
        ls_write_quoted(&logbook->unsaved, track);
        ls_buffer_print(&logbook->unsaved, " won=%s\n", medal_names[medal]);
    }
    return ls_logbook_save(logbook, storage, error);
}

typedef struct cup_search {
    ls_career *career;
    const ls_storage *storage;
    const ls_roster *roster;
    ls_error *error;
    bool failed;
} cup_search;

/* Results are stored under a cup's name, so a copy of a built-in cup gets another. */
static bool read_own_cup(const cup_search *search, const char *name, ls_error *error)
{
    ls_career *career = search->career;
    char path[LS_PATH_SIZE];
    snprintf(path, sizeof path, "courses/%s", name);
    if (career->cup_count == LS_MAX_CUPS) {
        return ls_fail(error, path, 0, 0, "is left out, as the career holds %d cups", LS_MAX_CUPS);
    }
    ls_cup *cup = &career->cups[career->cup_count];
    ls_buffer text = {0};
    const bool read = ls_storage_read(search->storage, path, &text, error) != LS_UNREADABLE &&
                      ls_cup_read(cup, path, ls_buffer_bytes(&text), search->roster, error);
    ls_buffer_free(&text);
    if (read) {
        snprintf(path, sizeof path, "own/%s", cup->name);
        ls_copy_text(cup->name, sizeof cup->name, path);
        career->cup_count++;
    }
    return read;
}

static void find_cup(void *argument, const char *name)
{
    cup_search *search = argument;
    ls_error later;
    if (ls_is_cup_name(name) &&
        !read_own_cup(search, name, search->failed ? &later : search->error)) {
        search->failed = true;
    }
}

bool ls_logbook_load_own_cups(ls_logbook *logbook, const ls_storage *storage,
                              const ls_roster *roster, ls_error *error)
{
    cup_search search = {&logbook->career, storage, roster, error};
    logbook->career.cup_count = logbook->career.built_in;
    ls_storage_list(storage, "courses", find_cup, &search);
    return !search.failed;
}
