/* Start lights, forks, the clock, laps and the finish, on courses of every shape. */
#include "sim/rig.h"

#include <math.h>
#include <string.h>

#define FORKED                                                                                     \
    "stage a time=40\nstraight 300\nnext b c\n"                                                    \
    "stage b time=20\nstraight 300\ngoal\n"                                                        \
    "stage c time=10\nstraight 300\ngoal\n"

static void nobody_moves_before_the_green_light(void **state)
{
    (void)state;
    const ls_setup setup = ls_setup_for(LS_MODE_RACE);
    rig *bench = rig_start(FORKED, &setup);
    const double rival_z = bench->race.cars[1].place.z;
    rig_hold(bench, THROTTLE, 3 * SECOND);
    assert_int_equal(bench->raised[LS_EVENT_COUNTDOWN], 3);
    assert_int_equal(bench->raised[LS_EVENT_GO], 1);
    assert_near(bench->car->distance, 0, 0);
    assert_near(bench->race.cars[1].place.z, rival_z, 0);
    assert_true(bench->car->revs > 0.8);
    assert_int_equal(bench->racer->time, 0);
    assert_int_equal(bench->racer->place, 8);
    rig_hold(bench, THROTTLE, 1);
    assert_true(bench->car->distance > 0);
}

static void both_branches_are_driven_in_every_mode_with_no_jump(void **state)
{
    (void)state;
    for (int run = 0; run < 2 * LS_MODE_COUNT; run++) {
        const int side = run % 2;
        ls_setup setup = bare_setup((ls_mode)(run / 2));
        setup.route[0] = "LR"[side];
        rig *bench = rig_start(FORKED, &setup);
        while (!ls_race_over(&bench->race)) {
            const double before = bench->car->x;
            rig_drive(bench, 1);
            assert_true(fabs(bench->car->x - before) < 150);
            assert_false(bench->car->off_road);
        }
        assert_int_equal(bench->racer->outcome, LS_GOAL);
        assert_int_equal(bench->racer->visit_count, 2);
        assert_int_equal(bench->racer->visits[1].stage, 1 + side);
        assert_int_equal(bench->racer->visits[0].branch, LS_BRANCH_LEFT + side);
        assert_int_equal(bench->racer->visits[1].split, bench->racer->time);
        assert_int_equal(bench->raised[LS_EVENT_FORK], 1);
    }
}

static void checkpoints_add_time_and_what_is_left_scores(void **state)
{
    (void)state;
    static const double factors[] = {[LS_NORMAL] = 1, [LS_EASY] = 1.18, [LS_HARD] = 0.985};
    for (ls_difficulty difficulty = LS_NORMAL; difficulty <= LS_HARD; difficulty++) {
        ls_setup setup = bare_setup(LS_MODE_ARCADE);
        setup.route[0] = 'L';
        setup.difficulty = difficulty;
        rig *bench = rig_start(FORKED, &setup);
        rig_drive(bench, 100 * SECOND);
        const ls_racer *racer = bench->racer;
        assert_near(bench->latest[LS_EVENT_CHECKPOINT].value, 20 * SECOND * factors[difficulty], 1);
        assert_near(racer->clock + racer->time, 60 * SECOND * factors[difficulty], 2);
        assert_int_equal(bench->latest[LS_EVENT_GOAL].value, racer->clock * 3000 / SECOND);
    }
}

static void an_empty_clock_ends_the_run_once_the_car_has_stopped(void **state)
{
    (void)state;
    rig *bench = rig_start_bare("stage a time=12\nstraight 5000\ngoal", LS_MODE_ARCADE);
    rig_hold(bench, THROTTLE, 12 * SECOND);
    assert_int_equal(bench->raised[LS_EVENT_LOW_TIME], 11);
    assert_int_equal(bench->racer->outcome, LS_RUNNING);
    rig_hold(bench, THROTTLE, 4 * SECOND);
    assert_int_equal(bench->racer->outcome, LS_TIME_UP);
    assert_int_equal(bench->raised[LS_EVENT_TIME_UP], 1);
    assert_near(bench->car->speed, 0, 0);
}

static void rolling_to_a_checkpoint_saves_the_run(void **state)
{
    (void)state;
    rig *bench =
        rig_start_bare("stage a time=1\nstraight 100\nnext b\nstage b time=30\nstraight 300\ngoal",
                       LS_MODE_ARCADE);
    rig_launch(bench, 0, 0, 300);
    rig_hold(bench, THROTTLE, SECOND + 10);
    assert_int_equal(bench->racer->clock, 0);
    rig_hold(bench, THROTTLE, 15 * SECOND);
    assert_int_equal(bench->racer->outcome, LS_GOAL);
}

static void the_clock_runs_only_in_arcade_with_seconds_and_no_assist(void **state)
{
    (void)state;
    assert_true(rig_start_bare(FORKED, LS_MODE_ARCADE)->racer->timed);
    assert_false(rig_start_bare(FORKED, LS_MODE_TRIAL)->racer->timed);
    assert_false(rig_start_bare("straight 100", LS_MODE_ARCADE)->racer->timed);
    ls_setup setup = bare_setup(LS_MODE_ARCADE);
    setup.no_clock = true;
    assert_false(rig_start(FORKED, &setup)->racer->timed);
}

