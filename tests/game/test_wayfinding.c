/* What the game tells a player who does not know it, and where its ways lead back to. */
#include "present/hints.h"

#include "screens/tables.h"
#include "sprint.h"
#include "support/support.h"

#include <string.h>

/* With the throttle held from `late` seconds after the start lights come on. */
static void drive_trial(test_rig *rig, const char *course, double late)
{
    start_on(rig, course, LS_MODE_TRIAL, 1);
    rig_wait(rig, late);
    rig_throttle(rig, true);
    assert_true(rig_wait_for(rig, "results", 60));
    rig_throttle(rig, false);
}

static void leave_replay(test_rig *rig)
{
    assert_string_equal(rig_screen(rig), "replay");
    rig_wait(rig, 1);
    rig_press(rig, LS_MENU_BACK);
    rig_choose(rig, LS_ROW_LEAVE, LS_MENU_ACCEPT);
}

static void open_main_row(test_rig *rig, int id)
{
    rig_restart(rig);
    rig_press(rig, LS_MENU_ACCEPT);
    rig_choose(rig, id, LS_MENU_ACCEPT);
}

static const char *hint_for(const test_rig *rig, int player, int id)
{
    static ls_menu hints;
    const ls_game *game = rig->game;
    const ls_hint_facts facts = {&game->outing.run, &game->state.controls, &game->profile.settings,
                                 &game->host.keys, game->profile.records.count == 0};
    ls_start_hints(&facts, player, &hints);
    for (int index = 0; index < hints.count; index++) {
        if (hints.rows[index].id == id) {
            return hints.rows[index].value;
        }
    }
    return "";
}

static void a_run_can_be_signed_after_watching_it(void **state)
{
    (void)state;
    for (rig_device device = RIG_BY_KEYS; device <= RIG_BY_PAD; device++) {
        test_rig *rig = rig_open(device);
        drive_trial(rig, SHORT_COURSE, 0);
        const int time = rig_race(rig)->racers[0].time;
        rig_choose(rig, LS_ROW_WATCH, LS_MENU_ACCEPT);
        leave_replay(rig);
        assert_string_equal(rig_screen(rig), "results");
        assert_int_equal(rig_race(rig)->racers[0].time, time);

        rig_choose(rig, LS_ROW_CONTINUE, LS_MENU_ACCEPT);
        rig_enter_text(rig, "Bo");
        assert_int_equal(rig->game->profile.records.count, 1);
        assert_string_equal(rig->game->profile.records.entries[0].initials, "Bo");

        /* Quitting from the replay keeps the record too. */
        drive_trial(rig, SHORT_COURSE, 4);
        rig_choose(rig, LS_ROW_WATCH, LS_MENU_ACCEPT);
        rig_restart(rig);
        assert_int_equal(rig->game->profile.records.count, 2);
        rig_close(rig);
    }
}

static void a_name_is_asked_for_once_and_never_by_going_back(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_KEYS);
    drive_trial(rig, SHORT_COURSE, 6);
    rig_press(rig, LS_MENU_BACK);
    assert_string_equal(rig_screen(rig), "modes");

    drive_trial(rig, SHORT_COURSE, 5);
    rig_press(rig, LS_MENU_ACCEPT);
    rig_enter_text(rig, "Bo");
    drive_trial(rig, SHORT_COURSE, 4);
    rig_press(rig, LS_MENU_ACCEPT);
    assert_string_equal(rig_screen(rig), "modes");
    assert_int_equal(rig->game->profile.records.count, 3);
    assert_string_equal(rig->game->profile.records.entries[2].initials, "Bo");
    rig_close(rig);
}

static void the_pause_reminds_anyone_of_the_controls(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_KEYS);
    drive_trial(rig, SHORT_COURSE, 0);
    start_on(rig, SHORT_COURSE, LS_MODE_TRIAL, 1);
    rig_throttle(rig, true);
    rig_wait(rig, 6);
    assert_false(rig_says(rig, "Steer, and tap brake"));
    rig_pause(rig);
    rig_wait(rig, 1);
    assert_true(rig_says(rig, "Steer, and tap brake"));
    rig_close(rig);
}

