/* The stored replays still verify. If one fails, a released rule or the way that a course is
 * compiled has changed: put it back, and make the new tuning a new row. */
#include "replay/renaming.h"
#include "replay/studio.h"

#include <glob.h>

static void the_corpus_verifies_and_covers_the_game(void **state)
{
    (void)state;
    static ls_race race;
    glob_t files;
    assert_int_equal(glob(LS_SOURCE_DIR "/tests/fixtures/replays/*.replay", 0, NULL, &files), 0);
    unsigned rows = 0;
    unsigned routes = 0;
    unsigned outcomes = 0;
    int crashes = 0;
    for (size_t index = 0; index < files.gl_pathc; index++) {
        ls_buffer bytes = read_whole_file(files.gl_pathv[index]);
        ls_error error;
        ls_replay *replay = ls_replay_load(files.gl_pathv[index], ls_buffer_bytes(&bytes), &error);
        if (!replay || !ls_replay_verify(replay, &race, &error)) {
            fail_msg("%s: %s", error.file, error.message);
        }
        const ls_racer *racer = &race.racers[0];
        int route = 0;
        for (int fork = 0; fork < 4; fork++) {
            route = 2 * route + (racer->visits[fork].branch == LS_BRANCH_RIGHT);
        }
        routes |= (unsigned)(racer->forks == 4 && racer->outcome == LS_GOAL) << route;
        rows |= 1U << race.rules;
        outcomes |= 1U << racer->outcome;
        crashes += racer->crashes;
        ls_replay_destroy(replay);
        ls_buffer_free(&bytes);
    }
    globfree(&files);
    assert_int_equal(rows, 0x7f);
    assert_null(ls_rules_row(7)); /* a new row needs a replay here */
    assert_int_equal(routes, 0xffff);
    assert_int_equal(outcomes, 0x7);
    assert_true(crashes > 10);
}

static void a_released_replay_still_verifies_under_another_name(void **state)
{
    (void)state;
    static ls_race race;
    ls_buffer bytes = read_whole_file(LS_SOURCE_DIR "/tests/fixtures/replays/crashes.replay");
    ls_replay_rename(&bytes, "Zoë \"Z\"");
    ls_error error;
    ls_replay *replay = ls_replay_load("", ls_buffer_bytes(&bytes), &error);
    assert_true(replay && ls_replay_verify(replay, &race, &error));
    assert_string_equal(replay->credits.name, "Zoë \"Z\"");
    ls_replay_destroy(replay);
    ls_buffer_free(&bytes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_corpus_verifies_and_covers_the_game),
        cmocka_unit_test(a_released_replay_still_verifies_under_another_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
