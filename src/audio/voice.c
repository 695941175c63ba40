/* The synthesiser: subtractive, FM and drum voices. */
#include "audio/voice.h"

#define MIDDLE_C_HERTZ 261.6256f
#define HIGHEST_HERTZ 19000.0f
#define VIBRATO_HERTZ 5.4f
#define VIBRATO_DELAY 0.16f /* seconds: a player lets a note settle first */
#define VIBRATO_GROWTH 0.25f
#define SCOOP_SEMITONES 1.6f
#define FALL_SECONDS 0.09f /* before a note's end, when it starts to fall away */
#define FALL_RATE 38.0f    /* semitones a second */
#define CLAP_SECONDS 0.011f
#define SHORTEST_ATTACK 0.002f

enum { MIDDLE_C = 60 };

void ls_voice_strike(ls_voice *voice, const ls_instrument *instrument, const ls_note *note)
{
    /* Thirds and seconds land on different sides, which opens a chord across the field. */
    const float side = (float)(note->key * 3 % 7) / 3 - 1;
    *voice = (ls_voice){
        .sounding = 1,
        .instrument = note->instrument,
        .marks = note->marks,
        .seed = note->start * 31U + note->key + note->instrument * 977U,
        .key = note->key,
        .bend = note->marks & LS_MARK_SCOOP ? -SCOOP_SEMITONES : 0,
        .velocity = note->velocity,
        .gain =
            note->gain * note->velocity * sqrtf(note->velocity) * powf(10, instrument->level / 20),
        .pan = instrument->pan + instrument->spread * side,
        .held = (float)note->length / LS_MIX_RATE,
    };

    /* Oscillators that all started in step would make every note flange alike. */
    const bool in_step = instrument->wave == LS_WAVE_FM;
    for (int index = 2; index < LS_OSCILLATORS && !in_step; index++) {
        ls_white_noise(&voice->seed);
        voice->phases[index] = voice->seed;
    }
}

void ls_voice_slide(ls_voice *voice, const ls_note *note)
{
    voice->bend += voice->key - (float)note->key;
    voice->key = note->key;
    voice->marks = note->marks;
    voice->note_age = 0;
    voice->held = (float)note->length / LS_MIX_RATE;
}

static float rise(float age, float seconds)
{
    return ls_limit((age + LS_BLOCK_SECONDS) / fmaxf(seconds, SHORTEST_ATTACK), 0, 1);
}

/* Rises to 1, and then sinks toward `floor`. */
static float envelope(float age, float attack, float decay, float floor)
{
    return rise(age, attack) * (floor + (1 - floor) * expf(-fmaxf(age - attack, 0) / decay));
}

static float pitch_of(const ls_voice *voice, const ls_instrument *instrument)
{
    if (voice->key == LS_UNPITCHED) {
        return instrument->hertz;
    }
    float key = voice->key + voice->bend;
    if (instrument->vibrato > 0) {
        const float depth = ls_limit((voice->note_age - VIBRATO_DELAY) / VIBRATO_GROWTH, 0, 1);
        key +=
            depth * instrument->vibrato / 100 * sinf(2 * (float)LS_PI * VIBRATO_HERTZ * voice->age);
    }
    if (voice->marks & LS_MARK_FALL) {
        key -= FALL_RATE * fmaxf(FALL_SECONDS - voice->held, 0);
    }
    return MIDDLE_C_HERTZ * exp2f((key - MIDDLE_C) / 12);
}

static void play_subtractive(ls_voice *voice, const ls_instrument *instrument, float hertz,
                             float brightness, float *block)
{
    const float apart = exp2f(instrument->detune / 1200);
    const float pitches[] = {hertz, hertz * apart, hertz / apart};
    const int count = instrument->detune > 0 ? LS_COUNT(pitches) : 1;
    for (int index = 0; index < count; index++) {
        ls_phase *phase = &voice->phases[1 + index];
        const float gain = index == 0 ? 0.9f : 0.4f;
        if (instrument->wave == LS_WAVE_PULSE) {
            ls_add_pulse(block, phase, pitches[index], instrument->width, gain * 0.7f);
        } else {
            ls_add_saw(block, phase, pitches[index], gain);
        }
    }
    if (instrument->noise > 0) {
        ls_add_noise(block, &voice->seed, instrument->noise);
    }
    const float cutoff = instrument->cutoff * sqrtf(hertz / MIDDLE_C_HERTZ);
    ls_filter_block(&voice->filter, block, LS_LOW_PASS,
                    cutoff * exp2f(instrument->sweep * brightness), instrument->resonance);
}

/* A carrier and its modulator. The index is cut back where sidebands would pass the top of
 * hearing and fold down again. */
static void add_fm(float *block, ls_phase phases[2], float hertz, float modulator_hertz,
                   float index, float gain)
{
    const float room = (HIGHEST_HERTZ - hertz) / modulator_hertz - 1;
    const float turns = ls_limit(fminf(index, room * 0.6f), 0, 20) / (2 * (float)LS_PI);
    const ls_phase step = ls_phase_step(hertz);
    const ls_phase modulator_step = ls_phase_step(modulator_hertz);
    const float level = hertz < HIGHEST_HERTZ ? gain : 0;
    ls_phase carrier = phases[0];
    ls_phase modulator = phases[1];
    for (int at = 0; at < LS_BLOCK; at++, carrier += step, modulator += modulator_step) {
        const ls_phase push = (ls_phase)(int32_t)(ls_sine_wave(modulator) * turns * 0x1p24f) << 8;
        block[at] += level * ls_sine_wave(carrier + push);
    }
    phases[0] = carrier;
    phases[1] = modulator;
}

