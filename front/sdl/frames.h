/* The timing of the desktop's frames: when one starts, whether it is painted, and how finely. */
#ifndef SDL_FRONT_FRAMES_H
#define SDL_FRONT_FRAMES_H

#include "host/pacing.h"
#include "sdl/display.h"

/* Start it zeroed. Times are in seconds. */
typedef struct frame_loop {
    double start, elapsed; /* of this frame, and since the start of the last */
    double shown_at;
    bool on_gpu;
    pacer pace;
    starter timing;
    scaler scale;
    idler idle;
} frame_loop;

/* On a clock that never goes back. */
double frames_now(void);

/* Call just before reading input. Returns the time to advance the game by. */
double frames_begin(frame_loop *loop, const display *screen);

/* Any event may change the picture, and some spoil the one that is on the screen. */
void frames_handle(frame_loop *loop, const SDL_Event *event);

/* Shows the game, does its work between frames, and sleeps until the next should begin. */
void frames_end(frame_loop *loop, display *screen, ls_game *game);

#endif
