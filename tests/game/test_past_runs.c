/* What becomes of a run: its replay, its ghost and its rewinding. */
#include "sprint.h"
#include "support/support.h"

static ls_replay *load_replay(const test_rig *rig, const char *file)
{
    ls_error error;
    ls_replay *replay = ls_replay_load(file, rig_file_bytes(rig, file), &error);
    assert_non_null(replay);
    ls_race race;
    assert_true(ls_replay_verify(replay, &race, &error));
    return replay;
}

static void results_record_and_replay_give_one_time(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_KEYS);
    open_trial(rig);
    drive_to_results(rig);
    rig_wait(rig, 3);
    const int shown = rig->game->outing.state.verdict.entry.ticks;
    assert_int_equal(shown, rig_race(rig)->racers[0].time);
    rig_press(rig, LS_MENU_ACCEPT);
    ls_game_type(rig->game, "z");
    rig_type(rig, LS_KEY_A); /* it also steers left, but here it is a letter */
    ls_game_type(rig->game, "a");
    ls_game_type(rig->game, "z");
    rig_press(rig, LS_MENU_ACCEPT);

    rig_restart(rig);
    const ls_entry *entry = &rig->game->profile.records.entries[0];
    assert_string_equal(entry->initials, "zaz");
    assert_string_equal(entry->replay, "replays/20260131-001-trial-sprint.replay");
    assert_int_equal(entry->ticks, shown);
    ls_replay *replay = load_replay(rig, entry->replay);
    assert_int_equal(replay->result.players[0].time, shown);
    ls_replay_destroy(replay);
    rig_close(rig);
}

static void a_retry_is_instant_and_races_the_best_ghost(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_KEYS);
    open_trial(rig);
    assert_true(rig->game->outing.run.state.has_medals);
    assert_int_equal(rig->game->outing.run.ghosts.count, 0);
    drive_to_results(rig);
    rig_type(rig, LS_KEY_A + 'R' - 'A');
    assert_string_equal(rig_screen(rig), "run");
    assert_int_equal(rig_race(rig)->tick, 1);
    assert_int_equal(rig->game->outing.run.ghosts.count, 1);
    assert_int_equal(rig->game->outing.run.ghosts.tracks[0]->time,
                     rig->game->profile.records.entries[0].ticks);
    rig_close(rig);
}

static void a_rewound_run_is_marked_and_sets_no_record(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_KEYS);
    rig->game->profile.settings.rewind = true;
    open_trial(rig);
    rig_throttle(rig, true);
    rig_wait(rig, 4);
    const ls_hash earlier = ls_race_hash(rig_race(rig));
    rig_wait(rig, 5);
    rig_key(rig, LS_KEY_BACKSPACE, true);
    rig_wait(rig, 4); /* longer than it takes to run out */
    assert_int_equal(ls_race_hash(rig_race(rig)), earlier);
    rig_key(rig, LS_KEY_BACKSPACE, false);
    drive_to_results(rig);
    rig_choose(rig, LS_ROW_CONTINUE, LS_MENU_ACCEPT);

    rig_restart(rig);
    assert_int_equal(rig->game->profile.records.count, 0);
    ls_replay *replay = load_replay(rig, "replays/20260131-001-trial-sprint.replay");
    assert_true(replay->rewound);
    ls_replay_destroy(replay);
    rig_close(rig);
}

static void the_viewer_pauses_seeks_and_hands_over_a_ghost(void **state)
{
    (void)state;
    test_rig *friend = rig_open(RIG_BY_KEYS);
    open_trial(friend);
    drive_to_results(friend);
    const ls_bytes file = rig_file_bytes(friend, "replays/20260131-001-trial-sprint.replay");

    test_rig *rig = rig_open(RIG_BY_PAD);
    ls_error error;
    assert_false(ls_game_start_replay(rig->game, "cut.replay", (ls_bytes){file.data, file.size / 2},
                                      &error));
    assert_string_equal(rig_screen(rig), "title");
    assert_true(ls_game_start_replay(rig->game, "friend.replay", file, &error));
    rig_wait(rig, 1);
    rig_press(rig, LS_MENU_ACCEPT);
    rig_wait(rig, 1);
    assert_int_equal(rig_race(rig)->tick, 60);
    rig_press(rig, LS_MENU_RIGHT);
    assert_int_equal(rig_race(rig)->tick, 360);
    rig_press(rig, LS_MENU_UP);
    rig_press(rig, LS_MENU_ACCEPT);
    rig_wait(rig, 1);
    assert_int_equal(rig_race(rig)->tick, 360 + 2 * 61);
    rig_wait(rig, 30);
    assert_string_equal(rig_screen(rig), "replay-result");
    rig_choose(rig, LS_ROW_RACE_GHOST, LS_MENU_ACCEPT);
    assert_int_equal(rig->game->outing.run.ghosts.count, 1);
    drive_to_results(rig);
    rig_choose(rig, LS_ROW_RETRY, LS_MENU_ACCEPT);
    assert_int_equal(rig->game->outing.run.ghosts.labels[0].kind, LS_GHOST_FRIEND);
    rig_close(rig);
    rig_close(friend);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(results_record_and_replay_give_one_time),
        cmocka_unit_test(a_retry_is_instant_and_races_the_best_ghost),
        cmocka_unit_test(a_rewound_run_is_marked_and_sets_no_record),
        cmocka_unit_test(the_viewer_pauses_seeks_and_hands_over_a_ghost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
