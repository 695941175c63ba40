/* What the newer kinds of road do to a car, under Modern handling. */
#include "base/maths.h"
#include "sim/rig.h"

#define HAIRPIN "straight 400 drop=left\nhairpin right\nstraight 400\ngoal\n"

static double grip_on(const char *text)
{
    rig *bench = rig_start_modern(text);
    rig_launch(bench, 1000, 0, 150);
    rig_hold(bench, COAST, 1);
    return bench->car->road_grip;
}

static void surfaces_and_banks_change_the_grip(void **state)
{
    (void)state;
    assert_near(grip_on("curve 2000 bend=3\n"), 1, 0);
    assert_near(grip_on("curve 2000 bend=3 surface=wet\n"), 0.88, 0);
    assert_near(grip_on("curve 2000 bend=3 surface=gravel\n"), 0.8, 0);
    assert_near(grip_on("curve 2000 bend=3 surface=ice\n"), 0.65, 0);
    assert_near(grip_on("curve 2000 bend=3 bank=15\n"), 1.29, 0.01);
}

static void a_hairpin_needs_the_brake_and_its_rail_is_no_short_cut(void **state)
{
    (void)state;
    rig *bench = rig_start_modern(HAIRPIN);
    rig_launch(bench, 0, 0, 300);
    double slowest = 300;
    while (!ls_race_over(&bench->race)) {
        rig_drive(bench, 1);
        slowest = ls_min(slowest, kmh_of(bench->car));
    }
    assert_in_range(slowest, 105, 135);
    assert_int_equal(bench->raised[LS_EVENT_WALL], 0);
    const int expert = bench->racer->time;

    bench = rig_start_modern(HAIRPIN);
    rig_launch(bench, 0, -1500, 300);
    while (!ls_race_over(&bench->race)) {
        const bool turns =
            ls_bend_at(bench->course, &bench->car->place) != 0 || bench->car->x < -1500;
        rig_hold(bench, turns ? FULL_RIGHT : THROTTLE, 1);
    }
    assert_true(bench->raised[LS_EVENT_WALL] > 0 && bench->racer->time > expert + SECOND / 2);
}

static void a_ramp_or_a_sharp_crest_throws_the_car(void **state)
{
    (void)state;
    static const char *const roads[] = {"straight 50\nramp 12 height=420\nstraight 900\n",
                                        "straight 50\nhill 70 height=1500\nstraight 900\n",
                                        "straight 50\nhill 150 height=2200\nstraight 900\n"};
    for (int index = 0; index < LS_COUNT(roads); index++) {
        rig *bench = rig_start_modern(roads[index]);
        rig_launch(bench, 0, 0, 300);
        double highest = 0;
        for (int tick = 0; tick < 6 * SECOND; tick++) {
            rig_hold(bench, THROTTLE, 1);
            highest = ls_max(highest, bench->car->altitude);
        }
        assert_int_equal(highest > 500, index < 2);
        assert_int_equal(bench->raised[LS_EVENT_LANDING], index < 2);
        assert_int_equal(bench->racer->feats[LS_FEAT_JUMP], index < 2);
        assert_near(bench->car->altitude, 0, 0);
    }
}

static void a_car_that_falls_is_soon_back_on_the_road(void **state)
{
    (void)state;
    rig *bench = rig_start_modern("straight 3000 drop=left rail=no\n");
    rig_launch(bench, 200, -1500, 250);
    while (bench->car->crash != LS_CRASH_FALL && bench->race.tick < 2 * SECOND) {
        rig_hold(bench, FULL_LEFT, 1);
    }
    rig_hold(bench, THROTTLE, SECOND);
    assert_true(bench->car->altitude < -2000);
    rig_hold(bench, THROTTLE, SECOND / 2);
    assert_int_equal(bench->raised[LS_EVENT_RECOVERED], 1);
    assert_true(bench->car->altitude == 0 && bench->car->x == 0 && kmh_of(bench->car) > 90);
}

static void water_all_but_stops_a_car(void **state)
{
    (void)state;
    int splashes = 0;
    for (int side = -1; side <= 1; side += 2) {
        rig *bench = rig_start_modern("tour");
        rig_launch(bench, 100, side * 4600, 90);
        rig_hold(bench, THROTTLE, SECOND / 2);
        assert_true(!bench->car->wading || kmh_of(bench->car) < 60);
        splashes += bench->raised[LS_EVENT_SPLASH];
    }
    assert_int_equal(splashes, 1);
}

