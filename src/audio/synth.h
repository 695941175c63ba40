/* The sequencer: it walks along a song's notes, and hands each to a voice when it is due. */
#ifndef LS_AUDIO_SYNTH_H
#define LS_AUDIO_SYNTH_H

#include "audio/voice.h"

enum { LS_VOICES = 48 };

/* Zeroed, it is silent. Pass the same song to every call until it is zeroed again. */
typedef struct ls_synth {
    ls_voice voices[LS_VOICES];
} ls_synth;

/* A stretch of a song that is being played. */
typedef struct ls_playhead {
    uint32_t frame, end;
    float gain, pan;
} ls_playhead;

/* Starts the notes of the next block, and moves on. It does nothing once it is at its end. */
void ls_synth_read(ls_synth *synth, const ls_song *song, ls_playhead *head);

/* Adds a block, and returns the summed gain of the voices. */
float ls_synth_play(ls_synth *synth, const ls_song *song, float gain, ls_buses *buses);

#endif
