#include "sdl/speaker.h"
#include "support/support.h"

#include <stdlib.h>

static speaker sound;
static int warnings, mixed;

/* A ramp, in which any gap or repeat shows. */
static void mix(void *unused, float *samples, int frames)
{
    (void)unused;
    for (int frame = 0; frame < frames; frame++) {
        samples[2 * frame] = (float)++mixed / 0x100000;
        samples[2 * frame + 1] = -samples[2 * frame];
    }
}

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
    sound = (speaker){mix, warn};
    warnings = mixed = 0;
    speaker_open(&sound);
}

static int quit(void **state)
{
    (void)state;
    SDL_Quit();
    return 0;
}

static void every_sample_is_played_in_order_with_under_50_ms_queued(void **state)
{
    (void)state;
    setenv("SDL_DISKAUDIOFILE", scratch_path("played.raw"), 1);
    open_with("disk");
    while (mixed < SPEAKER_RATE / 4) {
        SDL_Delay(1);
        speaker_feed(&sound);
        assert_true(SDL_GetQueuedAudioSize(sound.device) / (2 * sizeof(float)) < SPEAKER_RATE / 20);
    }
    speaker_close(&sound);

    /* Silence is passed over: only a busy test machine decides whether there is any. */
    ls_buffer played = read_whole_file(scratch_path("played.raw"));
    const float *samples = (const float *)(const void *)played.data;
    int heard = 0;
    for (size_t index = 0; index < played.size / sizeof(float); index += 2) {
        assert_true(samples[index] == 0 || samples[index] == (float)++heard / 0x100000);
    }
    assert_in_range(heard, mixed - 2 * SPEAKER_QUEUE_FRAMES, mixed);
    assert_int_equal(warnings, 0);
    ls_buffer_free(&played);
}

static void with_no_device_it_warns_once(void **state)
{
    (void)state;
    open_with("no-such-driver");
    speaker_feed(&sound);
    speaker_handle(&sound, &(SDL_Event){.adevice = {SDL_AUDIODEVICEADDED}});
    assert_int_equal(warnings, 1);
    assert_int_equal(mixed, 0);
}

static void a_device_that_goes_warns_once_and_is_taken_up_again(void **state)
{
    (void)state;
    open_with("dummy");
    for (int round = 0; round < 2; round++) {
        speaker_handle(&sound,
                       &(SDL_Event){.adevice = {SDL_AUDIODEVICEREMOVED, .which = sound.device}});
        mixed = 0;
        speaker_feed(&sound);
        assert_int_equal(mixed, 0);
        speaker_handle(&sound, &(SDL_Event){.adevice = {SDL_AUDIODEVICEADDED}});
        assert_int_equal(mixed, SPEAKER_QUEUE_FRAMES);
    }
    assert_int_equal(warnings, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sample_is_played_in_order_with_under_50_ms_queued),
        cmocka_unit_test(with_no_device_it_warns_once),
        cmocka_unit_test(a_device_that_goes_warns_once_and_is_taken_up_again),
    };
    return cmocka_run_group_tests(tests, NULL, quit);
}
