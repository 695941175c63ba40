/* Proves cups by having each of the three drivers take each event once, as a player would. */
#include "cli/career.h"

#include "base/maths.h"
#include "career/career.h"
#include "cli/commands.h"
#include "embed/content.h"
#include "host/course_file.h"
#include "host/files.h"
#include "host/workers.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DRIVERS = LS_DRIVER_EXPERT + 1, NOVICE_CUPS = 3 };

/* The most that the steady driver's share of a cup's stars may fall from the cup before. */
#define STEEPEST_STEP 0.3

typedef struct event_proof {
    bool driven;
    ls_error error;
    ls_heat heat;
    ls_showing results[DRIVERS];
    int ticks[DRIVERS];
} event_proof;

typedef struct proof {
    ls_roster roster;
    ls_career career;
    const ls_cup *cup;
    const char *path; /* of a player's cup, beside which its courses lie; or NULL */
    event_proof events[LS_MAX_CUP_EVENTS];
    int stars[LS_MAX_CUPS][DRIVERS];
    int steady_ticks;
} proof;

/* As in the game, a course of the player's own comes before a built-in one. */
static ls_course *load_unmirrored(const proof *run, const ls_cup_event *event, ls_error *error)
{
    if (run->path == NULL) {
        return ls_course_load_built_in(embedded_content(), event->course, error);
    }
    char path[LS_PATH_SIZE];
    course_folder beside;
    const ls_folder folder = course_folder_open(&beside, run->path);
    snprintf(path, sizeof path, "%s.course", event->course);
    ls_course_desc desc = {path, .content = embedded_content()};
    ls_buffer text = {0};
    const ls_found found = folder.read(folder.context, path, &desc.text, error);
    ls_course *course = NULL;
    if (found == LS_FOUND) {
        ls_buffer_add(&text, desc.text.data, desc.text.size); /* the next read takes them away */
        desc.text = ls_buffer_bytes(&text);
        desc.folder = folder;
        course = ls_course_load(&desc, error);
    } else if (found == LS_NOT_FOUND && course_is_built_in(event->course)) {
        course = ls_course_load_built_in(embedded_content(), event->course, error);
    } else if (found == LS_NOT_FOUND) {
        ls_fail(error, run->path, event->line, 1,
                "no course \"%s\" is built in; put %s.course beside the cup", event->course,
                event->course);
    }
    ls_buffer_free(&text);
    course_folder_close(&beside);
    return course;
}

static void drive_event(void *argument, int index)
{
    proof *run = argument;
    const ls_cup_event *event = &run->cup->events[index];
    event_proof *result = &run->events[index];
    const ls_entrant car = {*ls_starter_car(&run->career, &run->roster, run->cup->car_class)};
    ls_course *course = load_unmirrored(run, event, &result->error);
    if (course != NULL && event->mirrored) {
        ls_course *plain = course;
        course = ls_course_mirrored(plain, &result->error);
        ls_course_destroy(plain);
    }
    result->driven = course != NULL && ls_heat_plan(&result->heat, event, run->cup->level, course,
                                                    &run->roster, &car.car, &result->error);
    for (int driver = 0; result->driven && driver < DRIVERS; driver++) {
        const ls_setup setup = ls_heat_setup(&result->heat, course, &run->roster, &car, 1);
        result->results[driver] = ls_heat_rehearse(&result->heat, course, &setup,
                                                   (ls_driver_level)driver, &result->ticks[driver]);
    }
    ls_course_destroy(course);
}

static void print_figure(ls_measure measure, int figure)
{
    if (measure == LS_BY_TICKS || measure == LS_BY_LEAD) {
        printf(" %7.1f", figure * LS_TICK_SECONDS);
    } else {
        printf(" %7d", figure);
    }
}

static bool report_event(const ls_cup_event *event, const event_proof *result)
{
    const ls_measure measure = ls_discipline_def_of(event->discipline)->measure;
    if (!result->driven) {
        cli_report(&result->error, CLI_BAD_INPUT);
        return false;
    }
    printf("  %-12s %-22s", ls_discipline_names[event->discipline], event->course);
    for (int star = 0; star < LS_STARS; star++) {
        print_figure(measure, result->heat.targets[star]);
    }
    for (int driver = 0; driver < DRIVERS; driver++) {
        print_figure(measure, result->results[driver].figure);
        printf(" %-3.*s", result->results[driver].stars, "***");
    }
    printf(result->heat.easing > 0 ? " eased by %d\n" : "\n", result->heat.easing);
    if (result->results[LS_DRIVER_EXPERT].stars < LS_STARS) {
        fprintf(stderr,
                "line %d: the expert cannot take every star of the %s on %s; give it more laps, or "
                "another seed=\n",
                event->line, ls_discipline_names[event->discipline], event->course);
        return false;
    }
    return true;
}

