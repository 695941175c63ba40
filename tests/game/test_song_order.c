/* What the radio plays when a song ends, and when the player skips one. */
#include "rig.h"

#include "support/support.h"

#include <stdio.h>

enum { KEY_M = 16, OWN_SONGS = 9, SONG_SECONDS = 2 };

static int station(const test_rig *rig)
{
    return ls_station(rig_context(rig));
}

/* On the first of the player's own songs, each of which is one bar long. */
static test_rig *on_the_road(ls_music_order order, uint64_t seed)
{
    test_rig *rig = rig_open(RIG_BY_KEYS);
    rig->host.seed = seed;
    rig_restart(rig);
    rig->game->profile.settings.music_order = (int)order;
    ls_radio *radio = ls_game_radio(rig->game);
    ls_error error;
    for (int number = 0; number < OWN_SONGS; number++) {
        char path[LS_NAME_SIZE];
        snprintf(path, sizeof path, "%d.song", number);
        const char *score = "format 1\nsong Mine\nphrase a c4:16\nsection a bars=1\nplay organ a";
        assert_true(ls_radio_add(radio, path, ls_bytes_of_text(score), &error));
    }
    assert_near(radio->stations[radio->off + 1].seconds, SONG_SECONDS, 0.01);
    ls_setup setup = ls_setup_for(LS_MODE_CLASSIC);
    setup.no_countdown = true;
    setup.traffic = 0;
    const ls_run_desc run = {rig_course("straight 2000"), &setup};
    assert_true(ls_game_start_run(rig->game, &run, &error));
    while (station(rig) <= radio->off) {
        ls_tune_radio(rig_context(rig), 1);
    }
    return rig;
}

static void a_song_repeats_unless_the_player_says_otherwise(void **state)
{
    (void)state;
    test_rig *rig = on_the_road((ls_music_order)ls_settings_standard().music_order, 1);
    const int first = station(rig);
    rig_wait(rig, 2.5 * SONG_SECONDS);
    assert_int_equal(station(rig), first);
    rig_close(rig);
}

static void songs_follow_in_turn_and_a_pause_holds_them(void **state)
{
    (void)state;
    test_rig *rig = on_the_road(LS_MUSIC_IN_TURN, 1);
    const int first = station(rig);
    rig_wait(rig, SONG_SECONDS - 0.1);
    assert_int_equal(station(rig), first);
    rig_wait(rig, 0.2);
    assert_int_equal(station(rig), first + 1);
    rig_pause(rig);
    rig_wait(rig, 2 * SONG_SECONDS);
    assert_int_equal(station(rig), first + 1);
    rig_pause(rig);
    rig_wait(rig, (OWN_SONGS - 1) * SONG_SECONDS + 1);
    assert_int_equal(station(rig), 0);
    rig_close(rig);
}

static void off_is_passed_over_and_never_ends(void **state)
{
    (void)state;
    test_rig *rig = on_the_road(LS_MUSIC_IN_TURN, 1);
    ls_radio *radio = ls_game_radio(rig->game);
    ls_tune_radio(rig_context(rig), -1);
    rig_wait(rig, SONG_SECONDS);
    assert_int_equal(station(rig), radio->off);

    radio->stations[radio->off - 1].seconds = 1;
    ls_tune_radio(rig_context(rig), -1);
    rig_wait(rig, 1.1);
    assert_int_equal(station(rig), radio->off + 1);
    rig_close(rig);
}

/* Gives a hash of the order. */
static ls_hash skip_through_every_song(uint64_t seed)
{
    test_rig *rig = on_the_road(LS_MUSIC_SHUFFLED, seed);
    const ls_radio *radio = ls_game_radio(rig->game);
    bool heard[LS_MAX_STATIONS] = {0};
    ls_hash order = LS_HASH_START;
    heard[radio->off] = true;
    for (int count = 1; count < radio->count; count++) {
        rig_type(rig, KEY_M);
        assert_false(heard[station(rig)]);
        heard[station(rig)] = true;
        order = ls_hash_whole(order, station(rig));
    }
    const int last = station(rig);
    rig_wait(rig, SONG_SECONDS + 0.1);
    assert_int_not_equal(station(rig), last);
    rig_close(rig);
    return order;
}

static void shuffle_plays_each_song_once_and_each_launch_has_its_own_order(void **state)
{
    (void)state;
    assert_int_not_equal(skip_through_every_song(1), skip_through_every_song(2));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_song_repeats_unless_the_player_says_otherwise),
        cmocka_unit_test(songs_follow_in_turn_and_a_pause_holds_them),
        cmocka_unit_test(off_is_passed_over_and_never_ends),
        cmocka_unit_test(shuffle_plays_each_song_once_and_each_launch_has_its_own_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
