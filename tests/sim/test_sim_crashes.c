/* Arcade collisions: with trunks, walls and other cars. */
#include "sim/rig.h"

#include <math.h>

#define AVENUE "theme palm-strand\nstraight 3000"

typedef struct trunk {
    int segment;
    ls_solid solid;
} trunk;

/* One that a car can reach, with no other solid or wall in the way. */
static trunk find_trunk(const ls_course *course)
{
    int clear = 0;
    for (int segment = 100; segment < 2900; segment++) {
        const ls_place place = ls_place_at(0, segment * LS_SEGMENT_LENGTH);
        const ls_slice slice = ls_road_at(course, place);
        ls_solid solids[LS_MAX_SOLIDS];
        const int count = ls_solids_at(course, place, solids);
        if (count > 0 && clear > 6 && fabs(solids[0].x) < 3800 &&
            solids[0].x > slice.walls[0] + 500 && solids[0].x < slice.walls[1] - 500) {
            return (trunk){segment, solids[0]};
        }
        clear = count > 0 ? 0 : clear + 1;
    }
    fail_msg("the theme has no trunk within reach");
    return (trunk){0};
}

/* `overlap` is how much of the car's width meets the trunk. */
static rig *hit_trunk(double kmh, double overlap)
{
    rig *bench = rig_start_bare(AVENUE, LS_MODE_ARCADE);
    const trunk target = find_trunk(bench->course);
    const double aside = target.solid.half_width + bench->car->width / 2 - overlap;
    rig_launch(bench, target.segment - 4, target.solid.x - copysign(aside, target.solid.x), kmh);
    for (int tick = 0; tick < SECOND && bench->car->crash == LS_CRASH_NONE &&
                       ls_place_segment(bench->car->place) < target.segment - 2;
         tick++) {
        rig_hold(bench, THROTTLE, 1);
    }
    return bench;
}

static void crashes_grow_with_speed(void **state)
{
    (void)state;
    assert_int_equal(hit_trunk(70, 400)->car->crash, LS_CRASH_BUMP);
    assert_int_equal(hit_trunk(160, 400)->car->crash, LS_CRASH_SPIN);
    assert_int_equal(hit_trunk(290, 400)->car->crash, LS_CRASH_FLIP);
}

static void only_the_trunk_collides_and_a_graze_is_milder(void **state)
{
    (void)state;
    assert_int_equal(hit_trunk(290, 50)->car->crash, LS_CRASH_SPIN);
    assert_int_equal(hit_trunk(290, -1)->car->crash, LS_CRASH_NONE);
}

static void the_throttle_alone_is_under_way_within_three_seconds(void **state)
{
    (void)state;
    for (int kmh = 40; kmh <= 300; kmh += 20) {
        rig *bench = hit_trunk(kmh, 400);
        const ls_crash crash = bench->car->crash;
        assert_int_equal(bench->latest[LS_EVENT_CRASH].value, crash);
        rig_hold(bench, THROTTLE, 3 * SECOND);
        assert_true(kmh_of(bench->car) > 80);
        assert_int_equal(bench->raised[LS_EVENT_LANDING], crash == LS_CRASH_FLIP ? 2 : 0);
        if (crash != LS_CRASH_BUMP) {
            assert_false(bench->car->off_road);
            assert_int_equal(bench->raised[LS_EVENT_RECOVERED], 1);
        }
    }
}

/* The first segment of a stretch whose walls are as the test needs. */
static int find_tunnel(const ls_course *course)
{
    int segment = 0;
    while (!ls_road_at(course, ls_place_at(0, segment * LS_SEGMENT_LENGTH)).tunnel) {
        assert_true(++segment < 3000);
    }
    return segment;
}

static void a_wall_holds_the_car_and_scrubs_its_speed(void **state)
{
    (void)state;
    for (ls_mode mode = LS_MODE_CLASSIC; mode <= LS_MODE_ARCADE; mode++) {
        rig *bench = rig_start_bare("theme neon-bay\nstraight 3000", mode);
        rig_launch(bench, find_tunnel(bench->course) + 5, 1500, 300);
        rig_hold(bench, FULL_RIGHT, SECOND);
        const ls_slice slice = ls_road_at(bench->course, bench->car->place);
        assert_near(bench->car->x + bench->car->width / 2, slice.walls[LS_RIGHT], 1e-6);
        assert_int_equal(bench->car->scraping, 1);
        assert_int_equal(bench->raised[LS_EVENT_WALL], 1);
        assert_int_equal(bench->racer->crashes, 0);
        assert_true(mode == LS_MODE_CLASSIC || kmh_of(bench->car) < 260);
    }
}

