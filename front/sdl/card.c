#include "sdl/card.h"

#include "host/system.h"
#include "raster/pixel.h"

#include <stdlib.h>
#include <string.h>

/* What a host needs, beyond the painter's own. */
/* clang-format off */
#define HOST_FUNCTIONS(F) \
    F(void, BindFramebuffer, (unsigned target, unsigned framebuffer)) \
    F(void, BindRenderbuffer, (unsigned target, unsigned renderbuffer)) \
    F(void, BlitFramebuffer, (int left, int bottom, int right, int top, int to_left, \
                              int to_bottom, int to_right, int to_top, unsigned mask, \
                              unsigned filter)) \
    F(void, Finish, (void)) \
    F(void, FramebufferRenderbuffer, (unsigned target, unsigned attachment, unsigned kind, \
                                      unsigned renderbuffer)) \
    F(void, GenFramebuffers, (int count, unsigned *framebuffers)) \
    F(void, GenRenderbuffers, (int count, unsigned *renderbuffers)) \
    F(const char *, GetString, (unsigned name)) \
    F(void, ReadPixels, (int x, int y, int width, int height, unsigned format, unsigned type, \
                         void *pixels)) \
    F(void, RenderbufferStorage, (unsigned target, unsigned format, int width, int height))
/* clang-format on */

enum {
    GL_RENDERER = 0x1f01,
    GL_DRAW_FRAMEBUFFER = 0x8ca9,
    GL_COLOR_ATTACHMENT0 = 0x8ce0,
    GL_FRAMEBUFFER = 0x8d40,
    GL_RENDERBUFFER = 0x8d41,
};

struct card {
    SDL_Window *window;
    bool owns_window;
    SDL_GLContext context;
    gl_api gl;
    struct {
        HOST_FUNCTIONS(GL_MEMBER)
    } host;
    gl_painter *painter;

    /* The painter needs alpha, which in a window would let the desktop show through. */
    unsigned picture;
    int width, height;
};

void card_prepare(void)
{
    enum { CHANNEL_BITS = 8 };
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, CHANNEL_BITS);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, CHANNEL_BITS);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, CHANNEL_BITS);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);

    /* Or a driver need not tell of a reset, and the picture would merely stop. */
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_RESET_NOTIFICATION, SDL_GL_CONTEXT_RESET_LOSE_CONTEXT);
}

static bool load(void *function, const char *name)
{
    void *address = SDL_GL_GetProcAddress(name);
    memcpy(function, &address, sizeof address);
    return address != NULL;
}

static bool load_functions(card *gpu)
{
    bool whole = true;
#define LOAD_OWN(result, name, parameters) whole &= load(&gpu->gl.name, "gl" #name);
#define LOAD_HOST(result, name, parameters) whole &= load(&gpu->host.name, "gl" #name);
    GL_FUNCTIONS(LOAD_OWN)
    HOST_FUNCTIONS(LOAD_HOST)
    return whole;
}

static void make_picture(card *gpu)
{
    unsigned storage = 0;
    gpu->host.GenRenderbuffers(1, &storage);
    gpu->host.BindRenderbuffer(GL_RENDERBUFFER, storage);
    gpu->host.GenFramebuffers(1, &gpu->picture);
    gpu->host.BindFramebuffer(GL_FRAMEBUFFER, gpu->picture);
    gpu->host.FramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER,
                                      storage);
}

static card *refuse(card *gpu, const char *why, ls_error *error)
{
    ls_fail(error, NULL, 0, 0, "cannot start OpenGL ES 3.0: %s; use --painter cpu", why);
    card_close(gpu);
    return NULL;
}

card *card_open(SDL_Window *window, ls_error *error)
{
    card *gpu = calloc(1, sizeof *gpu);
    if (gpu == NULL) {
        return refuse(gpu, "there is not enough memory", error);
    }
    gpu->window = window;
    gpu->context = window != NULL ? SDL_GL_CreateContext(window) : NULL;
    if (gpu->context == NULL) {
        return refuse(gpu, SDL_GetError(), error);
    }
    if (!load_functions(gpu)) {
        return refuse(gpu, "the driver is older", error);
    }
    gpu->painter = gl_painter_create(&gpu->gl);
    if (gpu->painter == NULL) {
        return refuse(gpu, "the driver refused the shaders, or has no room", error);
    }
    make_picture(gpu);
    return gpu;
}

card *card_open_hidden(ls_error *error)
{
    const int hush = system_hush();
    const bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    system_end_hush(hush);
    if (!started) {
        return refuse(NULL, SDL_GetError(), error);
    }
    card_prepare();
    SDL_Window *window =
        SDL_CreateWindow("Longshore", 0, 0, 1, 1, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN);
    card *gpu = card_open(window, error);
    if (gpu == NULL) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        return NULL;
    }
    gpu->owns_window = true;
    return gpu;
}

void card_close(card *gpu)
{
    if (gpu == NULL) {
        return;
    }
    gl_painter_destroy(gpu->painter);
    if (gpu->context != NULL) {
        SDL_GL_DeleteContext(gpu->context);
    }
    if (gpu->owns_window) {
        SDL_DestroyWindow(gpu->window);
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }
    free(gpu);
}

const char *card_name(const card *gpu)
{
    const char *name = gpu->host.GetString(GL_RENDERER);
    return name != NULL ? name : "";
}

gl_frame_counts card_counts(const card *gpu)
{
    return gl_painter_counts(gpu->painter);
}

bool card_paint(card *gpu, const ls_draw_list *list)
{
    if (list->width != gpu->width || list->height != gpu->height) {
        gpu->width = list->width;
        gpu->height = list->height;
        gpu->host.RenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, gpu->width, gpu->height);
    }
    const bool painted = gl_painter_paint(gpu->painter, list);

    /* Waiting here counts the card's time as the frame's work, and the display's as none of it. */
    gpu->host.Finish();
    return painted && gpu->gl.GetError() == GL_NO_ERROR;
}

void card_present(card *gpu)
{
    int width = 0;
    int height = 0;
    SDL_GL_GetDrawableSize(gpu->window, &width, &height);
    gpu->host.BindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    gpu->host.BlitFramebuffer(0, 0, gpu->width, gpu->height, 0, 0, width, height,
                              GL_COLOR_BUFFER_BIT, GL_LINEAR);
    SDL_GL_SwapWindow(gpu->window);

    /* Or the driver would queue up frames, each drawn from older input than the last. */
    gpu->host.Finish();
    gpu->host.BindFramebuffer(GL_DRAW_FRAMEBUFFER, gpu->picture);
}

void card_read(card *gpu, const ls_canvas *canvas)
{
    for (int y = 0; y < canvas->height; y++) {
        uint32_t *row = canvas->pixels + (ptrdiff_t)y * canvas->stride;
        gpu->host.ReadPixels(0, canvas->height - 1 - y, canvas->width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                             row);
        for (int x = 0; x < canvas->width; x++) {
            row[x] = ls_pixel_shown(row[x], !canvas->red_first);
        }
    }
}
