/* Changes the sample rate of a stereo stream, by a windowed sinc. */
#ifndef LS_AUDIO_RESAMPLER_H
#define LS_AUDIO_RESAMPLER_H

#include "audio/signal.h"

enum { LS_LOWEST_RATE = 1000, LS_HIGHEST_RATE = 384000 };
enum { LS_SINC_LOBES = 12, LS_SINC_STEPS = 128, LS_RESAMPLER_FRAMES = 256 };

/* One side of the filter. It never changes once made. */
typedef struct ls_sinc {
    float weights[(LS_SINC_LOBES + 1) * LS_SINC_STEPS + 2];
} ls_sinc;

void ls_sinc_make(ls_sinc *sinc);

/* Starts zeroed. */
typedef struct ls_resampler {
    uint32_t newest, fraction;
    float frames[LS_RESAMPLER_FRAMES][2];
} ls_resampler;

typedef struct ls_stream {
    void (*next)(void *context, float frame[2]);
    void *context;
    int rate;
} ls_stream;

/* Writes `frames` pairs of samples at `rate`, taking as many as that needs from the stream. */
void ls_resample(ls_resampler *resampler, const ls_sinc *sinc, const ls_stream *stream, int rate,
                 float *samples, int frames);

#endif