static bool prove_cup(proof *run, const ls_jobs *jobs, const ls_cup *cup, int stars[DRIVERS])
{
    run->cup = cup;
    ls_jobs_run(jobs, drive_event, run, cup->event_count);
    printf("%s: %s, level %d, opens at %d stars\n%37s %23s %7s %11s %11s\n", cup->title,
           ls_class_names[cup->car_class], cup->level, cup->opens_at, "", "targets", "novice",
           "steady", "expert");
    bool passed = true;
    for (int index = 0; index < cup->event_count; index++) {
        const event_proof *result = &run->events[index];
        passed &= report_event(&cup->events[index], result);
        for (int driver = 0; result->driven && driver < DRIVERS; driver++) {
            stars[driver] += result->results[driver].stars;
        }
        run->steady_ticks += result->driven ? result->ticks[LS_DRIVER_STEADY] : 0;
    }
    printf("  stars of %d: novice %d, steady %d, expert %d\n", cup->event_count * LS_STARS,
           stars[LS_DRIVER_NOVICE], stars[LS_DRIVER_STEADY], stars[LS_DRIVER_EXPERT]);
    return passed;
}

/* How many cups a driver opens with no event driven twice, and any one event left out. */
static int cups_opened(const proof *run, ls_driver_level driver)
{
    int opened = 1;
    for (int stars = -LS_STARS; opened < run->career.cup_count; opened++) {
        stars += run->stars[opened - 1][driver];
        if (stars < run->career.cups[opened].opens_at) {
            break;
        }
    }
    return opened;
}

static double steady_share(const proof *run, int cup)
{
    return (double)run->stars[cup][LS_DRIVER_STEADY] /
           (run->career.cups[cup].event_count * LS_STARS);
}

static bool rises_smoothly(const proof *run)
{
    bool smooth = true;
    for (int cup = 1; cup < run->career.cup_count; cup++) {
        if (run->career.cups[cup].level <= run->career.cups[cup - 1].level ||
            steady_share(run, cup - 1) - steady_share(run, cup) > STEEPEST_STEP) {
            fprintf(stderr, "%s is not a small step up from the cup before; change its level\n",
                    run->career.cups[cup].title);
            smooth = false;
        }
    }
    return smooth;
}

static bool prove_career(proof *run, const ls_jobs *jobs)
{
    const ls_career *career = &run->career;
    bool passed = true;
    for (int cup = 0; cup < career->cup_count; cup++) {
        passed &= prove_cup(run, jobs, &career->cups[cup], run->stars[cup]);
    }
    const int novice = cups_opened(run, LS_DRIVER_NOVICE);
    const int steady = cups_opened(run, LS_DRIVER_STEADY);
    printf("With no event driven twice, the novice opens %d cups of %d, and the steady driver %d.\n"
           "Each event once takes the steady driver %.1f hours at the wheel.\n",
           novice, career->cup_count, steady, run->steady_ticks * LS_TICK_SECONDS / (60 * 60));
    if (novice < ls_least(NOVICE_CUPS + 1, career->cup_count) || steady < career->cup_count) {
        fprintf(stderr, "a cup opens too late for one of them; lower its \"opens\"\n");
        passed = false;
    }
    return rises_smoothly(run) && passed;
}

static bool read_cup(proof *run, ls_cup *cup, ls_error *error)
{
    ls_buffer text = {0};
    const bool read = file_read(run->path, LS_MAX_TEXT_BYTES, &text, error) == LS_FOUND &&
                      ls_cup_read(cup, run->path, ls_buffer_bytes(&text), &run->roster, error);
    ls_buffer_free(&text);
    return read;
}

int cli_check_cup(const char *path)
{
    proof *run = calloc(1, sizeof *run);
    if (run == NULL) {
        return cli_out_of_memory();
    }
    run->path = path;
    ls_cup cup;
    ls_error error;
    int status = CLI_BAD_INPUT;
    if (ls_roster_load(&run->roster, embedded_content(), &error) &&
        ls_career_load_cups(&run->career, embedded_content(), &run->roster, &error) &&
        (path == NULL || read_cup(run, &cup, &error))) {
        ls_jobs jobs = workers_start(0);
        if (path != NULL ? prove_cup(run, &jobs, &cup, run->stars[0]) : prove_career(run, &jobs)) {
            printf("Passed: the expert can take every star.\n");
            status = CLI_DONE;
        }
        workers_stop(&jobs);
    } else {
        cli_report(&error, status);
    }
    free(run);
    return status;
}

int cli_check_career(void)
{
    return cli_check_cup(NULL);
}
