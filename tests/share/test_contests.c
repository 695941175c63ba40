/* A contest's text. What it makes of runs is in tests/replay/test_replay_rank.c. */
#include "host/contest_file.h"
#include "share/parcels.h"

#include <string.h>

static void assert_is_week_1(const char *name)
{
    static settled_contest settled;
    ls_error error;
    assert_true(contest_file_settle(name, &settled, &error));
    const ls_setup *setup = &settled.terms.setup;
    assert_string_equal(settled.contest.title, "Week 1");
    assert_int_equal(settled.named->hash, hash_of("tour"));
    assert_true(settled.driven->mirrored);
    assert_true(setup->mode == LS_MODE_RACE && setup->handling == LS_VINTAGE);
    assert_true(setup->difficulty == LS_HARD && setup->rival_count == 5);
    assert_string_equal(setup->players[0].car.name, "coupe");
    assert_string_equal(setup->route, "LRRL");
    assert_int_equal(setup->seed, 20260302);
    assert_true(settled.terms.opens == 20260302 && settled.terms.closes == 20260308);
    settled_contest_free(&settled);
}

static void format_1_reads_alike_as_a_file_and_as_a_link(void **state)
{
    (void)state;
    assert_is_week_1(FIXTURES "sharing/every-line-1.contest");
    assert_is_week_1(link_to(FIXTURES "sharing/every-line-1.contest"));
    assert_is_week_1((const char *)fixture("sharing/contest-1.link").data);
}

static void a_course_or_a_bundle_beside_it_comes_before_a_built_in_one(void **state)
{
    (void)state;
    scratch_write("Classic.zip", fixture("sharing/bundle-1.zip"));
    scratch_write_text("a.contest", "course classic stage=Cliffs\n");
    const program_result result = run_longshore("check", "a.contest");
    assert_contains(result.output, "hash=275f2b6b11fa3096 stage=\"cliffs\"");
    assert_contains(result.output, "mode trial");
    assert_int_equal(hash_of(link_to("a.contest")), FIXTURE_HASH);
}

static void each_fault_is_named_with_its_mend(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"seed 3\n", "b.contest: the contest has no course"},
        {"course tuor\n", "no course \"tuor\" is beside it or built in"},
        {"course ../tour\n", "b.contest:1:8: put the course beside the contest"},
        {"course tour hash=12\n", "16 hexadecimal digits"},
        {"course tour hash=0123456789abcdef\n", "set on another version of \"The Tour\""},
        {"course tour stage=moon\n", "there is no stage \"moon\""},
        {"course tour\ncar coup\n", "did you mean \"coupe\"?"},
        {"course tour\nroute LRX\n", "L or R for each fork"},
        {"course tour\nroute LR\n", "the route LR is not one of"},
        {"course tour\nrivals 3\n", "has no rivals"},
        {"course alpine-pass-2\nhandling vintage\n", "needs the modern handling"},
        {"course tour\nseed 1\nseed 2\n", "b.contest:3:1: line 2 says this already"},
        {"course tour\nopens 2026-02-29\n", "b.contest:2:7: \"2026-02-29\" is not a day"},
        {"course tour\nopens 3/2/2026\n", "as in 2026-01-31"},
        {"course tour\nopens 2026-03-02\ncloses 2026-03-01\n", "closes before it opens"},
        {"course tour\nclose 2026-03-01\n", "did you mean \"closes\"?"},
        {"format 2\n", "newer"},
    };
    for (int index = 0; index < LS_COUNT(cases); index++) {
        static settled_contest settled;
        ls_error error;
        char text[LS_ERROR_TEXT_SIZE];
        const char *path = scratch_write_text("b.contest", cases[index][0]);
        assert_false(contest_file_settle(path, &settled, &error));
        settled_contest_free(&settled);
        ls_error_text(&error, text);
        assert_contains(text, cases[index][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(format_1_reads_alike_as_a_file_and_as_a_link),
        cmocka_unit_test(a_course_or_a_bundle_beside_it_comes_before_a_built_in_one),
        cmocka_unit_test(each_fault_is_named_with_its_mend),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
