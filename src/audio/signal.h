/* The small parts that every sound is built from.
 *
 * All sound is made at one rate, a block at a time. Pitches, envelopes and filters are worked out
 * once a block, and gains glide across it, so nothing clicks. */
#ifndef LS_AUDIO_SIGNAL_H
#define LS_AUDIO_SIGNAL_H

#include "base/bytes.h"
#include "base/maths.h"

enum { LS_MIX_RATE = 48000, LS_BLOCK = 64 };

#define LS_BLOCK_SECONDS ((float)LS_BLOCK / LS_MIX_RATE)
#define LS_SILENT 2e-4f /* a gain below this is not worth playing */

typedef struct ls_stereo {
    float left[LS_BLOCK], right[LS_BLOCK];
} ls_stereo;

/* One block's move toward `target`, such that two thirds of the way takes `seconds`. */
static inline float ls_follow(float value, float target, float seconds)
{
    const float gap = target - value;
    return fabsf(gap) < 1e-6f ? target : value + gap * LS_BLOCK_SECONDS / seconds;
}

/* Rounds off peaks: nearly straight through zero, and level at 1 from 3 on. */
static inline float ls_saturate(float value)
{
    const float within = (fabsf(value + 3) - fabsf(value - 3)) / 2;
    return within * (27 + within * within) / (27 + 9 * within * within);
}

/* A whole turn is the whole range, so a phase wraps by itself. */
typedef uint32_t ls_phase;

/* How far a phase moves in one sample. */
static inline ls_phase ls_phase_step(float hertz)
{
    return (ls_phase)(ls_limit(hertz / LS_MIX_RATE, 1e-6f, 0.49f) * 0x1p32f);
}

/* From -1 to 1, with a jump at half a turn. */
static inline float ls_ramp(ls_phase phase)
{
    return (float)(int32_t)phase * 0x1p-31f;
}

/* A polynomial that is within -90 dB of a sine, and that compilers can vectorise. */
static inline float ls_sine_wave(ls_phase phase)
{
    const float x = ls_ramp(phase);
    const float square = x * x;
    return x * (1 - square) *
           (3.1415192f + square * (-2.0247731f + square * (0.5174913f - square * 0.0636897f)));
}

/* A ramp whose jump is rounded over two samples, which keeps it from aliasing (polyBLEP). */
static inline float ls_saw_wave(ls_phase phase, ls_phase step)
{
    const float x = ls_ramp(phase);
    const float nearness = 1 - (1 - fabsf(x)) * (1 / ls_ramp(step));
    const float near = (nearness + fabsf(nearness)) / 2;
    return x - copysignf(near * near, x);
}

static inline float ls_white_noise(uint32_t *seed)
{
    *seed = *seed * 1664525U + 1013904223U;
    return ls_ramp(*seed);
}

/* Adds a block of a wave, and moves its phase on. */
void ls_add_sine(float *block, ls_phase *phase, float hertz, float gain);
void ls_add_saw(float *block, ls_phase *phase, float hertz, float gain);
void ls_add_pulse(float *block, ls_phase *phase, float hertz, float width, float gain);
void ls_add_noise(float *block, uint32_t *seed, float gain);

/* Adds `source` at a gain that glides from `from` to `to`. */
void ls_add_glide(float *restrict block, const float *restrict source, float from, float to);

/* The gains that a sound had in the last block. */
typedef struct ls_fader {
    float left, right;
} ls_fader;

/* Adds `source`, gliding to a new gain and place. `pan` is -1 for left to 1 for right. */
void ls_add_panned(ls_stereo *out, const float *source, ls_fader *fader, float gain, float pan);

typedef enum ls_pass { LS_LOW_PASS, LS_BAND_PASS, LS_HIGH_PASS } ls_pass;

/* A two-pole state-variable filter, which stays stable however fast it is swept. */
typedef struct ls_filter {
    float band, low;
} ls_filter;

/* Filters in place. `resonance` is Q: 0.7 has no peak. A band's peak has a gain of 1. */
void ls_filter_block(ls_filter *filter, float *block, ls_pass pass, float hertz, float resonance);

#endif
