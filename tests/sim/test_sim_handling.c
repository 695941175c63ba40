/* How an Arcade car feels: steering, bends, drifts, gears and the slipstream. */
#include "sim/released.h"
#include "sim/rig.h"

#include <math.h>
#include <stdio.h>

#define STRAIGHT "straight 6000"

static rig *arcade(const char *course)
{
    return rig_start_bare(course, LS_MODE_ARCADE);
}

static void a_key_ramps_in_0_15_s_and_a_stick_is_proportional(void **state)
{
    (void)state;
    rig *bench = arcade(STRAIGHT);
    rig_launch(bench, 0, 0, 300);
    rig_hold(bench, FULL_LEFT, 3);
    assert_near(bench->car->steering, -1.0 / 3, 1e-9);
    rig_hold(bench, FULL_LEFT, 6);
    assert_near(bench->car->steering, -1, 1e-9);
    const double full = -bench->car->sideways;
    rig_hold(bench, (ls_input){64, LS_FULL_PEDAL}, 15);
    assert_near(bench->car->sideways, full * 64 / 127, 1e-6);
}

typedef enum technique { FLAT_OUT, BRAKING, DRIFTING } technique;

typedef struct passage {
    bool left_the_road;
    int ticks;
    double least_kmh;
} passage;

/* Takes a right-hand bend of 200 segments with keys alone, holding `line` as well as it can. */
static passage take_bend(double bend, double line, technique way)
{
    char text[100];
    snprintf(text, sizeof text, "straight 100\ncurve 200 bend=%g\nstraight 2000", bend);
    rig *bench = arcade(text);
    rig_launch(bench, 60, line, 300);
    passage result = {.least_kmh = 300};
    for (; ls_place_segment(bench->car->place) < 600; result.ticks++) {
        const int segment = ls_place_segment(bench->car->place);
        ls_input input = bench->car->x + bench->car->sideways / 10 < line ? FULL_RIGHT : THROTTLE;
        if (way == BRAKING && segment > 110 && segment < 255 && kmh_of(bench->car) > 225) {
            input.brake = 120;
        } else if (way == DRIFTING && segment >= 125 && segment < 130) {
            input = (ls_input){LS_FULL_LOCK, 0, LS_FULL_PEDAL};
        }
        rig_hold(bench, input, 1);
        result.left_the_road = result.left_the_road || bench->car->off_road;
        result.least_kmh = fmin(result.least_kmh, kmh_of(bench->car));
    }
    return result;
}

static void easy_bends_go_flat_out_on_any_line(void **state)
{
    (void)state;
    const passage outside = take_bend(2, -1333, FLAT_OUT);
    assert_false(outside.left_the_road);
    assert_near(outside.least_kmh, 300, 0);
}

static void medium_bends_need_the_inside_line(void **state)
{
    (void)state;
    assert_true(take_bend(4, -1000, FLAT_OUT).left_the_road);
    assert_false(take_bend(4, 1333, FLAT_OUT).left_the_road);
}

static void hard_bends_need_the_brake_or_a_drift_and_the_drift_is_quicker(void **state)
{
    (void)state;
    const passage braked = take_bend(6, 1000, BRAKING);
    const passage drifted = take_bend(6, 1000, DRIFTING);
    assert_true(take_bend(6, 1500, FLAT_OUT).left_the_road);
    assert_false(braked.left_the_road);
    assert_false(drifted.left_the_road);
    assert_in_range(drifted.least_kmh, 255, 280);
    assert_true(drifted.ticks < braked.ticks - SECOND / 2);
}

static rig *drifting(void)
{
    rig *bench = arcade("curve 6000 bend=5.5 lanes=6");
    rig_launch(bench, 3000, 0, 280);
    rig_hold(bench, FULL_RIGHT, 10);
    assert_near(bench->car->drift, 0, 0);
    rig_hold(bench, (ls_input){LS_FULL_LOCK, 0, LS_FULL_PEDAL}, 1);
    rig_hold(bench, FULL_RIGHT, 15);
    assert_near(bench->car->drift, 1, 0);
    assert_int_equal(bench->raised[LS_EVENT_DRIFT], 1);
    return bench;
}

