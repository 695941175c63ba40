/* `verify` gives the game's own verdict on a run, and says how it was set up. */
#include "support/support.h"

static void a_head_start_is_told_from_a_standard_run(void **state)
{
    (void)state;
    assert_int_equal(run_longshore("sim", "tour", "--mode", "arcade", "--route", "LRRL", "--at",
                                   "2900", "--traffic", "0", "--difficulty", "easy", "--ticks",
                                   "600", "--record", "x.replay")
                         .status,
                     0);
    const program_result result = run_longshore("verify", "x.replay");
    assert_int_equal(result.status, 0);
    assert_contains(result.output,
                    "\"mode\":\"arcade\",\"handling\":\"vintage\",\"car\":\"roadster\","
                    "\"difficulty\":\"easy\",\"gears\":\"automatic\",\"seed\":1,\"traffic\":0,"
                    "\"start_stage\":\"palm-strand\",\"start_at\":2900,\"players\":1,");
    assert_contains(result.output, "\"driver\":\"computer\"");
    assert_contains(result.output,
                    "\"eligible\":false,\"why_not\":\"Started part of the way along");
}

static void a_released_replay_stays_eligible_and_a_rewound_one_does_not(void **state)
{
    (void)state;
    program_result result =
        run_longshore("verify", LS_SOURCE_DIR "/tests/fixtures/replays/route-LRRL.replay");
    assert_contains(result.output, "\"route\":\"LRRL\",\"splits\":[");
    assert_contains(result.output, "\"driver\":\"unknown\"");
    assert_contains(result.output, "\"eligible\":true,\"why_not\":null");

    result = run_longshore("verify", LS_SOURCE_DIR "/tests/fixtures/replays/rewound.replay");
    assert_contains(result.output, "\"eligible\":false");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_head_start_is_told_from_a_standard_run),
        cmocka_unit_test(a_released_replay_stays_eligible_and_a_rewound_one_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
