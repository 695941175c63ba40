/* What the club takes for a run, and what it refuses. */
#include "replay/tape.h"
#include "server/bounds.h"
#include "server/drives.h"
#include "sim/released.h"

#include <stdlib.h>
#include <string.h>

static const char *stored(void)
{
    return text_of(
        "%d",
        (int)club_count("SELECT (SELECT COUNT(*) FROM runs) + (SELECT COUNT(*) FROM files)"
                        " + (SELECT COUNT(*) FROM boards) + (SELECT COUNT(*) FROM courses)"
                        " + (SELECT COUNT(*) FROM placings) + (SELECT SUM(last) FROM counters)"));
}

static void a_run_is_ranked_and_given_back_as_it_was_sent(void **state)
{
    (void)state;
    const test_player ann = join("Ann");
    const test_player bob = join("Bob");
    const ls_bytes slow = drive(.delay = 30);
    const cJSON *first = accepted(&ann, slow);
    assert_int_equal(json_whole(first, "rank"), 1);
    assert_int_equal(json_whole(accepted(&bob, drive(.delay = 20)), "rank"), 1);

    const cJSON *worse = accepted(&ann, drive(.delay = 40));
    assert_int_equal(json_whole(worse, "rank"), 2);
    assert_int_equal(json_whole(worse, "players"), 2);
    assert_false(json_flag(worse, "best"));
    const cJSON *entries = json_at(board_of(first, NULL, ""), "entries");
    assert_string_equal(column_of(entries, "name"), "Bob Ann");
    assert_string_equal(column_of(entries, "rank"), "1 2");
    assert_int_equal(json_whole(entries->child->next, "run"), json_whole(first, "id"));
    assert_int_equal(json_whole(entries->child->next, "time_ticks"),
                     json_whole(entries->child, "time_ticks") + 10);

    assert_true(json_flag(accepted(&ann, drive(.delay = 10)), "best"));
    assert_string_equal(names_on(board_of(first, NULL, "")), "Ann Bob");
    const http_answer file =
        ask(.path = text_of("/api/v1/runs/%d/replay", (int)json_whole(first, "id")));
    assert_int_equal(file.body.size, slow.size);
    assert_memory_equal(file.body.data, slow.data, slow.size);
}

static void sign_anew(ls_replay *replay)
{
    replay->credits = (ls_credits){LS_DRIVEN_BY_PLAYER, "BOB", 20260202};
}

static void repaint(ls_setup *setup)
{
    setup->players[0].colour = 3;
}

static void reseed(ls_setup *setup)
{
    setup->seed = 99;
}

static void skip_the_lights(ls_setup *setup)
{
    setup->no_countdown = true;
}

static void a_copy_is_told_by_its_inputs(void **state)
{
    (void)state;
    const test_player ann = join("Ann");
    const test_player bob = join("Bob");
    const cJSON *first = accepted(&ann, drive(5));
    const char *before = stored();
    const drive_plan copies[] = {{5},
                                 {5, .tamper = sign_anew},
                                 {5, .set_up = repaint},
                                 {5, .set_up = reseed},
                                 {5, .set_up = skip_the_lights},
                                 {5, .ticks_after = 7},
                                 {5, "course \"Mine\"\n# A remark.\n" SPRINT_ROAD}};
    for (int index = 0; index < LS_COUNT(copies); index++) {
        const ls_bytes copy = drive_with(&copies[index]);
        assert_refused(send_run(&bob, copy), 409, "another player");
        const http_answer again = send_run(&ann, copy);
        assert_int_equal(again.status, 200);
        assert_true(cJSON_Compare(again.json, first, true));
    }
    assert_string_equal(stored(), before);
}

static void claim_less_time(ls_replay *replay)
{
    replay->result.players[0].time--;
}

static void change_an_input(ls_replay *replay)
{
    replay->tape->inputs[replay->result.ticks - 30].steer = LS_FULL_LOCK;
}

static void own_up_to_a_program(ls_replay *replay)
{
    replay->credits.driver = LS_DRIVEN_BY_COMPUTER;
}

static void tune_the_car(ls_setup *setup)
{
    setup->players[0].car.tune.top_speed += LS_KMH;
}

static void slow_a_rival(ls_setup *setup)
{
    in_a_race(setup);
    setup->rivals[2].pace = LS_LEAST_PACE;
}

