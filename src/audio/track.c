#include "audio/track.h"

#include "audio/ogg.h"

#define STB_VORBIS_HEADER_ONLY
#include "audio/vorbis.h"

#include <stdlib.h>
#include <string.h>

/* Records are mastered far louder than the built-in songs, and would drown the engine. */
#define LOUDEST_RMS 0.11

enum { CHUNK_SAMPLES = 2048, LOUDNESS_PLACES = 8, LOUDNESS_FRAMES = 8192 };

struct ls_track {
    uint8_t *file;
    stb_vorbis *decoder;
    int rate, channels;
    float gain;
    float shares[STB_VORBIS_MAX_CHANNELS][2]; /* of each channel, for the left and the right */

    uint32_t *position;
    uint32_t reached; /* where the decoder really is; a loaded state may want another place */
    int used, ready;  /* frames of the chunk */
    float chunk[CHUNK_SAMPLES];
};

/* Vorbis fixes the order of up to eight channels: left, right or centre (the subwoofer too). */
static void fold_to_stereo(ls_track *track)
{
    static const char *const layouts[] = {"C",     "LR",     "LCR",     "LRLR",
                                          "LCRLR", "LCRLRC", "LCRLRCC", "LCRLRLRC"};
    for (int channel = 0; channel < track->channels; channel++) {
        const int place = track->channels <= LS_COUNT(layouts)
                              ? layouts[track->channels - 1][channel]
                              : "LR"[channel % 2];
        track->shares[channel][0] = place == 'C' ? 0.707f : (float)(place == 'L');
        track->shares[channel][1] = place == 'C' ? 0.707f : (float)(place == 'R');
    }
}

static void seek(ls_track *track, uint32_t frame)
{
    if (frame == 0 || !stb_vorbis_seek(track->decoder, frame)) {
        stb_vorbis_seek_start(track->decoder);
        frame = 0;
    }
    track->reached = frame;
    track->used = track->ready = 0;
}

static bool decode_chunk(ls_track *track)
{
    track->used = 0;
    track->ready = stb_vorbis_get_samples_float_interleaved(track->decoder, track->channels,
                                                            track->chunk, CHUNK_SAMPLES);
    return track->ready > 0;
}

static void next_frame(void *context, float frame[2])
{
    ls_track *track = context;
    frame[0] = frame[1] = 0;
    if (track->used >= track->ready && !decode_chunk(track)) {
        seek(track, 0);
        if (!decode_chunk(track)) {
            return;
        }
    }
    const float *samples = track->chunk + (size_t)track->used++ * (size_t)track->channels;
    for (int channel = 0; channel < track->channels; channel++) {
        const float sample = ls_limit(samples[channel], -2, 2) * track->gain;
        frame[0] += sample * track->shares[channel][0];
        frame[1] += sample * track->shares[channel][1];
    }
    *track->position = ++track->reached;
}

/* A few short stretches tell the loudness well enough, and keep a large folder quick to open. */
static void set_gain(ls_track *track)
{
    const uint32_t length = stb_vorbis_stream_length_in_samples(track->decoder);
    uint32_t position;
    double energy = 0;
    track->gain = 1;
    track->position = &position;
    for (uint32_t place = 1; place <= LOUDNESS_PLACES; place++) {
        seek(track, length / (LOUDNESS_PLACES + 1) * place);
        for (int count = 0; count < LOUDNESS_FRAMES; count++) {
            float frame[2];
            next_frame(track, frame);
            energy += frame[0] * frame[0] + frame[1] * frame[1];
        }
    }
    const double rms = sqrt(energy / (2.0 * LOUDNESS_PLACES * LOUDNESS_FRAMES));
    track->gain = (float)(LOUDEST_RMS / ls_max(rms, LOUDEST_RMS));
    track->position = NULL;
    seek(track, 0);
}

/* Returns what is wrong, or NULL. */
static const char *open_track(ls_track *track, ls_bytes file)
{
    track->file = malloc(file.size);
    if (!track->file) {
        return "there is not enough memory";
    }
    memcpy(track->file, file.data, file.size);
    track->decoder = stb_vorbis_open_memory(track->file, (int)file.size, NULL, NULL);
    if (!track->decoder) {
        return "its Vorbis headers cannot be read; encode it again";
    }
    const stb_vorbis_info info = stb_vorbis_get_info(track->decoder);
    if (info.sample_rate < LS_LOWEST_RATE || info.sample_rate > LS_HIGHEST_RATE) {
        return "its sample rate is not between 1 and 384 kHz; encode it again";
    }
    track->rate = (int)info.sample_rate;
    track->channels = info.channels;
    if (!decode_chunk(track)) {
        return "it holds no sound, or is cut short; copy it again";
    }
    fold_to_stereo(track);
    set_gain(track);
    return NULL;
}

ls_track *ls_track_load(const char *name, ls_bytes file, ls_error *error)
{
    ls_track *track = calloc(1, sizeof *track);
    const char *fault = track ? ls_ogg_fault(&file) : "there is not enough memory";
    fault = fault ? fault : open_track(track, file);
    if (fault) {
        ls_track_destroy(track);
        ls_fail(error, name, 0, 0, "cannot be played: %s", fault);
        return NULL;
    }
    return track;
}

void ls_track_destroy(ls_track *track)
{
    if (track) {
        stb_vorbis_close(track->decoder);
        free(track->file);
        free(track);
    }
}

ls_stream ls_track_stream(ls_track *track, uint32_t *position)
{
    if (*position != track->reached) {
        seek(track, *position);
    }
    track->position = position;
    return (ls_stream){next_frame, track, track->rate};
}
