/* That Modern rewards practice, as docs/handling.md says. tests/sim/figures.sh measures it all on
 * more routes and seeds. */
#include "sim/measure.h"
#include "support/support.h"

static const int routes[] = {LEFTMOST, RIGHTMOST};

static double trial_seconds(int route, ls_driver driver)
{
    const ls_setup setup = modern_setup(LS_MODE_TRIAL, route, 1);
    return seconds_of(measure_run(&setup, driver));
}

static void every_skill_pays(void **state)
{
    (void)state;
    for (int index = 0; index < LS_COUNT(routes); index++) {
        const int route = routes[index];
        const double expert = trial_seconds(route, ls_driver_expert());
        for (int lack = NO_LINE; lack <= NO_BOOST; lack++) {
            assert_true(trial_seconds(route, expert_with((handicap)lack)) > 1.015 * expert);
        }
        assert_true(trial_seconds(route, expert_with(ONLY_LIFTS)) > (index ? 1.12 : 1.06) * expert);

        ls_setup setup = modern_setup(LS_MODE_TRIAL, route, 1);
        assert_true(seconds_of(measure_person(&setup, ls_driver_expert(), false)) < 1.02 * expert);
        setup.players[0].manual_gears = true;
        assert_near(1 - seconds_of(measure_run(&setup, ls_driver_expert())) / expert, 0.0125,
                    0.0075);
    }
}

static void the_three_drivers_set_the_medals_and_a_pinned_throttle_wins_nothing(void **state)
{
    (void)state;
    for (int index = 0; index < LS_COUNT(routes); index++) {
        ls_setup setup = modern_setup(LS_MODE_TRIAL, routes[index], 1);
        ls_medals medals;
        assert_true(ls_medals_for(measured_tour(), &setup, &medals));
        assert_true(medals.silver > 1.04 * medals.gold && medals.bronze > 1.04 * medals.silver);
        for (int level = LS_DRIVER_NOVICE; level <= LS_DRIVER_EXPERT; level++) {
            const ls_race *race = measure_run(&setup, ls_driver_of((ls_driver_level)level));
            assert_int_equal(ls_medal_won(&medals, race->racers[0].time), LS_BRONZE + level);
        }
        const ls_race *race = measure_run(&setup, expert_with(PINNED));
        assert_int_equal(ls_medal_won(&medals, race->racers[0].time), LS_NO_MEDAL);
        setup.mode = LS_MODE_RACE;
        assert_true(measure_run(&setup, expert_with(PINNED))->racers[0].place > 3);
    }
}

static void a_person_beats_the_clock_and_the_expert_beats_the_tightest(void **state)
{
    (void)state;
    ls_setup setup = modern_setup(LS_MODE_ARCADE, LEFTMOST, 1);
    const ls_race *race = measure_person(&setup, ls_driver_of(LS_DRIVER_STEADY), true);
    assert_int_equal(race->racers[0].outcome, LS_GOAL);
    setup = modern_setup(LS_MODE_ARCADE, RIGHTMOST, 1);
    setup.difficulty = LS_EASY;
    race = measure_person(&setup, ls_driver_of(LS_DRIVER_NOVICE), true);
    assert_int_equal(race->racers[0].outcome, LS_GOAL);

    /* Now and then the densest traffic boxes anyone in, so one run proves nothing. */
    setup.difficulty = LS_EXTREME;
    int expert_goals = 0;
    int steady_goals = 0;
    for (setup.seed = 1; setup.seed <= 5; setup.seed++) {
        expert_goals += measure_run(&setup, ls_driver_expert())->racers[0].outcome == LS_GOAL;
        steady_goals +=
            measure_run(&setup, ls_driver_of(LS_DRIVER_STEADY))->racers[0].outcome == LS_GOAL;
    }
    assert_in_range(expert_goals, 4, 5);
    assert_in_range(steady_goals, 0, 1);
}

static void each_released_car_is_the_quickest_on_three_stages(void **state)
{
    (void)state;
    int wins[LS_PLAYER_MODELS] = {0};
    for (int stage = 0; stage < measured_tour()->stage_count; stage++) {
        wins[quickest_car_on(stage)]++;
    }
    for (int car = 0; car < LS_PLAYER_MODELS; car++) {
        assert_true(wins[car] >= 3);
    }
}

static void in_a_race_of_twenty_all_finish_and_contact_costs_little(void **state)
{
    (void)state;
    race_tally tally = {0};
    tally_race(&tally, 5);
    tally_race(&tally, 14);
    assert_int_equal(tally.rivals_finished, 2 * LS_MAX_RIVALS);
    const int *costing = tally.contacts_costing;
    assert_true(tally.contacts > 0);
    assert_int_equal(costing[0] + costing[1] + costing[2] + costing[3], tally.contacts);
}

static void a_rival_defends_once_and_then_rests(void **state)
{
    (void)state;
    const ls_setup setup = modern_setup(LS_MODE_RACE, LEFTMOST, 2);
    ls_race *race = measure_start(&setup);
    const ls_driver expert = ls_driver_expert();
    int last_defence[LS_MAX_RACERS] = {0};
    double line[LS_MAX_RACERS] = {0};
    int defences = 0;
    while (race->tick < 90 * LS_TICKS_PER_SECOND) {
        ls_drive_until(race, measured_tour(), &expert, race->tick + 1);
        for (int index = 1; index < race->racer_count; index++) {
            if (race->racers[index].guard_x != line[index]) {
                assert_true(last_defence[index] == 0 ||
                            race->tick - last_defence[index] >= 14 * LS_TICKS_PER_SECOND);
                line[index] = race->racers[index].guard_x;
                last_defence[index] = race->tick;
                defences++;
            }
        }
    }
    assert_true(defences > 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_skill_pays),
        cmocka_unit_test(the_three_drivers_set_the_medals_and_a_pinned_throttle_wins_nothing),
        cmocka_unit_test(a_person_beats_the_clock_and_the_expert_beats_the_tightest),
        cmocka_unit_test(each_released_car_is_the_quickest_on_three_stages),
        cmocka_unit_test(in_a_race_of_twenty_all_finish_and_contact_costs_little),
        cmocka_unit_test(a_rival_defends_once_and_then_rests),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