static void detune_a_rivals_car(ls_setup *setup)
{
    in_a_race(setup);
    setup->rivals[6].car.tune.top_speed -= LS_KMH;
}

static void start_ahead(ls_setup *setup)
{
    setup->start_segment = 40;
}

static void clear_the_road(ls_setup *setup)
{
    in_arcade(setup);
    setup->traffic = 0;
}

static void a_bad_replay_is_refused_with_its_reason_and_changes_nothing(void **state)
{
    (void)state;
    const test_player ann = join("Ann");
    const char *before = stored();
    const struct {
        drive_plan plan;
        const char *reason;
    } cases[] = {
        {{.tamper = claim_less_time}, "the time claimed"},
        {{.tamper = change_an_input}, "diverges"},
        {{.tamper = own_up_to_a_program}, "Driven by a program"},
        {{.most_ticks = 250}, "Not finished"},
        {{.set_up = start_ahead}, "part of the way"},
        {{.set_up = clear_the_road}, "traffic"},
        {{.set_up = tune_the_car}, "tune is not a built-in one"},
        {{.set_up = slow_a_rival}, "rivals are not the built-in ones"},
        {{.set_up = detune_a_rivals_car}, "rivals are not the built-in ones"},
    };
    for (int index = 0; index < LS_COUNT(cases); index++) {
        assert_refused(send_run(&ann, drive_with(&cases[index].plan)), 422, cases[index].reason);
    }
    const ls_bytes good = drive(0);
    assert_refused(send_run(&ann, (ls_bytes){good.data, good.size - 1}), 422, "cut short");
    assert_refused(send_run(&ann, (ls_bytes){0}), 422, "empty");
    assert_refused(send_run(&ann, ls_bytes_of_text(SPRINT)), 422, "not a Longshore replay");
    uint8_t *large = calloc(MOST_REPLAY_BYTES + 1, 1);
    assert_refused(send_run(&ann, (ls_bytes){large, MOST_REPLAY_BYTES + 1}), 413,
                   "at most 4096 KiB");
    free(large);
    assert_refused(send_run(NULL, good), 401, "needs a token");
    assert_refused(send_run(&(test_player){1, "0123"}, good), 401, "does not know this token");
    assert_string_equal(stored(), before);
    accepted(&ann, good);
}

static void rename_the_car(ls_setup *setup)
{
    setup->players[0].car = ls_released_car(LS_MODEL_COUPE);
    ls_copy_text(setup->players[0].car.name, LS_CAR_NAME_SIZE, "tractor");
}

static void a_car_is_known_by_its_figures(void **state)
{
    (void)state;
    const test_player ann = join("Ann");
    const cJSON *board = board_of(accepted(&ann, drive(.set_up = rename_the_car)), NULL, "");
    assert_string_equal(column_of(json_at(board, "entries"), "car"), "coupe");
}

static void released_replays_are_judged_as_verify_judges_them(void **state)
{
    (void)state;
    static const char *const names[] = {"classic", "crashes", "race",      "rewound",
                                        "time-up", "trial",   "route-LRRL"};
    const test_player ann = join("Ann");
    int taken = 0;
    for (int index = 0; index < LS_COUNT(names); index++) {
        const char *path = text_of(LS_SOURCE_DIR "/tests/fixtures/replays/%s.replay", names[index]);
        cJSON *verdict = cJSON_Parse(run_longshore("verify", path).output);
        ls_buffer file = read_whole_file(path);
        if (json_flag(verdict, "eligible")) {
            const cJSON *board = board_of(accepted(&ann, ls_buffer_bytes(&file)), &ann, "");
            assert_string_equal(json_text(board, "course"), json_text(verdict, "course_hash"));
            assert_string_equal(json_text(board, "rules"), json_text(verdict, "rules"));
            taken++;
        } else {
            assert_refused(send_run(&ann, ls_buffer_bytes(&file)), 422,
                           json_text(verdict, "why_not"));
        }
        ls_buffer_free(&file);
        cJSON_Delete(verdict);
    }
    assert_in_range(taken, 2, LS_COUNT(names) - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CLUB_TEST(a_run_is_ranked_and_given_back_as_it_was_sent),
        CLUB_TEST(a_copy_is_told_by_its_inputs),
        CLUB_TEST(a_bad_replay_is_refused_with_its_reason_and_changes_nothing),
        CLUB_TEST(a_car_is_known_by_its_figures),
        CLUB_TEST(released_replays_are_judged_as_verify_judges_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
