/* `film` and `shot --replay`. ffprobe and ffmpeg read back what was made. */
#include "host/system.h"
#include "support/support.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SIZE "160x90"
#define FILM "-a: film.mp4" /* which ffmpeg must not take for an option or an address */
#define ITS_FILE ("file:" FILM)

enum { PICTURE_BYTES = 160 * 90 * 3, RATE = 48000, TICK_SAMPLES = RATE / 60 };

#define run_tool(...) run_program_with("/usr/bin/env", (const char *const[]){__VA_ARGS__, NULL})

static void assert_done(program_result result)
{
    assert_string_equal(result.errors, "");
    assert_int_equal(result.status, 0);
}

static int record_a_race(void **state)
{
    (void)state;
    assert_done(run_longshore("sim", "tour", "--mode=race", "--ticks=240", "--record=a.replay",
                              "--audio=a.wav"));
    return 0;
}

static double probed(const char *stream, const char *entry)
{
    const program_result result = run_tool("ffprobe", "-v", "error", "-select_streams", stream,
                                           "-show_entries", entry, "-of", "csv=p=0", ITS_FILE);
    assert_done(result);
    return strtod(result.output, NULL);
}

/* Red, green and blue bytes; or the mean of left and right, as floats. */
static ls_buffer decoded(const char *file, bool sound)
{
    assert_done(sound ? run_tool("ffmpeg", "-y", "-v", "error", "-i", file, "-f", "f32le", "-ac",
                                 "1", "raw")
                      : run_tool("ffmpeg", "-y", "-v", "error", "-i", file, "-f", "rawvideo",
                                 "-pix_fmt", "rgb24", "raw"));
    return read_whole_file(scratch_path("raw"));
}

/* The frame of the film that is most like the picture of that tick. */
static int frame_showing(const ls_buffer *film, const char *tick)
{
    assert_done(run_longshore("shot", "--replay=a.replay", "--ticks", tick, "--size", SIZE,
                              "--no-hud", "-o", "a.png"));
    ls_buffer shot = decoded("a.png", false);
    int nearest = 0;
    double least = HUGE_VAL;
    for (size_t start = 0; start < film->size; start += PICTURE_BYTES) {
        double error = 0;
        for (size_t index = 0; index < PICTURE_BYTES; index++) {
            error += abs(film->data[start + index] - shot.data[index]);
        }
        nearest = error < least ? (int)(start / PICTURE_BYTES) : nearest;
        least = fmin(least, error);
    }
    ls_buffer_free(&shot);
    return nearest;
}

/* How many samples late the film's sound is about that tick, against `sim --audio`. */
static int lag_at(const ls_buffer *film, const ls_buffer *sim, int tick)
{
    const float *heard = (const float *)(void *)film->data + (ptrdiff_t)tick * TICK_SAMPLES;
    const float *played = (const float *)(void *)sim->data + (ptrdiff_t)tick * TICK_SAMPLES;
    int best = 0;
    double most = 0;
    for (int lag = -3 * TICK_SAMPLES; lag <= 3 * TICK_SAMPLES; lag++) {
        double likeness = 0;
        for (int index = 0; index < 10 * TICK_SAMPLES; index += 2) {
            likeness += heard[index + lag] * played[index];
        }
        best = likeness > most ? lag : best;
        most = fmax(most, likeness);
    }
    assert_true(most > 1);
    return best;
}

static void a_film_is_as_long_as_its_run_and_result_with_picture_and_sound_in_step(void **state)
{
    (void)state;
    assert_done(run_longshore("film", "a.replay", "--size", SIZE, "--no-hud", "-o", FILM));
    assert_near(probed("v", "stream=nb_frames"), 240 + 300, 0);
    assert_near(probed("v", "stream=duration"), 9, 0.001);
    assert_near(probed("a", "stream=duration"), 9, 0.001);

    ls_buffer pictures = decoded(ITS_FILE, false);
    ls_buffer sound = decoded(ITS_FILE, true);
    ls_buffer sim = decoded("a.wav", true);
    assert_int_equal(frame_showing(&pictures, "100"), 100);
    assert_int_equal(frame_showing(&pictures, "220"), 220);
    assert_int_equal(lag_at(&sound, &sim, 100), 0);
    assert_int_equal(lag_at(&sound, &sim, 220), 0);
    ls_buffer_free(&pictures);
    ls_buffer_free(&sound);
    ls_buffer_free(&sim);
}

static void refuse_scraps(void *unused, const char *name)
{
    (void)unused;
    assert_null(strstr(name, ".part"));
}

static void a_film_that_fails_says_why_and_spoils_nothing(void **state)
{
    (void)state;
    scratch_write_text("old.mp4", "an older film");
    scratch_write_text("cut.replay", "longshore replay 2\n9");
    const program_result lacking = run_tool("PATH=/nowhere", (LS_BUILD_DIR "/longshore"), "film",
                                            "a.replay", "--ticks=2", "-o", "old.mp4");
    assert_int_equal(lacking.status, 1);
    assert_contains(lacking.errors, "needs ffmpeg");
    static const struct {
        const char *replay, *flag, *complaint;
        int status;
    } faults[] = {
        {"cut.replay", "--no-hud", "cut short", 1},
        {"a.replay", "--follow=20", "last racer", 1},
        {"a.replay", "--course=classic", "another layout", 1},
        {"a.replay", "--output=nowhere/a.mp4", "nowhere/a.mp4", 1},
        {"a.replay", "--size=161x90", "even", 2},
        {"a.replay", "--output=a.replay", ".mp4", 2},
    };
    for (int index = 0; index < LS_COUNT(faults); index++) {
        const program_result result =
            run_longshore("film", faults[index].replay, "-o", "old.mp4", faults[index].flag);
        assert_int_equal(result.status, faults[index].status);
        assert_contains(result.errors, faults[index].complaint);
    }
    ls_buffer old = read_whole_file(scratch_path("old.mp4"));
    assert_string_equal((const char *)old.data, "an older film");
    ls_buffer_free(&old);
    system_list(scratch_path(""), refuse_scraps, NULL);
}

static ls_hash hash_of_shot(const char *subject, const char *flag)
{
    assert_done(run_longshore("shot", subject, flag, "--ticks=200", "--size", SIZE, "-o", "a.png"));
    ls_buffer png = read_whole_file(scratch_path("a.png"));
    const ls_hash hash = ls_hash_bytes(LS_HASH_START, ls_buffer_bytes(&png));
    ls_buffer_free(&png);
    return hash;
}

static void a_shot_of_a_replay_is_that_of_the_run_itself(void **state)
{
    (void)state;
    const ls_hash driven = hash_of_shot("tour", "--mode=race");
    assert_true(hash_of_shot("--replay=a.replay", "--follow=1") == driven);
    assert_true(hash_of_shot("--replay=a.replay", "tour") == driven);
    assert_true(hash_of_shot("--replay=a.replay", "--follow=2") != driven);
    assert_true(hash_of_shot("--replay=a.replay", "--camera=bumper") != driven);
    assert_int_equal(run_longshore("shot", "--replay=a.replay", "--seed=2", "-o", "a.png").status,
                     2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_film_is_as_long_as_its_run_and_result_with_picture_and_sound_in_step),
        cmocka_unit_test(a_film_that_fails_says_why_and_spoils_nothing),
        cmocka_unit_test(a_shot_of_a_replay_is_that_of_the_run_itself),
    };
    return cmocka_run_group_tests(tests, record_a_race, NULL);
}
