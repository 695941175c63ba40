/* An engine is a train of exhaust pulses. No two cylinders are alike, so the train also repeats at
 * fractions of the firing rate, and those lower tones are its growl. Load makes the pulses
 * sharper, noisier and louder. The pipe rings at one pitch, which the harmonics sweep through.
 * A motor or a turbine has no pulses: only a hum, its whine and the rush of air. */
#include "audio/engine.h"

#define LEVEL 0.095f
#define REVS_SECONDS 0.025f
#define LOAD_SECONDS 0.04f
#define GAIN_SECONDS 0.03f
#define BOOST_SECONDS 0.5f
#define CRUISE_SECONDS 3.0f
#define CRUISE_CUT 0.25f    /* a note that is held steps back, so as not to drone over the music */
#define WANDER 0.05f        /* of the pitch, before smoothing */
#define POPS_A_SECOND 14.0f /* with the throttle shut at full revs */
#define POP_SECONDS 0.014f

typedef struct design {
    uint32_t cylinders;
    float idle_rpm, limit_rpm;
    float bank, lope; /* how much of it repeats at half the firing rate, and once a cycle */
    float pipe_hertz, rasp;
    float whine_order, whine; /* of gears or a turbo, against the firing rate */
    float hum;                /* above 0, a smooth tone of this level replaces the pulses */
} design;

static const design designs[] = {
    [LS_ENGINE_V8] = {8, 800, 4600, 0.75f, 0.6f, 430, 1.3f, 5.3f, 0.008f},
    [LS_ENGINE_V12] = {12, 750, 4100, 0.8f, 0.25f, 1300, 0.9f, 4.5f, 0.02f},
    [LS_ENGINE_TURBO_FOUR] = {4, 1300, 7400, 0.5f, 0.35f, 900, 1.8f, 13.7f, 0.035f},
    [LS_ENGINE_TWIN] = {2, 1500, 7800, 0.2f, 0.3f, 1150, 1.5f, 21.0f, 0.012f},
    [LS_ENGINE_DIESEL] = {4, 900, 3300, 0.35f, 0.2f, 1700, 2.6f, 31.0f, 0.03f},
    [LS_ENGINE_FLAT_FOUR] = {4, 1000, 5600, 1.15f, 0.5f, 620, 2.3f, 9.0f, 0.015f},
    [LS_ENGINE_FLATHEAD] = {8, 600, 4100, 0.55f, 0.95f, 760, 2.0f, 7.4f, 0.05f},
    [LS_ENGINE_BIG_BLOCK] = {8, 550, 3250, 1.0f, 0.85f, 260, 1.0f, 6.2f, 0.06f},
    [LS_ENGINE_FLAT_TWELVE] = {12, 1000, 5000, 1.1f, 0.4f, 820, 1.4f, 3.5f, 0.012f},
    [LS_ENGINE_V10] = {10, 2200, 8400, 0.9f, 0.12f, 2100, 0.7f, 2.5f, 0.02f},
    [LS_ENGINE_ELECTRIC] = {4, 1200, 17500, 0, 0, 1500, 0.12f, 3.0f, 0.1f, 0.5f},
    [LS_ENGINE_TURBINE] = {4, 7000, 27000, 0, 0, 500, 13.0f, 4.1f, 0.06f, 0.3f},
};

float ls_engine_hertz(ls_engine_kind kind, float revs)
{
    const design *made = &designs[kind];
    const float rpm = made->idle_rpm + (made->limit_rpm - made->idle_rpm) * revs;
    return rpm / 60 * (float)made->cylinders / 2;
}

