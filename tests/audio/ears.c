#include "ears.h"

#include "embed/content.h"

#include <stdio.h>
#include <stdlib.h>

take *take_open(int rate)
{
    take *sound = calloc(1, sizeof *sound);
    assert_non_null(sound);
    ls_error error;
    sound->radio = ls_radio_create(embedded_content(), &error);
    if (!sound->radio) {
        fail_msg("%s:%d: %s", error.file, error.line, error.message);
    }
    sound->scape = (ls_soundscape){.station = LS_NO_MUSIC, .music_gain = 1, .cue_gain = 1};
    sound->rate = rate;
    return sound;
}

void take_close(take *sound)
{
    ls_radio_destroy(sound->radio);
    ls_buffer_free(&sound->samples);
    free(sound);
}

void take_record(take *sound, double seconds)
{
    enum { MOST = 1000 };
    for (int left = ls_round(seconds * sound->rate); left > 0; left -= MOST) {
        float samples[2 * MOST];
        const int frames = left < MOST ? left : MOST;
        ls_mixer_play(&sound->mixer, sound->radio, &sound->scape, sound->rate, samples, frames);
        ls_buffer_add(&sound->samples, samples, 2 * (size_t)frames * sizeof *samples);
    }
}

static int frame_count(const take *sound)
{
    return (int)(sound->samples.size / (2 * sizeof(float)));
}

static int frame_at(const take *sound, double seconds)
{
    const int frame = ls_round(seconds * sound->rate);
    assert_in_range(frame, 0, frame_count(sound));
    return frame;
}

static double sample(const take *sound, int side, int frame)
{
    return ((const float *)sound->samples.data)[2 * frame + side];
}

double take_length(const take *sound)
{
    return (double)frame_count(sound) / sound->rate;
}

void take_tune(take *sound, const char *name, ls_bytes file)
{
    ls_error error;
    if (!ls_radio_add(sound->radio, name, file, &error)) {
        fail_msg("%s:%d: %s", name, error.line, error.message);
    }
    sound->scape.station = sound->radio->count - 1;
}

void take_tune_file(take *sound, const char *path)
{
    ls_programme programme;
    ls_error error;
    if (!music_file_load(path, &sound->deck, &programme, &error) ||
        !ls_radio_put(sound->radio, &programme, &error)) {
        fail_msg("%s: %s", path, error.message);
    }
    sound->scape.station = sound->radio->count - 1;
}

double take_rms(const take *sound, int side, double from, double to)
{
    const int first = frame_at(sound, from);
    const int end = frame_at(sound, to);
    double energy = 0;
    for (int frame = first; frame < end; frame++) {
        energy += sample(sound, side, frame) * sample(sound, side, frame);
    }
    return sqrt(energy / (end - first));
}

double take_mean(const take *sound, int side)
{
    double sum = 0;
    for (int frame = 0; frame < frame_count(sound); frame++) {
        sum += sample(sound, side, frame);
    }
    return sum / frame_count(sound);
}

double take_peak(const take *sound)
{
    double peak = 0;
    for (int frame = 0; frame < frame_count(sound); frame++) {
        peak =
            fmax(peak, fmax(fabs(sample(sound, LEFT, frame)), fabs(sample(sound, RIGHT, frame))));
    }
    return peak;
}

/* Goertzel's recurrence, under a smooth window. */
double take_level(const take *sound, int side, double from, double to, double hertz)
{
    const int first = frame_at(sound, from);
    const int count = frame_at(sound, to) - first;
    const double turn = 2 * cos(2 * LS_PI * hertz / sound->rate);
    double newer = 0;
    double older = 0;
    for (int index = 0; index < count; index++) {
        const double arch = (double)index * (count - index) / count / count;
        const double next =
            30 * arch * arch * sample(sound, side, first + index) + turn * newer - older;
        older = newer;
        newer = next;
    }
    return 2 * sqrt(fabs(newer * newer + older * older - turn * newer * older)) / count;
}

double take_pitch(const take *sound, int side, double from, double to, double lowest,
                  double highest)
{
    const double step = 1.0025;
    double best = lowest;
    double best_level = 0;
    for (int index = 0; index < log(highest / lowest) / log(step); index++) {
        const double hertz = lowest * pow(step, index);
        const double level = take_level(sound, side, from, to, hertz);
        best = level > best_level ? hertz : best;
        best_level = fmax(level, best_level);
    }
    return best;
}

double take_click(const take *sound, double from, double to)
{
    const int end = frame_at(sound, to);
    double worst = 0;
    for (int frame = frame_at(sound, from) + 2; frame < end; frame++) {
        worst = fmax(worst, fabs(sample(sound, LEFT, frame) - 2 * sample(sound, LEFT, frame - 1) +
                                 sample(sound, LEFT, frame - 2)));
    }
    return worst;
}

/* The treble counts for 4 dB more, and the deep bass for less. */
double take_loudness(const take *sound, double from, double to)
{
    const int first = frame_at(sound, from);
    const int end = frame_at(sound, to);
    double energy = 0;
    for (int side = LEFT; side <= RIGHT; side++) {
        double bass = 0;
        double middle = 0;
        for (int frame = first; frame < end; frame++) {
            bass += (sample(sound, side, frame) - bass) * 2 * LS_PI * 60 / sound->rate;
            const double upper = sample(sound, side, frame) - bass;
            middle += (upper - middle) * 2 * LS_PI * 1700 / sound->rate;
            const double weighted = middle + 1.6 * (upper - middle);
            energy += weighted * weighted;
        }
    }
    return 10 * log10(energy / (end - first));
}

ls_buffer music_fixture(const char *name)
{
    char path[LS_PATH_SIZE];
    snprintf(path, sizeof path, LS_SOURCE_DIR "/tests/fixtures/music/%s", name);
    return read_whole_file(path);
}
