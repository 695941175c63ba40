/* The game in a window: joins it to the display, devices, speaker, threads and files. */
#ifndef SDL_FRONT_DESKTOP_H
#define SDL_FRONT_DESKTOP_H

#include "game/game.h"

typedef struct desktop desktop;

/* Makes the game but no window yet, so that bad input is refused before one flashes up. */
desktop *desktop_create(ls_error *error);
void desktop_destroy(desktop *app);

/* It belongs to the desktop. */
ls_game *desktop_game(desktop *app);

bool desktop_open_window(desktop *app, ls_error *error);

/* Reloads the running course, or a car, from this file whenever it is saved. */
void desktop_watch(desktop *app, const char *path);

/* Runs one frame, and sleeps until the next is due. False once the player has quit. */
bool desktop_frame(desktop *app);

/* Runs frames until the player quits, or up to that many if it is not negative. */
void desktop_run(desktop *app, int most_frames);

/* Overrides the player's setting, until they change that. Call it before the window opens. */
void desktop_choose_painter(desktop *app, ls_painter_choice choice);

#endif
