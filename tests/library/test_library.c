/* The shared library, against the command line and its own header. */
#include "support/support.h"

#include <inttypes.h>
#include <longshore/longshore.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { WIDTH = 320, HEIGHT = 180 };

static longshore_race *driven(const longshore_course *course, const char *options, int ticks)
{
    longshore_race *race = longshore_race_start(course, options, NULL);
    assert_non_null(race);
    for (int tick = 0; tick < ticks; tick++) {
        for (longshore_control control = 0; control <= LONGSHORE_BOOST; control++) {
            longshore_race_control(race, 0, control, longshore_race_advice(race, 0, control));
        }
        longshore_race_step(race);
    }
    return race;
}

static void assert_same_as_sim(const char *name, const char *options, program_result sim)
{
    longshore_course *course = longshore_course_open(name, NULL);
    longshore_race *race = driven(course, options, 900);
    char hash[LS_NAME_SIZE];
    snprintf(hash, sizeof hash, "\"state_hash\":\"%016" PRIx64, longshore_race_hash(race));
    assert_contains(sim.output, hash);
    longshore_race_free(race);
    longshore_course_free(course);
}

static void races_are_those_of_the_command_line(void **state)
{
    (void)state;
    assert_same_as_sim("tour", "countdown=no", run_longshore("sim", "tour", "--ticks", "900"));
    assert_same_as_sim("classic", "countdown=no",
                       run_longshore("sim", "classic", "--ticks", "900"));
    assert_same_as_sim(
        "Tour", "Mode = Race\r\n\tseed=18446744073709551615 route=lR car=sprint\ncountdown=no",
        run_longshore("sim", "tour", "--ticks", "900", "--mode", "race", "--seed",
                      "18446744073709551615", "--route", "LR", "--car", "sprint"));
    assert_same_as_sim(
        "tour", "mode=race handling=modern rivals=19 driver=steady mirror=yes countdown=no",
        run_longshore("sim", "tour", "--ticks", "900", "--mode", "race", "--handling", "modern",
                      "--rivals", "19", "--driver", "steady", "--mirror"));
    char path[LS_PATH_SIZE];
    ls_copy_text(path, sizeof path, scratch_write_text("côte.course", "curve 500 bend=2\n"));
    assert_same_as_sim(
        path, "traffic=3 at=40 countdown=no",
        run_longshore("sim", path, "--ticks", "900", "--traffic", "3", "--at", "40"));
}

static void the_adviser_earns_boost_and_spends_it(void **state)
{
    (void)state;
    longshore_course *course = longshore_course_open("tour", NULL);
    longshore_race *race = driven(course, "handling=modern mode=trial stage=maple-gorge", 0);
    double most_boost = 0;
    double longest_chain = 0;
    double top_speed = 0;
    for (int tick = 0; tick < 2400; tick++) {
        for (longshore_control control = 0; control <= LONGSHORE_BOOST; control++) {
            longshore_race_control(race, 0, control, longshore_race_advice(race, 0, control));
        }
        longshore_race_step(race);
        most_boost = fmax(most_boost, longshore_read_car(race, 0, LONGSHORE_CAR_BOOST));
        longest_chain = fmax(longest_chain, longshore_read_car(race, 0, LONGSHORE_CAR_CHAIN));
        top_speed = fmax(top_speed, longshore_read_car(race, 0, LONGSHORE_CAR_SPEED) *
                                        longshore_read_car(race, 0, LONGSHORE_CAR_BOOSTING));
    }
    assert_true(most_boost > 0.5 && longest_chain >= 3 && top_speed > 330 * LONGSHORE_KMH);
    assert_near(longshore_read_road(race, 0, 0, LONGSHORE_ROAD_GRIP), 1, 0);
    longshore_race_free(race);
    longshore_course_free(course);
}

static void bad_options_are_named(void **state)
{
    (void)state;
    static const char *const refusals[][2] = {
        {"mod=race", "did you mean \"mode\"?"},
        {"car=cope", "did you mean \"coupe\"?"},
        {"rivals=3", "choose the race mode"},
        {"mode=rice", "did you mean \"race\"?"},
        {"seed=-1", "seed \"-1\" is not a whole number"},
        {"seed=18446744073709551616", "is not a whole number"},
        {"route=LXR", "L or R"},
        {"stage=palm-strnd", "did you mean \"palm-strand\"?"},
        {"at=99999", "the start segment must be from 0 to"},
        {"players=5", "4"},
        {"race", "\"race\""},
    };
    longshore_course *course = longshore_course_open("tour", NULL);
    for (int index = 0; index < LS_COUNT(refusals); index++) {
        longshore_error error;
        assert_null(longshore_race_start(course, refusals[index][0], &error));
        assert_contains(error.text, refusals[index][1]);
    }
    longshore_course_free(course);
}

