/* Prints the measured tables of docs/vintage.md. Run it with tests/sim/figures.sh. */
#include "base/maths.h"
#include "embed/content.h"
#include "sim/driver.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    ROUTES = 16,
    FORKS = 4,
    SEEDS = 20,
    RACES = 50,
    LONG_ENOUGH = 900 * LS_TICKS_PER_SECOND,
};

static ls_race race;

static void stop(const ls_error *error)
{
    fprintf(stderr, "%s\n", error->message);
    exit(EXIT_FAILURE);
}

static void start(const ls_course *course, const ls_setup *setup)
{
    ls_error error;
    if (!ls_race_start(&race, course, setup, &error)) {
        stop(&error);
    }
}

static ls_setup on_route(ls_mode mode, int route, int seed)
{
    ls_setup setup = ls_setup_for(mode);
    setup.seed = (uint64_t)seed;
    for (int fork = 0; fork < FORKS; fork++) {
        setup.route[fork] = "LR"[route >> (FORKS - 1 - fork) & 1];
    }
    return setup;
}

static double mean_seconds(const ls_course *tour, int route, const ls_driver *driver)
{
    double sum = 0;
    for (int seed = 1; seed <= SEEDS; seed++) {
        ls_setup setup = on_route(LS_MODE_ARCADE, route, seed);
        setup.no_clock = true;
        start(tour, &setup);
        ls_drive_until(&race, tour, driver, LONG_ENOUGH);
        sum += race.racers[0].time * LS_TICK_SECONDS;
    }
    return sum / SEEDS;
}

static void print_route(const ls_course *tour, int route)
{
    ls_driver driver = ls_driver_expert();
    double least = HUGE_VAL;
    double most = 0;
    int goals = 0;
    for (int seed = 1; seed <= SEEDS; seed++) {
        const ls_setup setup = on_route(LS_MODE_ARCADE, route, seed);
        start(tour, &setup);
        ls_drive_until(&race, tour, &driver, LONG_ENOUGH);
        goals += race.racers[0].outcome == LS_GOAL;
        least = ls_min(least, race.racers[0].clock * LS_TICK_SECONDS);
        most = ls_max(most, race.racers[0].clock * LS_TICK_SECONDS);
    }
    printf("| %s | %s | %d | %.0f to %.0f |", race.setup.route,
           tour->stages[race.cars[0].place.stage].name, goals, least, most);
    const double drifting = mean_seconds(tour, route, &driver);
    driver.never_drifts = true;
    const double braking = mean_seconds(tour, route, &driver);
    driver.never_brakes = true;
    printf(" %.0f | %+.0f | %+.0f |\n", drifting, braking - drifting,
           mean_seconds(tour, route, &driver) - drifting);
}

/* The player stays on the grid, so the race is between the rivals. */
static void print_races(const ls_course *tour)
{
    int wins[LS_MAX_RACERS] = {0};
    int finishes[LS_MAX_RACERS] = {0};
    int places[LS_MAX_RACERS] = {0};
    for (int seed = 1; seed <= RACES; seed++) {
        const ls_setup setup = on_route(LS_MODE_RACE, seed % ROUTES, seed);
        start(tour, &setup);
        while (race.tick < 400 * LS_TICKS_PER_SECOND) {
            ls_race_step(&race, tour, &(ls_input){0}, NULL);
        }
        for (int index = 1; index < race.racer_count; index++) {
            wins[index] += race.racers[index].place == 1;
            finishes[index] += race.racers[index].outcome == LS_GOAL;
            places[index] += race.racers[index].place;
        }
    }
    printf("\n| Rival | Car | Finishes | Wins | Mean place |\n| --- | --- | --- | --- | --- |\n");
    for (int index = 1; index < race.racer_count; index++) {
        printf("| %s | %s | %d | %d | %.1f |\n", race.setup.rivals[index - 1].name,
               race.cars[index].model, finishes[index], wins[index], (double)places[index] / RACES);
    }
}

int main(void)
{
    ls_error error;
    ls_course *tour = ls_course_load_built_in(embedded_content(), "tour", &error);
    if (!tour) {
        stop(&error);
    }
    printf("| Route | Ending | Goals | Seconds left | Time | No drifting | No braking |\n"
           "| --- | --- | --- | --- | --- | --- | --- |\n");
    for (int route = 0; route < ROUTES; route++) {
        print_route(tour, route);
    }
    print_races(tour);
    printf("\n");
    ls_course_destroy(tour);
    return EXIT_SUCCESS;
}