static void the_pause_leads_back_to_the_lessons_or_the_cup(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_KEYS);
    open_main_row(rig, LS_ROW_SCHOOL);
    rig_press(rig, LS_MENU_ACCEPT);
    rig_pause(rig);
    rig_choose(rig, LS_ROW_SCHOOL, LS_MENU_ACCEPT);
    assert_string_equal(rig_screen(rig), "school");

    open_main_row(rig, LS_ROW_CAREER);
    for (int press = 0; press < 3; press++) {
        rig_press(rig, LS_MENU_ACCEPT);
    }
    rig_wait(rig, 4);
    rig_pause(rig);
    rig_choose(rig, LS_ROW_END_RUN, LS_MENU_ACCEPT);
    assert_string_equal(rig_screen(rig), "cup");
    assert_int_equal(ls_career_stars(&rig->game->profile.logbook.career), 0);
    rig_close(rig);
}

static void a_trip_becomes_a_journey_in_the_garage_and_stays_one(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_KEYS);
    open_main_row(rig, LS_ROW_TRIP);
    rig->game->outing.state.choices.mode = LS_MODE_CLASSIC;
    rig_choose(rig, LS_ROW_JOURNEY, LS_MENU_RIGHT);
    assert_int_equal(rig->game->outing.state.choices.mode, LS_MODE_ARCADE);
    assert_ptr_equal(rig->game->outing.run.course,
                     rig->game->profile.shelf.slots[LS_SLOT_TRIP].course);

    open_main_row(rig, LS_ROW_QUICK_DRIVE);
    rig_press(rig, LS_MENU_ACCEPT);
    const ls_trip *trip = &rig->game->profile.shelf.trip;
    assert_true(trip->kind == LS_JOURNEY && trip->seed == RIG_TODAY);
    rig_choose(rig, LS_ROW_JOURNEY, LS_MENU_RIGHT);
    assert_true(trip->kind == LS_ROAD_TRIP && trip->seed == RIG_TODAY);
    rig_close(rig);
}

static void a_first_time_trial_has_a_ghost_to_chase(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_KEYS);
    open_main_row(rig, LS_ROW_TRIAL);
    rig_choose(rig, LS_ROW_DRIVE, LS_MENU_ACCEPT);
    const ls_ghosts *ghosts = &rig->game->outing.run.ghosts;
    assert_int_equal(ghosts->count, 1);
    assert_int_equal(ghosts->labels[0].kind, LS_GHOST_BRONZE);

    rig_drive(rig, 120);
    assert_true(rig_wait_for(rig, "results", 10));
    rig_choose(rig, LS_ROW_RETRY, LS_MENU_ACCEPT);
    assert_int_equal(ghosts->labels[ghosts->count - 1].kind, LS_GHOST_BEST);
    rig_close(rig);
}

static void two_players_cannot_take_the_same_colour(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_KEYS);
    open_main_row(rig, LS_ROW_ARCADE);
    rig_choose(rig, LS_ROW_PLAYERS, LS_MENU_RIGHT);
    rig_choose(rig, LS_ROW_DRIVE, LS_MENU_ACCEPT);
    rig_type(rig, LS_KEY_DOWN);
    rig_type(rig, KEY_OF('W'));
    const ls_car_choice *cars = rig->game->outing.state.choices.cars;
    assert_true(cars[0].colour == 0 && cars[1].colour == 1);
    rig_type(rig, LS_KEY_DOWN);
    assert_true(cars[0].colour == 2 && cars[1].colour == 1);
    rig_close(rig);
}

