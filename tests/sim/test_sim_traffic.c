/* Traffic's manners, watched on every tick of whole runs. */
#include "sim/released.h"
#include "sim/rig.h"
#include "sim/step.h"

#include <string.h>

#define VIEW (LS_MAX_DRAW_SEGMENTS * LS_SEGMENT_LENGTH)

typedef struct tally {
    int car_ticks, in_view, off_road, road_shut, lane_changes;
    unsigned models;
} tally;

static bool in_view_of(const rig *bench, int player, const ls_car *car)
{
    double gap = 0;
    return ls_place_gap(bench->course, bench->race.cars[player].place, car->place, &gap) &&
           gap > -2000 && gap < VIEW - 400;
}

static void assert_unseen(const rig *bench, const ls_car *car)
{
    for (int player = 0; player < bench->race.setup.player_count; player++) {
        const ls_stage *stage = &bench->course->stages[car->place.stage];
        const bool is_end_of_road =
            stage->exit_count == 0 && ls_place_segment(car->place) > stage->goal_segment;
        assert_true(is_end_of_road || !in_view_of(bench, player, car));
    }
}

/* Fails if the car is inside another. True if it and those beside it fill every lane. */
static bool check_neighbours(const rig *bench, const ls_car *car, const ls_carriageway *way)
{
    const ls_race *race = &bench->race;
    unsigned lanes = 1U << ls_lane_at(way, car->x);
    for (const ls_car *other = race->cars + race->racer_count; other < race->cars + race->car_count;
         other++) {
        ls_offset offset;
        if (other != car && other->active && ls_car_offset(bench->course, car, other, &offset)) {
            assert_false(ls_contact_swept(car, other, offset, offset));
            const double x = car->x + offset.right;
            if (offset.ahead >= 0 && offset.ahead < 2000 && x > way->left && x < way->right) {
                lanes |= 1U << ls_lane_at(way, x);
            }
        }
    }
    return lanes == (1U << way->lanes) - 1;
}

static void watch_car(const rig *bench, const ls_car *before, const ls_car *car, tally *seen)
{
    const bool is_new = car->generation != before->generation;
    if (before->active && (is_new || !car->active)) {
        assert_unseen(bench, before);
    }
    if (!car->active) {
        return;
    }
    if (is_new) {
        assert_unseen(bench, car);
    }
    const ls_slice slice = ls_road_at(bench->course, car->place);
    const ls_carriageway way = ls_carriageway_at(&slice, car->place.branch, car->x);
    if (!is_new && car->indicator != 0 && before->indicator == 0) {
        assert_near(car->sideways, 0, 0); /* the signal comes first */
        seen->lane_changes++;
    }
    if (car->indicator == 0) {
        assert_true(fabs(car->errand.lane_x + car->errand.offset - car->x) < LS_LANE_WIDTH / 2);
    }
    seen->car_ticks++;
    seen->models |= 1U << ls_released_number(car->model);
    seen->in_view += in_view_of(bench, 0, car);
    seen->off_road += ls_off_road(&slice, car->x) > 0;
    seen->road_shut += check_neighbours(bench, car, &way);
}

static tally watch(rig *bench, int ticks)
{
    static ls_car before[LS_MAX_CARS];
    tally seen = {0};
    while (bench->race.tick < ticks && !ls_race_over(&bench->race)) {
        memcpy(before, bench->race.cars, sizeof before);
        rig_drive(bench, 1);
        for (int index = bench->race.racer_count; index < bench->race.car_count; index++) {
            watch_car(bench, &before[index], &bench->race.cars[index], &seen);
        }
    }
    return seen;
}

