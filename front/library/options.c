/* The options of longshore_race_start, read as the key=value pairs of one line. */
#include "coach/car_file.h"
#include "host/car_file.h"
#include "library/handles.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct reader {
    const longshore_course *course;
    ls_setup *setup;
    longshore_race *race;
} reader;

static bool read_seed(const ls_line *line, const char *text, ls_setup *setup)
{
    errno = 0;
    setup->seed = strtoull(text, NULL, 10);
    return (errno == 0 && text[0] != '\0' && text[strspn(text, "0123456789")] == '\0') ||
           ls_line_fail(line, line->keyword, "seed \"%s\" is not a whole number from 0 up", text);
}

/* Any other letter is left for ls_setup_check to refuse. */
static void read_route(ls_word route, ls_setup *setup)
{
    for (int index = 0; index < route.length && index < LS_ROUTE_SIZE; index++) {
        const char letter = route.text[index];
        setup->route[index] = (char)(letter == 'l' || letter == 'r' ? letter - 'a' + 'A' : letter);
    }
}

static bool find_stage(const ls_line *line, const ls_course *course, const char *name, int *stage)
{
    *stage = ls_course_find_stage(course, name);
    ls_speller speller = {.typed = name};
    for (int index = 0; *stage < 0 && index < course->stage_count; index++) {
        ls_speller_offer(&speller, course->stages[index].name);
    }
    return *stage >= 0 || ls_line_fail(line, line->keyword, "there is no stage \"%s\"; %s", name,
                                       ls_speller_hint(&speller));
}

static bool enter_car(const reader *reading, ls_word word, ls_error *error)
{
    char name[LS_PATH_SIZE];
    snprintf(name, sizeof name, "%.*s", word.length, word.text);
    if (!car_enter(name, reading->setup, error)) {
        return false;
    }
    if (!ls_is_car_file_name(name)) {
        return true;
    }
    reading->race->body = library_body_load(name, error);
    return reading->race->body != NULL;
}

static bool read_line(void *context, const ls_line *line)
{
    const reader *reading = context;
    ls_setup *setup = reading->setup;
    const char *const gearboxes[] = {"automatic", "manual", NULL};
    int mode = -1;
    int handling = -1;
    int driver = LS_DRIVER_EXPERT;
    bool mirror = false;
    int difficulty = LS_NORMAL;
    ls_word car = {"roadster", sizeof "roadster" - 1};
    int gearbox = 0;
    bool countdown = true;
    bool clock = true;
    char seed[LS_TITLE_SIZE] = "1";
    char stage[LS_NAME_SIZE] = "";
    ls_word route = {0};
    const ls_field fields[] = {
        {"mode", .choice = &mode, .choices = ls_mode_names},
        {"handling", .choice = &handling, .choices = ls_handling_names},
        {"driver", .choice = &driver, .choices = ls_driver_names},
        {"mirror", .flag = &mirror},
        {"difficulty", .choice = &difficulty, .choices = ls_difficulty_names},
        {"car", .word = &car},
        {"rivals", .whole = &setup->rival_count, .least = 0, .most = LS_MAX_RIVALS},
        {"gears", .choice = &gearbox, .choices = gearboxes},
        {"players", .whole = &setup->player_count, .least = 1, .most = LS_MAX_LOCAL_PLAYERS},
        {"seed", .title = seed},
        {"traffic", .whole = &setup->traffic, .least = 0, .most = LS_MAX_TRAFFIC},
        {"laps", .whole = &setup->laps, .least = 1, .most = LS_MAX_LAPS},
        {"route", .word = &route},
        {"stage", .name = stage},
        {"at", .whole = &setup->start_segment, .least = 0, .most = LS_MAX_SEGMENTS},
        {"countdown", .flag = &countdown},
        {"clock", .flag = &clock},
    };
    if (!ls_read_fields(line, fields, LS_COUNT(fields))) {
        return false;
    }
    const longshore_course *course = reading->course;
    const ls_setup asked = ls_setup_for_course(course->course, mode, handling, course->usual_mode);
    reading->race->course = mirror ? course->mirrored : course->course;
    reading->race->adviser = ls_driver_of((ls_driver_level)driver);
    setup->mode = asked.mode;
    setup->handling = asked.handling;
    setup->laps = setup->laps > 0 ? setup->laps : asked.laps;
    setup->difficulty = (ls_difficulty)difficulty;
    setup->no_countdown = !countdown;
    setup->no_clock = !clock;
    for (int player = 0; player < LS_MAX_PLAYERS; player++) {
        setup->players[player].manual_gears = gearbox == 1;
    }
    read_route(route, setup);
    return enter_car(reading, car, line->error) && read_seed(line, seed, setup) &&
           (stage[0] == '\0' || find_stage(line, course->course, stage, &setup->start_stage));
}

bool library_read_options(const longshore_course *course, const char *options, ls_setup *setup,
                          longshore_race *race, ls_error *error)
{
    ls_buffer line = {0};
    ls_buffer_print(&line, "options %s", options != NULL ? options : "");
    for (size_t at = 0; at < line.size; at++) {
        line.data[at] = line.data[at] == '\n' || line.data[at] == '\r' ? ' ' : line.data[at];
    }
    *setup = ls_setup_for(course->usual_mode);
    reader reading = {course, setup, race};
    const bool read = line.failed
                          ? ls_fail(error, "", 0, 0, "out of memory")
                          : ls_read_lines("", ls_buffer_bytes(&line), read_line, &reading, error);
    ls_buffer_free(&line);

    /* The place would be in our line, and not in the caller's text. */
    error->line = error->column = 0;
    return read;
}
