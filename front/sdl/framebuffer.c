#include "sdl/framebuffer.h"

void framebuffer_close(framebuffer *pixels)
{
    SDL_FreeSurface(pixels->stand_in);
    if (pixels->renderer != NULL) {
        SDL_DestroyRenderer(pixels->renderer);
    }
    *pixels = (framebuffer){0};
}

void framebuffer_drop_texture(framebuffer *pixels)
{
    if (pixels->texture != NULL) {
        SDL_DestroyTexture(pixels->texture);
        pixels->texture = NULL;
    }
}

void framebuffer_size(const framebuffer *pixels, SDL_Window *window, int *width, int *height)
{
    if (pixels->renderer != NULL) {
        SDL_GetRendererOutputSize(pixels->renderer, width, height);
        return;
    }
    const SDL_Surface *surface = SDL_GetWindowSurface(window);
    *width = surface != NULL ? surface->w : 0;
    *height = surface != NULL ? surface->h : 0;
}

/* A locked texture may only be written, which is all that the raster does to a canvas. */
static bool lock_texture(framebuffer *pixels, ls_canvas *canvas)
{
    int width = 0;
    int height = 0;
    if (pixels->texture != NULL) {
        SDL_QueryTexture(pixels->texture, NULL, NULL, &width, &height);
    }
    if (pixels->texture == NULL || width != canvas->width || height != canvas->height) {
        framebuffer_drop_texture(pixels);
        pixels->texture =
            SDL_CreateTexture(pixels->renderer, SDL_PIXELFORMAT_ARGB8888,
                              SDL_TEXTUREACCESS_STREAMING, canvas->width, canvas->height);
    }
    void *start = NULL;
    int pitch = 0;
    if (pixels->texture == NULL || SDL_LockTexture(pixels->texture, NULL, &start, &pitch) != 0) {
        return false;
    }
    canvas->pixels = start;
    canvas->stride = pitch / (int)sizeof(uint32_t);
    return true;
}

static bool fits(const SDL_Surface *surface, const ls_canvas *canvas)
{
    return surface != NULL && surface->w == canvas->width && surface->h == canvas->height &&
           (surface->format->format == SDL_PIXELFORMAT_RGB888 ||
            surface->format->format == SDL_PIXELFORMAT_ARGB8888);
}

/* The window's own if that fits, and otherwise a stand-in. NULL on failure. */
static SDL_Surface *surface_for(framebuffer *pixels, SDL_Window *window, const ls_canvas *canvas)
{
    SDL_Surface *own = SDL_GetWindowSurface(window);
    if (own == NULL || fits(own, canvas)) {
        SDL_FreeSurface(pixels->stand_in);
        pixels->stand_in = NULL;
        return own;
    }
    if (!fits(pixels->stand_in, canvas)) {
        SDL_FreeSurface(pixels->stand_in);
        pixels->stand_in = SDL_CreateRGBSurfaceWithFormat(0, canvas->width, canvas->height, 32,
                                                          SDL_PIXELFORMAT_RGB888);
    }
    return pixels->stand_in;
}

bool framebuffer_lock(framebuffer *pixels, SDL_Window *window, ls_canvas *canvas)
{
    if (pixels->renderer != NULL) {
        return lock_texture(pixels, canvas);
    }
    const SDL_Surface *surface = surface_for(pixels, window, canvas);
    if (surface == NULL) {
        return false;
    }
    canvas->pixels = surface->pixels;
    canvas->stride = surface->pitch / (int)sizeof(uint32_t);
    return true;
}

void framebuffer_unlock(framebuffer *pixels, SDL_Window *window)
{
    if (pixels->renderer != NULL) {
        SDL_UnlockTexture(pixels->texture);
    } else if (pixels->stand_in != NULL) {
        SDL_BlitScaled(pixels->stand_in, NULL, SDL_GetWindowSurface(window), NULL);
    }
}

void framebuffer_present(framebuffer *pixels, SDL_Window *window)
{
    if (pixels->renderer != NULL) {
        SDL_RenderClear(pixels->renderer);
        SDL_RenderCopy(pixels->renderer, pixels->texture, NULL, NULL);
        SDL_RenderPresent(pixels->renderer);
    } else {
        SDL_UpdateWindowSurface(window);
    }
}
