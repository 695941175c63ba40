/* Where the processor paints: into a streaming texture, which a graphics card scales and shows; or,
 * with no card, into the window's own pixels. */
#ifndef SDL_FRONT_FRAMEBUFFER_H
#define SDL_FRONT_FRAMEBUFFER_H

#include "raster/raster.h"

#include <SDL.h>

/* Start it zeroed but for the renderer, which it then owns. */
typedef struct framebuffer {
    SDL_Renderer *renderer; /* NULL without a graphics card */
    SDL_Texture *texture;
    SDL_Surface *stand_in; /* for when the window's own pixels differ in size or format */
} framebuffer;

void framebuffer_close(framebuffer *pixels);

/* The next picture makes a new one. */
void framebuffer_drop_texture(framebuffer *pixels);

/* The window's, in pixels. */
void framebuffer_size(const framebuffer *pixels, SDL_Window *window, int *width, int *height);

/* Gives pixels to a canvas that has only a size. If that succeeds, paint them and unlock. */
bool framebuffer_lock(framebuffer *pixels, SDL_Window *window, ls_canvas *canvas);
void framebuffer_unlock(framebuffer *pixels, SDL_Window *window);

void framebuffer_present(framebuffer *pixels, SDL_Window *window);

#endif
