/* `longshore check`: proves a course by having the computer drive it.
 *
 * Routes multiply at each fork, so it does not drive each from the start. It takes the stages in
 * order, keeps a snapshot of each arrival at a stage, and drives on from those to every exit. A
 * stage with many arrivals keeps those with least time left, which are the ones that can fail. */
#include "base/maths.h"
#include "career/cup.h"
#include "cli/career.h"
#include "cli/commands.h"
#include "cli/fairness.h"
#include "coach/car_file.h"
#include "embed/content.h"
#include "host/car_file.h"
#include "host/system.h"
#include "music/music_file.h"
#include "sim/driver.h"
#include "sim/proving.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_ARRIVALS = 8,
    SEGMENT_BUDGET = 600000, /* fewer arrivals are kept on a course that is long */
    TICKS_A_SEGMENT = 30,    /* at this crawl, the car counts as stuck */
    TIGHT_TICKS = 2 * LS_TICKS_PER_SECOND,
    SLACK_TICKS = 90 * LS_TICKS_PER_SECOND,
};

typedef struct stage_proof {
    int arrival_count;
    ls_race arrivals[MOST_ARRIVALS];
    bool listed, driven, timed, failed;
    int least_clock; /* on leaving it */
} stage_proof;

typedef struct proof {
    const ls_course *course;
    int kept_arrivals;
    bool dropped_arrivals;
    int order[LS_MAX_STAGES], order_count;
    stage_proof *stages;
} proof;

/* Lists each stage after all that it leads to, loops aside. */
static void list_stages(proof *run, int index)
{
    if (run->stages[index].listed) {
        return;
    }
    run->stages[index].listed = true;
    for (int exit = 0; exit < run->course->stages[index].exit_count; exit++) {
        list_stages(run, run->course->stages[index].exits[exit]);
    }
    run->order[run->order_count++] = index;
}

static void keep_arrival(proof *run, const ls_race *race)
{
    stage_proof *stage = &run->stages[race->cars[0].place.stage];
    if (stage->driven) {
        return;
    }
    if (stage->arrival_count < run->kept_arrivals) {
        stage->arrivals[stage->arrival_count++] = *race;
        return;
    }
    run->dropped_arrivals = true;
    ls_race *easiest = stage->arrivals;
    for (int index = 1; index < stage->arrival_count; index++) {
        if (stage->arrivals[index].racers[0].clock > easiest->racers[0].clock) {
            easiest = &stage->arrivals[index];
        }
    }
    if (race->racers[0].clock < easiest->racers[0].clock) {
        *easiest = *race;
    }
}

static void report_failure(const proof *run, const ls_stage *stage, const ls_race *race)
{
    const int end = ls_stage_end(stage);
    const int reached = ls_place_segment(race->cars[0].place);
    fprintf(stderr, "%s:%d:1: ", run->course->file, stage->line);
    if (race->racers[0].outcome == LS_TIME_UP) {
        const double seconds = (end - reached) * LS_SEGMENT_LENGTH / (0.75 * LS_TOP_SPEED);
        fprintf(stderr,
                "the clock runs out in the stage \"%s\", at segment %d of %d%s%.40s; add about %d "
                "to its time=, or shorten it\n",
                stage->name, reached, end, race->setup.route[0] != '\0' ? " on route " : "",
                race->setup.route, (int)seconds + 5);
    } else {
        fprintf(stderr,
                "the computer driver is stuck in the stage \"%s\" at segment %d; ease the bend "
                "or clear the scenery there\n",
                stage->name, reached);
    }
}

static void drive_stage(proof *run, int index, ls_race race, ls_side side)
{
    const ls_stage *stage = &run->course->stages[index];
    const ls_racer *racer = &race.racers[0];
    if (stage->exit_count == 2) {
        race.setup.route[racer->forks] = side == LS_LEFT ? 'L' : 'R';
    }
    const ls_driver driver = ls_driver_expert();
    const int visits = racer->visit_count;
    const int last_tick = race.tick + TICKS_A_SEGMENT * (stage->segment_count + 20);
    int clock = racer->clock;
    bool timed = racer->timed;
    while (racer->visit_count == visits && racer->outcome == LS_RUNNING && race.tick < last_tick) {
        clock = racer->clock;
        timed = racer->timed;
        const ls_input input = ls_drive(&race, run->course, 0, &driver);
        ls_race_step(&race, run->course, &input, NULL);
    }

    stage_proof *result = &run->stages[index];
    if (racer->visit_count == visits && racer->outcome != LS_GOAL) {
        if (!result->failed) {
            report_failure(run, stage, &race);
        }
        result->failed = true;
        return;
    }
    if (timed && (!result->timed || clock < result->least_clock)) {
        result->timed = true;
        result->least_clock = clock;
    }
    if (racer->outcome == LS_RUNNING) {
        keep_arrival(run, &race);
    }
}

