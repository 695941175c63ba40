/* No run or record goes without the player's word, however the game is ended or hurried. */
#include "screens/tables.h"
#include "sprint.h"
#include "support/support.h"

#include <stdio.h>
#include <string.h>

#define FORKED                                                                                     \
    "stage a time=30\ntheme plain\nstraight 20\nnext b c\n"                                        \
    "stage b\nstraight 20\ngoal\nstage c\nstraight 20\ngoal\n"

static const ls_records *records_of(const test_rig *rig)
{
    return &rig->game->profile.records;
}

static void finish(test_rig *rig)
{
    rig_throttle(rig, true);
    assert_true(rig_wait_for(rig, "finish", 60));
    rig_throttle(rig, false);
}

static void sign(test_rig *rig, const char *initials)
{
    const bool named = rig->game->profile.settings.name[0] != '\0';
    rig_choose(rig, named ? LS_ROW_NAME : LS_ROW_CONTINUE, LS_MENU_ACCEPT);
    ls_game_type(rig->game, initials);
    rig_press(rig, LS_MENU_ACCEPT);
}

static test_rig *under_way(ls_mode mode, int players)
{
    test_rig *rig = rig_open(RIG_BY_KEYS);
    start_on(rig, SHORT_COURSE, mode, players);
    rig_throttle(rig, true);
    rig_wait(rig, 6);
    return rig;
}

static void a_record_is_stored_at_the_line_and_signing_renames_it(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_KEYS);
    start_on(rig, SHORT_COURSE, LS_MODE_TRIAL, 1);
    drive_to_results(rig);
    sign(rig, "ann");
    start_on(rig, SHORT_COURSE, LS_MODE_ARCADE, 1);
    finish(rig);
    rig_kill(rig);

    assert_int_equal(records_of(rig)->count, 2);
    assert_string_equal(records_of(rig)->entries[0].initials, "ann");
    assert_string_equal(records_of(rig)->entries[1].initials, "ann");
    assert_true(rig_file_bytes(rig, records_of(rig)->entries[1].replay).size > 0);
    rig_close(rig);
}

static void ending_a_run_records_its_score_or_says_why_not(void **state)
{
    (void)state;
    test_rig *rig = under_way(LS_MODE_ARCADE, 1);
    const int64_t score = rig_race(rig)->racers[0].score;
    rig_pause(rig);
    rig_choose(rig, LS_ROW_END_RUN, LS_MENU_ACCEPT);
    assert_string_equal(ls_verdict_caption(rig_context(rig)).text, "New record");
    assert_true(score > 0 && records_of(rig)->entries[0].score == score);
    assert_false(records_of(rig)->entries[0].finished);

    start_on(rig, SHORT_COURSE, LS_MODE_TRIAL, 1);
    rig_wait(rig, 5);
    rig_pause(rig);
    rig_choose(rig, LS_ROW_END_RUN, LS_MENU_ACCEPT);
    assert_string_equal(ls_verdict_caption(rig_context(rig)).text, "Not finished, so no record");
    rig_close(rig);
}

static void the_throttle_does_not_send_the_pause_round_to_its_last_row(void **state)
{
    (void)state;
    test_rig *rig = under_way(LS_MODE_ARCADE, 1);
    rig_pause(rig);
    rig_throttle(rig, false);
    rig_throttle(rig, true);
    rig_wait(rig, 2);
    rig_press(rig, LS_MENU_ACCEPT);
    assert_string_equal(rig_screen(rig), "run");
    rig_close(rig);
}

static void assert_asks_and_keeps_the_run(test_rig *rig, int tick)
{
    assert_string_equal(rig_screen(rig), "leave");
    assert_false(ls_game_wishes(rig->game).quit);
    rig_press(rig, LS_MENU_ACCEPT);
    assert_string_equal(rig_screen(rig), "pause");
    assert_int_equal(rig_race(rig)->tick, tick);
    assert_true(ls_game_wishes(rig->game).run_at_stake);
}

static void whatever_gives_up_a_run_asks_first(void **state)
{
    (void)state;
    static const int rows[] = {LS_ROW_RETRY, LS_ROW_MAIN_MENU, LS_ROW_QUIT};
    test_rig *rig = under_way(LS_MODE_ARCADE, 1);
    const int tick = rig_race(rig)->tick;
    rig_pause(rig);
    for (int index = 0; index < LS_COUNT(rows); index++) {
        rig_choose(rig, rows[index], LS_MENU_ACCEPT);
        assert_asks_and_keeps_the_run(rig, tick);
    }
    ls_game_add_course(rig->game, rig_course(FORKED), true);
    assert_asks_and_keeps_the_run(rig, tick);
    ls_game_show_trip(rig->game, 7);
    assert_asks_and_keeps_the_run(rig, tick);

    rig_pause(rig);
    rig_type(rig, KEY_OF('R'));
    assert_string_equal(rig_screen(rig), "leave");
    rig_type(rig, KEY_OF('R'));
    assert_true(ls_game_wishes(rig->game).driving && rig_race(rig)->tick == 1);
    rig_close(rig);
}

