/* The expert drives a time trial of each stage of the tour in each car, under Modern. */
#include "base/maths.h"
#include "embed/content.h"
#include "sim/driver.h"
#include "sim/roster.h"

#include <stdio.h>
#include <stdlib.h>

#define WIDEST_SPREAD 0.02 /* of the totals within a class */
#define LEAST_GAP 0.06     /* from a class's quickest to the slowest of the class above */

enum { LONGEST_TICKS = 300 * LS_TICKS_PER_SECOND };

static ls_roster roster;
static int ticks[LS_MAX_ROSTER_CARS][LS_MAX_STAGES];

static _Noreturn void give_up(const ls_error *error)
{
    fprintf(stderr, "%s\n", error->message);
    exit(EXIT_FAILURE);
}

static int drive(const ls_course *tour, const ls_car_spec *car, int stage)
{
    static ls_race race;
    ls_setup setup = ls_setup_for(LS_MODE_TRIAL);
    setup.handling = LS_MODERN;
    setup.players[0].car = *car;
    setup.start_stage = stage;
    setup.single_stage = true;
    ls_error error;
    if (!ls_race_start(&race, tour, &setup, &error)) {
        give_up(&error);
    }
    const ls_driver expert = ls_driver_expert();
    ls_drive_until(&race, tour, &expert, LONGEST_TICKS);
    return race.racers[0].time;
}

static bool is_quickest(int car, int stage)
{
    for (int other = 0; other < roster.car_count; other++) {
        if (other != car && roster.cars[other].car_class == roster.cars[car].car_class &&
            ticks[other][stage] <= ticks[car][stage]) {
            return false;
        }
    }
    return true;
}

typedef struct class_times {
    double quickest, slowest; /* totals, in seconds */
    bool each_wins;
} class_times;

static class_times print_class(ls_class which, int stages)
{
    class_times times = {INFINITY, 0, true};
    for (int car = 0; car < roster.car_count; car++) {
        if (roster.cars[car].car_class != which) {
            continue;
        }
        double total = 0;
        int wins = 0;
        for (int stage = 0; stage < stages; stage++) {
            total += ticks[car][stage] * LS_TICK_SECONDS;
            wins += is_quickest(car, stage);
        }
        printf("| %s | `%s` | %.1f | %d |\n", ls_class_names[which], roster.cars[car].name, total,
               wins);
        times = (class_times){ls_min(times.quickest, total), ls_max(times.slowest, total),
                              times.each_wins && wins > 0};
    }
    return times;
}

int main(void)
{
    ls_error error;
    ls_course *tour = ls_course_load_built_in(embedded_content(), "tour", &error);
    if (tour == NULL || !ls_roster_load(&roster, embedded_content(), &error)) {
        give_up(&error);
    }
    for (int car = 0; car < roster.car_count; car++) {
        for (int stage = 0; stage < tour->stage_count; stage++) {
            ticks[car][stage] = drive(tour, &roster.cars[car], stage);
        }
    }
    puts("| Class | Car | Total, s | Stages won |\n| --- | --- | --: | --: |");
    class_times classes[LS_CLASS_COUNT];
    for (int which = 0; which < LS_CLASS_COUNT; which++) {
        classes[which] = print_class((ls_class)which, tour->stage_count);
    }
    bool balanced = true;
    for (int which = 0; which < LS_CLASS_COUNT; which++) {
        const double spread = classes[which].slowest / classes[which].quickest - 1;
        printf("\n%s: within %.1f%%", ls_class_names[which], 100 * spread);
        balanced = balanced && classes[which].each_wins && spread <= WIDEST_SPREAD;
        if (which > 0) {
            const double gap = 1 - classes[which].slowest / classes[which - 1].quickest;
            printf(", and %.1f%% ahead of %s", 100 * gap, ls_class_names[which - 1]);
            balanced = balanced && gap >= LEAST_GAP;
        }
    }
    printf("\n%s\n", balanced ? "Balanced." : "Out of balance.");
    ls_course_destroy(tour);
    return balanced ? EXIT_SUCCESS : EXIT_FAILURE;
}
