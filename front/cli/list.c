/* `longshore list`: what is built in, as JSON. */
#include "base/pack.h"
#include "career/career.h"
#include "cli/commands.h"
#include "embed/content.h"
#include "modes/report.h"
#include "sim/roster.h"
#include "text/languages.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Begins an object, after any that came before. */
static void add_name(ls_buffer *json, const char *name)
{
    ls_buffer_print(json, "%s\n{\"name\":", json->size > 0 ? "}," : "");
    ls_report_string(json, name);
}

static void list_cars(ls_buffer *json, const ls_roster *roster)
{
    for (const ls_car_spec *car = roster->cars; car < roster->cars + roster->car_count; car++) {
        add_name(json, car->name);
        ls_report_text(json, "title", car->title);
        ls_report_text(json, "class", ls_class_names[car->car_class]);
    }
}

static void list_cups(ls_buffer *json, const ls_career *career)
{
    for (const ls_cup *cup = career->cups; cup < career->cups + career->cup_count; cup++) {
        add_name(json, cup->name);
        ls_report_text(json, "title", cup->title);
        ls_report_text(json, "class", ls_class_names[cup->car_class]);
        ls_buffer_print(json, ",\"opens\":%d,\"events\":%d", cup->opens_at, cup->event_count);
    }
}

static bool is_in_career(const ls_career *career, const char *course)
{
    bool used = false;
    for (const ls_cup *cup = career->cups; cup < career->cups + career->cup_count; cup++) {
        for (int event = 0; event < cup->event_count; event++) {
            used |= strcmp(cup->events[event].course, course) == 0;
        }
    }
    return used;
}

/* Takes records off `rest` up to the next that lies in the folder itself, and gives its stem. */
static bool next_in(ls_bytes *rest, const char *folder, char name[LS_NAME_SIZE])
{
    for (ls_record record; ls_pack_next(rest, &record);) {
        if (ls_starts_with(record.name, folder) &&
            ls_file_name(record.name) == record.name + strlen(folder)) {
            ls_copy_stem(name, LS_NAME_SIZE, record.name);
            return true;
        }
    }
    return false;
}

static bool list_courses(ls_buffer *json, const ls_career *career, ls_error *error)
{
    char name[LS_NAME_SIZE];
    for (ls_bytes rest = embedded_content(); next_in(&rest, "courses/", name);) {
        ls_course *course = ls_course_load_built_in(embedded_content(), name, error);
        if (course == NULL) {
            return false;
        }
        add_name(json, name);
        ls_report_text(json, "title", course->title);
        ls_buffer_print(json, ",\"career\":%s", is_in_career(career, name) ? "true" : "false");
        ls_course_destroy(course);
    }
    return true;
}

static void list_folder(ls_buffer *json, const char *folder)
{
    char name[LS_NAME_SIZE];
    for (ls_bytes rest = embedded_content(); next_in(&rest, folder, name);) {
        add_name(json, name);
    }
}

static void list_languages(ls_buffer *json)
{
    ls_listed_language language;
    for (int index = 0; ls_language_at(embedded_content(), index, &language); index++) {
        add_name(json, language.code);
        ls_report_text(json, "title", language.title);
    }
}

enum { CARS, COURSES, THEMES, CUPS, SONGS, LANGUAGES };

static bool list(ls_buffer *json, int kind, ls_career *career, ls_error *error)
{
    ls_roster roster;
    if (!ls_roster_load(&roster, embedded_content(), error) ||
        !ls_career_load_cups(career, embedded_content(), &roster, error)) {
        return false;
    }
    if (kind == CARS) {
        list_cars(json, &roster);
    } else if (kind == CUPS) {
        list_cups(json, career);
    } else if (kind == LANGUAGES) {
        list_languages(json);
    } else if (kind == COURSES) {
        return list_courses(json, career, error);
    } else {
        list_folder(json, kind == THEMES ? "themes/" : "songs/");
    }
    return true;
}

int cli_list(const cli_options *options)
{
    static const char *const kinds[] = {"cars",  "courses",   "themes", "cups",
                                        "songs", "languages", NULL};
    ls_error error;
    int kind = CARS;
    const ls_word word = {options->subject, (int)strlen(options->subject)};
    if (!ls_read_field(&(ls_line){.error = &error}, word,
                       &(ls_field){"list", .choice = &kind, .choices = kinds})) {
        return cli_report(&error, CLI_BAD_USAGE);
    }
    ls_career *career = calloc(1, sizeof *career);
    if (career == NULL) {
        return cli_out_of_memory();
    }
    ls_buffer json = {0};
    const bool listed = list(&json, kind, career, &error);
    free(career);
    int status = listed ? CLI_DONE : cli_report(&error, CLI_BAD_INPUT);
    if (listed && json.failed) {
        status = cli_out_of_memory();
    } else if (listed) {
        printf("[%.*s%s\n]\n", (int)json.size, json.size > 0 ? (const char *)json.data : "",
               json.size > 0 ? "}" : "");
    }
    ls_buffer_free(&json);
    return status;
}
