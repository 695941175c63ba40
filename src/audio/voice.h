/* One sounding note. */
#ifndef LS_AUDIO_VOICE_H
#define LS_AUDIO_VOICE_H

#include "audio/effects.h"
#include "audio/song.h"

enum { LS_OSCILLATORS = 8 };

typedef struct ls_voice {
    uint32_t sounding; /* 0 if it is free */
    uint32_t instrument, marks, seed;
    float key, bend; /* semitones; the bend dies away, which makes a slide */
    float velocity, gain, pan;
    float age, note_age; /* seconds since it was struck, and since it last slid */
    float held;          /* seconds until the key is let go; negative afterwards */
    float level;         /* the gain that it had in the last block */
    ls_fader fader;
    ls_filter filter;
    ls_phase phases[LS_OSCILLATORS];
} ls_voice;

void ls_voice_strike(ls_voice *voice, const ls_instrument *instrument, const ls_note *note);

/* Goes on to another note without being struck again. */
void ls_voice_slide(ls_voice *voice, const ls_note *note);

/* Adds a block, and frees the voice once it has died away. */
void ls_voice_play(ls_voice *voice, const ls_instrument *instrument, float gain, ls_buses *buses);

#endif
