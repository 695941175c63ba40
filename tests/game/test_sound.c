/* What each screen lets the player hear. The sounds themselves are tested in tests/audio. */
#include "rig.h"

#include "support/support.h"

#include <stdio.h>

enum { FRAMES = LS_MIX_RATE / LS_TICKS_PER_SECOND, KEY_M = 16 };

/* Lets time pass, and returns the peak of its last tenth of a second. */
static double listen(test_rig *rig, double seconds)
{
    double peak = 0;
    for (int left = ls_round(seconds * LS_TICKS_PER_SECOND); left > 0; left--) {
        float samples[2 * FRAMES];
        ls_game_advance(rig->game, LS_TICK_SECONDS);
        ls_game_mix(rig->game, samples, FRAMES);
        for (int index = 0; index < LS_COUNT(samples) && left <= 6; index++) {
            peak = fmax(peak, fabsf(samples[index]));
        }
    }
    return peak;
}

static test_rig *on_the_road(const char *course)
{
    test_rig *rig = rig_open(RIG_BY_KEYS);
    ls_setup setup = ls_setup_for(LS_MODE_ARCADE);
    setup.no_countdown = true;
    setup.traffic = 0;
    ls_error error;
    assert_true(ls_game_start_run(rig->game, &(ls_run_desc){rig_course(course), &setup}, &error));
    rig_throttle(rig, true);
    return rig;
}

static int playing(const test_rig *rig)
{
    return rig->game->state.mixer.music.station;
}

static void add_song(test_rig *rig, const char *path, const char *title)
{
    char score[200];
    snprintf(score, sizeof score,
             "format 1\nsong %s\nphrase a c4:16\nsection a bars=1\nplay organ a", title);
    ls_error error;
    assert_true(ls_radio_add(ls_game_radio(rig->game), path, ls_bytes_of_text(score), &error));
}

static const char *tuned_to(const test_rig *rig)
{
    return ls_station_title(rig_context(rig));
}

static void the_radio_key_goes_round_the_stations_while_driving(void **state)
{
    (void)state;
    static const char *const names[] = {
        "City Lights", "Glass Horizon", "Harbour Waltz", "Low Gear Strut", "Mirage",
        "Overtake",    "Switchback",    "Off",           "Mine",           "Costa Clara"};
    test_rig *rig = on_the_road("straight 2000");
    add_song(rig, "mine.song", "Mine");
    rig->game->profile.settings.engine_volume = 0;
    rig->game->profile.settings.effects_volume = 0;
    for (int index = 0; index < LS_COUNT(names); index++) {
        rig_type(rig, KEY_M);
        const bool off = index == 7;
        assert_string_equal(tuned_to(rig), names[index]);
        assert_int_equal(listen(rig, off ? 3 : 0.5) < 1e-3, off);
        assert_int_equal(playing(rig), off ? LS_NO_MUSIC : ls_station(rig_context(rig)));
        assert_string_equal(rig_screen(rig), "run");
    }
    rig_close(rig);
}

static void a_tracks_song_gives_way_to_the_players_choice(void **state)
{
    (void)state;
    test_rig *rig = on_the_road("straight 2000");
    ls_suggest_song(rig_context(rig), "mirage");
    assert_string_equal(tuned_to(rig), "Mirage");
    ls_suggest_song(rig_context(rig), "");
    assert_string_equal(tuned_to(rig), "Mirage");
    rig_type(rig, KEY_M);
    ls_suggest_song(rig_context(rig), "switchback");
    assert_string_equal(tuned_to(rig), "Overtake");
    rig_close(rig);
}

