/* Prints what the computer drivers make of each track that is named, in every car, for
 * docs/handling.md. tools/search/survey.sh runs it. */
#include "base/maths.h"
#include "sim/measure.h"
#include "sim/roster.h"

#include <stdio.h>
#include <stdlib.h>

#define PUMPED_METER 0.9

enum { CARS = 12, PUMPED_GEAR = 4, GENTLE_BRAKE = 120, LONG_ENOUGH = 900 * LS_TICKS_PER_SECOND };

typedef struct car_tally {
    double behind, most_behind; /* the quickest of its class, in percent */
    int wins;
} car_tally;

static ls_setup trial_in(const ls_course *track, int car)
{
    ls_setup setup = ls_setup_for_course(track, LS_MODE_TRIAL, LS_MODERN, LS_MODE_TRIAL);
    setup.players[0].car = *measured_car(car);
    return setup;
}

static void compare_cars(const ls_course *track, car_tally tallies[CARS])
{
    double seconds[CARS];
    double quickest[LS_CLASS_COUNT] = {HUGE_VAL, HUGE_VAL, HUGE_VAL};
    for (int car = 0; car < CARS; car++) {
        const ls_setup setup = trial_in(track, car);
        double *best = &quickest[measured_car(car)->car_class];
        seconds[car] = seconds_of(measure_run(&setup, ls_driver_expert()));
        *best = ls_min(*best, seconds[car]);
    }
    for (int car = 0; car < CARS; car++) {
        const double best = quickest[measured_car(car)->car_class];
        const double behind = 100 * (seconds[car] / best - 1);
        tallies[car].behind += behind;
        tallies[car].most_behind = ls_max(tallies[car].most_behind, behind);
        tallies[car].wins += seconds[car] == best;
    }
}

/* A trick that the search has no move for: after each change into top gear the expert changes down,
 * slows and changes up again, for the boost that a well-timed change earns. */
static const ls_race *pump_gears(const ls_course *track, const ls_setup *setup)
{
    const ls_driver expert = ls_driver_expert();
    ls_race *race = measure_start(setup);
    const ls_car *car = &race->cars[0];
    bool pumping = false;
    while (!ls_race_over(race) && race->tick < LONG_ENOUGH) {
        ls_input input = ls_drive(race, track, 0, &expert);
        const bool saves_up = car->meter < PUMPED_METER && !car->boosting;
        if (saves_up) {
            input.buttons &= (uint8_t)~LS_BUTTON_BOOST;
        }
        if (pumping && car->gear > PUMPED_GEAR) {
            input.buttons = LS_BUTTON_GEAR_DOWN;
        } else if (pumping && !car->wound_down) {
            input = (ls_input){input.steer, .brake = GENTLE_BRAKE};
        } else {
            pumping = saves_up && car->gear == PUMPED_GEAR && (input.buttons & LS_BUTTON_GEAR_UP);
        }
        ls_race_step(race, track, &input, NULL);
    }
    return race;
}

static void print_run(const ls_race *ended, const ls_medals *medals)
{
    static const char *const names[] = {"none", "bronze", "silver", "gold"};
    const int time = ended->racers[0].time;
    printf(" %+6.1f%% %-6s", 100.0 * time / medals->gold - 100, names[ls_medal_won(medals, time)]);
}

static void try_medals(const ls_course *track, int car)
{
    ls_setup setup = trial_in(track, car);
    ls_medals medals;
    ls_medals_for(track, &setup, &medals);
    printf(" %-9s %6.1f %+6.1f%% %+6.1f%%", measured_car(car)->name, medals.gold * LS_TICK_SECONDS,
           100.0 * medals.silver / medals.gold - 100, 100.0 * medals.bronze / medals.gold - 100);
    print_run(measure_run(&setup, expert_with(PINNED)), &medals);
    print_run(measure_person(&setup, ls_driver_expert(), true), &medals);
    setup.players[0].manual_gears = true;
    print_run(measure_person(&setup, ls_driver_expert(), false), &medals);
    print_run(measure_run(&setup, ls_driver_expert()), &medals);
    print_run(pump_gears(track, &setup), &medals);
    putchar('\n');
}

int main(int count, char **arguments)
{
    const int tracks = count - 1;
    car_tally tallies[CARS] = {{0}};
    printf("%-18s %-9s %6s %7s %7s  %-14s %-14s %-14s %-14s %s\n", "track", "car", "gold", "silver",
           "bronze", "pinned", "as a person", "keys, manual", "manual", "pumping gears");
    for (int index = 0; index < tracks; index++) {
        const ls_course *track = measure_on(arguments[index + 1]);
        printf("%-18s", arguments[index + 1]);
        try_medals(track, (index + index / CARS) % CARS);
        compare_cars(track, tallies);
    }
    puts("\n| Class | Car | Quickest on | Behind, on average | At most |");
    puts("| --- | --- | --: | --: | --: |");
    for (int car = 0; car < CARS; car++) {
        printf("| %s | `%s` | %d | %.1f%% | %.1f%% |\n",
               ls_class_names[measured_car(car)->car_class], measured_car(car)->name,
               tallies[car].wins, tallies[car].behind / tracks, tallies[car].most_behind);
    }
    return EXIT_SUCCESS;
}
