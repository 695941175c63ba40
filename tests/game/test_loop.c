/* The whole loop, from the title to the record table, and what it leaves in the player's folder. */
#include "sprint.h"
#include "support/support.h"

#include <string.h>

static void play_the_loop(rig_device device)
{
    test_rig *rig = rig_open(device);
    open_short_course(rig);
    rig_choose(rig, LS_ROW_COLOUR, LS_MENU_RIGHT);
    rig_choose(rig, LS_ROW_DRIVE, LS_MENU_ACCEPT);
    rig_wait(rig, 1);
    rig_pause(rig);
    assert_string_equal(rig_screen(rig), "pause");
    rig_choose(rig, LS_ROW_RESUME, LS_MENU_ACCEPT);
    drive_to_results(rig);
    const int64_t score = rig_race(rig)->racers[0].score;

    rig_choose(rig, LS_ROW_CONTINUE, LS_MENU_ACCEPT);
    assert_string_equal(rig_screen(rig), "initials");
    rig_enter_text(rig, "Bo");
    assert_string_equal(rig_screen(rig), "records");
    rig_press(rig, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_OPTIONS, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_ITEM + LS_PAGE_SOUND, LS_MENU_ACCEPT);
    rig_choose(rig, rig_setting_row("volume"), LS_MENU_LEFT);
    rig_press(rig, LS_MENU_BACK);
    rig_press(rig, LS_MENU_BACK);
    rig_press(rig, LS_MENU_BACK);
    assert_string_equal(rig_screen(rig), "title");
    rig_press(rig, LS_MENU_BACK);
    assert_false(ls_game_wishes(rig->game).quit);
    rig_choose(rig, LS_ROW_LEAVE, LS_MENU_ACCEPT);
    assert_true(ls_game_wishes(rig->game).quit);

    rig_restart(rig);
    assert_int_equal(rig->game->profile.records.count, 1);
    assert_string_equal(rig->game->profile.records.entries[0].initials, "Bo");
    assert_int_equal(rig->game->profile.records.entries[0].score, score);
    assert_int_equal(rig->game->profile.settings.colour, 1);
    assert_int_equal(rig->game->profile.settings.volume, ls_settings_standard().volume - 5);
    assert_string_equal((const char *)rig->log.data, "\n");
    rig_close(rig);
}

static void keys_alone_do_everything(void **state)
{
    (void)state;
    play_the_loop(RIG_BY_KEYS);
}

static void a_pad_alone_does_everything(void **state)
{
    (void)state;
    play_the_loop(RIG_BY_PAD);
}

static void touch_alone_does_everything(void **state)
{
    (void)state;
    play_the_loop(RIG_BY_TOUCH);
}

static void three_presses_start_the_tour(void **state)
{
    (void)state;
    for (rig_device device = RIG_BY_KEYS; device <= RIG_BY_TOUCH; device++) {
        test_rig *rig = rig_open(device);
        assert_string_equal(rig_screen(rig), "title");
        rig_press(rig, LS_MENU_ACCEPT);
        ls_menu menu;
        rig_menu(rig, &menu);
        assert_int_equal(menu.rows[rig_row(rig)].id, LS_ROW_ARCADE);
        rig_choose(rig, LS_ROW_ARCADE, LS_MENU_ACCEPT);
        rig_press(rig, LS_MENU_ACCEPT);
        assert_string_equal(rig_screen(rig), "run");
        assert_int_equal(rig_race(rig)->setup.mode, LS_MODE_ARCADE);
        rig_close(rig);
    }
}