static void arcade_traffic_has_manners_on_the_tour(void **state)
{
    (void)state;
    static const char *const routes[] = {"LLLL", "LRLR", "RRRR"};
    for (int index = 0; index < LS_COUNT(routes); index++) {
        ls_setup setup = ls_setup_for(LS_MODE_ARCADE);
        ls_copy_text(setup.route, sizeof setup.route, routes[index]);
        setup.seed = 10 + (uint64_t)index;
        rig *bench = rig_start("tour", &setup);
        const tally seen = watch(bench, 600 * SECOND);
        assert_in_range(seen.in_view / bench->race.tick, 3, 8);
        assert_true(seen.lane_changes > 20);
        assert_true(seen.off_road < seen.car_ticks / 1000);
        assert_true(seen.road_shut < bench->race.tick / 500);
        assert_int_equal(seen.models, (1U << LS_MODEL_COUNT) - (1U << LS_PLAYER_MODELS));
    }
}

static void classic_cars_follow_or_change_lane_and_never_overlap(void **state)
{
    (void)state;
    const ls_setup setup = ls_setup_for(LS_MODE_CLASSIC);
    rig *bench = rig_start("straight 200\ncurve 120 bend=3\nstraight 220", &setup);
    const tally seen = watch(bench, 120 * SECOND);
    assert_int_equal(seen.car_ticks, 20 * 120 * SECOND);
    assert_true(seen.lane_changes > 20);
    assert_int_equal(seen.off_road, 0);
}

static void traffic_goes_round_a_parked_player(void **state)
{
    (void)state;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        ls_setup setup = ls_setup_for(LS_MODE_CLASSIC);
        setup.seed = seed;
        rig *bench = rig_start("straight 1000", &setup);
        rig_hold(bench, COAST, 60 * SECOND);
        assert_int_equal(bench->racer->contacts, 0);
        assert_true(bench->raised[LS_EVENT_PASS] > 20);
    }
}

static void players_on_different_forks_each_have_traffic(void **state)
{
    (void)state;
    ls_setup setup = ls_setup_for(LS_MODE_ARCADE);
    setup.player_count = 2;
    setup.start_segment = 2850;
    setup.no_countdown = true;
    rig *bench = rig_start("tour", &setup);
    bench->race.cars[0].x = -2000;
    bench->race.cars[1].x = 2000;
    while (bench->race.racers[0].forks + bench->race.racers[1].forks < 2) {
        const ls_input inputs[] = {bench->race.cars[0].x > -2800 ? FULL_LEFT : THROTTLE,
                                   bench->race.cars[1].x < 2800 ? FULL_RIGHT : THROTTLE};
        rig_step(bench, inputs);
    }
    watch(bench, 40 * SECOND);
    for (int player = 0; player < 2; player++) {
        const int stage = bench->race.cars[player].place.stage;
        assert_int_equal(stage, bench->course->stages[0].exits[player]);
        int company = 0;
        for (int index = 2; index < bench->race.car_count; index++) {
            const ls_car *car = &bench->race.cars[index];
            company += car->active && car->place.stage == stage;
        }
        assert_in_range(company, 3, 8);
    }
}

static void the_setup_can_ask_for_none_or_many(void **state)
{
    (void)state;
    ls_setup setup = bare_setup(LS_MODE_ARCADE);
    assert_int_equal(watch(rig_start("tour", &setup), 20 * SECOND).car_ticks, 0);
    setup = bare_setup(LS_MODE_CLASSIC);
    setup.traffic = LS_MAX_TRAFFIC;
    assert_int_equal(watch(rig_start("straight 4000", &setup), SECOND).car_ticks,
                     LS_MAX_TRAFFIC * SECOND);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arcade_traffic_has_manners_on_the_tour),
        cmocka_unit_test(classic_cars_follow_or_change_lane_and_never_overlap),
        cmocka_unit_test(traffic_goes_round_a_parked_player),
        cmocka_unit_test(players_on_different_forks_each_have_traffic),
        cmocka_unit_test(the_setup_can_ask_for_none_or_many),
    };
    return cmocka_run_group_tests(tests, NULL, rig_free);
}
