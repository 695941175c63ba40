#include "audio/track.h"

#include <stdlib.h>

/* Records are mastered far louder than the built-in songs, and would drown the engine. */
#define LOUDEST_RMS 0.11

enum { LOUDNESS_PLACES = 8, LOUDNESS_FRAMES = 8192 };

struct ls_track {
    ls_recording recording;
    float gain;
    uint32_t *position;
    uint32_t reached; /* the next frame of the chunk; a loaded state may want another */
    int used;         /* frames of the chunk */
    ls_chunk chunk;
};

static bool is_playable(int rate)
{
    return rate >= LS_LOWEST_RATE && rate <= LS_HIGHEST_RATE;
}

static bool read_chunk(ls_track *track, uint32_t frame)
{
    track->reached = frame;
    track->used = 0;
    track->recording.read(track->recording.context, frame, &track->chunk);
    return track->chunk.frames > 0;
}

static bool read_or_start_again(ls_track *track, uint32_t frame)
{
    return read_chunk(track, frame) || read_chunk(track, 0);
}

/* A track whose file has gone is silent until it is played from another place. */
static void next_frame(void *context, float frame[2])
{
    ls_track *track = context;
    frame[0] = frame[1] = 0;
    if (track->chunk.frames == 0 ||
        (track->used == track->chunk.frames && !read_or_start_again(track, track->reached))) {
        *track->position = ++track->reached;
        return;
    }
    const float *samples = track->chunk.samples[track->used++];
    frame[0] = ls_limit(samples[0], -2, 2) * track->gain;
    frame[1] = ls_limit(samples[1], -2, 2) * track->gain;
    *track->position = ++track->reached;
}

/* A few short stretches tell the loudness well enough, and keep a large folder quick to open. */
static void set_gain(ls_track *track)
{
    uint32_t position;
    double energy = 0;
    track->gain = 1;
    track->position = &position;
    for (uint32_t place = 1; place <= LOUDNESS_PLACES; place++) {
        read_or_start_again(track, track->recording.frames / (LOUDNESS_PLACES + 1) * place);
        for (int count = 0; count < LOUDNESS_FRAMES; count++) {
            float frame[2];
            next_frame(track, frame);
            energy += frame[0] * frame[0] + frame[1] * frame[1];
        }
    }
    const double rms = sqrt(energy / (2.0 * LOUDNESS_PLACES * LOUDNESS_FRAMES));
    track->gain = (float)(LOUDEST_RMS / ls_max(rms, LOUDEST_RMS));
    track->position = NULL;
    read_chunk(track, 0);
}

static void close_recording(const ls_recording *recording)
{
    if (recording->close) {
        recording->close(recording->context);
    }
}

/* What is wrong and how to mend it, or NULL. */
static const char *fault_of(ls_track *track)
{
    if (!read_chunk(track, 0)) {
        return LS_MARK("it holds no sound, or is cut short; copy it again");
    }
    return is_playable(track->chunk.rate)
               ? NULL
               : LS_MARK("its sample rate is not between 1 and 384 kHz; encode it again");
}

ls_track *ls_track_create(const char *name, const ls_recording *recording, ls_error *error)
{
    ls_track *track = calloc(1, sizeof *track);
    const char *fault = "there is not enough memory";
    if (track) {
        track->recording = *recording;
        fault = fault_of(track);
    }
    if (fault) {
        close_recording(recording);
        free(track);
        ls_fail(error, name, 0, 0, "cannot be played: %s", fault);
        return NULL;
    }
    set_gain(track);
    return track;
}

void ls_track_destroy(ls_track *track)
{
    if (track) {
        close_recording(&track->recording);
        free(track);
    }
}

ls_stream ls_track_stream(ls_track *track, uint32_t *position)
{
    if (*position != track->reached) {
        read_or_start_again(track, *position);
        *position = track->reached;
    }
    track->position = position;
    const int rate = track->chunk.rate;
    return (ls_stream){next_frame, track, is_playable(rate) ? rate : LS_MIX_RATE};
}
