#include "sim/measure.h"

#include "base/maths.h"
#include "embed/content.h"
#include "sim/person.h"
#include "sim/roster.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    FORKS = 4,
    LONG_ENOUGH = 900 * LS_TICKS_PER_SECOND,
    AFTERMATH_TICKS = 2 * LS_TICKS_PER_SECOND,
};

static ls_roster roster;
static ls_course *tour, *other_course;
static ls_race race;

static void stop(const ls_error *error)
{
    fprintf(stderr, "%s\n", error->message);
    exit(EXIT_FAILURE);
}

const ls_course *measured_tour(void)
{
    ls_error error;
    if (!tour) {
        tour = ls_course_load_built_in(embedded_content(), "tour", &error);
        if (!tour || !ls_roster_load(&roster, embedded_content(), &error)) {
            stop(&error);
        }
    }
    return tour;
}

const ls_course *measure_on(const char *name)
{
    ls_error error;
    ls_course_destroy(other_course);
    other_course = ls_course_load_built_in(embedded_content(), name, &error);
    if (!other_course) {
        stop(&error);
    }
    return other_course;
}

static const ls_course *course(void)
{
    return other_course ? other_course : measured_tour();
}

const ls_car_spec *measured_car(int index)
{
    measured_tour();
    return &roster.cars[index];
}

ls_setup modern_setup(ls_mode mode, int route, int seed)
{
    ls_setup setup = ls_setup_for(mode);
    setup.handling = LS_MODERN;
    setup.seed = (uint64_t)seed;
    setup.players[0].car = *measured_car(0);
    ls_roster_enter_rivals(&roster, &setup);
    for (int fork = 0; fork < FORKS; fork++) {
        setup.route[fork] = "LR"[route >> (FORKS - 1 - fork) & 1];
    }
    return setup;
}

ls_race *measure_start(const ls_setup *setup)
{
    ls_error error;
    if (!ls_race_start(&race, course(), setup, &error)) {
        stop(&error);
    }
    return &race;
}

const ls_race *measure_run(const ls_setup *setup, ls_driver driver)
{
    measure_start(setup);
    ls_drive_until(&race, course(), &driver, LONG_ENOUGH);
    return &race;
}

const ls_race *measure_person(const ls_setup *setup, ls_driver mind, bool is_fallible)
{
    static person driver;
    memset(&driver, 0, sizeof driver);
    driver.mind = mind;
    driver.is_fallible = is_fallible;
    driver.seed = setup->seed * 100;
    measure_start(setup);
    while (!ls_race_over(&race) && race.tick < LONG_ENOUGH) {
        const ls_input input = person_drive(&driver, &race, course());
        ls_race_step(&race, course(), &input, NULL);
    }
    return &race;
}

double seconds_of(const ls_race *ended)
{
    return ended->racers[0].time * LS_TICK_SECONDS;
}

ls_driver expert_with(handicap lack)
{
    ls_driver driver = ls_driver_expert();
    driver.keeps_to_middle = lack == NO_LINE;
    driver.never_drifts = lack == NO_DRIFT;
    driver.never_boosts = lack >= NO_BOOST;
    driver.only_lifts = lack == ONLY_LIFTS;
    driver.never_brakes = lack == PINNED;
    return driver;
}

int quickest_car_on(int stage)
{
    ls_setup setup = modern_setup(LS_MODE_TRIAL, LEFTMOST, 1);
    setup.start_stage = stage;
    setup.single_stage = true;
    int quickest = 0;
    double least = HUGE_VAL;
    for (int car = 0; car < LS_PLAYER_MODELS; car++) {
        setup.players[0].car = *measured_car(car);
        const double seconds = seconds_of(measure_run(&setup, ls_driver_expert()));
        quickest = seconds < least ? car : quickest;
        least = ls_min(least, seconds);
    }
    return quickest;
}

/* A racer's latest contact. */
typedef struct aftermath {
    int until; /* the tick at which its cost is counted */
    int contacts;
    double speed, speed_lost;
    bool was_behind[LS_MAX_RACERS];
} aftermath;

/* Those who have passed it, and would not have if it had never lost that speed. */
static int places_lost(const aftermath *own, int index)
{
    const double distance_lost = own->speed_lost * AFTERMATH_TICKS * LS_TICK_SECONDS;
    int count = 0;
    for (int other = 0; other < race.racer_count; other++) {
        const double lead = race.cars[other].distance - race.cars[index].distance;
        count += own->was_behind[other] && lead > 0 && lead < distance_lost;
    }
    return count;
}

static void watch_contacts(race_tally *tally, aftermath *own, int index)
{
    const ls_racer *racer = &race.racers[index];
    const bool is_new = racer->contacts > own->contacts;
    if (race.tick == own->until || (is_new && race.tick < own->until)) {
        tally->contacts++;
        tally->contacts_costing[places_lost(own, index)]++;
    }
    if (is_new) {
        own->until = race.tick + AFTERMATH_TICKS;
        own->contacts = racer->contacts;
        own->speed_lost = own->speed - race.cars[index].speed;
        for (int other = 0; other < race.racer_count; other++) {
            own->was_behind[other] = race.racers[other].place > racer->place;
        }
    }
    own->speed = race.cars[index].speed;
}

void tally_race(race_tally *tally, int seed)
{
    ls_setup setup = modern_setup(LS_MODE_RACE, seed % TOUR_ROUTES, seed);
    setup.rival_count = LS_MAX_RIVALS;
    measure_start(&setup);
    const ls_driver expert = ls_driver_expert();
    aftermath watched[LS_MAX_RACERS] = {{0}};
    const ls_racer *last = race.racers;
    while (last->outcome == LS_RUNNING && race.tick < LONG_ENOUGH) {
        const ls_input input = ls_drive(&race, course(), 0, &expert);
        ls_race_step(&race, course(), &input, NULL);
        for (int index = 0; index < race.racer_count; index++) {
            watch_contacts(tally, &watched[index], index);
        }
        last = &race.racers[ls_race_racer_in_place(&race, race.racer_count)];
    }
    tally->races++;
    tally->wins[ls_race_racer_in_place(&race, race.racers[0].place == 1 ? 2 : 1)]++;
    for (int index = 1; index < race.racer_count; index++) {
        tally->rivals_finished += race.racers[index].outcome == LS_GOAL;
    }
}