static void the_end_of_a_wall_is_a_crash_and_not_a_jump(void **state)
{
    (void)state;
    rig *bench = rig_start_bare("theme neon-bay\nstraight 3000", LS_MODE_ARCADE);
    rig_launch(bench, find_tunnel(bench->course) - 1, 3950, 280);
    for (int tick = 0; tick < 2 * SECOND; tick++) {
        const double before = bench->car->x;
        rig_hold(bench, THROTTLE, 1);
        assert_true(fabs(bench->car->x - before) < 200);
    }
    assert_int_equal(bench->racer->crashes, 1);
    assert_false(bench->car->off_road);
}

static rig *hit_traffic(double kmh, double x)
{
    rig *bench = rig_start_bare("straight 3000", LS_MODE_ARCADE);
    rig_launch(bench, 0, x, kmh);
    rig_add_traffic(bench, 900, 0, 130);
    for (int tick = 0; tick < SECOND && bench->racer->contacts == 0; tick++) {
        rig_hold(bench, THROTTLE, 1);
    }
    assert_int_equal(bench->racer->contacts, 1);
    return bench;
}

static void traffic_shoves_or_spins(void **state)
{
    (void)state;
    rig *bench = hit_traffic(220, 300);
    assert_int_equal(bench->car->crash, LS_CRASH_NONE);
    assert_near(kmh_of(bench->car), 130 * 0.9, 1e-9);
    rig_hold(bench, THROTTLE, SECOND / 3);
    assert_true(bench->car->x > 600);

    bench = hit_traffic(300, 100);
    assert_int_equal(bench->car->crash, LS_CRASH_SPIN);
    rig_hold(bench, THROTTLE, 3 * SECOND);
    assert_true(kmh_of(bench->car) > 130);
}

static void clipping_a_corner_only_knocks_the_car_aside(void **state)
{
    (void)state;
    const rig *bench = hit_traffic(300, 700);
    assert_int_equal(bench->car->crash, LS_CRASH_NONE);
    assert_in_range(kmh_of(bench->car), 230, 250);
}

static void a_pass_scores_once_and_double_if_close(void **state)
{
    (void)state;
    for (int close = 0; close <= 1; close++) {
        rig *bench = rig_start_bare("straight 3000", LS_MODE_ARCADE);
        rig_launch(bench, 0, close ? 900 : 1333, 300);
        rig_add_traffic(bench, 1000, 0, 150);
        rig_hold(bench, THROTTLE, 20);
        const ls_event *pass = &bench->latest[LS_EVENT_PASS];
        assert_int_equal(pass->value, close ? 500 : 250);
        assert_near(pass->side, close ? -900 : -1333, 1e-6);
        assert_near(pass->speed, 150 * LS_KMH, 1e-6);
        assert_int_equal(bench->racer->score, 20 * 10 + pass->value);

        bench->car->speed = 0;
        rig_hold(bench, COAST, 20);
        bench->car->speed = LS_TOP_SPEED;
        rig_hold(bench, THROTTLE, 30);
        assert_int_equal(bench->raised[LS_EVENT_PASS], 3);
        assert_int_equal(bench->racer->passes, 1);
    }
}

static void clipping_several_cars_at_once_stops_the_car_and_no_more(void **state)
{
    (void)state;
    rig *bench = rig_start_bare("theme plain\nstraight 500", LS_MODE_ARCADE);
    rig_launch(bench, 10, 0, 280);
    for (int count = 0; count < 4; count++) {
        ls_car *other = rig_add_traffic(bench, bench->car->length + 100, 0, 0);
        other->x = (count % 2 == 0 ? -1 : 1) * ((bench->car->width + other->width) / 2 - 50);
        other->errand.lane_x = other->x;
    }
    rig_hold(bench, THROTTLE, 1);
    assert_int_equal(bench->racer->contacts, 4);
    assert_near(bench->car->speed, 0, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clipping_several_cars_at_once_stops_the_car_and_no_more),
        cmocka_unit_test(crashes_grow_with_speed),
        cmocka_unit_test(only_the_trunk_collides_and_a_graze_is_milder),
        cmocka_unit_test(the_throttle_alone_is_under_way_within_three_seconds),
        cmocka_unit_test(a_wall_holds_the_car_and_scrubs_its_speed),
        cmocka_unit_test(the_end_of_a_wall_is_a_crash_and_not_a_jump),
        cmocka_unit_test(traffic_shoves_or_spins),
        cmocka_unit_test(clipping_a_corner_only_knocks_the_car_aside),
        cmocka_unit_test(a_pass_scores_once_and_double_if_close),
    };
    return cmocka_run_group_tests(tests, NULL, rig_free);
}
