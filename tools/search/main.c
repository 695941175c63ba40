/* longshore-search: hunts for the quickest way round a Modern time trial. It prints the run as an
 * input file for `longshore sim`, and tells how it was driven, so that a dull trick shows. */
#include "search.h"

#include "base/maths.h"
#include "embed/content.h"
#include "host/course_file.h"
#include "sim/driver.h"
#include "sim/roster.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define STRAIGHT_BEND 0.5

enum { USUAL_WIDTH = 3, MOST_WIDTH = 20000, LONGEST_RUN = 60 * 60 * LS_TICKS_PER_SECOND };

static const char usage[] =
    "usage: longshore-search COURSE [-r ROUTE] [-s ONE_STAGE] [-c CAR] [-n LAPS] [-w WIDTH] [-l]"
    " > INPUT\n"
    "  -l: it may only lift, and never brakes, drifts or boosts\n";

typedef struct request {
    const char *route, *stage, *car;
    int laps, width; /* 0 laps leaves it to the course */
    bool only_lifts;
} request;

/* Counts of ticks. */
typedef struct habits {
    int boosting, drifting, drift, longest_drift, off_road, on_wall;
    int on_straights, straight_braking, straight_drifting;
    double straight_sideways;
} habits;

static void note_habits(habits *seen, const ls_car *car, const ls_course *course)
{
    seen->boosting += car->boosting;
    seen->drifting += car->drift_direction != 0;
    seen->drift = car->drift_direction != 0 ? seen->drift + 1 : 0;
    seen->longest_drift = ls_most(seen->longest_drift, seen->drift);
    seen->off_road += car->off_road;
    seen->on_wall += car->scraping != 0;
    const ls_place soon = ls_place_moved(course, car->place, car->speed / 2);
    if (fabs(ls_bend_at(course, &car->place)) + fabs(ls_bend_at(course, &soon)) < STRAIGHT_BEND) {
        seen->on_straights++;
        seen->straight_braking += car->braking;
        seen->straight_drifting += car->drift_direction != 0;
        seen->straight_sideways += fabs(car->sideways);
    }
}

static void tell(const char *who, const ls_race *race, const habits *seen)
{
    const ls_racer *racer = &race->racers[0];
    fprintf(stderr,
            "%s %.2f s: boosts for %.1f s and drifts for %.1f (%d feats, the longest %.1f); verge "
            "%.1f, wall %.1f; in %.0f s of straights brakes %.1f, drifts %.1f and moves %.1f lanes "
            "a second\n",
            who, racer->time * LS_TICK_SECONDS, seen->boosting * LS_TICK_SECONDS,
            seen->drifting * LS_TICK_SECONDS, racer->feats[LS_FEAT_DRIFT],
            seen->longest_drift * LS_TICK_SECONDS, seen->off_road * LS_TICK_SECONDS,
            seen->on_wall * LS_TICK_SECONDS, seen->on_straights * LS_TICK_SECONDS,
            seen->straight_braking * LS_TICK_SECONDS, seen->straight_drifting * LS_TICK_SECONDS,
            seen->straight_sideways / ls_most(seen->on_straights, 1) / LS_LANE_WIDTH);
}

/* With no inputs, the expert drives. Returns the time. */
static int drive(ls_race race, const ls_course *course, const ls_input *inputs)
{
    const ls_driver expert = ls_driver_expert();
    habits seen = {0};
    while (!ls_race_over(&race) && race.tick < LONGEST_RUN) {
        const ls_input input = inputs ? inputs[race.tick] : ls_drive(&race, course, 0, &expert);
        ls_race_step(&race, course, &input, NULL);
        note_habits(&seen, &race.cars[0], course);
    }
    tell(inputs ? "search" : "expert", &race, &seen);
    return race.racers[0].time;
}

static void print_inputs(const ls_input *inputs, size_t count)
{
    for (size_t at = 0, first = 0; at < count; at++) {
        const ls_input *input = &inputs[at];
        if (at + 1 == count || memcmp(input, input + 1, sizeof *input) != 0) {
            printf("%zu%s%s%s%s%s steer=%.4f\n", at + 1 - first, input->throttle ? " throttle" : "",
                   input->brake ? " brake" : "", input->buttons & LS_BUTTON_BOOST ? " boost" : "",
                   input->buttons & LS_BUTTON_GEAR_UP ? " gear-up" : "",
                   input->buttons & LS_BUTTON_GEAR_DOWN ? " gear-down" : "",
                   (double)input->steer / LS_FULL_LOCK);
            first = at + 1;
        }
    }
}

static bool start(ls_race *race, const ls_course *course, const request *asked, ls_error *error)
{
    ls_roster roster;
    const ls_car_spec *car = ls_roster_load(&roster, embedded_content(), error)
                                 ? ls_roster_find_car(&roster, asked->car, error)
                                 : NULL;
    if (!car) {
        return false;
    }
    ls_setup setup = ls_setup_for_course(course, LS_MODE_TRIAL, LS_MODERN, LS_MODE_TRIAL);
    setup.players[0].car = *car;
    setup.no_countdown = true;
    setup.laps = asked->laps > 0 ? asked->laps : setup.laps;
    setup.single_stage = asked->stage != NULL;
    setup.start_stage = asked->stage ? ls_course_find_stage(course, asked->stage) : 0;
    ls_copy_text(setup.route, sizeof setup.route, asked->route);
    return ls_race_start(race, course, &setup, error);
}

static bool hunt(const ls_course *course, const request *asked, ls_error *error)
{
    static ls_race race;
    if (!start(&race, course, asked, error)) {
        return false;
    }
    const int expert = drive(race, course, NULL);
    race.setup.players[0].manual_gears = !asked->only_lifts;
    ls_buffer found = {0};
    const search_limits limits = {asked->width, 2 * expert, asked->only_lifts};
    const bool good = search_run(&race, course, &limits, &found);
    const ls_input *inputs = (const ls_input *)found.data;
    if (good) {
        print_inputs(inputs, found.size / sizeof *inputs);
        fprintf(stderr, "%.1f%% quicker\n", 100 - 100.0 * drive(race, course, inputs) / expert);
    }
    ls_buffer_free(&found);
    return good || ls_fail(error, "", 0, 0, "no run reached the goal; try a greater width");
}

int main(int count, char **arguments)
{
    request asked = {.route = "LLLLLLLL", .car = "roadster", .width = USUAL_WIDTH};
    bool understood = true;
    for (int option = 0; (option = getopt(count, arguments, "r:s:c:n:w:l")) != -1;) {
        asked.route = option == 'r' ? optarg : asked.route;
        asked.stage = option == 's' ? optarg : asked.stage;
        asked.car = option == 'c' ? optarg : asked.car;
        asked.laps = option == 'n' ? (int)strtol(optarg, NULL, 10) : asked.laps;
        asked.width = option == 'w' ? (int)strtol(optarg, NULL, 10) : asked.width;
        asked.only_lifts = asked.only_lifts || option == 'l';
        understood = understood && option != '?';
    }
    if (!understood || optind != count - 1 || asked.width < 1 || asked.width > MOST_WIDTH) {
        fputs(usage, stderr);
        return 2;
    }
    ls_error error;
    ls_course *course = course_file_load(arguments[optind], &error);
    const bool good = course && hunt(course, &asked, &error);
    if (!good) {
        char text[LS_ERROR_TEXT_SIZE];
        ls_error_text(&error, text);
        fprintf(stderr, "%s\n", text);
    }
    ls_course_destroy(course);
    return good ? EXIT_SUCCESS : EXIT_FAILURE;
}
