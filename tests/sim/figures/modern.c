/* Prints the measured tables of docs/handling.md. Run it with tests/sim/figures.sh. */
#include "base/maths.h"
#include "sim/measure.h"

#include <stdio.h>
#include <stdlib.h>

enum { SEEDS = 2, RACES = 50 };

typedef enum trial_kind { AS_IT_IS, ON_KEYS, BY_HAND } trial_kind;

static double trial_seconds(int route, ls_driver driver, trial_kind kind)
{
    ls_setup setup = modern_setup(LS_MODE_TRIAL, route, 1);
    setup.players[0].manual_gears = kind == BY_HAND;
    return seconds_of(kind == ON_KEYS ? measure_person(&setup, driver, false)
                                      : measure_run(&setup, driver));
}

static void print_driver(const char *name, ls_driver driver, trial_kind kind, const ls_driver *than)
{
    double slower[TOUR_ROUTES];
    double least = HUGE_VAL;
    double most = -HUGE_VAL;
    for (int route = 0; route < TOUR_ROUTES; route++) {
        slower[route] =
            100 * trial_seconds(route, driver, kind) / trial_seconds(route, *than, AS_IT_IS) - 100;
        least = ls_min(least, slower[route]);
        most = ls_max(most, slower[route]);
    }
    printf("| %s | %+.1f%% | %+.1f%% | %+.1f to %+.1f%% |\n", name, slower[LEFTMOST],
           slower[RIGHTMOST], least, most);
}

static void print_drivers(void)
{
    static const char *const lacks[HANDICAPS] = {"Down the middle", "No drifting", "No boost",
                                                 "Lifting only", "Throttle pinned"};
    const ls_driver expert = ls_driver_expert();
    const ls_driver steady = ls_driver_of(LS_DRIVER_STEADY);
    const ls_driver novice = ls_driver_of(LS_DRIVER_NOVICE);
    printf("| Driver | LLLL | RRRR | All 16 routes |\n| --- | --- | --- | --- |\n");
    printf("| Expert | %.1f s", trial_seconds(LEFTMOST, expert, AS_IT_IS));
    printf(" | %.1f s | |\n", trial_seconds(RIGHTMOST, expert, AS_IT_IS));
    print_driver("Manual gears", expert, BY_HAND, &expert);
    print_driver("Keys only", expert, ON_KEYS, &expert);
    for (int lack = 0; lack < HANDICAPS; lack++) {
        print_driver(lacks[lack], expert_with((handicap)lack), AS_IT_IS, &expert);
    }
    print_driver("Steady", steady, AS_IT_IS, &expert);
    print_driver("Novice, against steady", novice, AS_IT_IS, &steady);
    print_driver("Throttle pinned, against novice", expert_with(PINNED), AS_IT_IS, &novice);
}

static void print_goals(const char *name, ls_driver_level level, bool is_person)
{
    static const ls_difficulty levels[] = {LS_EASY, LS_NORMAL, LS_HARD, LS_EXTREME};
    printf("| %s |", name);
    for (int index = 0; index < LS_COUNT(levels); index++) {
        int goals[2] = {0};
        for (int run = 0; run < SEEDS * TOUR_ROUTES; run++) {
            ls_setup setup = modern_setup(LS_MODE_ARCADE, run % TOUR_ROUTES, run + 1);
            setup.difficulty = levels[index];
            const ls_driver driver = ls_driver_of(level);
            const ls_race *race =
                is_person ? measure_person(&setup, driver, true) : measure_run(&setup, driver);
            goals[setup.route[0] == 'R'] += race->racers[0].outcome == LS_GOAL;
        }
        printf(" %d, %d |", goals[0], goals[1]);
    }
    printf("\n");
}

static void print_cars(void)
{
    int wins[LS_PLAYER_MODELS] = {0};
    for (int stage = 0; stage < measured_tour()->stage_count; stage++) {
        wins[quickest_car_on(stage)]++;
    }
    for (int car = 0; car < LS_PLAYER_MODELS; car++) {
        printf("%s: quickest on %d stages\n", measured_car(car)->name, wins[car]);
    }
}

static void print_races(void)
{
    race_tally tally = {0};
    int best_pinned = LS_MAX_RACERS;
    for (int seed = 1; seed <= RACES; seed++) {
        tally_race(&tally, seed);
        const ls_setup setup = modern_setup(LS_MODE_RACE, seed % TOUR_ROUTES, seed);
        best_pinned =
            ls_least(best_pinned, measure_run(&setup, expert_with(PINNED))->racers[0].place);
    }
    printf("best place with the throttle pinned: %d\n", best_pinned);
    printf("rivals who finished: %d of %d\nwins:", tally.rivals_finished, RACES * LS_MAX_RIVALS);
    const ls_setup setup = modern_setup(LS_MODE_RACE, 0, 1);
    for (int index = 1; index < LS_MAX_RACERS; index++) {
        if (tally.wins[index] > 0) {
            printf(" %s %d", setup.rivals[index - 1].name, tally.wins[index]);
        }
    }
    printf("\n");
    for (int places = 0; places < LS_MAX_RACERS; places++) {
        if (tally.contacts_costing[places] > 0) {
            printf("contacts that cost %d places: %d\n", places, tally.contacts_costing[places]);
        }
    }
}

int main(void)
{
    print_drivers();
    printf("\n| Driver | Easy | Normal | Hard | Extreme |\n| --- | --- | --- | --- | --- |\n");
    print_goals("Novice, as a person", LS_DRIVER_NOVICE, true);
    print_goals("Steady, as a person", LS_DRIVER_STEADY, true);
    print_goals("Expert", LS_DRIVER_EXPERT, false);
    printf("\n");
    print_cars();
    print_races();
    return EXIT_SUCCESS;
}
