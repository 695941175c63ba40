/* Medal times in the same car: under Modern those of the three drivers, and otherwise margins
 * over the expert's. */
#include "sim/driver.h"

#include "base/maths.h"

#include <stdlib.h>

#define GOLD_MARGIN 1.01
#define SILVER_MARGIN 1.06
#define BRONZE_MARGIN 1.15
#define LEAST_STEP 1.01 /* keeps the medals apart on a road too plain to tell the drivers apart */

enum {
    TICKS_PER_TENTH = LS_TICKS_PER_SECOND / 10,
    LONGEST_RUN_TICKS = 60 * 60 * LS_TICKS_PER_SECOND,
};

/* Rounded up to a tenth of a second, so that the time shown is the time to beat. */
static int with_margin(int time, double margin)
{
    return (int)ceil(time * margin / TICKS_PER_TENTH) * TICKS_PER_TENTH;
}

/* The driver's time for the run, or 0 if it has no end. */
static int time_of(ls_race *race, const ls_course *course, const ls_setup *solo,
                   ls_driver_level level)
{
    ls_error error;
    if (!ls_race_start(race, course, solo, &error)) {
        return 0;
    }
    const ls_driver driver = ls_driver_of(level);
    ls_drive_until(race, course, &driver, LONGEST_RUN_TICKS);
    return race->racers[0].outcome == LS_GOAL ? race->racers[0].time : 0;
}

bool ls_medals_for(const ls_course *course, const ls_setup *setup, ls_medals *medals)
{
    ls_setup solo = *setup;
    solo.player_count = 1;
    solo.players[0] = (ls_entrant){.car = setup->players[0].car};
    solo.no_clock = true;

    ls_race *race = malloc(sizeof *race);
    const int time = race ? time_of(race, course, &solo, LS_DRIVER_EXPERT) : 0;
    *medals = (ls_medals){with_margin(time, GOLD_MARGIN), with_margin(time, SILVER_MARGIN),
                          with_margin(time, BRONZE_MARGIN)};
    if (time > 0 && race->setup.handling == LS_MODERN) {
        const int steady = time_of(race, course, &solo, LS_DRIVER_STEADY);
        const int novice = time_of(race, course, &solo, LS_DRIVER_NOVICE);
        medals->gold = with_margin(time, 1);
        medals->silver = ls_most(with_margin(steady, 1), with_margin(time, LEAST_STEP));
        medals->bronze = ls_most(with_margin(novice, 1), with_margin(medals->silver, LEAST_STEP));
    }
    free(race);
    return time > 0;
}

ls_medal ls_medal_won(const ls_medals *medals, int time)
{
    return (ls_medal)((time <= medals->gold) + (time <= medals->silver) + (time <= medals->bronze));
}
