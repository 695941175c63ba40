#include "course/generate.h"
#include "support/support.h"

#include <stdio.h>
#include <stdlib.h>

static void generated_courses_pass_check_with_no_warning(void **state)
{
    (void)state;
    const char *asked = getenv("LONGSHORE_GENERATED_COURSES");
    const long count = asked != NULL ? strtol(asked, NULL, 10) : 200;
    for (int seed = 1; seed <= count; seed++) {
        ls_buffer text = {0};
        ls_generate_course((uint32_t)seed, seed % 10 == 0 ? 1 + seed / 10 % 8 : LS_TRIP_STAGES,
                           &text);
        scratch_write("trip.course", ls_buffer_bytes(&text));
        const program_result result = run_longshore("check", "trip.course");
        if (result.status != 0 || result.errors[0] != '\0') {
            fail_msg("seed %d: %s", seed, result.errors);
        }
        ls_buffer_free(&text);
    }
}

static void a_shared_seed_gives_the_same_road_in_every_release(void **state)
{
    (void)state;
    ls_buffer kept = read_whole_file(LS_SOURCE_DIR "/tests/fixtures/courses/seed-7.course");
    assert_string_equal(run_longshore("generate", "--seed", "7").output, (const char *)kept.data);
    assert_string_not_equal(run_longshore("generate", "--seed", "8").output,
                            (const char *)kept.data);
    ls_buffer_free(&kept);
}

static void it_makes_as_many_stages_as_asked(void **state)
{
    (void)state;
    ls_course *course =
        course_from(run_longshore("generate", "--seed", "1", "--stages", "256").output);
    assert_int_equal(course->stage_count, 256);
    ls_course_destroy(course);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(generated_courses_pass_check_with_no_warning),
        cmocka_unit_test(a_shared_seed_gives_the_same_road_in_every_release),
        cmocka_unit_test(it_makes_as_many_stages_as_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
