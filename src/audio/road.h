/* The noises of the road that go on for a while: wind, tyres, surfaces, boost and other cars. */
#ifndef LS_AUDIO_ROAD_H
#define LS_AUDIO_ROAD_H

#include "audio/signal.h"

enum { LS_HEARD_CARS = 5 };

#define LS_EARSHOT_METRES 20.0f

/* Another car, from where the listener is. */
typedef struct ls_heard_car {
    int id;             /* from 1, and the same for as long as it is heard; 0 for none */
    float ahead, right; /* metres */
    float closing;      /* how fast it gains on the listener, as a share of the speed of sound */
    float hertz;        /* of its engine */
} ls_heard_car;

/* Noises that are only a rush of something, and differ in their colour and their unsteadiness. */
typedef enum ls_wash { LS_WASH_WET, LS_WASH_ICE, LS_WASH_WATER, LS_WASH_BOOST } ls_wash;

enum { LS_WASHES = 4 };

/* Amounts are from 0 to 1, and pans from -1 to 1. */
typedef struct ls_road_sound {
    float gain, speed, slipstream;
    float squeal, gravel, scrape;
    float squeal_pan, gravel_pan, scrape_pan;
    float washes[LS_WASHES], wash_pans[LS_WASHES];
    float tunnel;
    ls_heard_car cars[LS_HEARD_CARS];
} ls_road_sound;

/* One noise, and the things that it glides between. */
typedef struct ls_noise_source {
    int id;
    float amount, pan, pitch, flutter;
    ls_phase phases[2];
    ls_filter filters[2];
    ls_fader fader;
} ls_noise_source;

/* Starts zeroed. */
typedef struct ls_road_noise {
    uint32_t seed;
    ls_noise_source wind[2], squeal, gravel, scrape, washes[LS_WASHES], cars[2 * LS_HEARD_CARS];
} ls_road_noise;

/* Adds a block. */
void ls_road_noise_play(ls_road_noise *noise, const ls_road_sound *sound, ls_stereo *out);

#endif