static void a_pad_alone_dials_a_trip_and_rebinds_itself(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_PAD);
    open_main_row(rig, LS_ROW_TRIP);
    const uint32_t today = rig->game->profile.shelf.trip.seed;
    rig_choose(rig, LS_ROW_SEED, LS_MENU_ACCEPT);
    rig_press(rig, LS_MENU_UP);
    for (int presses = 0; presses < 12 && strcmp(rig_screen(rig), "seed") == 0; presses++) {
        rig_press(rig, LS_MENU_ACCEPT);
    }
    assert_int_equal(rig->game->profile.shelf.trip.seed, today + 1000000000);

    open_main_row(rig, LS_ROW_OPTIONS);
    rig_choose(rig, LS_ROW_ITEM + LS_PAGE_CONTROLS, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_BINDINGS, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_ITEM + LS_ACTION_GEAR_UP, LS_MENU_ACCEPT);
    rig_press(rig, LS_MENU_BACK); /* here it is only a button */
    assert_string_equal(rig_screen(rig), "bindings");
    assert_int_equal(
        rig->game->profile.settings.bindings.slots[LS_SCHEME_PAD][LS_ACTION_GEAR_UP][0].code,
        LS_PAD_EAST);
    rig_close(rig);
}

static void a_shared_run_keeps_its_seats_through_its_replay(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_KEYS);
    start_on(rig, SHORT_COURSE, LS_MODE_RACE, 2);
    const ls_source second = ls_controls_source_of(&rig->game->state.controls, 1);
    rig_wait(rig, 5);
    rig_type(rig, KEY_OF('R'));
    assert_true(rig_race(rig)->tick > 5 * LS_TICKS_PER_SECOND); /* it was no retry */
    rig_pause(rig);
    rig_choose(rig, LS_ROW_END_RUN, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_WATCH, LS_MENU_ACCEPT);
    leave_replay(rig);
    rig_choose(rig, LS_ROW_RETRY, LS_MENU_ACCEPT);
    assert_true(ls_run_has_local_seat(&rig->game->outing.run));
    assert_int_equal(ls_controls_source_of(&rig->game->state.controls, 1), second);
    rig_close(rig);
}

static void a_run_that_never_began_offers_no_replay(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_KEYS);
    start_on(rig, SHORT_COURSE, LS_MODE_TRIAL, 1);
    rig_pause(rig);
    rig_choose(rig, LS_ROW_END_RUN, LS_MENU_ACCEPT);
    rig_press(rig, LS_MENU_LEFT);
    rig_press(rig, LS_MENU_ACCEPT); /* the last button is Retry */
    assert_string_equal(rig_screen(rig), "run");
    rig_close(rig);
}

static void the_results_say_how_far_off_the_best_a_time_is(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_KEYS);
    drive_trial(rig, SHORT_COURSE, 5);
    assert_string_equal(ls_verdict_caption(rig_context(rig)).text, "New record");
    drive_trial(rig, SHORT_COURSE, 6);
    assert_string_equal(ls_verdict_caption(rig_context(rig)).text,
                        "Your 2nd best  \xc2\xb7  +1.00");
    drive_trial(rig, SHORT_COURSE, 4.5);
    assert_contains(ls_verdict_caption(rig_context(rig)).text, "New record");
    assert_contains(ls_verdict_caption(rig_context(rig)).text, ls_figure_gap(-0.5).text);
    rig_close(rig);
}

static void an_old_layout_keeps_a_table_of_its_own_that_can_be_watched(void **state)
{
    (void)state;
    static const char edited[] =
        "course \"Sprint\"\nstage only time=40\ntheme plain\nstraight 300\ngoal\n";
    test_rig *rig = rig_open(RIG_BY_PAD);
    drive_trial(rig, SHORT_COURSE, 0);
    drive_trial(rig, SHORT_COURSE, 4);
    drive_trial(rig, edited, 0);
    open_main_row(rig, LS_ROW_RECORDS);
    ls_game *game = rig->game;
    ls_game_add_course(game, rig_course(edited), false);
    rig_draw(rig);
    assert_null(strstr(game->spots.note, "(old)")); /* the one last driven for */
    assert_null(
        strstr(ls_table_name(rig_context(rig), ls_records_table_at(&game->profile.records, 1)).text,
               "(old)"));
    assert_contains(
        ls_table_name(rig_context(rig), ls_records_table_at(&game->profile.records, 0)).text,
        "(old)");

    rig_press(rig, LS_MENU_LEFT);
    rig_press(rig, LS_MENU_DOWN);
    rig_press(rig, LS_MENU_ACCEPT);
    assert_int_equal(game->watched.watched->result.players[0].time,
                     game->profile.records.entries[1].ticks);
    leave_replay(rig);
    assert_string_equal(rig_screen(rig), "records");
    rig_draw(rig);
    assert_contains(game->spots.note, "(old)");
    assert_int_equal(rig_row(rig), 1);
    rig_close(rig);
}

