/* The fixtures hold 440 Hz on the left and 660 Hz on the right: see their make.sh. */
#include "ears.h"

#include "host/files.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const char *copy_of(const char *fixture, const char *name)
{
    ls_buffer file = music_fixture(fixture);
    const char *path = scratch_write(name, ls_buffer_bytes(&file));
    ls_buffer_free(&file);
    return path;
}

static take *take_of(const char *fixture, int rate)
{
    take *sound = take_open(rate);
    take_tune_file(sound, copy_of(fixture, fixture));
    return sound;
}

static const ls_programme *on_air(const take *sound)
{
    return &sound->radio->stations[sound->scape.station];
}

static void each_format_plays_under_its_title_tag(void **state)
{
    (void)state;
    const char *const files[] = {"tagged.mp3", "tagged.flac", "tagged.opus", "tagged.wav",
                                 "cover.ogg"};
    for (int index = 0; index < LS_COUNT(files); index++) {
        take *sound = take_of(files[index], LS_MIX_RATE);
        assert_string_equal(on_air(sound)->title, "Côte Sud");
        assert_near(on_air(sound)->seconds, 1, 0.02);
        take_record(sound, 1.5);
        assert_near(take_pitch(sound, LEFT, 0.2, 0.5, 390, 750), 440, 1);
        assert_near(take_pitch(sound, RIGHT, 1.2, 1.5, 390, 750), 660, 1);
        assert_near(take_level(sound, LEFT, 0.2, 0.5, 440), 0.1, 0.01);
        take_close(sound);
    }
}

/* The second stream has another rate, and its sides swapped. */
static void a_chained_ogg_plays_every_stream(void **state)
{
    (void)state;
    take *sound = take_of("chained.ogg", LS_MIX_RATE);
    assert_near(on_air(sound)->seconds, 2, 0.02);
    take_record(sound, 2.5);
    assert_near(take_pitch(sound, LEFT, 0.2, 0.5, 390, 750), 440, 1);
    assert_near(take_pitch(sound, LEFT, 1.2, 1.5, 390, 750), 660, 1);
    assert_near(take_pitch(sound, LEFT, 2.2, 2.5, 390, 750), 440, 1);
    take_close(sound);
}

static void of_two_streams_with_one_number_the_first_plays(void **state)
{
    (void)state;
    ls_buffer file = music_fixture("stereo-44100.ogg");
    ls_buffer second = music_fixture("mono-8000.ogg");
    ls_buffer_add(&file, second.data, second.size);
    take *sound = take_open(LS_MIX_RATE);
    take_tune_file(sound, scratch_write("twins.ogg", ls_buffer_bytes(&file)));
    take_record(sound, 1.5);
    assert_near(on_air(sound)->seconds, 1, 0.02);
    assert_near(take_pitch(sound, RIGHT, 1.2, 1.5, 390, 750), 660, 1);
    assert_contains(run_longshore("check", "twins.ogg").errors, "two share a number");
    take_close(sound);
    ls_buffer_free(&file);
    ls_buffer_free(&second);
}

static int lowest_free_descriptor(void)
{
    const int descriptor = dup(STDIN_FILENO);
    close(descriptor);
    return descriptor;
}

static void only_the_file_that_plays_is_kept_open(void **state)
{
    (void)state;
    take *sound = take_open(LS_MIX_RATE);
    const int before = lowest_free_descriptor();
    const char *const files[] = {"tagged.wav", "cover.ogg", "tagged.flac"};
    for (int index = 0; index < LS_COUNT(files); index++) {
        take_tune_file(sound, copy_of(files[index], files[index]));
        take_record(sound, 0.9);
        const double end = take_length(sound);
        assert_near(take_level(sound, LEFT, end - 0.2, end, 440), 0.1, 0.01);
        assert_in_range(lowest_free_descriptor(), before, before + 1);
    }
    take_close(sound);
    assert_int_equal(lowest_free_descriptor(), before);
}

static void a_file_that_has_gone_is_silent(void **state)
{
    (void)state;
    take *sound = take_of("tagged.wav", LS_MIX_RATE);
    remove(scratch_path("tagged.wav"));
    take_record(sound, 0.3);
    assert_true(take_rms(sound, LEFT, 0.2, 0.3) < 1e-4);
    take_close(sound);
}

static void read_nonsense(void *context, uint32_t frame, ls_chunk *chunk)
{
    (void)context;
    chunk->frames = LS_CHUNK_FRAMES;
    chunk->rate = frame == 0 ? LS_MIX_RATE : -1;
    for (int index = 0; index < LS_CHUNK_FRAMES; index++) {
        chunk->samples[index][LEFT] = NAN;
        chunk->samples[index][RIGHT] = INFINITY;
    }
}

static void samples_and_tags_that_make_no_sense_do_no_harm(void **state)
{
    (void)state;
    const char *const titles[] = {"  ", "C\xf4te", "two\nlines"};
    take *sound = take_open(LS_MIX_RATE);
    for (int index = 0; index < LS_COUNT(titles); index++) {
        ls_recording recording = {read_nonsense, .frames = LS_MIX_RATE};
        ls_copy_text(recording.title, sizeof recording.title, titles[index]);
        ls_programme programme;
        ls_error error;
        assert_true(ls_programme_of_recording(&programme, "album/01.wav", &recording, &error));
        assert_string_equal(programme.title, "01");
        assert_true(ls_radio_put(sound->radio, &programme, &error));
    }
    sound->scape.station = sound->radio->count - 1;
    take_record(sound, 0.2);
    assert_true(take_rms(sound, LEFT, 0, 0.2) < 0.2);
    take_close(sound);
}

