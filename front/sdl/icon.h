/* The window's icon. */
#ifndef SDL_FRONT_ICON_H
#define SDL_FRONT_ICON_H

#include "base/bytes.h"

#include <SDL.h>

/* Gives the window the icon in the built-in pack. */
void icon_set(SDL_Window *window, ls_bytes content);

#endif
