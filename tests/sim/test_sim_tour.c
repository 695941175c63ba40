/* The tour's balance, the rivals and the medals. figures.sh prints the same over more seeds. */
#include "sim/released.h"
#include "sim/rig.h"
#include "sim/step.h"

#include <string.h>

enum { ROUTES = 16, LONG_ENOUGH = 600 * SECOND };

static ls_setup on_route(ls_mode mode, int route, int seed)
{
    ls_setup setup = ls_setup_for(mode);
    setup.seed = (uint64_t)seed;
    for (int fork = 0; fork < 4; fork++) {
        setup.route[fork] = "LR"[route >> (3 - fork) & 1];
    }
    return setup;
}

static void the_computer_finishes_all_16_routes_with_3_to_20_s_left(void **state)
{
    (void)state;
    unsigned stages = 0;
    for (int run = 0; run < 3 * ROUTES; run++) {
        const ls_setup setup = on_route(LS_MODE_ARCADE, run % ROUTES, run);
        rig *bench = rig_start("tour", &setup);
        rig_drive(bench, LONG_ENOUGH);
        assert_int_equal(bench->racer->outcome, LS_GOAL);
        assert_in_range(bench->racer->clock, 3 * SECOND, 20 * SECOND);
        assert_int_equal(bench->racer->visit_count, 5);
        for (int visit = 0; visit < 5; visit++) {
            stages |= 1U << bench->racer->visits[visit].stage;
            assert_true(visit == 4 ||
                        bench->racer->visits[visit].branch == (setup.route[visit] == 'L' ? 1 : 2));
        }
    }
    assert_int_equal(stages, (1U << 15) - 1);
}

static void a_run_can_be_won_from_any_stage(void **state)
{
    (void)state;
    for (int stage = 1; stage < 15; stage++) {
        ls_setup setup = on_route(LS_MODE_ARCADE, stage, stage);
        setup.start_stage = stage;
        rig *bench = rig_start("tour", &setup);
        assert_near(bench->racer->clock, (bench->course->stages[stage].seconds + 12) * SECOND, 0);
        rig_drive(bench, LONG_ENOUGH);
        assert_int_equal(bench->racer->outcome, LS_GOAL);
    }
}

static void throttle_alone_runs_out_of_time_in_two_stages(void **state)
{
    (void)state;
    for (int seed = 1; seed <= 8; seed++) {
        const ls_setup setup = on_route(LS_MODE_ARCADE, 0, seed);
        rig *bench = rig_start("tour", &setup);
        rig_hold(bench, THROTTLE, 150 * SECOND);
        assert_int_equal(bench->racer->outcome, LS_TIME_UP);
        assert_in_range(bench->racer->visit_count, 1, 2);
    }
}

static int time_on_route(int route, bool never_drifts, bool never_brakes)
{
    ls_setup setup = on_route(LS_MODE_ARCADE, route, 1);
    setup.no_clock = true;
    rig *bench = rig_start("tour", &setup);
    ls_driver driver = ls_driver_expert();
    driver.never_drifts = never_drifts;
    driver.never_brakes = never_brakes;
    ls_drive_until(&bench->race, bench->course, &driver, LONG_ENOUGH);
    assert_int_equal(bench->racer->outcome, LS_GOAL);
    return bench->racer->time;
}

static void drifting_beats_braking_beats_neither_on_the_hard_routes(void **state)
{
    (void)state;
    static const int hard_routes[] = {0xd, 0xe, 0xf}; /* RRLR, RRRL and RRRR */
    for (int index = 0; index < LS_COUNT(hard_routes); index++) {
        const int drifting = time_on_route(hard_routes[index], false, false);
        const int braking = time_on_route(hard_routes[index], true, false);
        const int neither = time_on_route(hard_routes[index], true, true);
        assert_true(drifting + 5 * SECOND < braking);
        assert_true(braking + 3 * SECOND < neither);
    }
}

static bool all_finished(const ls_race *race)
{
    for (int index = 0; index < race->racer_count; index++) {
        if (race->racers[index].outcome != LS_GOAL) {
            return false;
        }
    }
    return true;
}

/* Rivals have no help: they move by their speed, which no car of theirs can exceed. */
static void step_and_watch_rivals(rig *bench, int *tows, int *excursions)
{
    ls_car before[LS_MAX_RACERS];
    memcpy(before, bench->race.cars, sizeof before);
    const ls_driver expert = ls_driver_expert();
    rig_hold(bench, ls_drive(&bench->race, bench->course, 0, &expert), 1);
    for (int index = 1; index < bench->race.racer_count; index++) {
        const ls_car *car = &bench->race.cars[index];
        assert_true(car->distance - before[index].distance < 345 * LS_KMH / SECOND);
        assert_true(fabs(car->x - before[index].x) < 330);
        *tows += car->slipstream == 1 && before[index].slipstream < 1;
        *excursions += car->off_road && !before[index].off_road;
    }
}

