#include "audio/effects.h"

#define FULL_SCALE 16384.0f /* a line holds -2 to 2 */

#define CHORUS_HERTZ 0.6f
#define CHORUS_DELAY 560.0f /* frames */
#define CHORUS_DEPTH 95.0f

#define ECHO_BEATS 0.75
#define ECHO_FEEDBACK 0.38f
#define ECHO_HERTZ 3600.0f

#define REVERB_FEEDBACK 0.84f
#define REVERB_BRIGHTNESS 0.62f
#define REVERB_LOWEST_HERTZ 260.0f
#define REVERB_LEVEL 0.55f
#define DIFFUSION 0.62f

#define TUNNEL_FEEDBACK 0.5f
#define TUNNEL_LEVEL 0.75f
#define TUNNEL_REVERB 0.5f
#define TUNNEL_SECONDS 0.12f

#define LOWEST_HERTZ 22.0f
#define RECOVERY_SECONDS 0.12f

static int16_t packed(float sample)
{
    return (int16_t)ls_limit(sample * FULL_SCALE, -INT16_MAX, INT16_MAX);
}

static float unpacked(int16_t sample)
{
    return (float)sample * (1 / FULL_SCALE);
}

static float chorus_tap(const ls_effects *effects, uint32_t now, float delay)
{
    const uint32_t whole = (uint32_t)delay;
    const float newer = unpacked(effects->chorus[(now - whole) % LS_CHORUS_SIZE]);
    const float older = unpacked(effects->chorus[(now - whole - 1) % LS_CHORUS_SIZE]);
    return newer + (older - newer) * (delay - (float)whole);
}

/* One side's copy goes sharp while the other's goes flat. */
static void play_chorus(ls_effects *effects, ls_buses *buses)
{
    const ls_phase step = ls_phase_step(CHORUS_HERTZ);
    for (uint32_t index = 0; index < LS_BLOCK; index++) {
        const uint32_t now = effects->clock + index;
        const float sway = CHORUS_DEPTH * ls_sine_wave(now * step);
        effects->chorus[now % LS_CHORUS_SIZE] = packed(buses->chorus[index]);
        buses->dry.left[index] += chorus_tap(effects, now, CHORUS_DELAY + sway);
        buses->dry.right[index] += chorus_tap(effects, now, CHORUS_DELAY * 1.3f - sway);
    }
}

/* The repeats are dull, so the line keeps only every other sample. The left comes sooner. */
static void play_echo(ls_effects *effects, ls_buses *buses, double tempo)
{
    uint32_t delay = (uint32_t)(ECHO_BEATS * 60 / tempo * LS_MIX_RATE / 2);
    while (delay >= LS_ECHO_SIZE) {
        delay = delay * 2 / 3;
    }
    ls_filter_block(&effects->echo_tone, buses->echo, LS_LOW_PASS, ECHO_HERTZ, 0.7f);
    ls_stereo wet;
    for (uint32_t index = 0; index < LS_BLOCK; index += 2) {
        const uint32_t now = (effects->clock + index) / 2;
        const float late = unpacked(effects->echo[(now - delay) % LS_ECHO_SIZE]);
        const float early = unpacked(effects->echo[(now - delay * 2 / 3) % LS_ECHO_SIZE]);
        effects->echo[now % LS_ECHO_SIZE] = packed(buses->echo[index] + late * ECHO_FEEDBACK);
        wet.left[index] = wet.left[index + 1] = early;
        wet.right[index] = wet.right[index + 1] = late;
    }
    ls_filter_block(&effects->echo_smoothing[0], wet.left, LS_LOW_PASS, ECHO_HERTZ, 0.7f);
    ls_filter_block(&effects->echo_smoothing[1], wet.right, LS_LOW_PASS, ECHO_HERTZ, 0.7f);
    ls_add_glide(buses->dry.left, wet.left, 0.8f, 0.8f);
    ls_add_glide(buses->dry.right, wet.right, 1, 1);
    ls_add_glide(buses->reverb, wet.right, 0.3f, 0.3f);
}

/* Mixes every line into every other, and keeps their energy (a Hadamard matrix). */
static void scatter(float lines[LS_REVERB_LINES][LS_BLOCK])
{
    for (int span = 1; span < LS_REVERB_LINES; span *= 2) {
        for (int line = 0; line < LS_REVERB_LINES; line++) {
            float *restrict one = lines[line];
            float *restrict other = lines[line ^ span];
            for (int index = 0; index < LS_BLOCK && (line & span) == 0; index++) {
                const float sum = (one[index] + other[index]) * 0.70710678f;
                other[index] = (one[index] - other[index]) * 0.70710678f;
                one[index] = sum;
            }
        }
    }
}

/* The reverb's lines lie end to end in one ring, a block apart. `place` is where one begins. */
static int16_t *reverb_cell(ls_effects *effects, uint32_t index, uint32_t place)
{
    return &effects->reverb[(effects->clock + index - place) % LS_REVERB_SIZE];
}

