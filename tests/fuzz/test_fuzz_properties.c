/* What holds on any legal course, in any mode and with any view: the state stays in range, the car
 * stays by the road and is never stuck, and painting fills its canvas and nothing round it. */
#include "fuzz/harness.h"
#include "fuzz/targets.h"
#include "support/support.h"

#include "course/generate.h"

enum { DRIVES = 16, GENERATED_COURSES = 8, STATE_EDITS = 400, SECOND = LS_TICKS_PER_SECOND };

static const char *const extreme_courses[] = {
    "straight 1",
    "curve 1 bend=12 lanes=2",
    "hill 2 height=1000000 bend=-12",
    "straight 1\ngoal",
    "stage a time=1\nstraight 1\nnext b\nstage b\ncurve 1 bend=12 rise=-1000000\nnext a",
    "stage a traffic=4 lorries=1\ncurve 1 bend=-12 lanes=6 median=4000\nnext a a",
    "theme neon-bay\ncurve 2000 bend=12 lanes=2",
    "theme maple-gorge\nhill 40 height=1000000\nhill 40 height=-1000000 bend=12",
    "theme glacier-run\nstraight 3 rise=1000000\nstraight 400\nstraight 3 rise=-1000000",
    "straight 1 lanes=2\nstraight 1 lanes=6 median=4000\nstraight 1 lanes=2 median=0",
    "theme container-port\nstraight 9 lanes=2 median=4000\ncurve 9 bend=12 lanes=6 median=0",
    "theme palm-strand\ncurve 500 bend=12 lanes=2\nscenery palm every=1 size=100 offset=-1000000",
    "theme roadside\ncurve 500 bend=-12 lanes=2\nscenery rail",
};

static void hold(ls_race *race, const ls_course *course, ls_input input, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        ls_race_step(race, course, &input, NULL);
    }
    fuzz_check_race(race, course);
}

/* After a run into either side, the throttle alone gets the car going again. */
static void assert_never_stuck(const ls_course *course, ls_mode mode)
{
    static ls_race race;
    ls_setup setup = ls_setup_for(mode);
    setup.no_clock = true;
    setup.laps = LS_MAX_LAPS;
    ls_error error;
    assert_true(ls_race_start(&race, course, &setup, &error));
    for (int side = -1; side <= 1; side += 2) {
        ls_input input = {.throttle = LS_FULL_PEDAL};
        hold(&race, course, input, 4 * SECOND);
        input.steer = (int8_t)(side * INT8_MAX);
        hold(&race, course, input, 2 * SECOND);
        const double before = race.cars[0].distance;
        input.steer = 0;
        hold(&race, course, input, 6 * SECOND);
        assert_true(race.racers[0].outcome == LS_GOAL ||
                    race.cars[0].distance > before + 20 * LS_SEGMENT_LENGTH);
    }
}

static void assert_sound(const char *text, ls_random random)
{
    ls_course *course = course_from(text);
    for (int drive = 0; drive < DRIVES; drive++) {
        fuzz_drive(course, &random);
    }
    for (int mode = 0; mode < LS_MODE_COUNT; mode++) {
        assert_never_stuck(course, (ls_mode)mode);
    }
    ls_course_destroy(course);
}

static void courses_at_the_limits_are_safe_to_drive_and_draw(void **state)
{
    (void)state;
    for (int index = 0; index < LS_COUNT(extreme_courses); index++) {
        assert_sound(extreme_courses[index], (ls_random){(uint64_t)index});
    }
}

static void generated_courses_are_safe_to_drive_and_draw(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < GENERATED_COURSES; seed++) {
        ls_buffer text = {0};
        ls_generate_course(seed, LS_TRIP_STAGES, &text);
        assert_sound((const char *)text.data, (ls_random){seed});
        ls_buffer_free(&text);
    }
}

static void a_state_edited_at_random_is_refused_or_safe_to_play(void **state)
{
    (void)state;
    ls_random random = {1};
    int accepted = 0;
    for (int trial = 0; trial < STATE_EDITS; trial++) {
        const uint64_t edit = ls_random_next(&random);
        ls_error error;
        accepted += fuzz_run("state", (ls_bytes){(const uint8_t *)&edit, sizeof edit}, &error);
    }
    assert_in_range(accepted, STATE_EDITS / 10, STATE_EDITS - STATE_EDITS / 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(courses_at_the_limits_are_safe_to_drive_and_draw),
        cmocka_unit_test(generated_courses_are_safe_to_drive_and_draw),
        cmocka_unit_test(a_state_edited_at_random_is_refused_or_safe_to_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
