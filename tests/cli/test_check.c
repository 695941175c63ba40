#include "support/support.h"

#include <stdio.h>

static program_result check(const char *text)
{
    scratch_write_text("a.course", text);
    return run_longshore("check", "a.course");
}

static void the_tour_passes_on_every_route_with_no_warning(void **state)
{
    (void)state;
    const program_result result = run_longshore("check", "tour");
    assert_int_equal(result.status, 0);
    assert_string_equal(result.errors, "");
    assert_contains(result.output, "drove every route");
}

static void a_clock_that_cannot_be_met_fails_and_names_the_stage(void **state)
{
    (void)state;
    const program_result result =
        check("theme plain\nstage a time=30\nstraight 300\nnext easy far\n"
              "stage easy time=5\nstraight 100\ngoal\n"
              "stage far time=5\nstraight 3000\ngoal\n");
    assert_int_equal(result.status, 1);
    assert_contains(result.errors, "a.course:8:1: the clock runs out in the stage \"far\"");
    assert_contains(result.errors, "on route R;");
}

static void time_carried_by_the_slower_route_is_what_counts(void **state)
{
    (void)state;
    const program_result result =
        check("theme plain\nstage a time=25\nstraight 100\nnext short long\n"
              "stage short time=30\nstraight 100\nnext last\n"
              "stage long time=30\nstraight 1800\nnext last\n"
              "stage last time=1\nstraight 1500\ngoal\n");
    assert_int_equal(result.status, 1);
    assert_contains(result.errors, "stage \"last\"");
    assert_contains(result.errors, "on route R;");
}

static void unfair_corners_and_clocks_are_warned_of(void **state)
{
    (void)state;
    const program_result result =
        check("theme plain\nstage a time=500\nstraight 200\nhill 50 height=4000\n"
              "curve 20 bend=6\ncurve 60 bend=10\nnext b\nstage b\ncurve 100 bend=6\ngoal\n");
    assert_int_equal(result.status, 0);
    assert_contains(result.errors, "is hidden behind a crest");
    assert_contains(result.errors, "is sharper than 9");
    assert_contains(result.errors, "of \"b\" comes too early");
    assert_contains(result.errors, "the clock never matters");
}

static void a_billion_routes_are_covered_by_stage_and_exit(void **state)
{
    (void)state;
    ls_buffer text = {0};
    ls_buffer_print(&text, "theme plain\n");
    for (int fork = 0; fork < 30; fork++) {
        ls_buffer_print(&text, "stage s%d time=%d\nstraight 10\nnext s%d s%d\n", fork,
                        fork == 0 ? 25 : 11, fork + 1, fork + 1);
    }
    ls_buffer_print(&text, "stage s30\nstraight 10\ngoal\n");
    const program_result result = check((const char *)text.data);
    assert_int_equal(result.status, 0);
    assert_contains(result.output, "every stage and exit");
    ls_buffer_free(&text);
}

static void a_graph_with_loops_is_checked_once_round(void **state)
{
    (void)state;
    const program_result result =
        check("stage a\nstraight 50\nnext a b\nstage b\nstraight 50\nnext a\n");
    assert_int_equal(result.status, 0);
    assert_contains(result.output, "Passed");
}

static void every_unfair_bend_is_warned_of_at_its_own_line(void **state)
{
    (void)state;
    ls_buffer text = {0};
    ls_buffer_print(&text, "theme plain\n");
    for (int bend = 0; bend < 11; bend++) {
        ls_buffer_print(&text, "straight 80\ncurve 60 bend=10\n");
    }
    const program_result result = check((const char *)text.data);
    for (int bend = 0; bend < 11; bend++) {
        char warning[LS_NAME_SIZE];
        snprintf(warning, sizeof warning, "a.course:%d:1: warning: the hard bend", 3 + 2 * bend);
        assert_contains(result.errors, warning);
    }
    ls_buffer_free(&text);
}

static void scenery_that_is_too_dense_to_draw_is_warned_of(void **state)
{
    (void)state;
    ls_buffer text = {0};
    ls_buffer_print(&text, "theme roadside\nstraight 400\n");
    for (int row = 0; row < 60; row++) {
        ls_buffer_print(&text, "scenery chevron every=1 offset=%d\n", 500 + 50 * row);
    }
    assert_contains(check((const char *)text.data).errors, "is too dense to draw");
    ls_buffer_free(&text);
}

static void what_a_player_cannot_see_coming_is_warned_of(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"straight 200\nramp 12 height=400\ncurve 100 bend=6",
         ":4:1: warning: the jump at segment 211 of \"main\" has a blind landing in a bend"},
        {"straight 200\nramp 12 height=400\nstraight 60 rise=-3000",
         "blind landing, hidden by the ground"},
        {"straight 200\nhill 160 height=2500 oncoming=1", ":4:1: warning: the oncoming lane"},
        {"straight 40\nstraight 90 surface=ice",
         ":4:1: warning: the ice at segment 40 of \"main\" has no sign"},
        {"straight 200\nramp 12 height=400\nstraight 200 surface=ice oncoming=1\nhairpin left", ""},
    };
    for (int index = 0; index < LS_COUNT(cases); index++) {
        ls_buffer text = {0};
        ls_buffer_print(&text, "handling modern\ntheme plain\n%s\nstraight 200\ngoal",
                        cases[index][0]);
        const program_result result = check((const char *)text.data);
        assert_int_equal(result.status, 0);
        assert_contains(result.errors, cases[index][1]);
        assert_int_equal(result.errors[0] == '\0', cases[index][1][0] == '\0');
        ls_buffer_free(&text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tour_passes_on_every_route_with_no_warning),
        cmocka_unit_test(a_clock_that_cannot_be_met_fails_and_names_the_stage),
        cmocka_unit_test(time_carried_by_the_slower_route_is_what_counts),
        cmocka_unit_test(unfair_corners_and_clocks_are_warned_of),
        cmocka_unit_test(a_billion_routes_are_covered_by_stage_and_exit),
        cmocka_unit_test(a_graph_with_loops_is_checked_once_round),
        cmocka_unit_test(every_unfair_bend_is_warned_of_at_its_own_line),
        cmocka_unit_test(scenery_that_is_too_dense_to_draw_is_warned_of),
        cmocka_unit_test(what_a_player_cannot_see_coming_is_warned_of),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
