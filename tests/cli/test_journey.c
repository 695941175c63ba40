/* The second generator. LONGSHORE_JOURNEYS=200 tries that many seeds. */
#include "course/generate.h"
#include "sim/driver.h"
#include "support/support.h"

#include <stdlib.h>

enum { LONGEST_STANDSTILL = 5 * LS_TICKS_PER_SECOND };

static int seed_count(void)
{
    const char *asked = getenv("LONGSHORE_JOURNEYS");
    return asked != NULL ? (int)strtol(asked, NULL, 10) : 12;
}

static void journeys_pass_check_with_no_warning(void **state)
{
    (void)state;
    for (int seed = 1; seed <= seed_count(); seed++) {
        ls_buffer text = {0};
        ls_generate_journey((uint32_t)seed, seed % 4 == 0 ? 1 + seed / 4 % 4 : LS_TRIP_STAGES,
                            &text);
        scratch_write("trip.course", ls_buffer_bytes(&text));
        const program_result result = run_longshore("check", "trip.course");
        if (result.status != 0 || result.errors[0] != '\0') {
            fail_msg("seed %d: %s", seed, result.errors);
        }
        ls_buffer_free(&text);
    }
}

/* NULL if the driver reaches the goal, never standing for long nor straying from the road. */
static const char *fault_of_run(const ls_course *course, ls_driver_level level, ls_race *race)
{
    const ls_driver driver = ls_driver_of(level);
    const ls_car *car = &race->cars[0];
    double farthest = car->distance;
    int last_gain = 0;
    while (race->racers[0].outcome == LS_RUNNING) {
        const ls_input input = ls_drive(race, course, 0, &driver);
        ls_race_step(race, course, &input, NULL);
        if (car->distance > farthest + LS_SEGMENT_LENGTH) {
            farthest = car->distance;
            last_gain = race->tick;
        }
        if (race->tick - last_gain > LONGEST_STANDSTILL) {
            return "stuck";
        }
        if (car->x < -5 * LS_ROAD_HALF_WIDTH || car->x > 5 * LS_ROAD_HALF_WIDTH) {
            return "lost";
        }
    }
    return race->racers[0].outcome == LS_GOAL ? NULL : "out of time";
}

static void every_driver_finishes_every_journey(void **state)
{
    (void)state;
    int faults = 0;
    for (int seed = 1; seed <= seed_count(); seed++) {
        ls_buffer text = {0};
        ls_generate_journey((uint32_t)seed, LS_TRIP_STAGES, &text);
        ls_course *course = course_from((const char *)text.data);
        for (ls_driver_level level = LS_DRIVER_NOVICE; level <= LS_DRIVER_EXPERT; level++) {
            ls_setup setup = ls_setup_for_course(course, -1, -1, LS_MODE_ARCADE);
            setup.seed = (uint64_t)seed;
            ls_race race;
            ls_error error;
            assert_true(ls_race_start(&race, course, &setup, &error));
            const char *fault = fault_of_run(course, level, &race);
            if (fault != NULL) {
                print_message("seed %d: the %s driver is %s in stage %d at segment %d\n", seed,
                              ls_driver_names[level], fault, race.cars[0].place.stage + 1,
                              ls_place_segment(race.cars[0].place));
                faults++;
            }
        }
        ls_course_destroy(course);
        ls_buffer_free(&text);
    }
    assert_int_equal(faults, 0);
}

/* People share these by number. */
static void a_number_gives_the_road_that_it_always_gave(void **state)
{
    (void)state;
    ls_hash hash = LS_HASH_START;
    for (uint32_t seed = 1; seed <= 20; seed++) {
        ls_buffer text = {0};
        ls_generate_journey(seed * 1013, LS_TRIP_STAGES, &text);
        ls_course *course = course_from((const char *)text.data);
        hash = ls_hash_whole(hash, (int64_t)course->hash);
        ls_course_destroy(course);
        ls_buffer_free(&text);
    }
    assert_int_equal(hash, 0xa84d678de96b6907ULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(journeys_pass_check_with_no_warning),
        cmocka_unit_test(every_driver_finishes_every_journey),
        cmocka_unit_test(a_number_gives_the_road_that_it_always_gave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
