/* `sim` and `verify`, run as a script would run them. */
#include "support/support.h"

#include <cjson/cJSON.h>
#include <string.h>

static cJSON *parsed(program_result result, int status)
{
    assert_int_equal(result.status, status);
    cJSON *json = cJSON_ParseWithOpts(result.output, NULL, true);
    assert_true(cJSON_IsObject(json));
    return json;
}

static const char *text_of(const cJSON *json, const char *key)
{
    return cJSON_GetStringValue(cJSON_GetObjectItem(json, key));
}

static double number_of(const cJSON *json, const char *key)
{
    return cJSON_GetNumberValue(cJSON_GetObjectItem(json, key));
}

static void sim_drives_the_tour_and_verify_agrees(void **state)
{
    (void)state;
    cJSON *sim = parsed(run_longshore("sim", "tour", "--route", "lrrl", "--record", "a.replay"), 0);
    assert_string_equal(text_of(sim, "outcome"), "goal");
    const cJSON *stages = cJSON_GetObjectItem(sim, "stages");
    assert_int_equal(cJSON_GetArraySize(stages), 5);
    assert_string_equal(cJSON_GetArrayItem(stages, 4)->valuestring, "sunset-causeway");

    cJSON *verify = parsed(run_longshore("verify", "a.replay"), 0);
    assert_true(cJSON_IsTrue(cJSON_GetObjectItem(verify, "verified")));
    assert_int_equal(strlen(text_of(verify, "course_hash")), 16);
    for (const cJSON *field = sim->child; field; field = field->next) {
        assert_true(cJSON_Compare(field, cJSON_GetObjectItem(verify, field->string), true));
    }
    cJSON_Delete(sim);
    cJSON_Delete(verify);
}

static void an_input_file_drives_to_its_end_and_the_trace_has_each_tick(void **state)
{
    (void)state;
    scratch_write_text("ring.course", "stage ring\nstraight 10\n");
    scratch_write_text("keys.txt", "\xef\xbb\xbf# go\r\n119 Throttle\r\n\r\n0 brake\r\n"
                                   "1\tthrottle left right\r\n1 brake throttle right");
    cJSON *json = parsed(run_longshore("sim", "ring.course", "--traffic", "0", "--input",
                                       "keys.txt", "--trace", "t.csv"),
                         0);
    assert_near(number_of(json, "ticks"), 121, 0);
    assert_string_equal(text_of(json, "outcome"), "running");
    cJSON_Delete(json);

    /* After n ticks of throttle, z is n(n + 1) / 3. The last tick steers by 2 * 115/300 / 60. */
    ls_buffer trace = read_whole_file(scratch_path("t.csv"));
    assert_contains((const char *)trace.data, "tick,stage,z,x,speed,bend,score\n"
                                              "1,ring,0.6667,0.000000,1.0000,0.000000,0\n");
    assert_contains((const char *)trace.data, "\n120,ring,4840.0000,0.000000,120.0000,0.000000,24\n"
                                              "121,ring,4916.6667,0.012778,115.0000,0.000000,24\n");
    ls_buffer_free(&trace);
}

static void a_run_stops_at_its_ticks_or_after_a_lap_of_an_endless_circuit(void **state)
{
    (void)state;
    cJSON *json = parsed(run_longshore("sim", "classic", "--ticks", "0"), 0);
    assert_near(number_of(json, "ticks"), 0, 0);
    cJSON_Delete(json);

    const program_result result = run_longshore("sim", "classic");
    assert_contains(result.errors, "stopped after a lap");
    json = parsed(result, 0);
    assert_near(number_of(json, "laps"), 1, 0);
    assert_true(number_of(json, "ticks") > 60 * 60);
    cJSON_Delete(json);
}

static void a_stages_name_stays_text_in_json_and_csv(void **state)
{
    (void)state;
    scratch_write_text("odd.course", "stage \"-côte,\"\"x\"\nstraight 10\ngoal\n");
    cJSON *json = parsed(run_longshore("sim", "odd.course", "--trace", "t.csv"), 0);
    assert_string_equal(cJSON_GetObjectItem(json, "stages")->child->valuestring, "-côte,\"x");
    cJSON_Delete(json);
    ls_buffer trace = read_whole_file(scratch_path("t.csv"));
    assert_contains((const char *)trace.data, "\n1,\"'-côte,\"\"x\",");
    ls_buffer_free(&trace);
}