static void wild_values_do_no_harm(void **state)
{
    (void)state;
    longshore_course *course = longshore_course_open("classic", NULL);
    longshore_race *race = longshore_race_start(course, "countdown=no", NULL);
    longshore_race *tame = longshore_race_copy(race);
    longshore_race_control(race, 0, LONGSHORE_THROTTLE, INFINITY);
    longshore_race_control(race, 0, LONGSHORE_STEER, NAN);
    longshore_race_control(race, 0, LONGSHORE_BRAKE, -3);
    longshore_race_control(race, 0, (longshore_control)99, 1);
    longshore_race_control(race, 9, LONGSHORE_BRAKE, 1);
    longshore_race_control(tame, 0, LONGSHORE_THROTTLE, 1);
    for (int tick = 0; tick < 100; tick++) {
        longshore_race_step(race);
        longshore_race_step(tame);
    }
    assert_int_equal(longshore_race_hash(race), longshore_race_hash(tame));
    assert_true(isnan(longshore_read_race(race, (longshore_race_reading)99)));
    assert_true(isnan(longshore_read_car(race, 0, (longshore_car_reading)99)));
    assert_true(isnan(longshore_read_road(race, 0, NAN, LONGSHORE_ROAD_BEND)));
    assert_true(isfinite(longshore_read_road(race, 0, INFINITY, LONGSHORE_ROAD_BEND)));
    longshore_race_free(tame);
    longshore_race_free(race);
    longshore_course_free(course);
}

static void paint_course(longshore_painter *painter, const char *name, uint32_t *pixels)
{
    longshore_course *course = longshore_course_open(name, NULL);
    longshore_race *race = driven(course, NULL, 400);
    assert_true(longshore_paint(painter, race, pixels, WIDTH, HEIGHT, WIDTH, 0));
    longshore_race_free(race);
    longshore_course_free(course);
}

static void a_painter_outlives_its_courses(void **state)
{
    (void)state;
    static uint32_t first[WIDTH * HEIGHT];
    static uint32_t again[WIDTH * HEIGHT];
    longshore_painter *painter = longshore_painter_create();
    paint_course(painter, "tour", first);
    paint_course(painter, scratch_write_text("bay.course", "theme neon-bay\nstraight 900"), again);
    assert_memory_not_equal(first, again, sizeof first);
    paint_course(painter, "tour", again);
    assert_memory_equal(first, again, sizeof first);
    longshore_painter_free(painter);
}

static void paint_snapshot(longshore_painter *painter, const char *options, uint32_t *pixels)
{
    longshore_course *course = longshore_course_open("classic", NULL);
    longshore_race *race = driven(course, options, 0);
    longshore_race *snapshot = longshore_race_copy(race);
    longshore_race_restore(race, snapshot);
    longshore_race_free(race);
    assert_true(longshore_paint(painter, snapshot, pixels, WIDTH, HEIGHT, WIDTH, 0));
    longshore_race_free(snapshot);
    longshore_course_free(course);
}

static void a_car_from_a_file_is_painted_in_its_own_shape(void **state)
{
    (void)state;
    static uint32_t built_in[WIDTH * HEIGHT];
    static uint32_t own[WIDTH * HEIGHT];
    assert_int_equal(run_longshore("export", "sprint", "-o", "cars").status, 0);
    char options[LS_PATH_SIZE];
    snprintf(options, sizeof options, "traffic=0 car=\"%s\"", scratch_path("cars/sprint.car"));

    longshore_painter *painter = longshore_painter_create();
    paint_snapshot(painter, options, own);
    paint_snapshot(painter, "traffic=0 car=sprint", built_in);
    assert_memory_equal(own, built_in, sizeof own);
    longshore_painter_free(painter);
}

/* So a function cannot be added, or leak out, without joining the header and a frozen program. */
static void exports_are_the_header_and_are_frozen(void **state)
{
    (void)state;
    ls_buffer header = read_whole_file(LS_SOURCE_DIR "/include/longshore/longshore.h");
    ls_buffer frozen = read_whole_file(LS_SOURCE_DIR "/tests/library/frozen/version_1.c");
    ls_buffer later = read_whole_file(LS_SOURCE_DIR "/tests/library/frozen/version_2.c");

    static const char library[] = LS_BUILD_DIR "/liblongshore.so.1";
    const char *const arguments[] = {"nm", "-D", "--defined-only", "-j", library, NULL};
    const char *names = run_program_with("/usr/bin/env", arguments).output;
    assert_contains(names, "longshore_paint@@LONGSHORE_1\n");
    for (; *names != '\0'; names = strchr(names, '\n') + 1) {
        char call[LS_TITLE_SIZE];
        snprintf(call, sizeof call, "%.*s(", (int)strcspn(names, "@\n"), names);
        if (strcmp(call, "LONGSHORE_1(") != 0) {
            assert_contains((const char *)header.data, call);
            assert_true(strstr((const char *)frozen.data, call) ||
                        strstr((const char *)later.data, call));
        }
    }
    ls_buffer_free(&later);
    ls_buffer_free(&frozen);
    ls_buffer_free(&header);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(races_are_those_of_the_command_line),
        cmocka_unit_test(the_adviser_earns_boost_and_spends_it),
        cmocka_unit_test(bad_options_are_named),
        cmocka_unit_test(wild_values_do_no_harm),
        cmocka_unit_test(a_painter_outlives_its_courses),
        cmocka_unit_test(a_car_from_a_file_is_painted_in_its_own_shape),
        cmocka_unit_test(exports_are_the_header_and_are_frozen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
