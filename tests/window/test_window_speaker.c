#include "embed/content.h"
#include "sdl/speaker.h"
#include "support/support.h"

#include <stdlib.h>
#include <sys/stat.h>

enum { FRAME_BYTES = 2 * sizeof(float), PATIENCE_MS = 30000 };

static speaker sound;
static ls_radio *radio;
static int warnings;

static void warn(void *unused, const char *message)
{
    (void)unused;
    assert_contains(message, "without sound");
    warnings++;
}

static void open_with(const char *driver)
{
    SDL_Quit();
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    setenv("SDL_AUDIODRIVER", driver, 1);
    sound = (speaker){radio, warn};
    warnings = 0;
    speaker_open(&sound);
}

static int start(void **state)
{
    (void)state;
    ls_error error;
    radio = ls_radio_create(embedded_content(), &error);
    return radio ? 0 : -1;
}

static int quit(void **state)
{
    (void)state;
    SDL_Quit();
    ls_radio_destroy(radio);
    return 0;
}

static size_t frames_played(void)
{
    struct stat file;
    return stat(scratch_path("played.raw"), &file) == 0 ? (size_t)file.st_size / FRAME_BYTES : 0;
}

/* The game's thread does nothing at all meanwhile. */
static void stall_until(size_t frames)
{
    for (int waited = 0; frames_played() < frames; waited++) {
        assert_true(waited < PATIENCE_MS);
        SDL_Delay(1);
    }
}

static void a_stall_of_200_ms_leaves_no_gap(void **state)
{
    (void)state;
    setenv("SDL_DISKAUDIOFILE", scratch_path("played.raw"), 1);
    open_with("disk");
    const ls_soundscape driving = {.music_gain = 1,
                                   .engines = {{.revs = 0.6F, .load = 1, .gain = 1}}};
    speaker_play(&sound, &driving);
    stall_until(frames_played() + SPEAKER_RATE / 10);

    const size_t from = frames_played();
    const size_t to = from + SPEAKER_RATE / 5;
    stall_until(to);
    speaker_close(&sound);

    ls_buffer played = read_whole_file(scratch_path("played.raw"));
    const float *samples = (const float *)(const void *)played.data;
    int quiet = 0;
    for (size_t frame = from; frame < to; frame++) {
        quiet = fabsf(samples[2 * frame]) < 1e-4F ? quiet + 1 : 0;
        assert_true(quiet < SPEAKER_RATE / 1000);
    }
    assert_int_equal(warnings, 0);
    ls_buffer_free(&played);
}

static void with_no_device_it_warns_once(void **state)
{
    (void)state;
    open_with("no-such-driver");
    speaker_play(&sound, &(ls_soundscape){0});
    speaker_handle(&sound, &(SDL_Event){.adevice = {SDL_AUDIODEVICEADDED}});
    assert_int_equal(warnings, 1);
    assert_int_equal(sound.device, 0);
}

static void a_device_that_goes_warns_once_and_is_taken_up_again(void **state)
{
    (void)state;
    open_with("dummy");
    for (int round = 0; round < 2; round++) {
        speaker_handle(&sound,
                       &(SDL_Event){.adevice = {SDL_AUDIODEVICEREMOVED, .which = sound.device}});
        assert_int_equal(sound.device, 0);
        speaker_handle(&sound, &(SDL_Event){.adevice = {SDL_AUDIODEVICEADDED}});
        assert_int_equal(SDL_GetAudioDeviceStatus(sound.device), SDL_AUDIO_PLAYING);
    }
    assert_int_equal(warnings, 1);
    speaker_close(&sound);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stall_of_200_ms_leaves_no_gap),
        cmocka_unit_test(with_no_device_it_warns_once),
        cmocka_unit_test(a_device_that_goes_warns_once_and_is_taken_up_again),
    };
    return cmocka_run_group_tests(tests, start, quit);
}
