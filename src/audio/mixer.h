/* All that is heard, mixed into one stream.
 *
 * The caller describes the moment in an ls_soundscape, and the mixer glides toward it; one-off
 * sounds are cues. A mixer starts zeroed and holds no pointers, so copying it saves it, and it is
 * safe to play whatever its bytes are. How the stream is cut into calls does not change it. */
#ifndef LS_AUDIO_MIXER_H
#define LS_AUDIO_MIXER_H

#include "audio/engine.h"
#include "audio/radio.h"
#include "audio/road.h"
#include "audio/synth.h"

enum { LS_ENGINES = 4, LS_CUES_AT_ONCE = 8 };
enum { LS_NO_MUSIC = -1, LS_RESULTS_MUSIC = -2 };

/* The latest one-off sounds. A mixer starts those that it has not met yet, unless they are stale:
 * with no device, or before a browser allows sound, they would pile up and then play at once. */
typedef struct ls_sound_cues {
    uint32_t count; /* ever */
    ls_playhead list[LS_CUES_AT_ONCE];
    uint8_t ticks_left[LS_CUES_AT_ONCE];
} ls_sound_cues;

/* Adds the section of that name in data/songs/game/cues.song. */
void ls_cue_sound(ls_sound_cues *cues, const ls_radio *radio, const char *name, float gain,
                  float pan);

/* Call sixty times a second. */
void ls_sound_cues_age(ls_sound_cues *cues);

/* A gain of 1 is the usual balance. */
typedef struct ls_soundscape {
    int station;     /* of the radio, or one of the two above */
    bool music_held; /* it fades out, and later goes on from the same place */
    float music_gain, cue_gain;
    ls_engine_sound engines[LS_ENGINES];
    ls_road_sound road;
    ls_sound_cues cues;
} ls_soundscape;

typedef struct ls_music {
    int station;
    uint32_t frame;           /* of its song or track */
    float fade, volume, gain; /* the gain comes of the other two */
    ls_synth synth;
    ls_resampler resampler;
} ls_music;

typedef struct ls_mixer {
    ls_music music;
    ls_synth cue_synth;
    ls_playhead cues[LS_CUES_AT_ONCE];
    uint32_t cue_count; /* of those that it has met */
    float cue_gain, ducking;
    ls_engine engines[LS_ENGINES];
    ls_road_noise road;
    ls_tunnel tunnel;
    ls_effects effects;
    ls_limiter limiter;

    uint32_t frames_given;
    ls_stereo block; /* the latest, which may be only partly given out */
    ls_resampler resampler;
} ls_mixer;

/* Writes `frames` pairs of left and right samples, from -1 to 1, at `rate` a second. */
void ls_mixer_play(ls_mixer *mixer, ls_radio *radio, const ls_soundscape *scape, int rate,
                   float *samples, int frames);

#endif
