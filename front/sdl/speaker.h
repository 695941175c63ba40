/* The sound device. There is no audio callback and so no lock: the frame loop mixes into a short
 * queue, which it tops up several times a frame. */
#ifndef SDL_FRONT_SPEAKER_H
#define SDL_FRONT_SPEAKER_H

#include <SDL.h>
#include <stdbool.h>

enum { SPEAKER_RATE = 48000, SPEAKER_QUEUE_FRAMES = SPEAKER_RATE * 45 / 1000 };

/* Start it zeroed but for the three fields that lead back to the game. */
typedef struct speaker {
    void (*mix)(void *context, float *samples, int frames);
    void (*warn)(void *context, const char *message); /* is called once at the most */
    void *context;
    SDL_AudioDeviceID device; /* 0 while there is none */
    bool warned;
} speaker;

void speaker_open(speaker *sound);
void speaker_close(speaker *sound);
void speaker_feed(speaker *sound);

/* Lets go of a device that was unplugged, and takes up one that appears. */
void speaker_handle(speaker *sound, const SDL_Event *event);

#endif