static void play_fm(ls_voice *voice, const ls_instrument *instrument, float hertz, float brightness,
                    float *block)
{
    if (instrument->noise > 0) {
        ls_add_noise(block, &voice->seed, instrument->noise * brightness);
        ls_filter_block(&voice->filter, block, LS_BAND_PASS, instrument->cutoff,
                        instrument->resonance);
    }
    add_fm(block, &voice->phases[1], hertz, hertz * instrument->ratio,
           instrument->index * brightness, 1);
    if (instrument->ring > 0) {
        const float second = hertz * exp2f(instrument->detune / 1200);
        const float strike = voice->velocity * expf(-voice->age / instrument->fall);
        add_fm(block, &voice->phases[3], second * instrument->partial, second * instrument->tine,
               instrument->bite * strike, instrument->ring * sqrtf(brightness));
    }
}

/* Returns its gain. */
static float play_note(ls_voice *voice, const ls_instrument *instrument, float *block)
{
    const float hertz = pitch_of(voice, instrument);
    const float brightness = voice->velocity * envelope(voice->age, instrument->swell,
                                                        instrument->fall, instrument->keep);
    if (instrument->wave == LS_WAVE_FM) {
        play_fm(voice, instrument, hertz, brightness, block);
    } else {
        play_subtractive(voice, instrument, hertz, brightness, block);
    }
    if (instrument->sub > 0) {
        ls_add_sine(block, &voice->phases[0], hertz, instrument->sub);
    }
    return envelope(voice->age, instrument->attack, instrument->decay, instrument->sustain) *
           expf(fminf(voice->held, 0) / instrument->release);
}

/* Square waves at pitches that share no harmonics make the clang of a cymbal. */
static void add_metal(ls_voice *voice, float hertz, float gain, float *block)
{
    static const float ratios[] = {1, 1.4471f, 1.6170f, 1.9265f, 2.5028f, 2.6637f};
    for (int index = 0; index < LS_COUNT(ratios); index++) {
        ls_add_pulse(block, &voice->phases[2 + index], hertz * ratios[index], 0.5f, gain);
    }
}

/* The noise of a clap starts again for each pair of hands. */
static float rattle_at(const ls_instrument *drum, float age)
{
    const float last_clap = floorf(drum->claps) * CLAP_SECONDS;
    return age < last_clap ? expf(-3 * fmodf(age / CLAP_SECONDS, 1))
                           : envelope(age - last_clap, drum->attack, drum->hiss, 0);
}

/* A tone that drops in pitch, and filtered noise. Returns the gain of the louder. */
static float play_drum(ls_voice *voice, const ls_instrument *drum, float *block)
{
    const float tension = expf(-voice->age / drum->fall);
    const float hertz = pitch_of(voice, drum) * exp2f(drum->drop * tension);
    const float skin = drum->body > 0 ? expf(-voice->age / drum->decay) : 0;
    const float rattle = drum->noise + drum->metal > 0 ? rattle_at(drum, voice->age) : 0;
    const float gain = fmaxf(fmaxf(skin, rattle), 1e-9f);
    if (rattle > LS_SILENT) {
        ls_add_noise(block, &voice->seed, drum->noise * rattle / gain);
        if (drum->metal > 0) {
            add_metal(voice, hertz, drum->metal * rattle / gain, block);
        }
        const float cutoff = drum->cutoff * exp2f(drum->sweep * tension);
        ls_filter_block(&voice->filter, block, LS_BAND_PASS, cutoff, drum->resonance);
    }
    if (skin > LS_SILENT) {
        const float tone = drum->body * skin / gain;
        ls_add_sine(block, &voice->phases[0], hertz, tone);
        ls_add_sine(block, &voice->phases[1], hertz * drum->partial, tone * skin * drum->ring);
    }
    return gain;
}

void ls_voice_play(ls_voice *voice, const ls_instrument *instrument, float gain, ls_buses *buses)
{
    float block[LS_BLOCK] = {0};
    const bool drum = instrument->wave == LS_WAVE_DRUM;
    const float shape =
        drum ? play_drum(voice, instrument, block) : play_note(voice, instrument, block);
    if (instrument->drive > 0) {
        const float drive = (1 + instrument->drive) * (drum ? fmaxf(shape, LS_SILENT) : 1);
        const float make_up = drum ? 1 / fmaxf(shape, LS_SILENT) : 1;
        for (int index = 0; index < LS_BLOCK; index++) {
            block[index] = ls_saturate(block[index] * drive) * make_up;
        }
    }

    voice->sounding = voice->age < instrument->attack || shape * voice->gain > LS_SILENT;
    const float level = voice->sounding ? shape * voice->gain * gain : 0;
    ls_add_panned(&buses->dry, block, &voice->fader, level, voice->pan);
    ls_add_glide(buses->reverb, block, voice->level * instrument->reverb,
                 level * instrument->reverb);
    ls_add_glide(buses->chorus, block, voice->level * instrument->chorus,
                 level * instrument->chorus);
    ls_add_glide(buses->echo, block, voice->level * instrument->echo, level * instrument->echo);

    voice->level = level;
    voice->age += LS_BLOCK_SECONDS;
    voice->note_age += LS_BLOCK_SECONDS;
    voice->held -= LS_BLOCK_SECONDS;
    voice->bend = ls_follow(voice->bend, 0, instrument->glide);
}
