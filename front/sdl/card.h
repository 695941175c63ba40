/* A graphics card, as SDL reaches it: an OpenGL ES 3.0 context, the GL painter, and a picture for
 * that to paint. SDL loads the driver only now, so the program starts where there is none. */
#ifndef SDL_FRONT_CARD_H
#define SDL_FRONT_CARD_H

#include "base/error.h"
#include "gl/painter.h"
#include "raster/raster.h"

#include <SDL.h>

typedef struct card card;

/* Call before making a window with SDL_WINDOW_OPENGL. SDL_GL_ResetAttributes undoes it. */
void card_prepare(void);

/* NULL, with `error`, on failure. The second starts SDL's video and has a hidden window of its
 * own, so it needs no display. */
card *card_open(SDL_Window *window, ls_error *error);
card *card_open_hidden(ls_error *error);

/* NULL is allowed. */
void card_close(card *gpu);

/* As the driver gives it. */
const char *card_name(const card *gpu);
gl_frame_counts card_counts(const card *gpu);

/* Returns once the card has finished. False if it has no room, or has been reset: close it. */
bool card_paint(card *gpu, const ls_draw_list *list);

/* Stretches what was painted over the window, and returns when that has been shown. */
void card_present(card *gpu);

/* Copies what was painted to a canvas of its size. */
void card_read(card *gpu, const ls_canvas *canvas);

#endif