static void a_finished_car_halts_by_itself_and_its_result_stands(void **state)
{
    (void)state;
    rig *bench = rig_start_bare("straight 900\ngoal", LS_MODE_ARCADE);
    rig_drive(bench, 60 * SECOND);
    const ls_racer result = *bench->racer;
    rig_hold(bench, FULL_LEFT, 8 * SECOND);
    assert_near(bench->car->speed, 0, 0);
    assert_false(bench->car->off_road);
    assert_in_range(ls_place_segment(bench->car->place), 950, 1030);
    assert_int_equal(bench->racer->time, result.time);
    assert_int_equal(bench->racer->score, result.score);
    assert_int_equal(result.finish_tick, result.time);
}

static void a_single_stage_trial_ends_with_its_stage(void **state)
{
    (void)state;
    ls_setup setup = bare_setup(LS_MODE_TRIAL);
    setup.single_stage = true;
    rig *bench = rig_start(FORKED, &setup);
    rig_drive(bench, 60 * SECOND);
    assert_int_equal(bench->racer->outcome, LS_GOAL);
    assert_int_equal(bench->racer->visit_count, 1);
    assert_near(bench->car->distance, bench->course->stages[0].segment_count * 200.0, 200);
}

static void every_mode_ends_sensibly_on_odd_courses(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        int laps;
    } courses[] = {
        {"straight 1", 3},
        {"straight 1\ngoal", 0},
        {"curve 40 bend=12 lanes=2", 3},
        {"straight 300 lanes=2 median=4000", 3},
        {"stage a\nstraight 1\nnext b\nstage b\nstraight 1\nnext c\nstage c\nstraight 1\nnext b",
         3},
        {"stage a time=900\nstraight 5\nnext a b\nstage b\nstraight 5\nnext b a", 3},
    };
    for (int run = 0; run < LS_COUNT(courses) * LS_MODE_COUNT; run++) {
        ls_setup setup = ls_setup_for((ls_mode)(run % LS_MODE_COUNT));
        setup.player_count = 1 + run % 3;
        setup.laps = setup.mode == LS_MODE_CLASSIC ? 3 : 0;
        rig *bench = rig_start(courses[run / LS_MODE_COUNT].text, &setup);
        rig_drive(bench, 300 * SECOND);
        assert_int_equal(bench->racer->outcome, LS_GOAL);
        assert_int_equal(bench->racer->laps, courses[run / LS_MODE_COUNT].laps);
        assert_true(ls_race_valid(&bench->race, bench->course));
    }
}

static void a_run_can_start_anywhere_even_inside_a_fork(void **state)
{
    (void)state;
    for (int segment = 0; segment < 860; segment += 43) {
        ls_setup setup = ls_setup_for(LS_MODE_RACE);
        setup.start_segment = segment;
        setup.route[0] = 'R';
        rig *bench = rig_start(FORKED, &setup);
        assert_int_equal(ls_place_segment(bench->car->place), segment);
        rig_drive(bench, 60 * SECOND);
        assert_int_equal(bench->racer->outcome, LS_GOAL);
        assert_int_equal(bench->racer->visits[1].stage, 2);
    }
}

static void a_bad_setup_is_refused_by_name(void **state)
{
    (void)state;
    rig *bench = rig_start_bare("straight 100", LS_MODE_CLASSIC);
    ls_error error;
    ls_setup setup = bare_setup(LS_MODE_CLASSIC);
    setup.start_segment = 100;
    assert_false(ls_race_start(&bench->race, bench->course, &setup, &error));
    assert_string_equal(error.message, "the start segment must be from 0 to 99, not 100");
    setup = bare_setup(LS_MODE_CLASSIC);
    setup.players[0].car.tune.grip = 0;
    assert_false(ls_race_start(&bench->race, bench->course, &setup, &error));
    assert_contains(error.message, "a player's car");
    setup = bare_setup(LS_MODE_CLASSIC);
    memcpy(setup.route, "LX", 3);
    assert_false(ls_race_start(&bench->race, bench->course, &setup, &error));
    assert_contains(error.message, "L or R");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nobody_moves_before_the_green_light),
        cmocka_unit_test(both_branches_are_driven_in_every_mode_with_no_jump),
        cmocka_unit_test(checkpoints_add_time_and_what_is_left_scores),
        cmocka_unit_test(an_empty_clock_ends_the_run_once_the_car_has_stopped),
        cmocka_unit_test(rolling_to_a_checkpoint_saves_the_run),
        cmocka_unit_test(the_clock_runs_only_in_arcade_with_seconds_and_no_assist),
        cmocka_unit_test(a_finished_car_halts_by_itself_and_its_result_stands),
        cmocka_unit_test(a_single_stage_trial_ends_with_its_stage),
        cmocka_unit_test(every_mode_ends_sensibly_on_odd_courses),
        cmocka_unit_test(a_run_can_start_anywhere_even_inside_a_fork),
        cmocka_unit_test(a_bad_setup_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, rig_free);
}
