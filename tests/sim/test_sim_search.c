/* The search driver, from its command line to a run of `sim`. */
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

static long time_of(program_result sim)
{
    assert_contains(sim.output, "\"outcome\":\"goal\"");
    assert_contains(sim.output, "\"crashes\":0");
    return strtol(strstr(sim.output, "\"time_ticks\":") + strlen("\"time_ticks\":"), NULL, 10);
}

static void its_input_file_beats_the_expert(void **state)
{
    (void)state;
    scratch_write_text("esses.course", "handling modern\nmode trial\nstraight 150\n"
                                       "curve 150 bend=5\ncurve 150 bend=-5\nstraight 100\ngoal\n");
    const char *const arguments[] = {"-w", "1", scratch_path("esses.course"), NULL};
    const program_result search = run_program_with(LS_BUILD_DIR "/longshore-search", arguments);
    assert_int_equal(search.status, 0);
    scratch_write_text("best.txt", search.output);
    const long best =
        time_of(run_longshore("sim", "esses.course", "--manual-gears", "--input", "best.txt"));
    assert_true(best < time_of(run_longshore("sim", "esses.course")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_input_file_beats_the_expert),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