static void cones_scatter_once_and_cost_little(void **state)
{
    (void)state;
    rig *bench =
        rig_start_modern("straight 100\nstraight 1\nscenery cone offset=-600\nstraight 900\n");
    int knocks[2];
    for (int pass = 0; pass < 2; pass++) {
        rig_launch(bench, 90, 1400, 300);
        rig_hold(bench, THROTTLE, SECOND / 2);
        knocks[pass] = bench->raised[LS_EVENT_KNOCK];
    }
    assert_true(knocks[0] > 0 && knocks[1] == knocks[0]);
    assert_true(bench->race.knocked[0].tick > 0 && bench->racer->crashes == 0);
}

static void the_computer_keeps_clear_of_cones_on_its_line(void **state)
{
    (void)state;
    static const char *const roads[] = {
        "straight 300\ncurve 300 bend=2\nscenery cone side=right every=10 offset=-600\ngoal\n",
        "straight 300\ncurve 300 bend=-2\nscenery road-block side=left every=30 "
        "offset=-300\ngoal\n",
    };
    for (int road = 0; road < LS_COUNT(roads); road++) {
        rig *bench = rig_start_modern(roads[road]);
        rig_drive(bench, 30 * SECOND);
        assert_int_equal(bench->racer->outcome, LS_GOAL);
        assert_int_equal(bench->raised[LS_EVENT_KNOCK], 0);
    }
}

static void oncoming_cars_keep_their_lanes_and_daring_them_earns(void **state)
{
    (void)state;
    ls_setup setup = bare_modern_setup(LS_MODE_ARCADE);
    setup.traffic = LS_USUAL_TRAFFIC;
    const char *road =
        "straight 300\nstraight 3000 oncoming=2 lanes=4\nstraight 300 oncoming=0\ngoal\n";
    rig *bench = rig_start(road, &setup);
    int met = 0;
    while (!ls_race_over(&bench->race)) {
        rig_drive(bench, 10);
        for (const ls_car *car = bench->car + 1; car < bench->car + bench->race.car_count; car++) {
            const ls_terrain terrain = ls_terrain_at(bench->course, car->place);
            if (car->active && terrain.oncoming > 0) {
                assert_int_equal((car->x < 0) == (terrain.oncoming_side == LS_LEFT), car->oncoming);
                met += car->oncoming;
            }
        }
    }
    assert_true(met > 100 && bench->racer->crashes == 0);

    bench = rig_start(road, &setup);
    const double lane =
        ls_terrain_at(bench->course, ls_place_at(0, 1e5)).oncoming_side == LS_LEFT ? -2000 : 2000;
    rig_launch(bench, 400, lane, 250);
    rig_hold(bench, THROTTLE, SECOND);
    assert_true(bench->car->meter > 0.03);
    rig_hold(bench, THROTTLE, 20 * SECOND);
    assert_int_equal(bench->latest[LS_EVENT_CRASH].value, LS_CRASH_SPIN);
}

static void a_checkpoint_within_a_stage_adds_its_seconds(void **state)
{
    (void)state;
    rig *bench = rig_start_modern(
        "stage one time=20\nstraight 200\ncheckpoint time=10\nstraight 900\ngoal\n");
    rig_hold(bench, THROTTLE, 10 * SECOND);
    assert_int_equal(bench->raised[LS_EVENT_CHECKPOINT], 1);
    assert_int_equal(bench->racer->clock, ls_round(30 * 1.07 * SECOND) - 10 * SECOND);
}

static void vintage_refuses_such_a_course_with_its_line(void **state)
{
    (void)state;
    const char *path = scratch_write_text("pass.course", "straight 400\nhairpin right\ngoal\n");
    program_result result = run_longshore("sim", path, "--mode", "trial");
    assert_int_equal(result.status, 1);
    assert_contains(result.errors, "pass.course:2:");
    assert_contains(result.errors, "hairpin");
    result = run_longshore("sim", path, "--handling", "modern", "--mirror", "--driver", "novice");
    assert_contains(result.output, "\"outcome\":\"goal\"");
    assert_contains(result.output, "\"rules\":\"arcade-2\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(surfaces_and_banks_change_the_grip),
        cmocka_unit_test(a_hairpin_needs_the_brake_and_its_rail_is_no_short_cut),
        cmocka_unit_test(a_ramp_or_a_sharp_crest_throws_the_car),
        cmocka_unit_test(a_car_that_falls_is_soon_back_on_the_road),
        cmocka_unit_test(water_all_but_stops_a_car),
        cmocka_unit_test(cones_scatter_once_and_cost_little),
        cmocka_unit_test(the_computer_keeps_clear_of_cones_on_its_line),
        cmocka_unit_test(oncoming_cars_keep_their_lanes_and_daring_them_earns),
        cmocka_unit_test(a_checkpoint_within_a_stage_adds_its_seconds),
        cmocka_unit_test(vintage_refuses_such_a_course_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, rig_free);
}