static void any_rate_and_any_channels_play_at_their_pitch_and_side(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        double right_hertz, level;
    } files[] = {{"mono-8000.ogg", 440, 0.0707},
                 {"stereo-44100.ogg", 660, 0.1},
                 {"surround-96000.ogg", 660, 0.1},
                 {"surround.flac", 660, 0.1}};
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
    take_tune_file(sound, scratch_write("stereo-44100.ogg", ls_buffer_bytes(&file)));
    take_record(sound, 0.4);
    assert_int_equal(sound->radio->count, sound->radio->off + 2);
    assert_near(take_pitch(sound, RIGHT, 0.3, 0.6, 390, 750), 440, 1);
    ls_buffer_free(&file);
    take_close(sound);
}

static void assert_refused(ls_bytes file, const char *cause)
{
    scratch_write("bad.ogg", file);
    const program_result result = run_longshore("check", "bad.ogg");
    assert_int_equal(result.status, 1);
    assert_memory_equal(result.errors, "bad.ogg: ", strlen("bad.ogg: "));
    assert_contains(result.errors, cause);
}

static void a_file_that_cannot_be_played_has_its_true_cause_named(void **state)
{
    (void)state;
    assert_refused(ls_bytes_of_text(""), "the file is empty");
    assert_refused(ls_bytes_of_text("some words"), "is not MP3, FLAC, Opus, Ogg Vorbis or WAV");
    const char *const causes[][2] = {{"tagged.m4a", "it is M4A"},
                                     {"cover-opus.ogg", "it holds a picture stream"}};
    for (int index = 0; index < LS_COUNT(causes); index++) {
        ls_buffer file = music_fixture(causes[index][0]);
        assert_refused(ls_buffer_bytes(&file), causes[index][1]);
        ls_buffer_free(&file);
    }
    ls_buffer chain = music_fixture("tagged.opus");
    ls_buffer second = music_fixture("opus.ogg");
    ls_buffer_add(&chain, second.data, second.size);
    assert_refused(ls_buffer_bytes(&chain), "it is a chain of streams");
    ls_buffer_free(&chain);
    ls_buffer_free(&second);
}

static void check_reads_a_file_to_its_end(void **state)
{
    (void)state;
    const program_result result = run_longshore("check", copy_of("tagged.mp3", "LOUD.MP3"));
    assert_int_equal(result.status, 0);
    assert_contains(result.output, "Côte Sud\nMPEG Layer III, 1.0 s\n");
    assert_contains(run_longshore("check", copy_of("chained.ogg", "a.ogg")).output, "2.0 s");
    assert_contains(run_longshore("check", copy_of("format-1.song", "a.song")).output, "score");

    ls_buffer file = music_fixture("tagged.flac");
    file.data[file.size - 500] ^= 0x10;
    assert_refused(ls_buffer_bytes(&file), "damaged");
    ls_buffer_free(&file);
}

static void a_flipped_bit_or_a_cut_in_an_ogg_is_found(void **state)
{
    (void)state;
    ls_buffer file = music_fixture("stereo-44100.ogg");
    music_facts facts;
    ls_error error;
    for (size_t place = 4; place < file.size; place += 97) {
        const ls_bytes cut = {file.data, place};
        assert_false(music_file_check(scratch_write("cut.ogg", cut), &facts, &error));
        file.data[place] ^= 0x10;
        const char *path = scratch_write("flipped.ogg", ls_buffer_bytes(&file));
        assert_false(music_file_check(path, &facts, &error));
        file.data[place] ^= 0x10;
    }
    ls_buffer_free(&file);
}

static void two_albums_may_each_have_a_track_of_one_name(void **state)
{
    (void)state;
    take *sound = take_open(LS_MIX_RATE);
    assert_true(file_make_folders(scratch_path("dawn/")));
    assert_true(file_make_folders(scratch_path("dusk/")));
    take_tune_file(sound, copy_of("mono-8000.ogg", "dawn/01.ogg"));
    take_tune_file(sound, copy_of("mono-8000.ogg", "dusk/01.ogg"));
    assert_int_equal(sound->radio->count, sound->radio->off + 3);
    assert_string_equal(on_air(sound)->title, "01");
    take_close(sound);
}

static void the_station_on_air_can_be_removed(void **state)
{
    (void)state;
    take *sound = take_of("tagged.wav", LS_MIX_RATE);
    take_tune_file(sound, copy_of("mono-8000.ogg", "last.ogg"));
    take_record(sound, 0.2);
    ls_radio_remove(sound->radio, scratch_path("tagged.wav"));
    ls_radio_remove(sound->radio, "never added");
    assert_int_equal(sound->radio->count, sound->radio->off + 2);
    assert_string_equal(sound->radio->stations[sound->radio->off + 1].title, "last");

    ls_radio_remove(sound->radio, scratch_path("last.ogg"));
    take_record(sound, 0.4);
    assert_true(take_rms(sound, LEFT, 0.5, 0.6) < 1e-4);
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
        cmocka_unit_test(each_format_plays_under_its_title_tag),
        cmocka_unit_test(a_chained_ogg_plays_every_stream),
        cmocka_unit_test(of_two_streams_with_one_number_the_first_plays),
        cmocka_unit_test(only_the_file_that_plays_is_kept_open),
        cmocka_unit_test(a_file_that_has_gone_is_silent),
        cmocka_unit_test(samples_and_tags_that_make_no_sense_do_no_harm),
        cmocka_unit_test(a_file_that_cannot_be_played_has_its_true_cause_named),
        cmocka_unit_test(check_reads_a_file_to_its_end),
        cmocka_unit_test(a_flipped_bit_or_a_cut_in_an_ogg_is_found),
        cmocka_unit_test(the_station_on_air_can_be_removed),
        cmocka_unit_test(two_albums_may_each_have_a_track_of_one_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
