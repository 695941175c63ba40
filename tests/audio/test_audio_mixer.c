#include "ears.h"

#include "base/random.h"

#include <string.h>

/* A second of pure A. Any click stands far out of it. */
#define SINE_SONG                                                                                  \
    "format 1\nsong s tempo=240\ninstrument sine wave=fm level=-10 sustain=1 attack=0.02\n"        \
    "phrase a a4:16\nsection a bars=1\nplay sine a\n"
#define SMOOTH 0.002

static take *take_of(const char *score, int rate, double seconds)
{
    take *sound = take_open(rate);
    take_tune(sound, "test.song", ls_bytes_of_text(score));
    take_record(sound, seconds);
    return sound;
}

static void make_a_din(take *sound)
{
    sound->scape.station = 1;
    sound->scape.road = (ls_road_sound){1, 1, 1, 1, 1, 1, .tunnel = 1, .cars = {{1, 0, 1, 0, 100}}};
    for (int index = 0; index < LS_ENGINES; index++) {
        sound->scape.engines[index] = (ls_engine_sound){(ls_engine_kind)(index % 3), 0.8f, 1, 1};
        ls_cue_sound(&sound->scape.cues, sound->radio, "crash", 1, 0);
    }
}

static void pitch_is_the_same_at_every_rate(void **state)
{
    (void)state;
    static const int rates[] = {22050, 44100, 48000, 96000};
    for (int index = 0; index < LS_COUNT(rates); index++) {
        take *sound = take_of(SINE_SONG, rates[index], 0.6);
        assert_near(take_pitch(sound, LEFT, 0.1, 0.6, 390, 490), 440, 0.7);
        assert_near(take_level(sound, LEFT, 0.1, 0.6, 440), 0.213, 0.02);
        take_close(sound);
    }
}

static void a_high_saw_does_not_alias(void **state)
{
    (void)state;
    take *sound = take_of("format 1\ninstrument raw cutoff=18000 sustain=1\nphrase a a7:16\n"
                          "section a bars=1\nplay raw a",
                          LS_MIX_RATE, 0.6);
    const double note = take_level(sound, LEFT, 0.1, 0.6, 3520);
    assert_true(take_level(sound, LEFT, 0.1, 0.6, 2 * 3520) > note / 3);

    /* A plain ramp would fold these harmonics down at about a twelfth of the note's level. */
    for (int harmonic = 12; harmonic <= 13; harmonic++) {
        assert_true(take_level(sound, LEFT, 0.1, 0.6, LS_MIX_RATE - 3520 * harmonic) < note / 300);
    }
    take_close(sound);
}

static void a_song_loops_in_time_with_no_click(void **state)
{
    (void)state;
    take *sound = take_of(SINE_SONG, LS_MIX_RATE, 2.5);
    assert_true(take_click(sound, 0, 2.5) < SMOOTH);
    assert_near(take_rms(sound, LEFT, 2, 2.1), take_rms(sound, LEFT, 1, 1.1), 0.03);
    assert_true(take_rms(sound, LEFT, 0.99, 1.03) > 0.02);
    assert_near(sound->mixer.music.frame, 0.5 * LS_MIX_RATE, LS_BLOCK);
    take_close(sound);
}

static void a_pause_fades_out_and_goes_on_from_the_same_place(void **state)
{
    (void)state;
    take *sound = take_of(SINE_SONG, LS_MIX_RATE, 0.3);
    sound->scape.music_held = true;
    take_record(sound, 0.2);
    const uint32_t place = sound->mixer.music.frame;
    take_record(sound, 1);
    assert_int_equal(sound->mixer.music.frame, place);
    sound->scape.music_held = false;
    take_record(sound, 0.3);
    assert_true(take_rms(sound, LEFT, 0.8, 1.5) < 1e-6);
    assert_true(take_rms(sound, LEFT, 1.55, 1.8) > 0.1);
    assert_true(take_click(sound, 0, 1.8) < SMOOTH);
    take_close(sound);
}

static void turning_the_dial_or_the_volume_does_not_click(void **state)
{
    (void)state;
    take *sound = take_of(SINE_SONG, LS_MIX_RATE, 0.3);
    sound->scape.music_gain = 0.5f;
    take_record(sound, 0.3);
    take_tune(sound, "other.song", ls_bytes_of_text(SINE_SONG "section b bars=1"));
    take_record(sound, 0.4);
    assert_near(take_rms(sound, LEFT, 0.5, 0.6) / take_rms(sound, LEFT, 0.2, 0.3), 0.5, 0.01);
    assert_int_equal(sound->mixer.music.station, sound->scape.station);
    assert_true(take_click(sound, 0, 1) < SMOOTH);
    take_close(sound);
}

