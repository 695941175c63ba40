#include "audio/road.h"

#define WIND_LEVEL 0.12f
#define SQUEAL_LEVEL 0.085f
#define GRAVEL_LEVEL 0.42f
#define SCRAPE_LEVEL 0.14f
#define CAR_LEVEL 0.4f

#define GLIDE_SECONDS 0.03f
#define NEAR_METRES 4.0f /* at which a car is half as loud as it can be */

/* False if there is nothing to hear. */
static bool glide(ls_noise_source *source, float amount, float pan, float pitch)
{
    const bool silent = source->amount < LS_SILENT;
    source->amount = ls_follow(source->amount, amount, GLIDE_SECONDS);
    source->pan = silent ? pan : ls_follow(source->pan, pan, GLIDE_SECONDS);
    source->pitch = silent ? pitch : ls_follow(source->pitch, pitch, GLIDE_SECONDS);
    if (source->amount < LS_SILENT) {
        source->fader = (ls_fader){0};
    }
    return source->amount >= LS_SILENT;
}

/* A slow random wobble around zero, of about -1 to 1 whatever its pace. */
static float flutter(ls_noise_source *source, uint32_t *seed, float seconds)
{
    source->flutter = ls_follow(source->flutter, ls_white_noise(seed), seconds);
    return source->flutter * sqrtf(seconds / LS_BLOCK_SECONDS);
}

static void add(ls_noise_source *source, const float *block, float level, ls_stereo *out)
{
    ls_add_panned(out, block, &source->fader, level * source->amount, source->pan);
}

/* Each ear has its own. In another car's wake the air is duller, and buffets. */
static void play_wind(ls_noise_source *wind, uint32_t *seed, const ls_road_sound *sound, float pan,
                      ls_stereo *out)
{
    const float amount = sound->gain * sound->speed * sound->speed * (1 + sound->slipstream);
    const float hertz = (350 + 750 * sound->speed) * (1 - 0.6f * sound->slipstream);
    if (glide(wind, amount, pan, hertz)) {
        const float gust = 1 + (0.2f + 0.5f * sound->slipstream) * flutter(wind, seed, 0.2f);
        float block[LS_BLOCK] = {0};
        ls_add_noise(block, seed, 1);
        ls_filter_block(&wind->filters[0], block, LS_LOW_PASS, wind->pitch * gust, 0.6f);
        add(wind, block, WIND_LEVEL * gust, out);
    }
}

/* Rubber sticks and slips: two unsteady tones, one for each tyre, over a band of hiss. */
static void play_squeal(ls_noise_source *tyres, uint32_t *seed, const ls_road_sound *sound,
                        ls_stereo *out)
{
    if (glide(tyres, sound->gain * sound->squeal, sound->squeal_pan, 780 + 260 * sound->squeal)) {
        const float slip = flutter(tyres, seed, 0.012f);
        float block[LS_BLOCK] = {0};
        ls_add_noise(block, seed, 2.2f);
        ls_add_saw(block, &tyres->phases[0], tyres->pitch * (1 + 0.05f * slip), 1.2f);
        ls_add_saw(block, &tyres->phases[1], tyres->pitch * (1.31f - 0.04f * slip), 0.7f);
        ls_filter_block(&tyres->filters[0], block, LS_BAND_PASS, tyres->pitch * 1.35f, 1.6f);
        add(tyres, block, SQUEAL_LEVEL * (1 + 0.4f * slip), out);
    }
}

/* Single stones strike the arches, over the rumble of the wheels. */
static void play_gravel(ls_noise_source *gravel, uint32_t *seed, const ls_road_sound *sound,
                        ls_stereo *out)
{
    if (!glide(gravel, sound->gain * sound->gravel, sound->gravel_pan, sound->speed)) {
        return;
    }
    const float stones = (250 + 1200 * gravel->pitch) / LS_MIX_RATE;
    float block[LS_BLOCK];
    for (int index = 0; index < LS_BLOCK; index++) {
        const float chance = ls_white_noise(seed);
        block[index] = fabsf(chance) < stones ? 4 * chance / stones : 0.12f * chance;
    }
    const float bounce = flutter(gravel, seed, 0.01f);
    ls_filter_block(&gravel->filters[0], block, LS_BAND_PASS, 1700 * exp2f(bounce), 1.2f);
    float rumble[LS_BLOCK] = {0};
    ls_add_noise(rumble, seed, 2.2f * (1 + bounce));
    ls_filter_block(&gravel->filters[1], rumble, LS_LOW_PASS, 110 + 90 * gravel->pitch, 1.2f);
    ls_add_glide(block, rumble, 1, 1);
    add(gravel, block, GRAVEL_LEVEL, out);
}

/* A panel chatters along the wall, and rings. */
static void play_scrape(ls_noise_source *panel, uint32_t *seed, const ls_road_sound *sound,
                        ls_stereo *out)
{
    if (glide(panel, sound->gain * sound->scrape, sound->scrape_pan, 1500 + 1400 * sound->speed)) {
        const float chatter = flutter(panel, seed, 0.006f);
        float block[LS_BLOCK] = {0};
        ls_add_noise(block, seed, 2);
        ls_add_saw(block, &panel->phases[0], panel->pitch / 9 * (1 + 0.3f * chatter), 2);
        ls_filter_block(&panel->filters[0], block, LS_BAND_PASS,
                        panel->pitch * (1 + 0.15f * chatter), 3);
        add(panel, block, SCRAPE_LEVEL * (1 + chatter), out);
    }
}

