/* Medal times, as margins over the expert's run in the same car. */
#include "sim/driver.h"

#include "base/maths.h"

#include <stdlib.h>

#define GOLD_MARGIN 1.01
#define SILVER_MARGIN 1.06
#define BRONZE_MARGIN 1.15

enum {
    TICKS_PER_TENTH = LS_TICKS_PER_SECOND / 10,
    LONGEST_RUN_TICKS = 60 * 60 * LS_TICKS_PER_SECOND,
};

/* Rounded up to a tenth of a second, so that the time shown is the time to beat. */
static int with_margin(int time, double margin)
{
    return (int)ceil(time * margin / TICKS_PER_TENTH) * TICKS_PER_TENTH;
}

bool ls_medals_for(const ls_course *course, const ls_setup *setup, ls_medals *medals)
{
    ls_setup solo = *setup;
    solo.player_count = 1;
    solo.players[0] = (ls_entrant){.car = setup->players[0].car};
    solo.no_clock = true;

    ls_error error;
    ls_race *race = malloc(sizeof *race);
    bool finished = race && ls_race_start(race, course, &solo, &error);
    if (finished) {
        const ls_driver expert = ls_driver_expert();
        ls_drive_until(race, course, &expert, LONGEST_RUN_TICKS);
        const int time = race->racers[0].time;
        finished = race->racers[0].outcome == LS_GOAL;
        *medals = (ls_medals){with_margin(time, GOLD_MARGIN), with_margin(time, SILVER_MARGIN),
                              with_margin(time, BRONZE_MARGIN)};
    }
    free(race);
    return finished;
}

ls_medal ls_medal_won(const ls_medals *medals, int time)
{
    return (ls_medal)((time <= medals->gold) + (time <= medals->silver) + (time <= medals->bronze));
}