static void arcade_drives_on_from_where_time_ran_out(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_KEYS);
    start_on(
        rig,
        "stage a time=12\ntheme plain\nstraight 150\nnext b\nstage b time=1\nstraight 3000\ngoal\n",
        LS_MODE_ARCADE, 1);
    rig_throttle(rig, true);
    assert_true(rig_wait_for(rig, "results", 90));
    const ls_verdict *verdict = &rig->game->outing.state.verdict;
    assert_false(verdict->entry.continued);
    rig_choose(rig, LS_ROW_DRIVE, LS_MENU_ACCEPT);
    assert_int_equal(rig_race(rig)->cars[0].place.stage, 1);
    assert_int_equal(rig_race(rig)->racers[0].score, 0);
    rig_throttle(rig, true);
    assert_true(rig_wait_for(rig, "results", 90));
    assert_int_equal(verdict->row, 1);
    rig_choose(rig, LS_ROW_RETRY, LS_MENU_ACCEPT);
    assert_int_equal(rig_race(rig)->cars[0].place.stage, 0);

    rig_restart(rig);
    const ls_records *records = &rig->game->profile.records;
    assert_int_equal(records->count, 2);
    assert_false(records->entries[0].continued);
    assert_true(records->entries[1].continued && records->entries[1].assisted);
    rig_close(rig);
}

static void the_tour_ends_in_an_ending_a_map_and_a_record(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_PAD);
    for (int press = 0; press < 3; press++) {
        rig_press(rig, LS_MENU_ACCEPT);
    }
    rig_drive(rig, 600);
    assert_int_equal(rig_race(rig)->racers[0].outcome, LS_GOAL);
    assert_true(rig->rumbles > 0);
    assert_true(rig_wait_for(rig, "ending", 5));
    assert_true(rig_wait_for(rig, "map", 15));
    rig_press(rig, LS_MENU_ACCEPT);
    assert_string_equal(rig_screen(rig), "results");

    /* Quitting before signing loses nothing. */
    rig_restart(rig);
    assert_int_equal(rig->game->profile.records.count, 1);
    assert_int_equal(strlen(rig->game->profile.records.entries[0].driven), 4);
    rig_close(rig);
}

static void each_last_stage_has_its_own_ending_with_all_its_art(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_KEYS);
    const ls_course *tour = rig->game->profile.shelf.slots[LS_SLOT_TOUR].course;
    int found = 0;
    for (const ls_stage *stage = tour->stages; stage < tour->stages + tour->stage_count; stage++) {
        const ls_ending *ending = ls_ending_of(&rig->game->endings, stage);
        assert_int_equal(ending != NULL, stage->exit_count == 0);
        for (int actor = 0; ending && actor < ending->actor_count; actor++) {
            assert_string_equal(ending->theme, stage->name);
            assert_true(ls_art_has(rig->game->painter->art, ending->actors[actor].image));
        }
        found += ending != NULL;
    }
    assert_int_equal(found, 5);
    rig_close(rig);
}

static void a_new_profile_is_empty_and_the_demo_leaves_it_so(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_KEYS);
    const ls_hash first = ls_race_hash(rig_race(rig));
    rig_wait(rig, 60);
    assert_string_equal(rig_screen(rig), "title");
    assert_true(ls_race_hash(rig_race(rig)) != first && ls_game_status(rig->game).speed > 0);
    rig_restart(rig);
    assert_int_equal(rig->game->profile.records.count, 0);
    assert_int_equal(rig->file_count, 0);
    rig_close(rig);
}

static void an_endless_run_is_judged_by_its_best_lap(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_KEYS);
    const ls_setup setup = ls_setup_for(LS_MODE_CLASSIC);
    ls_error error;
    assert_true(ls_game_start_run(
        rig->game, &(ls_run_desc){rig_course("theme plain\nstraight 600\n"), .setup = &setup},
        &error));
    rig_drive(rig, 60);
    const ls_racer racer = rig_race(rig)->racers[0];
    assert_true(racer.laps >= 2);
    rig_pause(rig);
    rig_choose(rig, LS_ROW_END_RUN, LS_MENU_ACCEPT);
    rig_wait(rig, 2);
    assert_int_equal(rig_race(rig)->racers[0].time, racer.time);
    rig_restart(rig);
    assert_int_equal(rig->game->profile.records.entries[0].ticks, racer.best_lap);
    rig_close(rig);
}