static void one_key_does_not_take_shared_standings_away(void **state)
{
    (void)state;
    test_rig *rig = under_way(LS_MODE_RACE, 2);
    rig_pause(rig);
    rig_choose(rig, LS_ROW_END_RUN, LS_MENU_ACCEPT);
    rig_type(rig, KEY_OF('R'));
    rig_type(rig, KEY_OF('R'));
    rig_press(rig, LS_MENU_BACK);
    assert_string_equal(rig_screen(rig), "standings");
    rig_close(rig);
}

static void a_replay_that_is_dropped_on_a_run_leaves_it_waiting(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_KEYS);
    start_on(rig, FORKED, LS_MODE_TRIAL, 1);
    finish(rig);
    start_on(rig, SHORT_COURSE, LS_MODE_ARCADE, 1);
    rig_wait(rig, 5);
    const ls_hash race = ls_race_hash(rig_race(rig));

    ls_error error;
    const ls_bytes replay = rig_file_bytes(rig, records_of(rig)->entries[0].replay);
    assert_true(ls_game_start_replay(rig->game, "first.replay", replay, &error));
    assert_true(ls_game_start_replay(rig->game, "second.replay", replay, &error));
    rig_wait(rig, 2);
    rig_press(rig, LS_MENU_BACK);
    rig_choose(rig, LS_ROW_RACE_GHOST, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_KEEP, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_LEAVE, LS_MENU_ACCEPT);
    assert_string_equal(rig_screen(rig), "pause");
    assert_int_equal(ls_race_hash(rig_race(rig)), race);
    rig_close(rig);
}

static void click(test_rig *rig, double x, double y, double then_wait)
{
    rig_draw(rig);
    rig_mouse(rig, x, y, true);
    rig_mouse(rig, x, y, false);
    rig_wait(rig, then_wait);
}

static void a_press_does_not_carry_over_to_the_next_screen(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_KEYS);
    start_on(rig, FORKED, LS_MODE_ARCADE, 1);
    finish(rig);
    rig_key(rig, LS_KEY_RIGHT, true);
    assert_true(rig_wait_for(rig, "map", 20));
    rig_wait(rig, 1);
    click(rig, 0.5, 0.91, 0.25);
    click(rig, 0.5, 0.91, 2);
    assert_string_equal(rig_screen(rig), "results");
    assert_int_equal(rig_row(rig), 0);

    rig_type(rig, LS_KEY_ENTER);
    rig_wait(rig, 0.2);
    rig_type(rig, LS_KEY_ENTER);
    assert_string_equal(rig_screen(rig), "initials");
    rig_close(rig);
}

static void a_foot_that_goes_on_tapping_the_brake_signs_nothing(void **state)
{
    (void)state;
    enum { WHEEL = 20, BRAKE_BUTTON = 1 };
    test_rig *rig = rig_open(RIG_BY_KEYS);
    ls_game_handle(rig->game, &(ls_device_event){LS_DEVICE_JOYSTICK, WHEEL, .model = 2});
    start_on(rig, SHORT_COURSE, LS_MODE_TRIAL, 1);
    finish(rig);
    for (int move = 0; move < 60; move++) {
        const ls_device_event pedal = {LS_DEVICE_BUTTON, WHEEL, .code = BRAKE_BUTTON,
                                       .value = move % 2 == 0};
        ls_game_handle(rig->game, &pedal);
        rig_wait(rig, 0.15);
    }
    assert_string_equal(rig_screen(rig), "results");
    assert_true(rig->game->outing.state.verdict.to_sign);
    rig_close(rig);
}

static void two_runs_that_are_alike_get_a_row_each(void **state)
{
    (void)state;
    static const char *const names[] = {"ANN", "BOB"};
    test_rig *rig = rig_open(RIG_BY_KEYS);
    for (int run = 0; run < LS_COUNT(names); run++) {
        start_on(rig, SHORT_COURSE, LS_MODE_TRIAL, 1);
        drive_to_results(rig);
        sign(rig, names[run]);
        assert_int_equal(rig_row(rig), run);
    }
    rig_restart(rig);
    const ls_entry *entries = records_of(rig)->entries;
    assert_int_equal(records_of(rig)->count, 2);
    assert_int_equal(entries[0].ticks, entries[1].ticks);
    assert_string_equal(entries[0].initials, "ANN");
    assert_string_equal(entries[1].initials, "BOB");
    rig_close(rig);
}