/* All-pass lines smear each sound into many. Returns where in the ring they end. */
static uint32_t diffuse(ls_effects *effects, float *block)
{
    static const uint32_t lengths[] = {229, 173, 607, 443};
    uint32_t place = 0;
    for (int stage = 0; stage < LS_COUNT(lengths); stage++) {
        for (uint32_t index = 0; index < LS_BLOCK; index++) {
            const float old = unpacked(*reverb_cell(effects, index, place + lengths[stage]));
            const float fresh = block[index] + DIFFUSION * old;
            *reverb_cell(effects, index, place) = packed(fresh);
            block[index] = old - DIFFUSION * fresh;
        }
        place += lengths[stage] + LS_BLOCK;
    }
    return place;
}

/* A feedback delay network. */
static void play_reverb(ls_effects *effects, ls_buses *buses)
{
    static const uint32_t lengths[LS_REVERB_LINES] = {1103, 1291, 1459, 1637,
                                                      1823, 2027, 2251, 2473};
    ls_filter_block(&effects->reverb_tone, buses->reverb, LS_HIGH_PASS, REVERB_LOWEST_HERTZ, 0.6f);
    uint32_t places[LS_REVERB_LINES + 1] = {diffuse(effects, buses->reverb)};
    float lines[LS_REVERB_LINES][LS_BLOCK];
    for (int line = 0; line < LS_REVERB_LINES; line++) {
        places[line + 1] = places[line] + lengths[line] + LS_BLOCK;
        float damped = effects->damped[line];
        for (uint32_t index = 0; index < LS_BLOCK; index++) {
            const float old = unpacked(*reverb_cell(effects, index, places[line] + lengths[line]));
            damped += (old - damped) * REVERB_BRIGHTNESS;
            lines[line][index] = damped;
        }
        effects->damped[line] = fabsf(damped) < 1e-6f ? 0 : damped;
        const float level = line % 4 < 2 ? REVERB_LEVEL : -REVERB_LEVEL;
        ls_add_glide(line % 2 ? buses->dry.right : buses->dry.left, lines[line], level, level);
    }
    scatter(lines);
    for (int line = 0; line < LS_REVERB_LINES; line++) {
        for (uint32_t index = 0; index < LS_BLOCK; index++) {
            *reverb_cell(effects, index, places[line]) =
                packed(lines[line][index] * REVERB_FEEDBACK + buses->reverb[index] / 2);
        }
    }
}

void ls_effects_play(ls_effects *effects, ls_buses *buses, double tempo)
{
    play_chorus(effects, buses);
    play_echo(effects, buses, tempo);
    play_reverb(effects, buses);
    effects->clock += LS_BLOCK;
}

void ls_tunnel_play(ls_tunnel *tunnel, const ls_stereo *source, float depth, ls_buses *buses)
{
    enum { NEAR_WALL = 2411, FAR_WALL = 3803 }; /* frames there and back */
    tunnel->depth = ls_follow(tunnel->depth, depth, TUNNEL_SECONDS);
    for (int index = 0; index < LS_BLOCK; index++) {
        const uint32_t now = tunnel->clock++;
        const float sent = (source->left[index] + source->right[index]) / 2 * tunnel->depth;
        const float left = unpacked(tunnel->line[(now - NEAR_WALL) % LS_TUNNEL_SIZE]);
        const float right = unpacked(tunnel->line[(now - FAR_WALL) % LS_TUNNEL_SIZE]);
        tunnel->line[now % LS_TUNNEL_SIZE] = packed(sent + right * TUNNEL_FEEDBACK);
        buses->dry.left[index] += source->left[index] + left * TUNNEL_LEVEL;
        buses->dry.right[index] += source->right[index] + right * TUNNEL_LEVEL;
        buses->reverb[index] += sent * TUNNEL_REVERB;
    }
}

static float peak_of(const ls_stereo *block)
{
    float peak = LS_CEILING;
    for (int index = 0; index < LS_BLOCK; index++) {
        peak = ls_limit(fabsf(block->left[index]), peak, FLT_MAX);
        peak = ls_limit(fabsf(block->right[index]), peak, FLT_MAX);
    }
    return peak;
}

void ls_limiter_play(ls_limiter *limiter, ls_stereo *block)
{
    ls_filter_block(&limiter->offset[0], block->left, LS_HIGH_PASS, LOWEST_HERTZ, 0.7f);
    ls_filter_block(&limiter->offset[1], block->right, LS_HIGH_PASS, LOWEST_HERTZ, 0.7f);
    const float needed = 1 - LS_CEILING / fmaxf(peak_of(block), peak_of(&limiter->waiting));
    const float cut = fmaxf(needed, ls_follow(limiter->cut, 0, RECOVERY_SECONDS));
    ls_stereo out = {0};
    ls_add_glide(out.left, limiter->waiting.left, 1 - limiter->cut, 1 - cut);
    ls_add_glide(out.right, limiter->waiting.right, 1 - limiter->cut, 1 - cut);
    limiter->cut = cut;
    limiter->waiting = *block;
    *block = out;
}
