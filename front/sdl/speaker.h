/* The sound device. Its own thread mixes from the latest soundscape, so a slow frame leaves the
 * music playing and the engine on its note. */
#ifndef SDL_FRONT_SPEAKER_H
#define SDL_FRONT_SPEAKER_H

#include "audio/mixer.h"

#include <SDL.h>

enum { SPEAKER_RATE = 48000 };

/* Start it zeroed but for the first three. */
typedef struct speaker {
    ls_radio *radio;
    void (*warn)(void *context, const char *message); /* is called once at the most */
    void *context;

    SDL_AudioDeviceID device; /* 0 while there is none */
    bool warned;

    /* The device's thread has these and the radio, unless it is locked. */
    ls_soundscape scape;
    ls_mixer mixer;
} speaker;

void speaker_open(speaker *sound);
void speaker_close(speaker *sound);
void speaker_play(speaker *sound, const ls_soundscape *scape);

/* Keeps the device's thread waiting, from `true` until `false`, while the radio is changed. */
void speaker_lock(speaker *sound, bool locked);

/* Lets go of a device that was unplugged, and takes up one that appears. */
void speaker_handle(speaker *sound, const SDL_Event *event);

#endif