static void a_run_is_placed_among_those_of_another_copy(void **state)
{
    (void)state;
    test_rig *quick = rig_open(RIG_BY_KEYS);
    test_rig *slow = rig_open(RIG_BY_KEYS);
    slow->host.storage = quick->host.storage;
    rig_restart(slow);
    start_on(quick, SHORT_COURSE, LS_MODE_TRIAL, 1);
    drive_to_results(quick);
    start_on(slow, SHORT_COURSE, LS_MODE_TRIAL, 1);
    rig_wait(slow, 5);
    drive_to_results(slow);

    assert_contains(ls_verdict_caption(rig_context(slow)).text, "Your 2nd best");
    sign(slow, "BOB");
    assert_int_equal(rig_row(slow), 1);
    rig_close(slow);
    rig_close(quick);
}

static void the_name_of_a_replay_that_was_refused_is_not_used_again(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_KEYS);
    rig->read_only = true;
    start_on(rig, SHORT_COURSE, LS_MODE_TRIAL, 1);
    finish(rig);
    rig->read_only = false;
    rig_restart(rig);
    start_on(rig, SHORT_COURSE, LS_MODE_TRIAL, 1);
    rig_wait(rig, 5);
    finish(rig);

    const ls_entry *entries = records_of(rig)->entries;
    assert_int_equal(records_of(rig)->count, 2);
    assert_int_equal(rig_file_bytes(rig, entries[0].replay).size, 0);
    assert_true(rig_file_bytes(rig, entries[1].replay).size > 0);
    rig_close(rig);
}

static void press_at_random(test_rig *rig, ls_random *random)
{
    static const int keys[] = {LS_KEY_ENTER, LS_KEY_ENTER, LS_KEY_ESCAPE,    LS_KEY_DOWN,
                               LS_KEY_LEFT,  LS_KEY_RIGHT, LS_KEY_BACKSPACE, KEY_OF('R')};
    const int sort = ls_random_below(random, LS_COUNT(keys) + 2);
    if (sort < LS_COUNT(keys)) {
        rig_type(rig, keys[sort]);
    } else if (sort == LS_COUNT(keys)) {
        ls_game_type(rig->game, "k");
    } else {
        click(rig, ls_random_between(random, 0.2, 0.8), 0.91, 0);
    }
}

/* Every run is on a course of its own, so each has a place in a table. */
static void no_finished_run_is_missing_after_presses_kills_and_restarts(void **state)
{
    (void)state;
    enum { ROUNDS = 60 };
    test_rig *rig = rig_open(RIG_BY_KEYS);
    ls_random random = {2026};
    struct {
        ls_hash course;
        int ticks;
    } finished[ROUNDS];
    int count = 0;
    for (int round = 0; round < ROUNDS; round++) {
        char text[LS_TEXT_BYTES];
        snprintf(text, sizeof text, "theme plain\nstraight %d\ngoal\n", 20 + round);
        start_on(rig, text, ls_random_below(&random, 2) ? LS_MODE_TRIAL : LS_MODE_RACE, 1);
        const ls_race *race = rig_race(rig);
        rig_throttle(rig, true);
        while (ls_game_wishes(rig->game).driving && ls_random_below(&random, 3000) > 0) {
            rig_wait(rig, LS_TICK_SECONDS);
        }
        if (race->racers[0].outcome == LS_GOAL) {
            finished[count].course = race->course_hash;
            finished[count++].ticks = race->racers[0].time;
        }
        for (int left = ls_random_below(&random, 3) * ls_random_below(&random, 12); left > 0;
             left--) {
            press_at_random(rig, &random);
            rig_wait(rig, ls_random_between(&random, 0, 0.8));
        }
        (ls_random_below(&random, 3) ? rig_kill : rig_restart)(rig);
    }
    assert_true(count > ROUNDS / 2);
    for (int run = 0; run < count; run++) {
        bool found = false;
        for (int index = 0; index < records_of(rig)->count; index++) {
            const ls_entry *entry = &records_of(rig)->entries[index];
            found |= entry->table.course == finished[run].course &&
                     entry->ticks == finished[run].ticks &&
                     rig_file_bytes(rig, entry->replay).size > 0;
        }
        assert_true(found);
    }
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_record_is_stored_at_the_line_and_signing_renames_it),
        cmocka_unit_test(ending_a_run_records_its_score_or_says_why_not),
        cmocka_unit_test(the_throttle_does_not_send_the_pause_round_to_its_last_row),
        cmocka_unit_test(whatever_gives_up_a_run_asks_first),
        cmocka_unit_test(one_key_does_not_take_shared_standings_away),
        cmocka_unit_test(a_replay_that_is_dropped_on_a_run_leaves_it_waiting),
        cmocka_unit_test(a_press_does_not_carry_over_to_the_next_screen),
        cmocka_unit_test(a_foot_that_goes_on_tapping_the_brake_signs_nothing),
        cmocka_unit_test(two_runs_that_are_alike_get_a_row_each),
        cmocka_unit_test(a_run_is_placed_among_those_of_another_copy),
        cmocka_unit_test(the_name_of_a_replay_that_was_refused_is_not_used_again),
        cmocka_unit_test(no_finished_run_is_missing_after_presses_kills_and_restarts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
