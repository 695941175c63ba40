/* Measurements of Modern handling: for the tests, and for the tables of its manual. */
#ifndef TEST_SIM_MEASURE_H
#define TEST_SIM_MEASURE_H

#include "sim/driver.h"

enum { TOUR_ROUTES = 16, LEFTMOST = 0, RIGHTMOST = TOUR_ROUTES - 1 };

/* These are loaded once, and kept. */
const ls_course *measured_tour(void);
const ls_car_spec *measured_car(int index);

/* Runs are on the tour, until this names another built-in course. */
const ls_course *measure_on(const char *name);

/* In the roadster, against the roster's rivals. A route's bits are its forks, with 1 for right. */
ls_setup modern_setup(ls_mode mode, int route, int seed);

/* Each returns the race as it ended, which is good until the next call. A person's `mind` has keys
 * only, and if it is fallible, 250 ms of reaction and some noise. */
ls_race *measure_start(const ls_setup *setup);
const ls_race *measure_run(const ls_setup *setup, ls_driver driver);
const ls_race *measure_person(const ls_setup *setup, ls_driver mind, bool is_fallible);

double seconds_of(const ls_race *ended);

/* The expert, less one thing. */
typedef enum handicap { NO_LINE, NO_DRIFT, NO_BOOST, ONLY_LIFTS, PINNED, HANDICAPS } handicap;
ls_driver expert_with(handicap lack);

/* Which of the three released cars the expert drives that stage quickest in. */
int quickest_car_on(int stage);

/* Races of twenty, with the expert in the player's car. Zero it, and add any number. */
typedef struct race_tally {
    int races, rivals_finished;
    int wins[LS_MAX_RACERS]; /* among the rivals alone */
    int contacts;
    int contacts_costing[LS_MAX_RACERS]; /* by the places lost to them */
} race_tally;

void tally_race(race_tally *tally, int seed);

#endif