static void a_drift_survives_a_feathered_key_but_not_letting_go(void **state)
{
    (void)state;
    rig *bench = drifting();
    rig_hold(bench, THROTTLE, 12);
    rig_hold(bench, FULL_RIGHT, 12);
    assert_near(bench->car->drift, 1, 0);
    rig_hold(bench, THROTTLE, 45);
    rig_hold(bench, FULL_RIGHT, 12);
    assert_near(bench->car->drift, 0, 0);

    bench = drifting();
    rig_hold(bench, FULL_LEFT, 20);
    assert_near(bench->car->drift, 0, 0);
}

static void braking_straight_or_slowly_starts_no_drift(void **state)
{
    (void)state;
    rig *bench = arcade(STRAIGHT);
    rig_launch(bench, 0, -1500, 300);
    rig_hold(bench, BRAKE, SECOND);
    rig_hold(bench, (ls_input){LS_FULL_LOCK, 0, LS_FULL_PEDAL}, 20);
    assert_int_equal(bench->raised[LS_EVENT_DRIFT], 0);
}

static double pull_of(const char *theme, ls_mode mode, ls_model model)
{
    char text[100];
    snprintf(text, sizeof text, "theme %s\ncurve 4000 bend=3", theme);
    ls_setup setup = bare_setup(mode);
    setup.players[0].car = ls_released_car(model);
    rig *bench = rig_start(text, &setup);
    rig_launch(bench, 2000, 0, 250);
    rig_hold(bench, COAST, 1);
    return -bench->car->sideways;
}

static void ice_has_less_grip_except_in_classic(void **state)
{
    (void)state;
    const double icy = pull_of("glacier-run", LS_MODE_ARCADE, LS_MODEL_ROADSTER);
    assert_near(icy * 0.85, pull_of("plain", LS_MODE_ARCADE, LS_MODEL_ROADSTER), 1e-6);
    assert_near(pull_of("glacier-run", LS_MODE_CLASSIC, LS_MODEL_ROADSTER),
                pull_of("plain", LS_MODE_CLASSIC, LS_MODEL_SPRINT), 0);
}

static void the_three_cars_trade_speed_for_pick_up_and_grip(void **state)
{
    (void)state;
    static const ls_model fastest_first[] = {LS_MODEL_COUPE, LS_MODEL_ROADSTER, LS_MODEL_SPRINT};
    double early[3];
    double top[3];
    double pull[3];
    for (int index = 0; index < 3; index++) {
        pull[index] = pull_of("plain", LS_MODE_ARCADE, fastest_first[index]);
        ls_setup setup = bare_setup(LS_MODE_ARCADE);
        setup.players[0].car = ls_released_car(fastest_first[index]);
        rig *bench = rig_start(STRAIGHT, &setup);
        rig_hold(bench, THROTTLE, 3 * SECOND);
        early[index] = kmh_of(bench->car);
        rig_hold(bench, THROTTLE, 15 * SECOND);
        top[index] = kmh_of(bench->car);
    }
    assert_near(top[1], 300, 1e-9);
    assert_true(top[0] > top[1] && top[1] > top[2]);
    assert_true(early[0] < early[1] && early[1] < early[2]);
    assert_true(pull[0] > pull[1] && pull[1] > pull[2]);
}

static void the_automatic_changes_up_once_and_the_revs_drop(void **state)
{
    (void)state;
    rig *bench = arcade(STRAIGHT);
    while (bench->car->gear == LS_GEAR_LOW) {
        rig_hold(bench, THROTTLE, 1);
    }
    assert_true(bench->car->revs > 0.85);
    rig_hold(bench, THROTTLE, 15);
    assert_true(bench->car->revs < 0.6);
    rig_hold(bench, THROTTLE, 10 * SECOND);
    assert_int_equal(bench->raised[LS_EVENT_SHIFT], 1);
    rig_hold(bench, BRAKE, 2 * SECOND);
    assert_int_equal(bench->latest[LS_EVENT_SHIFT].value, -1);
}

