/* The fixtures hold 440 Hz on the left and 660 Hz on the right: see their make.sh. */
#include "ears.h"

static take *take_of(const char *fixture, int rate)
{
    take *sound = take_open(rate);
    ls_buffer file = music_fixture(fixture);
    take_tune(sound, fixture, ls_buffer_bytes(&file));
    ls_buffer_free(&file);
    return sound;
}

static void any_rate_and_any_channels_play_at_their_pitch_and_side(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        double right_hertz, level;
    } files[] = {{"mono-8000.ogg", 440, 0.0707},
                 {"stereo-44100.ogg", 660, 0.1},
                 {"surround-96000.ogg", 660, 0.1}};
    for (int index = 0; index < 2 * LS_COUNT(files); index++) {
        take *sound = take_of(files[index / 2].name, index % 2 ? 44100 : 48000);
        take_record(sound, 0.5);
        assert_near(take_pitch(sound, LEFT, 0.2, 0.5, 390, 750), 440, 1);
        assert_near(take_pitch(sound, RIGHT, 0.2, 0.5, 390, 750), files[index / 2].right_hertz, 1);
        assert_near(take_level(sound, LEFT, 0.2, 0.5, 440), files[index / 2].level, 0.005);
        assert_true(take_level(sound, LEFT, 0.2, 0.5, 660) < 0.002);
        assert_true(take_level(sound, LEFT, 0.2, 0.5, 8000 - 440) < 1e-4);
        take_close(sound);
    }
}

static void a_loud_record_is_brought_down_to_the_songs(void **state)
{
    (void)state;
    take *sound = take_of("loud-48000.ogg", LS_MIX_RATE);
    take_record(sound, 0.5);
    assert_near(take_rms(sound, LEFT, 0.1, 0.5), 0.11, 0.01);
    take_close(sound);
}

static void a_track_starts_again_with_no_gap(void **state)
{
    (void)state;
    take *sound = take_of("stereo-44100.ogg", LS_MIX_RATE);
    take_record(sound, 2.5);
    assert_near(take_rms(sound, LEFT, 0.995, 1.015), 0.0707, 0.01);
    assert_near(take_rms(sound, LEFT, 2.2, 2.5), 0.0707, 0.005);
    assert_true(take_click(sound, 0.1, 2.5) < 0.01);
    take_close(sound);
}

static void a_copied_mixer_finds_its_place_in_a_track(void **state)
{
    (void)state;
    take *first = take_of("stereo-44100.ogg", LS_MIX_RATE);
    take *second = take_of("stereo-44100.ogg", LS_MIX_RATE);
    take_record(first, 0.61);
    second->mixer = first->mixer;
    ls_buffer_free(&first->samples);
    take_record(first, 0.6);
    take_record(second, 0.6);
    assert_memory_equal(first->samples.data, second->samples.data, first->samples.size);
    take_close(first);
    take_close(second);
}

static void a_file_of_the_same_name_takes_the_old_ones_place(void **state)
{
    (void)state;
    take *sound = take_of("stereo-44100.ogg", LS_MIX_RATE);
    assert_int_equal(sound->radio->count, sound->radio->off + 2);
    assert_string_equal(sound->radio->stations[sound->scape.station].title, "stereo-44100");
    take_record(sound, 0.2);

    ls_buffer file = music_fixture("mono-8000.ogg");
    ls_buffer_print(&file, "TAG%125s", "as some editors add");
    take_tune(sound, "stereo-44100.ogg", ls_buffer_bytes(&file));
    take_record(sound, 0.4);
    assert_int_equal(sound->radio->count, sound->radio->off + 2);
    assert_near(take_pitch(sound, RIGHT, 0.3, 0.6, 390, 750), 440, 1);
    ls_buffer_free(&file);
    take_close(sound);
}

static void assert_refused(take *sound, ls_bytes file, const char *cause)
{
    ls_error error;
    assert_false(ls_radio_add(sound->radio, "bad.ogg", file, &error));
    assert_string_equal(error.file, "bad.ogg");
    assert_contains(error.message, cause);
    assert_int_equal(sound->radio->count, sound->radio->off + 1);
}

static void a_bad_file_is_named_and_left_out(void **state)
{
    (void)state;
    take *sound = take_open(LS_MIX_RATE);
    assert_refused(sound, (ls_bytes){0}, "neither Ogg Vorbis nor a song");
    assert_refused(sound, ls_bytes_of_text("ID3 and then an MP3"), "convert it to Ogg Vorbis");
    ls_buffer opus = music_fixture("opus.ogg");
    assert_refused(sound, ls_buffer_bytes(&opus), "it is Opus");

    ls_buffer file = music_fixture("stereo-44100.ogg");
    for (size_t place = 4; place < file.size; place += 7) {
        assert_refused(sound, (ls_bytes){file.data, place}, "cannot be played");
        file.data[place] ^= 0x10;
        assert_refused(sound, ls_buffer_bytes(&file), "damaged");
        file.data[place] ^= 0x10;
    }
    ls_buffer_free(&opus);
    ls_buffer_free(&file);
    take_close(sound);
}

static void two_albums_may_each_have_a_track_of_one_name(void **state)
{
    (void)state;
    take *sound = take_open(LS_MIX_RATE);
    ls_buffer file = music_fixture("mono-8000.ogg");
    ls_error error;
    assert_true(ls_radio_add(sound->radio, "music/dawn/01.ogg", ls_buffer_bytes(&file), &error));
    assert_true(ls_radio_add(sound->radio, "music/dusk/01.ogg", ls_buffer_bytes(&file), &error));
    assert_int_equal(sound->radio->count, sound->radio->off + 3);
    assert_string_equal(sound->radio->stations[sound->radio->off + 2].title, "01");
    ls_buffer_free(&file);
    take_close(sound);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_rate_and_any_channels_play_at_their_pitch_and_side),
        cmocka_unit_test(a_loud_record_is_brought_down_to_the_songs),
        cmocka_unit_test(a_track_starts_again_with_no_gap),
        cmocka_unit_test(a_copied_mixer_finds_its_place_in_a_track),
        cmocka_unit_test(a_file_of_the_same_name_takes_the_old_ones_place),
        cmocka_unit_test(a_bad_file_is_named_and_left_out),
        cmocka_unit_test(two_albums_may_each_have_a_track_of_one_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
