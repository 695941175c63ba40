/* Modern handling, one rule at a time. */
#include "base/maths.h"
#include "replay/script.h"
#include "sim/rig.h"

#define STRAIGHT "straight 4000 lanes=6\n"
#define LONG_RIGHT "curve 4000 bend=4 lanes=6\n"
#define ESSES "straight 100\ncurve 200 bend=4\ncurve 200 bend=-4\nstraight 900\n"

#define FLICK_RIGHT ((ls_input){LS_FULL_LOCK, .brake = LS_FULL_PEDAL})

static void start_drift(rig *bench)
{
    rig_hold(bench, FULL_RIGHT, 5);
    rig_hold(bench, FLICK_RIGHT, 6);
    assert_int_equal(bench->car->drift_direction, 1);
}

static void the_car_keeps_its_sideways_speed(void **state)
{
    (void)state;
    rig *bench = rig_start_modern(STRAIGHT);
    rig_launch(bench, 0, -2000, 280);
    rig_hold(bench, FULL_RIGHT, 1);
    assert_true(bench->car->sideways > 0); /* it answers within a frame */
    rig_hold(bench, FULL_RIGHT, 29);
    const double x = bench->car->x;
    rig_hold(bench, THROTTLE, SECOND);
    assert_in_range(bench->car->x - x, 600, 1100);
    assert_true(fabs(bench->car->sideways) < 50);
}

static double distance_in_a_tick(double x)
{
    rig *bench = rig_start_modern("curve 4000 bend=4\n");
    rig_launch(bench, 2000, x, 200);
    rig_hold(bench, THROTTLE, 1);
    return bench->car->distance;
}

static void the_inside_line_is_shorter(void **state)
{
    (void)state;
    assert_near(distance_in_a_tick(1500) / distance_in_a_tick(0), 1.054, 0.002);
    assert_near(distance_in_a_tick(-1500) / distance_in_a_tick(0), 0.946, 0.002);
}

static void the_wheel_deepens_a_drift_and_opens_it(void **state)
{
    (void)state;
    static ls_race start;
    rig *bench = rig_start_modern(LONG_RIGHT);
    rig_launch(bench, 2000, 2000, 265);
    start_drift(bench);
    assert_true(kmh_of(bench->car) > 250); /* a key's tap costs little */
    start = bench->race;
    rig_hold(bench, (ls_input){LS_FULL_LOCK / 2, LS_FULL_PEDAL}, SECOND);
    const ls_car shallow = *bench->car;
    bench->race = start;
    rig_hold(bench, FULL_RIGHT, SECOND);
    assert_true(bench->car->drift > 0.9 && shallow.drift < 0.6);
    assert_true(bench->car->x > shallow.x + 1000 && bench->car->speed < shallow.speed);
    assert_true(bench->car->meter > 0.1);

    for (int tick = 0; bench->car->drift_direction != 0; tick++) {
        assert_true(tick < SECOND / 3);
        rig_hold(bench, FULL_LEFT, 1);
    }
    assert_int_equal(bench->latest[LS_EVENT_DRIFT_END].value, LS_DRIFT_CLEAN);
    assert_int_equal(bench->car->chain, 1);
    assert_true(bench->car->surge > 0);
}

static void a_drift_swings_through_an_s_with_one_tap(void **state)
{
    (void)state;
    rig *bench = rig_start_modern(ESSES);
    rig_launch(bench, 125, 0, 280);
    start_drift(bench);
    while (bench->car->place.z < 400 * LS_SEGMENT_LENGTH) {
        ls_input input =
            ls_drive(&bench->race, bench->course, 0, &(ls_driver){.skill = 1, .pace = 1});
        input.brake = 0;
        rig_hold(bench, input, 1);
    }
    assert_int_equal(bench->raised[LS_EVENT_DRIFT], 2);
    assert_int_equal(bench->latest[LS_EVENT_DRIFT].value, 1);
    assert_int_equal(bench->car->drift_direction, -1);
    assert_int_equal(bench->car->chain, 1);

    const ls_trail_point *mark = ls_trail_at(&bench->racer->trail, 2);
    assert_true(mark->skid > 0.9 && mark->drift < 0);
    assert_in_range(bench->car->distance - mark->distance, 900, 1800);
}

