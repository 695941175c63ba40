#include "sdl/display.h"

#include "base/maths.h"
#include "host/system.h"
#include "sdl/icon.h"

#include <string.h>

enum {
    FIRST_WIDTH = 1280,
    FIRST_HEIGHT = 720,
    LEAST_WIDTH = 320,
    LEAST_HEIGHT = 180,
    USUAL_HERTZ = 60
};

/* With no display to be had, SDL quietly settles for a driver that shows nothing. */
static bool start_video(ls_error *error)
{
    const int hush = system_hush();
    const bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    system_end_hush(hush);
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    if (asked != NULL && asked[0] != '\0') {
        return started ||
               ls_fail(error, NULL, 0, 0, "cannot open a display: %s; check SDL_VIDEODRIVER",
                       SDL_GetError());
    }
    const char *driver = started ? SDL_GetCurrentVideoDriver() : "dummy";
    return (strcmp(driver, "offscreen") != 0 && strcmp(driver, "dummy") != 0 &&
            strcmp(driver, "evdev") != 0) ||
           ls_fail(error, NULL, 0, 0,
                   "cannot open a display; play from a desktop (is DISPLAY set?), "
                   "or use \"sim\" or \"shot\", which need none");
}

/* Mesa imitates a graphics card where there is none, and then takes longer over showing a picture
 * than the game does over drawing it. */
static bool is_imitation(SDL_Renderer *renderer)
{
    enum { GL_RENDERER = 0x1f01 };
    SDL_RendererInfo facts;
    if (SDL_GetRendererInfo(renderer, &facts) != 0 || strncmp(facts.name, "opengl", 6) != 0 ||
        strcmp(SDL_GetCurrentVideoDriver(), "x11") != 0) {
        return false;
    }
    const char *(*get_string)(unsigned) = NULL;
    void *address = SDL_GL_GetProcAddress("glGetString");
    memcpy(&get_string, &address, sizeof get_string);
    const char *name = get_string != NULL ? get_string(GL_RENDERER) : NULL;
    return name != NULL && (strstr(name, "llvmpipe") != NULL || strstr(name, "softpipe") != NULL);
}

