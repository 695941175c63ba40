/* Turns SDL's keyboard, mouse, touch, pad and joystick events into the game's. */
#ifndef SDL_FRONT_DEVICES_H
#define SDL_FRONT_DEVICES_H

#include "controls/controls.h"

#include <SDL.h>

typedef struct open_device {
    SDL_Joystick *joystick;  /* NULL for an empty place */
    SDL_GameController *pad; /* if SDL knows its layout */
} open_device;

/* Start it zeroed but for the receiver. Devices are opened as SDL announces them. */
typedef struct devices {
    void (*receive)(void *context, const ls_device_event *event);
    void *context;
    open_device open[LS_MAX_DEVICES];
} devices;

void devices_handle(devices *all, const SDL_Event *event);
void devices_rumble(const devices *all, int device, double heavy, double light, double seconds);
void devices_close(devices *all);

/* Fits ls_key_labels. */
const char *devices_key_label(void *unused, int key);

#endif