static void weaving_down_a_straight_earns_nothing(void **state)
{
    (void)state;
    rig *bench = rig_start_modern(STRAIGHT);
    rig_launch(bench, 0, -2000, 300);
    for (int weave = 0; weave < 5; weave++) {
        start_drift(bench);
        while (bench->car->x > -2000) {
            rig_hold(bench, FULL_LEFT, 1);
        }
        rig_hold(bench, FULL_LEFT, 12);
        rig_hold(bench, FULL_RIGHT, 20);
    }
    assert_near(bench->car->meter, 0, 0);
    assert_int_equal(bench->racer->best_chain, 0);
    assert_true(kmh_of(bench->car) < 295);
}

static double distance_on_a_full_meter(int held, int rested)
{
    rig *bench = rig_start_modern(STRAIGHT);
    rig_launch(bench, 0, 0, 300);
    bench->car->meter = 1;
    while (bench->race.tick < 30 * SECOND) {
        rig_hold(bench, bench->race.tick % (held + rested) < held ? BOOST : THROTTLE, 1);
    }
    assert_true(bench->car->meter < LS_LEAST_BOOST);
    return bench->car->distance - 30 * LS_TOP_SPEED;
}

static void a_full_meter_is_worth_a_second_however_it_is_spent(void **state)
{
    (void)state;
    const double held = distance_on_a_full_meter(1, 0);
    assert_near(held / LS_TOP_SPEED, 1.33, 0.05);
    assert_true(distance_on_a_full_meter(1, 40) <= 1.01 * held);
}

static void boosting_into_a_bend_is_a_mistake(void **state)
{
    (void)state;
    for (int boosts = 0; boosts <= 1; boosts++) {
        rig *bench = rig_start_modern("curve 4000 bend=2.6\n");
        rig_launch(bench, 2000, 1000, 290);
        bench->car->meter = 1;
        ls_input input = FULL_RIGHT;
        input.buttons = boosts ? LS_BUTTON_BOOST : 0;
        rig_hold(bench, input, 3 * SECOND / 2);
        assert_int_equal(bench->car->off_road, boosts);
    }
}

static void near_misses_chain_and_a_contact_breaks_the_chain(void **state)
{
    (void)state;
    rig *bench = rig_start_modern(STRAIGHT);
    double earned[2];
    for (int pass = 0; pass < 2; pass++) {
        rig_launch(bench, 0, 0, 300);
        const double before = bench->car->meter;
        ls_car *other = rig_add_traffic(bench, 1500, 950, 144);
        rig_hold(bench, THROTTLE, 20);
        other->active = false;
        earned[pass] = bench->car->meter - before;
    }
    assert_int_equal(bench->raised[LS_EVENT_NEAR_MISS], 2);
    assert_int_equal(bench->car->chain, 2);
    assert_near(earned[1] / earned[0], 1.2, 1e-9);

    rig_launch(bench, 0, 0, 300);
    rig_add_traffic(bench, 1500, 100, 144);
    rig_hold(bench, THROTTLE, 15);
    assert_int_equal(bench->latest[LS_EVENT_CHAIN_BROKEN].value, 2);
    assert_int_equal(bench->car->chain, 0);
    assert_in_range(kmh_of(bench->car), 245, 270);
    assert_int_equal(bench->car->crash, LS_CRASH_NONE);
}

static void contact_trades_speed_and_nobody_bounces(void **state)
{
    (void)state;
    ls_setup setup = bare_modern_setup(LS_MODE_ARCADE);
    setup.player_count = 2;
    rig *bench = rig_start(STRAIGHT, &setup);
    ls_car *other = &bench->race.cars[1];
    rig_launch(bench, 10, 0, 290);
    *other = *bench->car;
    other->place.z += 650;
    other->speed = 250 * LS_KMH;
    rig_hold(bench, THROTTLE, 3);
    assert_near(kmh_of(bench->car), 269, 3);
    assert_near(kmh_of(other), 273, 3);
    assert_int_equal(bench->race.racers[1].contacts, 1);

    *other = *bench->car;
    other->x = bench->car->x + 900;
    for (int tick = 0; tick < SECOND; tick++) {
        rig_step(bench, (ls_input[]){tick < 25 ? FULL_RIGHT : THROTTLE, THROTTLE});
        assert_true(bench->car->sideways >= 0 && other->sideways >= 0);
        assert_true(other->x - bench->car->x > other->width - 100);
    }
}

