/* Each row of Classic's rules, and each fault of the textbook form that lies in the sim. The
 * expected values come from the formulas: x is in half-widths, and step = 2 * p / 60. */
#include "sim/rig.h"
#include "sim/step.h"

#define STRAIGHT "straight 4000"
#define HALF_WIDTH 2000.0
#define EXACT 1e-9

static rig *classic(const char *course)
{
    return rig_start_bare(course, LS_MODE_CLASSIC);
}

static rig *with_traffic(const char *course, uint64_t seed)
{
    ls_setup setup = ls_setup_for(LS_MODE_CLASSIC);
    setup.seed = seed;
    return rig_start(course, &setup);
}

static void starts_at_rest_at_the_origin_with_no_lights(void **state)
{
    (void)state;
    rig *bench = with_traffic(STRAIGHT, 1);
    assert_near(bench->car->place.z, 0, 0);
    assert_near(bench->car->x, 0, 0);
    assert_near(bench->car->speed, 0, 0);
    rig_hold(bench, THROTTLE, 1);
    assert_near(kmh_of(bench->car), 1, EXACT);
    assert_int_equal(ls_race_rules(&bench->race)->draw_segments, 100);
}

static void pedals_change_speed_by_60_60_and_300(void **state)
{
    (void)state;
    rig *bench = classic(STRAIGHT);
    rig_hold(bench, THROTTLE, 4 * SECOND);
    assert_near(kmh_of(bench->car), 240, EXACT);
    rig_hold(bench, COAST, SECOND);
    assert_near(kmh_of(bench->car), 180, EXACT);
    rig_hold(bench, BRAKE, SECOND / 2);
    assert_near(kmh_of(bench->car), 30, EXACT);
    rig_hold(bench, BRAKE, SECOND);
    assert_near(bench->car->speed, 0, 0);
}

static void brake_wins_over_throttle(void **state)
{
    (void)state;
    rig *bench = classic(STRAIGHT);
    rig_launch(bench, 0, 0, 300);
    rig_hold(bench, (ls_input){0, LS_FULL_PEDAL, LS_FULL_PEDAL}, SECOND / 2);
    assert_near(kmh_of(bench->car), 150, EXACT);
}

static void top_speed_is_sixty_segments_a_second_on_any_slope(void **state)
{
    (void)state;
    rig *bench = classic("hill 1000 height=30000");
    rig_hold(bench, THROTTLE, 6 * SECOND);
    const double before = bench->car->distance;
    rig_hold(bench, THROTTLE, SECOND);
    assert_near(kmh_of(bench->car), 300, 0);
    assert_near(bench->car->distance - before, 12000, EXACT);
}

static void a_key_moves_x_by_one_step_at_once(void **state)
{
    (void)state;
    rig *bench = classic(STRAIGHT);
    rig_launch(bench, 0, 0, 300);
    rig_hold(bench, FULL_RIGHT, 1);
    assert_near(bench->car->x / HALF_WIDTH, 2.0 / 60, EXACT);

    rig_launch(bench, 0, 0, 149);
    rig_hold(bench, FULL_LEFT, 1);
    assert_near(bench->car->x / HALF_WIDTH, -2 * 0.5 / 60, EXACT);

    rig_launch(bench, 0, 0, 0);
    rig_hold(bench, (ls_input){.steer = LS_FULL_LOCK}, 10);
    assert_near(bench->car->x, 0, 0);
}

static void a_bend_pulls_by_step_times_pace_times_bend_times_0_3(void **state)
{
    (void)state;
    rig *bench = classic("curve 4000 bend=4");
    rig_launch(bench, 2000, 0, 300);
    rig_hold(bench, THROTTLE, 10);
    assert_near(bench->car->x / HALF_WIDTH, -10 * (2.0 / 60) * 4 * 0.3, EXACT);

    rig_launch(bench, 2000, 0, 149);
    rig_hold(bench, THROTTLE, 1);
    assert_near(bench->car->x / HALF_WIDTH, -(2 * 0.5 / 60) * 0.5 * 4 * 0.3, EXACT);
}

static void top_speed_holds_a_bend_of_3_3_but_not_3_4(void **state)
{
    (void)state;
    rig *bench = classic("curve 4000 bend=3.3");
    rig_launch(bench, 2000, 0, 300);
    rig_hold(bench, FULL_RIGHT, SECOND);
    assert_near(bench->car->x / HALF_WIDTH, 2 * (1 - 3.3 * 0.3), EXACT);

    bench = classic("curve 4000 bend=3.4");
    rig_launch(bench, 2000, 0, 300);
    rig_hold(bench, FULL_RIGHT, SECOND);
    assert_near(bench->car->x / HALF_WIDTH, 2 * (1 - 3.4 * 0.3), EXACT);
}