static void assert_standings_follow_times(const ls_race *race)
{
    for (int place = 2; place <= race->racer_count; place++) {
        const int ahead = ls_race_racer_in_place(race, place - 1);
        const int behind = ls_race_racer_in_place(race, place);
        const int gap = race->racers[behind].time - race->racers[ahead].time;
        assert_true(ahead != behind && gap >= 0);
        assert_near(ls_race_gap_seconds(race, behind, ahead), gap / 60.0, 1e-9);
    }
}

static void over_50_races_every_rival_finishes_and_the_winner_varies(void **state)
{
    (void)state;
    int wins[LS_MAX_RACERS] = {0};
    int tows = 0;
    int excursions = 0;
    for (int seed = 0; seed < 50; seed++) {
        ls_setup setup = on_route(LS_MODE_RACE, seed % ROUTES, seed);
        setup.start_stage = seed % 15;
        setup.single_stage = true;
        rig *bench = rig_start("tour", &setup);
        while (!all_finished(&bench->race)) {
            assert_true(bench->race.tick < 100 * SECOND);
            step_and_watch_rivals(bench, &tows, &excursions);
        }
        assert_standings_follow_times(&bench->race);
        const int first = ls_race_racer_in_place(&bench->race, 1);
        wins[first != 0 ? first : ls_race_racer_in_place(&bench->race, 2)]++;
    }
    int winners = 0;
    for (int index = 1; index <= LS_RELEASED_RIVALS; index++) {
        winners += wins[index] > 0;
        assert_true(wins[index] < 30);
    }
    assert_true(winners >= 3);
    assert_true(tows > 200);
    assert_true(excursions > 10);
}

static void a_rival_drives_the_same_whoever_is_behind_it(void **state)
{
    (void)state;
    rig *bench = rig_start_bare("straight 3000\ngoal", LS_MODE_RACE);
    rig_hold(bench, COAST, 10 * SECOND);
    const ls_car *rival = &bench->race.cars[7];
    const ls_driver driver = ls_rival_driver(&bench->race, 6);
    const ls_input alone = ls_drive(&bench->race, bench->course, 7, &driver);
    for (int x = -1500; x <= 1500; x += 500) {
        rig_launch(bench, ls_place_segment(rival->place) - 6, x, 300);
        const ls_input chased = ls_drive(&bench->race, bench->course, 7, &driver);
        assert_memory_equal(&chased, &alone, sizeof alone);
    }
    assert_true(ls_race_gap_seconds(&bench->race, 0, 7) > 5);
    assert_string_not_equal(bench->race.setup.rivals[0].name, bench->race.setup.rivals[6].name);
}

static void medals_come_from_the_experts_time(void **state)
{
    (void)state;
    ls_setup setup = ls_setup_for(LS_MODE_TRIAL);
    setup.single_stage = true;
    rig *bench = rig_start("tour", &setup);
    ls_medals medals;
    assert_true(ls_medals_for(bench->course, &setup, &medals));
    rig_drive(bench, LONG_ENOUGH);
    const int time = bench->racer->time;
    assert_near(medals.gold, time * 1.01 + 3, 3);
    assert_int_equal(ls_medal_won(&medals, medals.gold), LS_GOLD);
    assert_int_equal(ls_medal_won(&medals, medals.gold + 1), LS_SILVER);
    assert_int_equal(ls_medal_won(&medals, time * 11 / 10), LS_BRONZE);
    assert_int_equal(ls_medal_won(&medals, time * 12 / 10), LS_NO_MEDAL);

    bench = rig_start_bare("straight 100", LS_MODE_CLASSIC);
    assert_false(ls_medals_for(bench->course, &bench->race.setup, &medals));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_computer_finishes_all_16_routes_with_3_to_20_s_left),
        cmocka_unit_test(a_run_can_be_won_from_any_stage),
        cmocka_unit_test(throttle_alone_runs_out_of_time_in_two_stages),
        cmocka_unit_test(drifting_beats_braking_beats_neither_on_the_hard_routes),
        cmocka_unit_test(over_50_races_every_rival_finishes_and_the_winner_varies),
        cmocka_unit_test(a_rival_drives_the_same_whoever_is_behind_it),
        cmocka_unit_test(medals_come_from_the_experts_time),
    };
    return cmocka_run_group_tests(tests, NULL, rig_free);
}
