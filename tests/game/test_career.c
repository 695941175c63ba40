/* The career, played as a player would. */
#include "rig.h"
#include "sprint.h"
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

#define LONGEST_EVENT_SECONDS 600.0
#define KEY_W (LS_KEY_A + 'w' - 'a')
#define OWN_CUP "cup \"Mine\"\nlevel 0\ntime-attack test\nrace test\ndrift nowhere\n"

static const ls_career *career_of(const test_rig *rig)
{
    return &rig->game->profile.logbook.career;
}

static void choose_card(test_rig *rig, int card)
{
    ls_menu menu;
    rig_menu(rig, &menu);
    rig_choose(rig, ls_menu_row_at(&menu, card)->id, LS_MENU_ACCEPT);
}

static void open_career(test_rig *rig)
{
    rig_press(rig, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_CAREER, LS_MENU_ACCEPT);
    assert_string_equal(rig_screen(rig), "career");
}

static void drive_to_finish(test_rig *rig, int event)
{
    assert_string_equal(rig_screen(rig), "cup");
    choose_card(rig, event);
    rig_choose(rig, LS_ROW_DRIVE, LS_MENU_ACCEPT);
    rig_drive(rig, LONGEST_EVENT_SECONDS);
    assert_string_equal(rig_screen(rig), "finish");
}

static void return_to_cup(test_rig *rig)
{
    assert_true(rig_wait_for(rig, "stars", 10));
    rig_choose(rig, LS_ROW_CONTINUE, LS_MENU_ACCEPT);
    if (strcmp(rig_screen(rig), "podium") == 0) {
        rig_choose(rig, LS_ROW_CONTINUE, LS_MENU_ACCEPT);
    }
}

static void assert_last_replay_holds(const test_rig *rig)
{
    static ls_race race;
    ls_error error;
    ls_replay *replay =
        ls_replay_load("event.replay", ls_buffer_bytes(&rig->game->profile.replays.last), &error);
    assert_true(replay && ls_replay_verify(replay, &race, &error));
    ls_replay_destroy(replay);
}

/* The menus are worked by the device. The car is driven on the pad, which the computer can work. */
static void first_cup_to_a_new_car(rig_device device)
{
    test_rig *rig = rig_open(device);
    const ls_profile *profile = &rig->game->profile;
    const int buggy =
        (int)(ls_roster_find_car(&profile->roster, "buggy", NULL) - profile->roster.cars);
    assert_false(ls_profile_has_car(profile, buggy));
    open_career(rig);
    choose_card(rig, 1);
    assert_string_equal(rig_screen(rig), "career");
    rig_restart(rig);
    open_career(rig);
    choose_card(rig, 0);

    for (int event = 0; event < career_of(rig)->cups[0].event_count; event++) {
        assert_int_equal(rig_row(rig), event);
        drive_to_finish(rig, event);
        const int stars = ls_career_stars(career_of(rig));
        assert_true(stars > event);
        if (device == RIG_BY_PAD) {
            assert_last_replay_holds(rig);
        }
        if (event != 2) {
            return_to_cup(rig);
            continue;
        }
        rig_kill(rig);
        assert_int_equal(ls_career_stars(career_of(rig)), stars);
        open_career(rig);
        choose_card(rig, 0);
    }
    assert_int_equal(ls_cup_standings(career_of(rig), &career_of(rig)->cups[0]).driven, 3);
    assert_int_equal(rig->game->profile.records.count, 0);

    rig_press(rig, LS_MENU_BACK);
    choose_card(rig, 1);
    choose_card(rig, 0);
    rig_choose(rig, LS_ROW_CAR, LS_MENU_RIGHT);
    rig_choose(rig, LS_ROW_DRIVE, LS_MENU_ACCEPT);
    assert_string_equal(rig_race(rig)->setup.players[0].car.name, "buggy");
    assert_string_equal((const char *)rig->log.data, "\n");
    rig_close(rig);
}

static void by_keys(void **state)
{
    (void)state;
    first_cup_to_a_new_car(RIG_BY_KEYS);
}

static void by_pad(void **state)
{
    (void)state;
    first_cup_to_a_new_car(RIG_BY_PAD);
}

static void by_touch(void **state)
{
    (void)state;
    first_cup_to_a_new_car(RIG_BY_TOUCH);
}

static void an_option_opens_everything_and_the_first_cars_need_nothing(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_KEYS);
    ls_profile *profile = &rig->game->profile;
    for (int car = 0; car < LS_PLAYER_MODELS; car++) {
        assert_true(ls_profile_has_car(profile, car));
    }
    assert_int_equal(ls_profile_next_colour(profile, LS_CAR_COLOURS - 1, 1), 0);
    profile->settings.all_open = true;
    assert_int_equal(ls_profile_next_colour(profile, LS_CAR_COLOURS - 1, 1), LS_CAR_COLOURS);
    open_career(rig);
    choose_card(rig, career_of(rig)->built_in - 1);
    choose_card(rig, 1);
    rig_choose(rig, LS_ROW_DRIVE, LS_MENU_ACCEPT);
    assert_int_equal(rig_race(rig)->setup.players[0].car.car_class, LS_CLASS_SUPER);
    rig_close(rig);
}