static SDL_Window *create_window(void)
{
    SDL_Rect room = {0, 0, FIRST_WIDTH, FIRST_HEIGHT};
    SDL_GetDisplayUsableBounds(0, &room);
    const double fit =
        ls_min(1, ls_min((double)room.w / FIRST_WIDTH, (double)room.h / FIRST_HEIGHT));
    return SDL_CreateWindow("Longshore", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                            (int)(FIRST_WIDTH * fit), (int)(FIRST_HEIGHT * fit),
                            SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
}

/* Merely asking Mesa takes a sixth of a second and 70 MB, so spare a machine with no card. */
static bool may_have_card(void)
{
#ifdef __linux__
    file_facts facts;
    return strcmp(SDL_GetCurrentVideoDriver(), "x11") != 0 || system_facts("/dev/dri", &facts) ||
           system_facts("/dev/nvidiactl", &facts) || system_facts("/dev/dxg", &facts);
#else
    return true;
#endif
}

/* SDL_RENDER_DRIVER, if the player sets it, has the last word. */
static void create_renderer(display *screen)
{
    const char *asked = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    if (asked != NULL ? SDL_strcasecmp(asked, "software") != 0 : may_have_card()) {
        screen->renderer = SDL_CreateRenderer(screen->window, -1,
                                              SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC);
    }
    if (screen->renderer != NULL && asked == NULL && is_imitation(screen->renderer)) {
        SDL_DestroyRenderer(screen->renderer);
        SDL_DestroyWindow(screen->window);
        screen->renderer = NULL;
        screen->window = create_window();
    }
}

bool display_open(display *screen, ls_bytes content, bool full_screen, ls_error *error)
{
    *screen = (display){.vsync = true};
    /* SDL before 2.24 has no name for this hint, and ignores it. */
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    if (!start_video(error)) {
        return false;
    }
    /* From now on SDL turns a request to terminate into SDL_QUIT. */
    system_end_on_hangup();
    if (strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    screen->window = create_window();
    if (screen->window != NULL) {
        create_renderer(screen);
    }
    if (screen->window == NULL) {
        return ls_fail(error, NULL, 0, 0, "cannot open a window: %s", SDL_GetError());
    }
    /* Or holding a letter to steer would bring up an input method. */
    SDL_StopTextInput();
    SDL_SetWindowMinimumSize(screen->window, LEAST_WIDTH, LEAST_HEIGHT);
    icon_set(screen->window, content);
    display_set_modes(screen, full_screen, true);
    SDL_ShowWindow(screen->window);
    return true;
}

void display_close(display *screen)
{
    SDL_FreeSurface(screen->picture);
    if (screen->renderer != NULL) {
        SDL_DestroyRenderer(screen->renderer);
    }
    if (screen->window != NULL) {
        SDL_DestroyWindow(screen->window);
    }
    *screen = (display){0};
}

void display_set_modes(display *screen, bool full_screen, bool vsync)
{
    if (full_screen != screen->full_screen) {
        SDL_SetWindowFullscreen(screen->window, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    if (vsync != screen->vsync && screen->renderer != NULL) {
        SDL_RenderSetVSync(screen->renderer, vsync);
    }
    screen->full_screen = full_screen;
    screen->vsync = vsync;
}

void display_set_title(display *screen, const char *title)
{
    if (strcmp(title, SDL_GetWindowTitle(screen->window)) != 0) {
        SDL_SetWindowTitle(screen->window, title);
    }
}

double display_refresh_seconds(const display *screen)
{
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(screen->window), &mode);
    return 1.0 / (mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_HERTZ);
}

bool display_waits(const display *screen)
{
    return screen->renderer != NULL && screen->vsync;
}

static ls_canvas scaled_size(int width, int height, double scale)
{
    const double share = ls_min(scale, LS_MAX_PICTURE_SIDE / ls_max(ls_max(width, height), 1));
    return (ls_canvas){.width = (int)ls_max(width * share, 1),
                       .height = (int)ls_max(height * share, 1)};
}

static void drop_texture(display *screen)
{
    if (screen->texture != NULL) {
        SDL_DestroyTexture(screen->texture);
        screen->texture = NULL;
    }
}

void display_handle(display *screen, const SDL_Event *event)
{
    if (event->type == SDL_RENDER_DEVICE_RESET) {
        drop_texture(screen);
    }
}

/* A locked texture may only be written, which is all that the raster does to a canvas. */
static bool begin_texture(display *screen, double scale, ls_canvas *canvas)
{
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(screen->renderer, &width, &height);
    *canvas = scaled_size(width, height, scale);
    if (screen->texture != NULL) {
        SDL_QueryTexture(screen->texture, NULL, NULL, &width, &height);
    }
    if (screen->texture == NULL || width != canvas->width || height != canvas->height) {
        drop_texture(screen);
        screen->texture =
            SDL_CreateTexture(screen->renderer, SDL_PIXELFORMAT_ARGB8888,
                              SDL_TEXTUREACCESS_STREAMING, canvas->width, canvas->height);
    }
    void *pixels = NULL;
    int pitch = 0;
    if (screen->texture == NULL || SDL_LockTexture(screen->texture, NULL, &pixels, &pitch) != 0) {
        return false;
    }
    canvas->pixels = pixels;
    canvas->stride = pitch / (int)sizeof(uint32_t);
    return true;
}

static bool fits(const SDL_Surface *surface, const ls_canvas *canvas)
{
    return surface != NULL && surface->w == canvas->width && surface->h == canvas->height &&
           (surface->format->format == SDL_PIXELFORMAT_RGB888 ||
            surface->format->format == SDL_PIXELFORMAT_ARGB8888);
}

static bool begin_surface(display *screen, double scale, ls_canvas *canvas)
{
    SDL_Surface *target = SDL_GetWindowSurface(screen->window);
    if (target == NULL) {
        return false;
    }
    *canvas = scaled_size(target->w, target->h, scale);
    if (fits(target, canvas) || !fits(screen->picture, canvas)) {
        SDL_FreeSurface(screen->picture);
        screen->picture = NULL;
    }
    if (!fits(target, canvas)) {
        if (screen->picture == NULL) {
            screen->picture = SDL_CreateRGBSurfaceWithFormat(0, canvas->width, canvas->height, 32,
                                                             SDL_PIXELFORMAT_RGB888);
        }
        target = screen->picture;
    }
    if (target != NULL) {
        canvas->pixels = target->pixels;
        canvas->stride = target->pitch / (int)sizeof(uint32_t);
    }
    return target != NULL;
}

bool display_begin(display *screen, double scale, ls_canvas *canvas)
{
    if ((SDL_GetWindowFlags(screen->window) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED)) != 0) {
        return false;
    }
    return screen->renderer != NULL ? begin_texture(screen, scale, canvas)
                                    : begin_surface(screen, scale, canvas);
}

void display_finish(display *screen)
{
    if (screen->renderer != NULL) {
        SDL_UnlockTexture(screen->texture);
    } else if (screen->picture != NULL) {
        SDL_BlitScaled(screen->picture, NULL, SDL_GetWindowSurface(screen->window), NULL);
    }
}

void display_present(display *screen)
{
    if (screen->renderer != NULL) {
        SDL_RenderClear(screen->renderer);
        SDL_RenderCopy(screen->renderer, screen->texture, NULL, NULL);
        SDL_RenderPresent(screen->renderer);
    } else {
        SDL_UpdateWindowSurface(screen->window);
    }
}