static void the_station_is_remembered_when_others_are_added_before_it(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_KEYS);
    add_song(rig, "mine.song", "\"My \"\"#1\"\" hit\"");
    ls_tune_radio(rig_context(rig), -1);
    rig_restart(rig);
    assert_string_equal(tuned_to(rig), "Costa Clara");

    /* A launch without the file does not forget it. */
    rig->game->profile.settings.volume = 50;
    rig_restart(rig);
    add_song(rig, "another.song", "Another");
    add_song(rig, "mine.song", "\"My \"\"#1\"\" hit\"");
    assert_string_equal(tuned_to(rig), "My \"#1\" hit");
    rig_close(rig);
}

static void the_dial_passes_stations_of_the_same_title(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_KEYS);
    add_song(rig, "one/intro.song", "Intro");
    add_song(rig, "two/intro.song", "Intro");
    add_song(rig, "off.song", "Off");
    const int count = rig->game->radio->count;
    for (int turn = 1; turn <= count; turn++) {
        ls_tune_radio(rig_context(rig), 1);
        assert_int_equal(ls_station(rig_context(rig)), turn % count);
    }
    rig_close(rig);
}

static void a_pause_is_silent_until_the_radio_is_tuned(void **state)
{
    (void)state;
    test_rig *rig = on_the_road("straight 2000");
    assert_true(listen(rig, 1) > 0.05);
    rig_pause(rig);
    assert_true(listen(rig, 3) < 1e-3);
    rig_choose(rig, LS_ROW_RADIO, LS_MENU_RIGHT);
    assert_true(listen(rig, 2.1) > 0.02); /* on a beat of the next song */
    rig_close(rig);
}

static void the_volume_turns_everything_off(void **state)
{
    (void)state;
    test_rig *rig = on_the_road("straight 2000");
    rig->game->profile.settings.music_volume = 0;
    rig->game->profile.settings.effects_volume = 0;
    assert_true(listen(rig, 1) > 0.03);
    rig->game->profile.settings.music_volume = 100;
    rig->game->profile.settings.effects_volume = 100;
    rig->game->profile.settings.volume = 0;
    assert_true(listen(rig, 2) < 1e-4);
    rig_close(rig);
}

static void the_goal_has_a_fanfare_and_then_the_results_theme(void **state)
{
    (void)state;
    test_rig *rig = on_the_road("straight 60\ngoal");
    for (int tries = 0; tries < 100 && ls_game_wishes(rig->game).driving; tries++) {
        listen(rig, 0.1);
    }
    assert_true(listen(rig, 1.3) > 0.15);
    assert_int_equal(playing(rig), LS_NO_MUSIC);
    assert_true(listen(rig, 4) > 0.03);
    assert_int_equal(playing(rig), LS_RESULTS_MUSIC);
    rig_close(rig);
}

static void menus_blip_only_while_someone_is_listening(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_KEYS);
    rig->game->profile.settings.music_volume = 0;
    rig->game->profile.settings.engine_volume = 0;
    const ls_playhead *started = rig->game->state.mixer.cues;
    rig_press(rig, LS_MENU_ACCEPT);
    rig_wait(rig, 2);
    listen(rig, 0.1);
    assert_int_equal(started[0].end, 0);

    rig_press(rig, LS_MENU_DOWN);
    rig_press(rig, LS_MENU_ACCEPT);
    rig_press(rig, LS_MENU_BACK);
    listen(rig, 0.1);
    assert_true(started[1].end > 0 && started[2].end > 0 && started[3].end > 0);
    assert_int_equal(started[4].end, 0);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tracks_song_gives_way_to_the_players_choice),
        cmocka_unit_test(the_radio_key_goes_round_the_stations_while_driving),
        cmocka_unit_test(the_station_is_remembered_when_others_are_added_before_it),
        cmocka_unit_test(the_dial_passes_stations_of_the_same_title),
        cmocka_unit_test(a_pause_is_silent_until_the_radio_is_tuned),
        cmocka_unit_test(the_volume_turns_everything_off),
        cmocka_unit_test(the_goal_has_a_fanfare_and_then_the_results_theme),
        cmocka_unit_test(menus_blip_only_while_someone_is_listening),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