static void a_record_has_a_route_unless_it_is_of_one_stage(void **state)
{
    (void)state;
    static const char forked[] = "stage one\ntheme plain\nstraight 100\nnext two two\n"
                                 "stage two\ntheme plain\nstraight 100\ngoal\n";
    for (int single = 0; single < 2; single++) {
        test_rig *rig = rig_open(RIG_BY_PAD);
        ls_setup setup = ls_setup_for(LS_MODE_TRIAL);
        setup.single_stage = single;
        ls_error error;
        assert_true(
            ls_game_start_run(rig->game, &(ls_run_desc){rig_course(forked), &setup}, &error));
        rig_drive(rig, 120);
        open_main_row(rig, LS_ROW_RECORDS);
        rig_wait(rig, 1);
        const char *driven = rig->game->profile.records.entries[0].driven;
        assert_int_equal(strlen(driven), 1);
        assert_int_equal(rig_find_text(rig, driven).width > 0, !single);
        assert_int_equal(rig_says(rig, "Route"), !single);
        rig_close(rig);
    }
}

static void the_radio_keeps_off_the_gauges_of_four_players(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_KEYS);
    start_on(rig, SHORT_COURSE, LS_MODE_RACE, 4);
    rig_wait(rig, 1);
    ls_tune_radio(rig_context(rig), 1);
    rig_wait(rig, 1);
    const ls_box station = rig_find_text(rig, ls_station_title(rig_context(rig)));
    const ls_box player = rig_find_text(rig, "Player 4");
    const ls_box speed = rig_find_text(rig, "km/h");
    assert_true(player.x > 0.5 && station.x > player.x + player.width);
    assert_true(station.x + station.width < speed.x);
    rig_close(rig);
}

static void the_start_line_tells_each_player_what_they_need(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_KEYS);
    start_on(rig, SHORT_COURSE, LS_MODE_TRIAL, 1);
    assert_string_equal(hint_for(rig, 0, LS_ACTION_THROTTLE), "Up");
    assert_string_equal(hint_for(rig, 0, LS_ACTION_GEAR_UP), "");
    drive_trial(rig, SHORT_COURSE, 0);

    rig->game->profile.settings.run.manual_gears = true;
    rig->game->profile.settings.rewind = true;
    start_on(rig, SHORT_COURSE, LS_MODE_TRIAL, 1);
    assert_string_equal(hint_for(rig, 0, LS_ACTION_THROTTLE), "");
    assert_contains(hint_for(rig, 0, LS_ACTION_GEAR_UP), "X or");
    assert_string_equal(hint_for(rig, 0, LS_ACTION_REWIND), "Backspace");

    start_on(rig, "theme plain\nstraight 600\n", LS_MODE_CLASSIC, 3);
    assert_string_equal(hint_for(rig, 0, LS_ACTION_LEFT), "Stick or d-pad");
    assert_string_equal(hint_for(rig, 2, LS_ACTION_LEFT), "A, D");
    assert_contains(hint_for(rig, 0, LS_HINT_FINISH), "End the run");
    rig_close(rig);
}

static void every_option_is_explained(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_PAD);
    open_main_row(rig, LS_ROW_OPTIONS);
    for (ls_setting_page page = 0; page < LS_PAGE_COUNT; page++) {
        rig_choose(rig, LS_ROW_ITEM + (int)page, LS_MENU_ACCEPT);
        ls_menu menu;
        rig_menu(rig, &menu);
        assert_true(menu.count > 0);
        for (int row = 0; row < menu.count; row++) {
            assert_non_null(menu.rows[row].help);
        }
        rig_press(rig, LS_MENU_BACK);
    }
    rig_close(rig);
}

