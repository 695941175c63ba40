/* The note of a player's engine. */
#ifndef LS_AUDIO_ENGINE_H
#define LS_AUDIO_ENGINE_H

#include "audio/signal.h"

/* In the order of ls_car_voice. */
typedef enum ls_engine_kind {
    LS_ENGINE_V8,
    LS_ENGINE_V12,
    LS_ENGINE_TURBO_FOUR,
    LS_ENGINE_TWIN,
    LS_ENGINE_DIESEL,
    LS_ENGINE_FLAT_FOUR,
    LS_ENGINE_FLATHEAD,
    LS_ENGINE_BIG_BLOCK,
    LS_ENGINE_FLAT_TWELVE,
    LS_ENGINE_V10,
    LS_ENGINE_ELECTRIC,
    LS_ENGINE_TURBINE,
    LS_ENGINE_KINDS
} ls_engine_kind;

typedef struct ls_engine_sound {
    ls_engine_kind kind;
    float revs, load; /* 0 to 1 */
    float gain, pan;
} ls_engine_sound;

/* Starts zeroed. */
typedef struct ls_engine {
    float revs, load, gain, boost, cruise;
    float wander, flutter, pop;
    uint32_t seed;
    ls_phase cycle, whine;
    ls_filter muffler, pipe, intake;
    ls_fader fader;
} ls_engine;

/* How often its cylinders fire, which is the pitch that is heard. */
float ls_engine_hertz(ls_engine_kind kind, float revs);

/* Adds a block. */
void ls_engine_play(ls_engine *engine, const ls_engine_sound *sound, ls_stereo *out);

#endif