static void report_stage(const proof *run, int index)
{
    const ls_stage *stage = &run->course->stages[index];
    const stage_proof *result = &run->stages[index];
    const double spare = result->least_clock * LS_TICK_SECONDS;
    printf("  %-24s %7d segments  ", stage->name, stage->written_segments);
    if (result->failed || result->arrival_count == 0) {
        printf("%s\n", result->failed ? "FAILED" : "not reached");
    } else if (!result->timed) {
        printf("no clock\n");
    } else {
        printf("at least %.1f s to spare\n", spare);
        if (result->least_clock < TIGHT_TICKS || result->least_clock > SLACK_TICKS) {
            fprintf(
                stderr, "%s:%d:1: warning: the computer leaves \"%s\" with %.1f s to spare, %s\n",
                run->course->file, stage->line, stage->name, spare,
                result->least_clock < TIGHT_TICKS ? "which few players will match; raise its time="
                                                  : "so the clock never matters; lower its time=");
        }
    }
}

static bool prove_stage(proof *run, int index)
{
    stage_proof *stage = &run->stages[index];
    stage->driven = true;
    cli_warn_of_unfairness(run->course, index);
    for (int arrival = 0; arrival < stage->arrival_count; arrival++) {
        drive_stage(run, index, stage->arrivals[arrival], LS_LEFT);
        if (run->course->stages[index].exit_count == 2) {
            drive_stage(run, index, stage->arrivals[arrival], LS_RIGHT);
        }
    }
    report_stage(run, index);
    return !stage->failed;
}

static int prove(const ls_course *course)
{
    proof run = {.course = course};
    int segments = 1;
    for (int index = 0; index < course->stage_count; index++) {
        segments += course->stages[index].segment_count;
    }
    run.kept_arrivals = ls_round(ls_clamp((double)SEGMENT_BUDGET / segments, 1, MOST_ARRIVALS));

    const int handling = course->modern_only.line > 0 ? LS_MODERN : CLI_UNSET;
    ls_setup setup = ls_setup_for_course(course, LS_MODE_ARCADE, handling, LS_MODE_ARCADE);
    setup.laps = 0;
    ls_race start;
    ls_error error;
    if (!ls_race_start(&start, course, &setup, &error)) {
        return cli_report(&error, CLI_BAD_INPUT);
    }
    run.stages = calloc((size_t)course->stage_count, sizeof *run.stages);
    if (run.stages == NULL) {
        return cli_out_of_memory();
    }
    printf("%s\nhash %016llx\n", course->title, (unsigned long long)course->hash);
    keep_arrival(&run, &start);
    list_stages(&run, 0);
    bool passed = true;
    while (run.order_count > 0) {
        passed &= prove_stage(&run, run.order[--run.order_count]);
    }
    free(run.stages);
    if (passed) {
        printf("Passed: the computer drove %s.\n",
               run.dropped_arrivals ? "every stage and exit, by the tightest routes"
                                    : "every route");
    }
    return passed ? CLI_DONE : CLI_BAD_INPUT;
}

static int check_music(const char *path)
{
    music_facts facts;
    ls_error error;
    const int hush = system_hush();
    const bool plays = music_file_check(path, &facts, &error);
    system_end_hush(hush);
    if (!plays) {
        return cli_report(&error, CLI_BAD_INPUT);
    }
    printf("%s\n%s, %.1f s\nPassed: it plays to its end.\n", facts.title, facts.format,
           facts.seconds);
    return CLI_DONE;
}

static int check_car(const char *path)
{
    ls_car_spec car;
    ls_buffer text = {0};
    ls_error error;
    ls_car_figures figures;
    const bool sound = car_file_load(path, &car, &text, &error) &&
                       ls_prove_car(embedded_content(), &car, LS_MODERN, &figures, &error);
    ls_buffer_free(&text);
    if (!sound) {
        return cli_report(&error, CLI_BAD_INPUT);
    }
    ls_buffer lines = {0};
    ls_write_spec_lines(&car, &lines);
    printf("%s\n%.*s", car.name, (int)lines.size, (const char *)lines.data);
    printf("Under Modern: %.0f km/h, 0 to %d in %.1f s, and %.0f km/h through a hard bend.\n"
           "Passed: it can be drawn and driven.\n",
           figures.top_kmh, LS_SPRINT_KMH, figures.sprint_seconds, figures.bend_kmh);
    ls_buffer_free(&lines);
    return CLI_DONE;
}

int cli_check(const cli_options *options)
{
    if (strcmp(options->subject, "career") == 0) {
        return cli_check_career();
    }
    if (ls_is_cup_name(options->subject)) {
        return cli_check_cup(options->subject);
    }
    if (ls_is_car_file_name(options->subject)) {
        return check_car(options->subject);
    }
    if (music_file_is_named(options->subject)) {
        return check_music(options->subject);
    }
    ls_course *course = cli_load_course(options->subject);
    const int status = course != NULL ? prove(course) : CLI_BAD_INPUT;
    ls_course_destroy(course);
    return status;
}
