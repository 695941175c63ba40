/* Chorus, echo, reverb, the ring of a tunnel, and the limiter. All of them start zeroed.
 *
 * Delay lines keep 16-bit samples. That halves a save state, and a tail ends in true silence. */
#ifndef LS_AUDIO_EFFECTS_H
#define LS_AUDIO_EFFECTS_H

#include "audio/signal.h"

/* Powers of two. */
enum { LS_CHORUS_SIZE = 1024, LS_TUNNEL_SIZE = 4096, LS_ECHO_SIZE = 16384, LS_REVERB_SIZE = 16384 };

enum { LS_REVERB_LINES = 8 };

/* One block of what is heard directly, and of what is sent to each effect. */
typedef struct ls_buses {
    ls_stereo dry;
    float chorus[LS_BLOCK], echo[LS_BLOCK], reverb[LS_BLOCK];
} ls_buses;

typedef struct ls_effects {
    uint32_t clock; /* frames */
    ls_filter echo_tone, echo_smoothing[2], reverb_tone;
    float damped[LS_REVERB_LINES];
    int16_t chorus[LS_CHORUS_SIZE], echo[LS_ECHO_SIZE], reverb[LS_REVERB_SIZE];
} ls_effects;

/* Adds each effect's sound to the dry bus. The echo keeps time with `tempo`. */
void ls_effects_play(ls_effects *effects, ls_buses *buses, double tempo);

typedef struct ls_tunnel {
    uint32_t clock;
    float depth;
    int16_t line[LS_TUNNEL_SIZE];
} ls_tunnel;

/* Adds `source` to the buses, and with it the sound of walls, as `depth` goes from 0 to 1. */
void ls_tunnel_play(ls_tunnel *tunnel, const ls_stereo *source, float depth, ls_buses *buses);

#define LS_CEILING 0.89f /* leaves room for the peaks between samples */

typedef struct ls_limiter {
    float cut; /* 1 less the gain */
    ls_filter offset[2];
    ls_stereo waiting;
} ls_limiter;

/* Takes out any offset and keeps peaks under the ceiling. Its output is one block late, so that
 * it can turn down smoothly before a peak arrives. */
void ls_limiter_play(ls_limiter *limiter, ls_stereo *block);

#endif