static void a_manual_box_holds_low_until_a_press_which_counts_once(void **state)
{
    (void)state;
    ls_setup setup = bare_setup(LS_MODE_ARCADE);
    setup.players[0].manual_gears = true;
    rig *bench = rig_start(STRAIGHT, &setup);
    rig_hold(bench, THROTTLE, 8 * SECOND);
    assert_near(kmh_of(bench->car), 180, 1e-9);
    rig_hold(bench, (ls_input){0, LS_FULL_PEDAL, 0, LS_BUTTON_GEAR_TOGGLE}, 8 * SECOND);
    assert_near(kmh_of(bench->car), 300, 1e-9);
    assert_int_equal(bench->raised[LS_EVENT_SHIFT], 1);
    rig_hold(bench, (ls_input){0, LS_FULL_PEDAL, 0, LS_BUTTON_GEAR_DOWN}, 2 * SECOND);
    assert_near(kmh_of(bench->car), 180, 1e-9);
}

static void following_closely_gives_a_slipstream(void **state)
{
    (void)state;
    for (int beside = 0; beside <= 1; beside++) {
        rig *bench = arcade(STRAIGHT);
        rig_launch(bench, 0, beside * LS_LANE_WIDTH, 300);
        rig_add_traffic(bench, 3000, 0, 295);
        rig_hold(bench, THROTTLE, SECOND);
        assert_near(bench->car->slipstream, !beside, 0);
        assert_true(beside ? kmh_of(bench->car) == 300 : kmh_of(bench->car) > 308);
    }
}

static void auto_throttle_drives_until_the_brake_is_on(void **state)
{
    (void)state;
    ls_setup setup = bare_setup(LS_MODE_ARCADE);
    assert_false(ls_setup_assisted(&setup));
    setup.players[0].auto_throttle = true;
    assert_true(ls_setup_assisted(&setup));
    rig *bench = rig_start(STRAIGHT, &setup);
    rig_hold(bench, COAST, 12 * SECOND);
    assert_near(kmh_of(bench->car), 300, 1e-9);
    rig_hold(bench, BRAKE, 2 * SECOND);
    assert_near(bench->car->speed, 0, 0);
}

static void heading_sums_the_bends_driven(void **state)
{
    (void)state;
    rig *bench = arcade("straight 50\ncurve 200 bend=2\nstraight 2000");
    rig_drive(bench, 12 * SECOND);

    /* A curve eases over a quarter at each end, so it turns by three quarters of its full bend. */
    assert_near(bench->car->heading, 200 * 2 * 0.75, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_ramps_in_0_15_s_and_a_stick_is_proportional),
        cmocka_unit_test(easy_bends_go_flat_out_on_any_line),
        cmocka_unit_test(medium_bends_need_the_inside_line),
        cmocka_unit_test(hard_bends_need_the_brake_or_a_drift_and_the_drift_is_quicker),
        cmocka_unit_test(a_drift_survives_a_feathered_key_but_not_letting_go),
        cmocka_unit_test(braking_straight_or_slowly_starts_no_drift),
        cmocka_unit_test(ice_has_less_grip_except_in_classic),
        cmocka_unit_test(the_three_cars_trade_speed_for_pick_up_and_grip),
        cmocka_unit_test(the_automatic_changes_up_once_and_the_revs_drop),
        cmocka_unit_test(a_manual_box_holds_low_until_a_press_which_counts_once),
        cmocka_unit_test(following_closely_gives_a_slipstream),
        cmocka_unit_test(auto_throttle_drives_until_the_brake_is_on),
        cmocka_unit_test(heading_sums_the_bends_driven),
    };
    return cmocka_run_group_tests(tests, NULL, rig_free);
}