static void a_typed_trip_number_gives_a_friend_the_same_road(void **state)
{
    (void)state;

    ls_hash races[2];
    for (int copy = 0; copy < 2; copy++) {
        test_rig *rig = rig_open(RIG_BY_KEYS);
        rig_wait(rig, copy * 20);
        rig_press(rig, LS_MENU_ACCEPT);
        rig_choose(rig, LS_ROW_TRIP, LS_MENU_ACCEPT);
        const ls_hash todays = rig_race(rig)->course_hash;
        rig_choose(rig, LS_ROW_SEED, LS_MENU_ACCEPT);
        ls_game_type(rig->game, "4");
        ls_game_type(rig->game, "5");
        rig_press(rig, LS_MENU_ACCEPT);
        assert_int_equal(rig->game->profile.shelf.trip.seed, 45);
        rig_choose(rig, LS_ROW_DRIVE, LS_MENU_ACCEPT);
        assert_true(rig_race(rig)->course_hash != todays);
        races[copy] = ls_race_hash(rig_race(rig));
        rig_close(rig);
    }
    assert_int_equal(races[0], races[1]);
}

static void a_key_is_rebound_in_the_options(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_KEYS);
    rig_press(rig, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_OPTIONS, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_ITEM + LS_PAGE_CONTROLS, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_BINDINGS, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_ITEM + LS_ACTION_THROTTLE, LS_MENU_ACCEPT);
    rig_type(rig, LS_KEY_TAB);
    rig_restart(rig);
    open_trial(rig);
    rig_key(rig, LS_KEY_TAB, true);
    rig_wait(rig, 4);
    assert_true(ls_game_status(rig->game).speed > 0);
    rig_close(rig);
}

static void a_run_from_the_host_has_the_players_assists_and_is_marked(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_KEYS);
    rig->game->profile.settings.run.auto_throttle = true;
    const ls_setup setup = ls_setup_for(LS_MODE_TRIAL);
    ls_error error;
    assert_true(ls_game_start_run(
        rig->game, &(ls_run_desc){rig_course(SHORT_COURSE), .setup = &setup}, &error));
    assert_true(rig_wait_for(rig, "results", 60));
    rig_restart(rig);
    assert_true(rig->game->profile.records.entries[0].assisted);
    rig_close(rig);
}

static void a_folder_that_cannot_be_written_is_named_and_play_goes_on(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_KEYS);
    rig->read_only = true;
    open_trial(rig);
    drive_to_results(rig);
    assert_contains((const char *)rig->log.data, "trial-sprint.replay: cannot be written");
    rig_choose(rig, LS_ROW_WATCH, LS_MENU_ACCEPT);
    assert_string_equal(rig_screen(rig), "replay");
    rig->read_only = false;
    rig_restart(rig);
    assert_int_equal(rig->game->profile.records.count, 1);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_alone_do_everything),
        cmocka_unit_test(a_pad_alone_does_everything),
        cmocka_unit_test(touch_alone_does_everything),
        cmocka_unit_test(three_presses_start_the_tour),
        cmocka_unit_test(arcade_drives_on_from_where_time_ran_out),
        cmocka_unit_test(the_tour_ends_in_an_ending_a_map_and_a_record),
        cmocka_unit_test(each_last_stage_has_its_own_ending_with_all_its_art),
        cmocka_unit_test(a_new_profile_is_empty_and_the_demo_leaves_it_so),
        cmocka_unit_test(an_endless_run_is_judged_by_its_best_lap),
        cmocka_unit_test(a_typed_trip_number_gives_a_friend_the_same_road),
        cmocka_unit_test(a_key_is_rebound_in_the_options),
        cmocka_unit_test(a_run_from_the_host_has_the_players_assists_and_is_marked),
        cmocka_unit_test(a_folder_that_cannot_be_written_is_named_and_play_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
