/* The window, and the shortest way from the game's pixels to it.
 *
 * With a graphics card the game draws into a streaming texture, which the card scales and shows.
 * Without one it draws straight into the window's own pixels. */
#ifndef SDL_FRONT_DISPLAY_H
#define SDL_FRONT_DISPLAY_H

#include "base/error.h"
#include "raster/raster.h"

#include <SDL.h>

typedef struct display {
    SDL_Window *window;
    SDL_Renderer *renderer; /* NULL without a graphics card */
    SDL_Texture *texture;
    SDL_Surface *picture; /* stands in when the window's own pixels differ in size or format */
    bool full_screen, vsync;
} display;

/* Starts SDL's video. Close the display even if this fails. */
bool display_open(display *screen, ls_bytes content, bool full_screen, ls_error *error);
void display_close(display *screen);

/* A graphics driver that restarts loses its textures. */
void display_handle(display *screen, const SDL_Event *event);

/* Each does nothing unless it is a change. */
void display_set_modes(display *screen, bool full_screen, bool vsync);
void display_set_title(display *screen, const char *title);

double display_refresh_seconds(const display *screen);

/* Whether presenting claims to wait for the display. A driver may still not do so. */
bool display_waits(const display *screen);

/* Lends pixels for `scale` of the window's size until display_present. False while the window is
 * hidden, or for the moment has no pixels. */
bool display_begin(display *screen, double scale, ls_canvas *canvas);

/* The first hands the picture over, and the second shows it, which may mean waiting. */
void display_finish(display *screen);
void display_present(display *screen);

#endif
