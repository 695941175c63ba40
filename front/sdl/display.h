/* The window, and the choice of who paints a draw list into it: a graphics card (card.h), or the
 * processor (framebuffer.h). */
#ifndef SDL_FRONT_DISPLAY_H
#define SDL_FRONT_DISPLAY_H

#include "game/game.h"
#include "sdl/card.h"
#include "sdl/framebuffer.h"

typedef struct display {
    SDL_Window *window;
    ls_bytes content;
    ls_painter_choice choice;

    card *gpu;  /* NULL while the processor paints */
    int resets; /* of the card, with no good frame between them */

    framebuffer pixels;
    bool full_screen, vsync;
} display;

/* Starts SDL's video. Close the display even if this fails. */
bool display_open(display *screen, ls_bytes content, const ls_wishes *wishes, ls_error *error);
void display_close(display *screen);

/* A graphics driver that restarts loses its textures. */
void display_handle(display *screen, const SDL_Event *event);

/* Each does nothing unless it is a change. Another painter needs a new window, and the first is
 * false if there is then none. */
bool display_set_painter(display *screen, ls_painter_choice choice);
void display_set_modes(display *screen, bool full_screen, bool vsync);
void display_set_title(display *screen, const char *title);

double display_refresh_seconds(const display *screen);

/* Whether presenting claims to wait for the display. A driver may still not do so. */
bool display_waits(const display *screen);

/* Only a width and a height: `scale` of the window's. They are 0 while it is hidden. */
ls_canvas display_picture_size(const display *screen, double scale);

/* Paints the list that the game has just composed. False if, for the moment, it cannot. */
bool display_paint(display *screen, ls_game *game, const ls_draw_list *list);

/* Shows that, which may mean waiting. */
void display_present(display *screen);

#endif
