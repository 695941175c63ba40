/* SDL's video, and what this machine has to show pictures with. */
#ifndef SDL_FRONT_VIDEO_H
#define SDL_FRONT_VIDEO_H

#include "base/error.h"

#include <SDL.h>

/* Fails if there is no display to show a window on. The others need it to have succeeded. */
bool video_start(ls_error *error);

bool video_is_x11(void);
bool video_may_have_card(void);

/* True if the renderer's graphics card is only a program. */
bool video_is_imitation(SDL_Renderer *renderer);

#endif