static void x_stays_within_two_whatever_the_scenery(void **state)
{
    (void)state;
    rig *bench = classic("theme palm-strand\n" STRAIGHT);
    rig_hold(bench, FULL_RIGHT, 10 * SECOND);
    assert_near(bench->car->x / HALF_WIDTH, 2, 0);
    rig_hold(bench, FULL_LEFT, 10 * SECOND);
    assert_near(bench->car->x / HALF_WIDTH, -2, 0);
    assert_int_equal(bench->racer->crashes, 0);
}

static void the_verge_takes_150_more_down_to_75(void **state)
{
    (void)state;
    rig *bench = classic(STRAIGHT);
    rig_launch(bench, 0, 1.01 * HALF_WIDTH, 250);
    rig_hold(bench, THROTTLE, 1);
    const double before = kmh_of(bench->car);
    rig_hold(bench, THROTTLE, SECOND);
    assert_near(kmh_of(bench->car), before + 60 - 150, EXACT);
    rig_hold(bench, THROTTLE, 10 * SECOND);
    assert_near(kmh_of(bench->car), 75, EXACT);

    /* Below the floor only coasting slows the car, and never past a halt. */
    rig_hold(bench, COAST, SECOND);
    assert_near(kmh_of(bench->car), 15, EXACT);
    rig_hold(bench, COAST, 3 * SECOND);
    assert_near(bench->car->speed, 0, 0);
}

static void the_very_edge_is_still_road(void **state)
{
    (void)state;
    rig *bench = classic(STRAIGHT);
    rig_launch(bench, 0, HALF_WIDTH, 300);
    rig_hold(bench, THROTTLE, SECOND);
    assert_near(kmh_of(bench->car), 300, 0);
}

static void twenty_varied_cars_keep_within_0_8_at_30_to_70_percent(void **state)
{
    (void)state;
    rig *bench = with_traffic(STRAIGHT, 7);
    assert_int_equal(bench->race.car_count, 1 + 20);
    unsigned colours = 0;
    unsigned quarters = 0;
    for (const ls_car *car = bench->car + 1; car <= bench->car + 20; car++) {
        assert_in_range(kmh_of(car), 90, 209);
        assert_near(car->width, 1000, 0);
        colours |= 1U << car->colour;
        quarters |= 1U << ls_place_segment(car->place) / 1000;
    }
    assert_true(__builtin_popcount(colours) >= 5);
    assert_int_equal(quarters, 0xf);
    for (int tick = 0; tick < 60 * SECOND; tick++) {
        rig_drive(bench, 1);
        for (const ls_car *car = bench->car + 1; car <= bench->car + 20; car++) {
            assert_true(car->active && fabs(car->x) <= 0.8 * HALF_WIDTH && kmh_of(car) <= 210);
        }
    }
}

/* The contacts made in driving past a car that is `apart` half-widths to the side. */
static int contacts_in_passing(double apart)
{
    rig *bench = classic(STRAIGHT);
    rig_launch(bench, 0, apart * HALF_WIDTH, 300);
    rig_add_traffic(bench, 2000, 0, 100);
    rig_hold(bench, THROTTLE, SECOND / 2);
    return bench->racer->contacts;
}

static void contact_needs_under_half_a_width_apart(void **state)
{
    (void)state;
    assert_int_equal(contacts_in_passing(0.499), 1);
    assert_int_equal(contacts_in_passing(-0.499), 1);
    assert_int_equal(contacts_in_passing(0.5), 0);
}

static void a_contact_halves_the_others_speed_and_costs_100_once(void **state)
{
    (void)state;
    rig *bench = classic(STRAIGHT);
    rig_launch(bench, 0, 0, 300);
    const ls_car *other = rig_add_traffic(bench, 2000, 0, 120);

    /* The gap of 2000 - 600 closes at 180 km/h, which is 120 units a tick. */
    rig_hold(bench, THROTTLE, 11);
    assert_int_equal(bench->racer->contacts, 0);
    rig_hold(bench, THROTTLE, 1);
    assert_near(kmh_of(bench->car), 60, EXACT);
    assert_int_equal(bench->racer->score, 12 - 100);

    rig_hold(bench, THROTTLE, SECOND);
    assert_int_equal(bench->raised[LS_EVENT_CONTACT], 1);
    assert_int_equal(bench->racer->score, (int)(bench->car->distance / 200) - 100);
    assert_true(other->place.z - bench->car->place.z > bench->car->length);
}