static void everything_at_once_neither_clips_nor_drifts(void **state)
{
    (void)state;
    take *sound = take_open(LS_MIX_RATE);
    make_a_din(sound);
    take_record(sound, 3);
    assert_near(take_peak(sound), LS_CEILING, 0.001);
    assert_near(take_mean(sound, LEFT), 0, 1e-3);
    assert_near(take_mean(sound, RIGHT), 0, 1e-3);

    sound->scape = (ls_soundscape){.station = LS_NO_MUSIC};
    take_record(sound, 5);
    assert_true(take_rms(sound, LEFT, 7, 8) < 1e-9);
    take_close(sound);
}

static void a_copy_plays_the_same_however_it_is_cut_into_calls(void **state)
{
    (void)state;
    take *first = take_open(44100);
    take *second = take_open(44100);
    make_a_din(first);
    take_record(first, 0.31);
    second->mixer = first->mixer;
    second->scape = first->scape;
    ls_buffer_free(&first->samples);
    take_record(first, 1);
    for (int piece = 0; piece < 300; piece++) {
        take_record(second, 1.0 / 300);
    }
    assert_int_equal(first->samples.size, second->samples.size);
    assert_memory_equal(first->samples.data, second->samples.data, first->samples.size);
    take_close(first);
    take_close(second);
}

static void a_mixer_with_any_bytes_is_safe_to_play(void **state)
{
    (void)state;
    take *sound = take_open(44100);
    make_a_din(sound);
    ls_random random = {1};
    for (int trial = 0; trial < 300; trial++) {
        for (int count = 0; count < trial * trial / 2; count++) {
            const int place = ls_random_below(&random, sizeof sound->mixer);
            ((uint8_t *)&sound->mixer)[place] = (uint8_t)ls_random_next(&random);
        }
        take_record(sound, 0.01);
        memset(&sound->mixer, 0, sizeof sound->mixer);
        take_record(sound, 0.01);
    }
    assert_true(take_peak(sound) <= 1 && isfinite(take_mean(sound, LEFT)));
    take_close(sound);
}

/* A bar from the middle of each section stands for the whole. */
static double sample_song(int station, double *range)
{
    take *sound = take_open(LS_MIX_RATE);
    const ls_song *song = sound->radio->stations[station].song;
    const double bar = 4 * 60 / song->tempo;
    double softest = 0;
    double loudest = -100;
    sound->scape.station = station;
    for (const ls_section *part = song->sections; part < song->sections + song->section_count;
         part++) {
        sound->mixer.music = (ls_music){station, (part->start + part->end) / 2};
        const double start = take_length(sound);
        take_record(sound, bar);
        softest = fmin(softest, take_loudness(sound, start, take_length(sound)));
        loudest = fmax(loudest, take_loudness(sound, start, take_length(sound)));
    }
    *range = loudest - softest;
    const double loudness = take_loudness(sound, 0, take_length(sound));
    take_close(sound);
    return loudness;
}

static void the_songs_are_whole_and_equally_loud(void **state)
{
    (void)state;
    take *sound = take_open(LS_MIX_RATE);
    assert_int_equal(sound->radio->off, 8);
    double softest = 0;
    double loudest = -100;
    for (int station = 0; station < sound->radio->off; station++) {
        static const char *const parts[] = {"intro", "verse", "chorus", "bridge", "solo"};
        const ls_song *song = sound->radio->stations[station].song;
        assert_true(song->end - song->loop >= 120 * LS_MIX_RATE);
        for (int index = 0; index < LS_COUNT(parts); index++) {
            assert_non_null(ls_song_section(song, parts[index]));
        }
        double range;
        const double loudness = sample_song(station, &range);
        assert_true(range > 2);
        softest = fmin(softest, loudness);
        loudest = fmax(loudest, loudness);
    }
    assert_near(loudest, softest, 2);
    take_close(sound);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pitch_is_the_same_at_every_rate),
        cmocka_unit_test(a_high_saw_does_not_alias),
        cmocka_unit_test(a_song_loops_in_time_with_no_click),
        cmocka_unit_test(a_pause_fades_out_and_goes_on_from_the_same_place),
        cmocka_unit_test(turning_the_dial_or_the_volume_does_not_click),
        cmocka_unit_test(everything_at_once_neither_clips_nor_drifts),
        cmocka_unit_test(a_copy_plays_the_same_however_it_is_cut_into_calls),
        cmocka_unit_test(a_mixer_with_any_bytes_is_safe_to_play),
        cmocka_unit_test(the_songs_are_whole_and_equally_loud),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
