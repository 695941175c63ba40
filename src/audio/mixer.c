#include "audio/mixer.h"

#include <assert.h>
#include <string.h>

#define FADE_OUT_SECONDS 0.12f
#define FADE_IN_SECONDS 0.01f
#define VOLUME_SECONDS 0.03f
#define USUAL_TEMPO 120.0

/* The music steps back while a cue sounds. */
#define DUCKING 1.3f
#define DEEPEST_DUCKING 0.45f
#define DUCK_SECONDS 0.02f
#define UNDUCK_SECONDS 0.3f

enum { FRESH_CUE_TICKS = 30 };

void ls_cue_sound(ls_sound_cues *cues, const ls_radio *radio, const char *name, float gain,
                  float pan)
{
    const ls_section *section = ls_song_section(radio->cues, name);
    assert(section);
    const uint32_t place = cues->count++ % LS_CUES_AT_ONCE;
    cues->list[place] = (ls_playhead){section->start, section->end, gain, pan};
    cues->ticks_left[place] = FRESH_CUE_TICKS;
}

void ls_sound_cues_age(ls_sound_cues *cues)
{
    for (int place = 0; place < LS_CUES_AT_ONCE; place++) {
        if (cues->ticks_left[place] > 0) {
            cues->ticks_left[place]--;
        }
    }
}

static void start_cues(ls_mixer *mixer, const ls_sound_cues *cues)
{
    const uint32_t unmet = cues->count - mixer->cue_count;
    for (uint32_t back = 1; back <= unmet && back <= LS_CUES_AT_ONCE; back++) {
        const uint32_t place = (cues->count - back) % LS_CUES_AT_ONCE;
        if (cues->ticks_left[place] > 0) {
            mixer->cues[place] = cues->list[place];
        }
    }
    mixer->cue_count = cues->count;
}

static const ls_programme *programme_of(const ls_radio *radio, int station)
{
    if (station == LS_RESULTS_MUSIC) {
        return &radio->results;
    }
    return &radio->stations[station >= 0 && station < radio->count ? station : radio->off];
}

static void play_song(ls_music *music, const ls_song *song, float gain, ls_buses *buses)
{
    ls_playhead head = {music->frame < song->end ? music->frame : song->loop, song->end, 1};
    ls_synth_read(&music->synth, song, &head);
    music->frame = head.frame;
    ls_synth_play(&music->synth, song, gain, buses);
}

static void play_track(ls_music *music, const ls_radio *radio, ls_track *track, float gain,
                       ls_buses *buses)
{
    const ls_stream stream = ls_track_stream(track, &music->frame);
    float samples[2 * LS_BLOCK];
    ls_resample(&music->resampler, &radio->sinc, &stream, LS_MIX_RATE, samples, LS_BLOCK);
    for (int index = 0; index < LS_BLOCK; index++) {
        const float now = music->gain + (gain - music->gain) * (float)index / LS_BLOCK;
        buses->dry.left[index] += now * samples[2 * (size_t)index];
        buses->dry.right[index] += now * samples[2 * (size_t)index + 1];
    }
}

/* One station fades right out before the next starts from its beginning. */
static void play_music(ls_music *music, const ls_radio *radio, const ls_soundscape *scape,
                       float volume, ls_buses *buses)
{
    const bool faded = !(music->fade > 0);
    if (faded && music->station != scape->station) {
        *music = (ls_music){.station = scape->station};
    }
    const bool wanted = music->station == scape->station && !scape->music_held;
    if (faded && !wanted) {
        return;
    }
    const float change = LS_BLOCK_SECONDS / (wanted ? FADE_IN_SECONDS : -FADE_OUT_SECONDS);
    music->fade = ls_limit(music->fade + change, 0, 1);
    music->volume = faded ? volume : ls_follow(music->volume, volume, VOLUME_SECONDS);
    const float gain = music->fade * music->fade * music->volume;
    const ls_programme *programme = programme_of(radio, music->station);
    if (programme->song) {
        play_song(music, programme->song, gain, buses);
    } else if (programme->track) {
        play_track(music, radio, programme->track, gain, buses);
    }
    music->gain = gain;
}

static void play_cues(ls_mixer *mixer, const ls_song *cues, float gain, ls_buses *buses)
{
    for (int index = 0; index < LS_CUES_AT_ONCE; index++) {
        ls_synth_read(&mixer->cue_synth, cues, &mixer->cues[index]);
    }
    mixer->cue_gain = ls_follow(mixer->cue_gain, gain, VOLUME_SECONDS);
    const float level = ls_synth_play(&mixer->cue_synth, cues, mixer->cue_gain, buses);
    const float ducking = fminf(level * DUCKING, DEEPEST_DUCKING);
    mixer->ducking = ls_follow(mixer->ducking, ducking,
                               ducking > mixer->ducking ? DUCK_SECONDS : UNDUCK_SECONDS);
}

typedef struct request {
    ls_mixer *mixer;
    const ls_radio *radio;
    const ls_soundscape *scape;
} request;

static void make_block(ls_mixer *mixer, const ls_radio *radio, const ls_soundscape *scape)
{
    ls_buses buses = {0};
    play_cues(mixer, radio->cues, scape->cue_gain, &buses);
    play_music(&mixer->music, radio, scape, scape->music_gain * (1 - mixer->ducking), &buses);

    ls_stereo outside = {0};
    for (int index = 0; index < LS_ENGINES; index++) {
        ls_engine_play(&mixer->engines[index], &scape->engines[index], &outside);
    }
    ls_road_noise_play(&mixer->road, &scape->road, &outside);
    ls_tunnel_play(&mixer->tunnel, &outside, scape->road.tunnel, &buses);

    const ls_song *song = programme_of(radio, mixer->music.station)->song;
    ls_effects_play(&mixer->effects, &buses, song ? song->tempo : USUAL_TEMPO);
    ls_limiter_play(&mixer->limiter, &buses.dry);
    mixer->block = buses.dry;

    /* Only a made-up saved state can hold such numbers, but they would never leave the filters. */
    if (!isfinite(buses.dry.left[LS_BLOCK - 1] + buses.dry.right[LS_BLOCK - 1])) {
        memset(mixer, 0, sizeof *mixer);
    }
}

static void next_frame(void *context, float frame[2])
{
    const request *call = context;
    ls_mixer *mixer = call->mixer;
    if (mixer->frames_given % LS_BLOCK == 0) {
        make_block(mixer, call->radio, call->scape);
    }
    const uint32_t index = mixer->frames_given++ % LS_BLOCK;
    frame[0] = mixer->block.left[index];
    frame[1] = mixer->block.right[index];
}

void ls_mixer_play(ls_mixer *mixer, ls_radio *radio, const ls_soundscape *scape, int rate,
                   float *samples, int frames)
{
    assert(rate > 0);
    start_cues(mixer, &scape->cues);
    request call = {mixer, radio, scape};
    const ls_stream stream = {next_frame, &call, LS_MIX_RATE};
    ls_resample(&mixer->resampler, &radio->sinc, &stream, rate, samples, frames);
    for (size_t index = 0; index < 2 * (size_t)frames; index++) {
        samples[index] = ls_limit(samples[index], -1, 1);
    }
}