static void a_sideswipe_is_one_contact_too(void **state)
{
    (void)state;
    rig *bench = classic(STRAIGHT);
    rig_launch(bench, 10, 1010, 100);
    rig_add_traffic(bench, -400, 0, 100);
    rig_hold(bench, FULL_LEFT, 10);
    rig_hold(bench, THROTTLE, SECOND);
    assert_int_equal(bench->racer->contacts, 1);
}

static void the_swept_test_sees_what_falls_between_ticks(void **state)
{
    (void)state;
    const ls_car body = {.width = 1000, .length = 600};
    assert_true(ls_contact_swept(&body, &body, (ls_offset){700, 0}, (ls_offset){-700, 0}));
    assert_true(ls_contact_swept(&body, &body, (ls_offset){650, 900}, (ls_offset){450, 1050}));
    assert_false(ls_contact_swept(&body, &body, (ls_offset){750, 980}, (ls_offset){550, 1080}));
    assert_false(ls_contact_swept(&body, &body, (ls_offset){790, 0}, (ls_offset){601, 0}));
}

static void contacts_and_traffic_cross_the_lap_line(void **state)
{
    (void)state;
    rig *bench = classic("straight 500");
    rig_launch(bench, 495, 0, 300);
    const ls_car *beyond = rig_add_traffic(bench, 1100, 0, 90);
    const ls_car *before = rig_add_traffic(bench, 500, LS_LANE_WIDTH, 150);
    assert_near(beyond->place.z, 100, EXACT);
    rig_hold(bench, THROTTLE, 4);
    assert_int_equal(bench->racer->laps, 0);
    assert_int_equal(bench->racer->contacts, 1);
    rig_hold(bench, COAST, 6);
    assert_near(before->place.z, 10 * 150 * LS_KMH / 60 - 500, EXACT);
}

static void laps_are_timed_and_never_end(void **state)
{
    (void)state;
    rig *bench = classic("stage ring time=5\nstraight 1200");
    rig_hold(bench, THROTTLE, 120 * SECOND);

    /* The first 300 ticks cover 150.5 segments; then each tick covers one. */
    assert_int_equal(bench->racer->visits[0].split, 300 + 1050);
    assert_int_equal(bench->racer->laps, 5);
    assert_int_equal(bench->racer->last_lap, 1200);
    assert_int_equal(bench->racer->best_lap, 1200);
    assert_int_equal(bench->racer->score, 150 + 120 * SECOND - 300);
    assert_int_equal(bench->racer->outcome, LS_RUNNING);
}

static ls_hash hash_after_a_run(uint64_t seed)
{
    rig *bench = with_traffic(STRAIGHT, seed);
    rig_hold(bench, THROTTLE, 20 * SECOND);
    return ls_race_hash(&bench->race);
}

static void one_seed_decides_a_run(void **state)
{
    (void)state;
    assert_true(hash_after_a_run(5) == hash_after_a_run(5));
    const double first_z = with_traffic(STRAIGHT, 5)->race.cars[1].place.z;
    assert_true(with_traffic(STRAIGHT, 6)->race.cars[1].place.z != first_z);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(starts_at_rest_at_the_origin_with_no_lights),
        cmocka_unit_test(pedals_change_speed_by_60_60_and_300),
        cmocka_unit_test(brake_wins_over_throttle),
        cmocka_unit_test(top_speed_is_sixty_segments_a_second_on_any_slope),
        cmocka_unit_test(a_key_moves_x_by_one_step_at_once),
        cmocka_unit_test(a_bend_pulls_by_step_times_pace_times_bend_times_0_3),
        cmocka_unit_test(top_speed_holds_a_bend_of_3_3_but_not_3_4),
        cmocka_unit_test(x_stays_within_two_whatever_the_scenery),
        cmocka_unit_test(the_verge_takes_150_more_down_to_75),
        cmocka_unit_test(the_very_edge_is_still_road),
        cmocka_unit_test(twenty_varied_cars_keep_within_0_8_at_30_to_70_percent),
        cmocka_unit_test(contact_needs_under_half_a_width_apart),
        cmocka_unit_test(a_contact_halves_the_others_speed_and_costs_100_once),
        cmocka_unit_test(a_sideswipe_is_one_contact_too),
        cmocka_unit_test(the_swept_test_sees_what_falls_between_ticks),
        cmocka_unit_test(contacts_and_traffic_cross_the_lap_line),
        cmocka_unit_test(laps_are_timed_and_never_end),
        cmocka_unit_test(one_seed_decides_a_run),
    };
    return cmocka_run_group_tests(tests, NULL, rig_free);
}