static void the_right_revs_at_the_green_light_launch_the_car(void **state)
{
    (void)state;
    ls_setup setup = bare_modern_setup(LS_MODE_TRIAL);
    setup.no_countdown = false;
    static const int pressed_for[] = {3 * SECOND, 48, 10};
    for (int index = 0; index < LS_COUNT(pressed_for); index++) {
        rig *bench = rig_start(STRAIGHT, &setup);
        rig_hold(bench, COAST, 3 * SECOND - pressed_for[index]);
        rig_hold(bench, THROTTLE, pressed_for[index] + 2 * SECOND);
        assert_int_equal(bench->raised[LS_EVENT_LAUNCH], index == 1);
        assert_int_equal(kmh_of(bench->car) > 180, index == 1);
    }
}

static void only_a_change_near_the_limit_is_well_timed(void **state)
{
    (void)state;
    const ls_input up = {.throttle = LS_FULL_PEDAL, .buttons = LS_BUTTON_GEAR_UP};
    const ls_input down = {.throttle = LS_FULL_PEDAL, .buttons = LS_BUTTON_GEAR_DOWN};
    ls_setup setup = bare_modern_setup(LS_MODE_TRIAL);
    setup.players[0].manual_gears = true;
    static const int changes_at[] = {40, 65, 100}; /* first gear runs out at tick 68 */
    for (int index = 0; index < LS_COUNT(changes_at); index++) {
        rig *bench = rig_start(STRAIGHT, &setup);
        rig_hold(bench, THROTTLE, changes_at[index]);
        for (int flutter = 0; flutter < 3; flutter++) {
            rig_hold(bench, up, 1);
            rig_hold(bench, down, 1);
        }
        assert_int_equal(bench->raised[LS_EVENT_GOOD_SHIFT], index == 1);
    }
}

static void the_assists_take_a_hands_off_driver_to_the_goal(void **state)
{
    (void)state;
    int times[2];
    for (int drifts = 0; drifts <= 1; drifts++) {
        ls_setup setup = bare_modern_setup(LS_MODE_ARCADE);
        setup.difficulty = LS_EASY;
        setup.traffic = LS_USUAL_TRAFFIC;
        setup.players[0].steering_assist = true;
        setup.players[0].drift_assist = drifts;
        assert_true(ls_setup_assisted(&setup));
        rig *bench = rig_start("tour", &setup);
        while (!ls_race_over(&bench->race)) {
            rig_hold(bench, THROTTLE, 1);
        }
        assert_int_equal(bench->racer->outcome, LS_GOAL);
        assert_int_equal(bench->racer->feats[LS_FEAT_DRIFT] > 5, drifts);
        times[drifts] = bench->racer->time;
    }
    assert_true(times[1] < times[0]);
}

static void an_input_file_works_every_control(void **state)
{
    (void)state;
    ls_script script = {0};
    ls_error error;
    const ls_bytes text = ls_bytes_of_text("1 Boost gear-up steer=-0.5\r\n1 gear-down left\n");
    assert_true(ls_script_read("keys.txt", text, &script, &error));
    ls_input input;
    assert_true(ls_script_next(&script, &input));
    assert_int_equal(input.steer, -63);
    assert_int_equal(input.buttons, LS_BUTTON_BOOST | LS_BUTTON_GEAR_UP);
    assert_true(ls_script_next(&script, &input));
    assert_int_equal(input.steer, -LS_FULL_LOCK);
    assert_int_equal(input.buttons, LS_BUTTON_GEAR_DOWN);
    ls_script_free(&script);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_car_keeps_its_sideways_speed),
        cmocka_unit_test(the_inside_line_is_shorter),
        cmocka_unit_test(the_wheel_deepens_a_drift_and_opens_it),
        cmocka_unit_test(a_drift_swings_through_an_s_with_one_tap),
        cmocka_unit_test(weaving_down_a_straight_earns_nothing),
        cmocka_unit_test(a_full_meter_is_worth_a_second_however_it_is_spent),
        cmocka_unit_test(boosting_into_a_bend_is_a_mistake),
        cmocka_unit_test(near_misses_chain_and_a_contact_breaks_the_chain),
        cmocka_unit_test(contact_trades_speed_and_nobody_bounces),
        cmocka_unit_test(the_right_revs_at_the_green_light_launch_the_car),
        cmocka_unit_test(only_a_change_near_the_limit_is_well_timed),
        cmocka_unit_test(the_assists_take_a_hands_off_driver_to_the_goal),
        cmocka_unit_test(an_input_file_works_every_control),
    };
    return cmocka_run_group_tests(tests, NULL, rig_free);
}