/* A band of hiss that rises with speed, over a rumble. */
static void play_wash(ls_road_noise *noise, ls_wash kind, const ls_road_sound *sound,
                      ls_stereo *out)
{
    static const struct {
        float level, hertz, sharpness;
        float wobble, wobble_seconds; /* in octaves */
        float rumble;
    } washes[LS_WASHES] = {
        [LS_WASH_WET] = {0.14f, 4200, 0.7f, 0.15f, 0.08f, 0.6f},
        [LS_WASH_ICE] = {0.28f, 2900, 5, 0.2f, 0.02f, 0.3f},
        [LS_WASH_WATER] = {0.3f, 1300, 1.4f, 0.8f, 0.03f, 2},
        [LS_WASH_BOOST] = {0.24f, 950, 1.1f, 0.25f, 0.008f, 4},
    };
    ls_noise_source *wash = &noise->washes[kind];
    if (!glide(wash, sound->gain * sound->washes[kind], sound->wash_pans[kind],
               washes[kind].hertz * (0.6f + 0.4f * sound->speed))) {
        return;
    }
    const float wobble =
        washes[kind].wobble * flutter(wash, &noise->seed, washes[kind].wobble_seconds);
    float block[LS_BLOCK] = {0};
    ls_add_noise(block, &noise->seed, 1);
    ls_filter_block(&wash->filters[0], block, LS_BAND_PASS, wash->pitch * exp2f(wobble),
                    washes[kind].sharpness);
    float rumble[LS_BLOCK] = {0};
    ls_add_noise(rumble, &noise->seed, washes[kind].rumble);
    ls_filter_block(&wash->filters[1], rumble, LS_LOW_PASS, 150, 1.2f);
    ls_add_glide(block, rumble, 1, 1);
    add(wash, block, washes[kind].level * (1 + wobble), out);
}

/* The source that has this car already, or else a silent one, or NULL. */
static ls_noise_source *source_for(ls_road_noise *noise, int id)
{
    ls_noise_source *found = NULL;
    for (ls_noise_source *car = noise->cars; car < noise->cars + LS_COUNT(noise->cars); car++) {
        if (car->id == id) {
            return car;
        }
        found = !found && car->id == 0 ? car : found;
    }
    return found;
}

static bool follow_car(ls_noise_source *source, const ls_road_sound *sound)
{
    for (const ls_heard_car *car = sound->cars; car < sound->cars + LS_HEARD_CARS; car++) {
        if (car->id == source->id) {
            const float distance = fmaxf(hypotf(car->ahead, car->right), 0.5f);
            const float near = distance / NEAR_METRES;
            const float amount =
                ls_limit(1 - distance / LS_EARSHOT_METRES, 0, 1) / (1 + near * near);
            const float receding = car->closing * car->ahead / distance;
            const float doppler = 1 / (1 + ls_limit(receding, -0.5f, 0.5f));
            return glide(source, sound->gain * amount, car->right / distance, car->hertz * doppler);
        }
    }
    return glide(source, 0, source->pan, source->pitch);
}

/* The drone of its engine, and the rush of its tyres, which brightens as it comes near. */
static void play_car(ls_noise_source *car, uint32_t *seed, const ls_road_sound *sound,
                     ls_stereo *out)
{
    if (!follow_car(car, sound)) {
        car->id = 0;
        return;
    }
    float block[LS_BLOCK] = {0};
    ls_add_noise(block, seed, 1.9f);
    ls_add_saw(block, &car->phases[0], car->pitch, 0.6f);
    ls_add_saw(block, &car->phases[1], car->pitch / 2, 0.3f);
    ls_filter_block(&car->filters[0], block, LS_LOW_PASS, car->pitch * 3 + 2200 * car->amount,
                    0.9f);
    add(car, block, CAR_LEVEL, out);
}

void ls_road_noise_play(ls_road_noise *noise, const ls_road_sound *sound, ls_stereo *out)
{
    play_wind(&noise->wind[0], &noise->seed, sound, -0.9f, out);
    play_wind(&noise->wind[1], &noise->seed, sound, 0.9f, out);
    play_squeal(&noise->squeal, &noise->seed, sound, out);
    play_gravel(&noise->gravel, &noise->seed, sound, out);
    play_scrape(&noise->scrape, &noise->seed, sound, out);
    for (int kind = 0; kind < LS_WASHES; kind++) {
        play_wash(noise, (ls_wash)kind, sound, out);
    }
    for (const ls_heard_car *car = sound->cars; car < sound->cars + LS_HEARD_CARS; car++) {
        ls_noise_source *source = car->id != 0 ? source_for(noise, car->id) : NULL;
        if (source) {
            source->id = car->id;
        }
    }
    for (ls_noise_source *car = noise->cars; car < noise->cars + LS_COUNT(noise->cars); car++) {
        if (car->id != 0) {
            play_car(car, &noise->seed, sound, out);
        }
    }
}