static test_rig *open_own_cup(void)
{
    test_rig *rig = rig_open(RIG_BY_KEYS);
    ls_error error;
    assert_true(ls_storage_write(&rig->host.storage, "courses/Mine.cup", ls_bytes_of_text(OWN_CUP),
                                 &error));
    ls_game_add_course(rig->game, rig_course(SHORT_COURSE), false);
    open_career(rig);
    rig_choose(rig, LS_ROW_OWN_CUPS, LS_MENU_ACCEPT);
    choose_card(rig, 0);
    return rig;
}

static void a_cup_of_the_players_own_uses_their_courses_and_opens_nothing(void **state)
{
    (void)state;
    test_rig *rig = open_own_cup();
    choose_card(rig, 2);
    assert_string_equal(rig_screen(rig), "cup");
    assert_contains(rig->game->notices.list[0].text, "\"nowhere\" is missing");
    drive_to_finish(rig, 0);
    assert_true(ls_cup_stars(career_of(rig), &career_of(rig)->cups[career_of(rig)->built_in]) > 0);
    assert_int_equal(ls_career_stars(career_of(rig)), 0);
    rig_close(rig);
}

static void two_players_keep_their_seats_from_event_to_event(void **state)
{
    (void)state;
    test_rig *rig = open_own_cup();
    choose_card(rig, 0);
    rig_choose(rig, LS_ROW_PLAYERS, LS_MENU_RIGHT);
    rig_choose(rig, LS_ROW_DRIVE, LS_MENU_ACCEPT);
    rig_type(rig, LS_KEY_UP);
    rig_type(rig, LS_KEY_A);
    rig_press(rig, LS_MENU_ACCEPT);
    rig_key(rig, LS_KEY_UP, true);
    rig_key(rig, KEY_W, true);
    assert_true(rig_wait_for(rig, "finish", LONGEST_EVENT_SECONDS));
    rig_key(rig, LS_KEY_UP, false);
    rig_key(rig, KEY_W, false);
    assert_true(rig->game->outing.state.cup_run.showing.finished);
    assert_true(rig_wait_for(rig, "stars", 10));
    rig_choose(rig, LS_ROW_WATCH, LS_MENU_ACCEPT);
    assert_string_equal(rig_screen(rig), "replay");
    ls_game_move(rig->game, ls_pop());
    return_to_cup(rig);
    choose_card(rig, 1);
    rig_choose(rig, LS_ROW_DRIVE, LS_MENU_ACCEPT);
    assert_string_equal(rig_screen(rig), "run");
    assert_true(rig_race(rig)->setup.player_count == 2 && rig_race(rig)->racer_count == 20);
    rig_close(rig);
}

static void a_saved_state_resumes_an_event_in_a_new_game_and_its_finish_counts_once(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_PAD);
    const size_t size = ls_game_state_size(rig->game);
    uint8_t *saved = malloc(size);
    open_career(rig);
    choose_card(rig, 0);
    choose_card(rig, 6); /* which is mirrored */
    rig_choose(rig, LS_ROW_DRIVE, LS_MENU_ACCEPT);
    rig_drive(rig, 30);
    assert_true(rig->game->outing.run.course->mirrored);
    assert_true(ls_game_save_state(rig->game, saved, size));
    rig_kill(rig);

    size_t written = 0;
    for (int pass = 0; pass < 2; pass++) {
        ls_error error;
        assert_true(ls_game_load_state(rig->game, (ls_bytes){saved, size}, &error));
        rig_drive(rig, LONGEST_EVENT_SECONDS);
        assert_true(rig_wait_for(rig, "stars", 10));
        written = pass == 0 ? rig_file_bytes(rig, LS_LOGBOOK_FILE).size : written;
        assert_true(written > 0);
        assert_int_equal(rig_file_bytes(rig, LS_LOGBOOK_FILE).size, written);
    }
    free(saved);
    rig_close(rig);
}

static void a_track_is_loaded_only_when_chosen_plays_its_song_and_keeps_its_medal(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_PAD);
    const ls_shelf *shelf = &rig->game->profile.shelf;
    const int slot = ls_shelf_named(shelf, "alpine-pass-2", false);
    assert_true(slot >= LS_SLOT_TRACKS && !shelf->slots[slot].course);
    rig_press(rig, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_TRIAL, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_COURSE, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_ITEM + slot, LS_MENU_ACCEPT);
    ls_copy_text(shelf->slots[slot].course->billing.song, LS_NAME_SIZE, "low-gear-strut");
    rig_choose(rig, LS_ROW_DRIVE, LS_MENU_ACCEPT);
    assert_string_equal(ls_station_title(rig_context(rig)), "Low Gear Strut");
    rig_drive(rig, LONGEST_EVENT_SECONDS);
    rig_kill(rig);
    assert_int_not_equal(ls_career_medal(career_of(rig), "alpine-pass-2"), LS_NO_MEDAL);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(by_keys),
        cmocka_unit_test(by_pad),
        cmocka_unit_test(by_touch),
        cmocka_unit_test(an_option_opens_everything_and_the_first_cars_need_nothing),
        cmocka_unit_test(a_cup_of_the_players_own_uses_their_courses_and_opens_nothing),
        cmocka_unit_test(two_players_keep_their_seats_from_event_to_event),
        cmocka_unit_test(a_saved_state_resumes_an_event_in_a_new_game_and_its_finish_counts_once),
        cmocka_unit_test(a_track_is_loaded_only_when_chosen_plays_its_song_and_keeps_its_medal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