static void assert_refused(program_result result, const char *message)
{
    assert_int_equal(result.status, 1);
    assert_contains(result.errors, message);
}

static void bad_input_and_unwritable_output_are_named(void **state)
{
    (void)state;
    static const char *const scripts[][2] = {
        {"60 throttle\n5 thottle\n", "keys.txt:2:3: "},
        {"5 steer=2\n", "keys.txt:1:9: steer"},
        {"5 left steer=1\n", "not both"},
        {"5 throttle=1\n", "takes no value"},
        {"5 thottle\n", "did you mean \"throttle\""},
        {"throttle\n", "keys.txt:1:1: "},
        {"-5 left\n", "keys.txt:1:1: "},
        {"5 left=1\n", "takes no value"},
    };
    for (int index = 0; index < LS_COUNT(scripts); index++) {
        scratch_write_text("keys.txt", scripts[index][0]);
        assert_refused(run_longshore("sim", "classic", "--input", "keys.txt"), scripts[index][1]);
    }
    assert_refused(run_longshore("sim", "classic", "--input", "none.txt"), "none.txt: ");
    assert_refused(run_longshore("sim", "classic", "--trace", "no/t.csv"), "no/t.csv: ");
    assert_refused(run_longshore("sim", "tour", "--record", "no/a.replay"), "no/a.replay: ");
    assert_refused(run_longshore("verify", "none.replay"), "none.replay: ");
}

static void verify_answers_false_for_a_cut_file(void **state)
{
    (void)state;
    assert_int_equal(run_longshore("sim", "classic", "--record", "b.replay").status, 0);
    ls_buffer file = read_whole_file(scratch_path("b.replay"));
    scratch_write("b.replay", (ls_bytes){file.data, file.size / 2});
    ls_buffer_free(&file);
    const program_result result = run_longshore("verify", "b.replay");
    assert_refused(result, "b.replay: the replay is cut short");
    cJSON *json = parsed(result, 1);
    assert_true(cJSON_IsFalse(cJSON_GetObjectItem(json, "verified")));
    cJSON_Delete(json);
}

static void classics_numbers_can_be_read_from_a_trace(void **state)
{
    (void)state;
    scratch_write_text("long.course", "straight 3000\n");
    scratch_write_text(
        "keys.txt",
        "320 throttle\n20 throttle left\n60\n10 throttle\n20 brake\n500 throttle right\n");
    const program_result result = run_longshore("sim", "long.course", "--traffic", "0", "--input",
                                                "keys.txt", "--trace", "t.csv");
    assert_int_equal(result.status, 0);
    const char *const rows[] = {
        "\n300,main,30100.0000,0.000000,300.0000,0.000000,150\n",  /* top speed in five seconds */
        "\n340,main,38100.0000,-0.666667,300.0000,0.000000,190\n", /* a thirtieth a tick */
        "\n400,main,48880.0000,-0.666667,240.0000,0.000000,244\n", /* a second's coasting */
        "\n430,main,53150.0000,-0.666667,150.0000,0.000000,265\n", /* 5 km/h a tick of brake */
        ",2.000000,75.0000,", /* the bound, and the floor off the road */
    };
    ls_buffer trace = read_whole_file(scratch_path("t.csv"));
    for (int index = 0; index < LS_COUNT(rows); index++) {
        assert_contains((const char *)trace.data, rows[index]);
    }
    ls_buffer_free(&trace);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sim_drives_the_tour_and_verify_agrees),
        cmocka_unit_test(an_input_file_drives_to_its_end_and_the_trace_has_each_tick),
        cmocka_unit_test(a_run_stops_at_its_ticks_or_after_a_lap_of_an_endless_circuit),
        cmocka_unit_test(a_stages_name_stays_text_in_json_and_csv),
        cmocka_unit_test(bad_input_and_unwritable_output_are_named),
        cmocka_unit_test(verify_answers_false_for_a_cut_file),
        cmocka_unit_test(classics_numbers_can_be_read_from_a_trace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