static void follow_driver(ls_engine *engine, const ls_engine_sound *sound)
{
    engine->revs = ls_follow(engine->revs, sound->revs, REVS_SECONDS);
    engine->load = ls_follow(engine->load, sound->load, LOAD_SECONDS);
    engine->gain = ls_follow(engine->gain, sound->gain, GAIN_SECONDS);
    engine->boost = ls_follow(engine->boost, sound->load * sound->revs, BOOST_SECONDS);
    engine->cruise = ls_follow(engine->cruise, sound->load * sound->revs, CRUISE_SECONDS);
    engine->wander = ls_follow(engine->wander, ls_white_noise(&engine->seed), 0.06f);
    engine->flutter = ls_follow(engine->flutter, ls_white_noise(&engine->seed), 0.005f);

    /* Fuel that was not burnt goes off in the pipe. */
    const float overrun = engine->revs * engine->revs * ls_limit(1 - 4 * engine->load, 0, 1);
    const float chance = fabsf(ls_white_noise(&engine->seed));
    const bool pops = chance < overrun * POPS_A_SECOND * LS_BLOCK_SECONDS;
    engine->pop = pops ? 1 : ls_follow(engine->pop, 0, POP_SECONDS);
}

static void add_pulses(ls_engine *engine, const design *made, float hertz, float *block)
{
    const ls_phase step = ls_phase_step(ls_limit(hertz, 1, 2000) / (float)made->cylinders);
    const uint32_t all = made->cylinders;
    const uint32_t half = all / 2;
    for (uint32_t index = 0; index < LS_BLOCK; index++) {
        const ls_phase cycle = engine->cycle + index * step;
        const float firing = ls_saw_wave(cycle * all, step * all);
        const float uneven = made->bank * ls_saw_wave(cycle * half + (1U << 29), step * half) +
                             made->lope * ls_saw_wave(cycle, step);
        block[index] += firing * (0.7f + made->lope * ls_sine_wave(cycle * 3)) + uneven * 0.8f;
    }
    engine->cycle += LS_BLOCK * step;
}

/* The tone, with the octave below it and a fifth above that. */
static void add_hum(ls_engine *engine, const design *made, float hertz, float *block)
{
    const ls_phase step = ls_phase_step(hertz / 4);
    const float level = made->hum * (0.35f + 0.65f * engine->revs);
    for (uint32_t index = 0; index < LS_BLOCK; index++) {
        const ls_phase cycle = engine->cycle + index * step;
        block[index] += level * (ls_sine_wave(cycle * 4) + 0.7f * ls_sine_wave(cycle * 2) +
                                 0.4f * ls_sine_wave(cycle * 3));
    }
    engine->cycle += LS_BLOCK * step;
    engine->pop = 0;
}

void ls_engine_play(ls_engine *engine, const ls_engine_sound *sound, ls_stereo *out)
{
    follow_driver(engine, sound);
    if (engine->gain < LS_SILENT) {
        engine->fader = (ls_fader){0};
        return;
    }
    const design *made = &designs[sound->kind];
    const float hertz = ls_engine_hertz(sound->kind, engine->revs) * (1 + WANDER * engine->wander);
    float block[LS_BLOCK] = {0};
    (made->hum > 0 ? add_hum : add_pulses)(engine, made, hertz, block);

    float rush[LS_BLOCK] = {0};
    ls_add_noise(rush, &engine->seed, made->rasp * (0.35f + 0.65f * engine->load));
    ls_filter_block(&engine->intake, rush, LS_BAND_PASS, 700 + 1300 * engine->revs, 0.8f);
    const float drive = (0.7f + 0.9f * engine->load) * (1 + 0.6f * engine->flutter);
    float ring[LS_BLOCK];
    for (int index = 0; index < LS_BLOCK; index++) {
        const float noise = rush[index] * (fabsf(block[index]) + 14 * engine->pop);
        block[index] = ls_saturate(block[index] * drive + noise);
        ring[index] = block[index];
    }
    ls_filter_block(&engine->pipe, ring, LS_BAND_PASS, made->pipe_hertz, 2.5f);
    ls_add_glide(block, ring, 0.9f, 0.9f);

    const float openness = 0.4f + 0.6f * engine->load + engine->pop;
    ls_filter_block(&engine->muffler, block, LS_LOW_PASS, (650 + 1500 * engine->revs) * openness,
                    0.8f);
    ls_add_sine(block, &engine->whine, hertz * made->whine_order, made->whine * engine->boost);

    const float effort = 0.72f + 0.28f * engine->load + 0.4f * engine->pop;
    const float level = LEVEL * effort * (1 - CRUISE_CUT * engine->cruise);
    ls_add_panned(out, block, &engine->fader, level * engine->gain, sound->pan);
}