static void a_key_taken_from_another_part_is_missed_there(void **state)
{
    (void)state;
    ls_bindings bindings = ls_settings_standard().bindings;
    assert_int_equal(ls_bindings_lack(&bindings, LS_SCHEME_KEYS_2), LS_ACTION_NONE);
    ls_bind(&bindings, LS_SCHEME_KEYS_1, LS_ACTION_BRAKE,
            (ls_binding){.kind = LS_BY_KEY, .code = KEY_OF('W')});
    assert_int_equal(ls_bindings_lack(&bindings, LS_SCHEME_KEYS_2), LS_ACTION_THROTTLE);

    /* A reset takes it back, or one key would work two cars. The brake then has its own again. */
    ls_bindings_reset(&bindings, LS_SCHEME_KEYS_2);
    assert_int_equal(ls_bindings_lack(&bindings, LS_SCHEME_KEYS_2), LS_ACTION_NONE);
    assert_int_equal(ls_bindings_lack(&bindings, LS_SCHEME_KEYS_1), LS_ACTION_NONE);
}

static void enter_works_the_pause_menu_when_it_is_the_pause_key(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_KEYS);
    ls_bind(&rig->game->profile.settings.bindings, LS_SCHEME_KEYS_1, LS_ACTION_PAUSE,
            (ls_binding){.kind = LS_BY_KEY, .code = LS_KEY_ENTER});
    start_on(rig, SHORT_COURSE, LS_MODE_TRIAL, 1);
    rig_type(rig, LS_KEY_ENTER);
    rig_choose(rig, LS_ROW_MAIN_MENU, LS_MENU_ACCEPT);
    assert_string_equal(rig_screen(rig), "modes");
    rig_close(rig);
}

static void a_mistake_in_a_watched_course_outlasts_a_retry(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_KEYS);
    const ls_setup setup = ls_setup_for(LS_MODE_ARCADE);
    ls_error error;
    assert_true(ls_game_start_run(
        rig->game, &(ls_run_desc){rig_course(SHORT_COURSE), &setup, .editing = true}, &error));
    ls_fail(&error, "test.course", 3, 1, "unknown word");
    ls_game_reload_course(rig->game, NULL, &error);
    rig_type(rig, KEY_OF('R'));
    assert_contains(rig->game->outing.course_fault, "test.course:3:1");
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_can_be_signed_after_watching_it),
        cmocka_unit_test(a_name_is_asked_for_once_and_never_by_going_back),
        cmocka_unit_test(the_pause_reminds_anyone_of_the_controls),
        cmocka_unit_test(the_pause_leads_back_to_the_lessons_or_the_cup),
        cmocka_unit_test(a_trip_becomes_a_journey_in_the_garage_and_stays_one),
        cmocka_unit_test(a_first_time_trial_has_a_ghost_to_chase),
        cmocka_unit_test(two_players_cannot_take_the_same_colour),
        cmocka_unit_test(a_pad_alone_dials_a_trip_and_rebinds_itself),
        cmocka_unit_test(a_shared_run_keeps_its_seats_through_its_replay),
        cmocka_unit_test(a_run_that_never_began_offers_no_replay),
        cmocka_unit_test(the_results_say_how_far_off_the_best_a_time_is),
        cmocka_unit_test(an_old_layout_keeps_a_table_of_its_own_that_can_be_watched),
        cmocka_unit_test(a_record_has_a_route_unless_it_is_of_one_stage),
        cmocka_unit_test(the_radio_keeps_off_the_gauges_of_four_players),
        cmocka_unit_test(the_start_line_tells_each_player_what_they_need),
        cmocka_unit_test(every_option_is_explained),
        cmocka_unit_test(a_key_taken_from_another_part_is_missed_there),
        cmocka_unit_test(enter_works_the_pause_menu_when_it_is_the_pause_key),
        cmocka_unit_test(a_mistake_in_a_watched_course_outlasts_a_retry),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
