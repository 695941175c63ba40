#include "audio/signal.h"

void ls_add_sine(float *block, ls_phase *phase, float hertz, float gain)
{
    const ls_phase step = ls_phase_step(hertz);
    ls_phase now = *phase;
    for (int index = 0; index < LS_BLOCK; index++, now += step) {
        block[index] += gain * ls_sine_wave(now);
    }
    *phase = now;
}

void ls_add_saw(float *block, ls_phase *phase, float hertz, float gain)
{
    const ls_phase step = ls_phase_step(hertz);
    ls_phase now = *phase;
    for (int index = 0; index < LS_BLOCK; index++, now += step) {
        block[index] += gain * ls_saw_wave(now, step);
    }
    *phase = now;
}

/* The difference of two saws has no offset, whatever its width. */
void ls_add_pulse(float *block, ls_phase *phase, float hertz, float width, float gain)
{
    ls_phase later = *phase + (ls_phase)(ls_limit(width, 0.02f, 0.98f) * 0x1p32f);
    ls_add_saw(block, phase, hertz, gain);
    ls_add_saw(block, &later, hertz, -gain);
}

void ls_add_noise(float *block, uint32_t *seed, float gain)
{
    for (int index = 0; index < LS_BLOCK; index++) {
        block[index] += gain * ls_white_noise(seed);
    }
}

void ls_add_glide(float *restrict block, const float *restrict source, float from, float to)
{
    if (from == 0 && to == 0) {
        return;
    }
    const float step = (to - from) / LS_BLOCK;
    for (int index = 0; index < LS_BLOCK; index++) {
        block[index] += source[index] * (from + step * (float)index);
    }
}

void ls_add_panned(ls_stereo *out, const float *source, ls_fader *fader, float gain, float pan)
{
    const float side = ls_limit(pan, -1, 1);
    const ls_fader next = {gain * sqrtf(1 - side), gain * sqrtf(1 + side)};
    ls_add_glide(out->left, source, fader->left, next.left);
    ls_add_glide(out->right, source, fader->right, next.right);
    *fader = next;
}

/* Numbers too small to hear are very slow on some processors. */
static float flushed(float value)
{
    return fabsf(value) < 1e-12f ? 0 : value;
}

void ls_filter_block(ls_filter *filter, float *block, ls_pass pass, float hertz, float resonance)
{
    const float tuning = tanf((float)LS_PI * ls_limit(hertz / LS_MIX_RATE, 1e-4f, 0.45f));
    const float damping = 1 / resonance;
    const float kept = 1 / (1 + tuning * (tuning + damping));
    const float once = tuning * kept;
    const float twice = tuning * once;

    /* The high pass is what is left of the input without the other two. */
    const float dry_share = pass == LS_HIGH_PASS ? 1 : 0;
    const float band_share = (pass == LS_BAND_PASS ? damping : 0) - dry_share * damping;
    const float low_share = (pass == LS_LOW_PASS ? 1.0f : 0) - dry_share;

    ls_filter state = *filter;
    for (int index = 0; index < LS_BLOCK; index++) {
        const float input = block[index] - state.low;
        const float band = kept * state.band + once * input;
        const float low = state.low + once * state.band + twice * input;
        state = (ls_filter){2 * band - state.band, 2 * low - state.low};
        block[index] = dry_share * block[index] + band_share * band + low_share * low;
    }
    *filter = (ls_filter){flushed(state.band), flushed(state.low)};
}
