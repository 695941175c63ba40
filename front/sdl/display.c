#include "sdl/display.h"

#include "base/maths.h"
#include "sdl/icon.h"
#include "sdl/video.h"

#include <string.h>

enum {
    FIRST_WIDTH = 1280,
    FIRST_HEIGHT = 720,
    LEAST_WIDTH = 320,
    LEAST_HEIGHT = 180,
    USUAL_HERTZ = 60,
    MOST_RESETS = 3
};

static SDL_Rect first_place(void)
{
    SDL_Rect room = {0, 0, FIRST_WIDTH, FIRST_HEIGHT};
    SDL_GetDisplayUsableBounds(0, &room);
    const double fit =
        ls_min(1, ls_min((double)room.w / FIRST_WIDTH, (double)room.h / FIRST_HEIGHT));
    return (SDL_Rect){SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, (int)(FIRST_WIDTH * fit),
                      (int)(FIRST_HEIGHT * fit)};
}

static SDL_Window *create_window(const SDL_Rect *place, Uint32 flags)
{
    return SDL_CreateWindow("Longshore", place->x, place->y, place->w, place->h,
                            flags | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                                SDL_WINDOW_HIDDEN);
}

static void close_window(display *screen)
{
    card_close(screen->gpu);
    framebuffer_close(&screen->pixels);
    if (screen->window != NULL) {
        SDL_DestroyWindow(screen->window);
    }
    *screen = (display){.content = screen->content, .choice = screen->choice, .vsync = true};
}

static void open_card(display *screen)
{
    ls_error error;
    screen->gpu = card_open(screen->window, &error);
    if (screen->gpu != NULL) {
        SDL_GL_SetSwapInterval(screen->vsync);
    }
}

/* True if it has found only an imitation. */
static bool open_for_card(display *screen, const SDL_Rect *place)
{
    card_prepare();
    screen->window = create_window(place, SDL_WINDOW_OPENGL);
    open_card(screen);
    const bool imitation = screen->gpu != NULL && gl_is_software(card_name(screen->gpu));
    if (screen->gpu == NULL || (imitation && screen->choice != LS_PAINT_ON_GPU)) {
        close_window(screen);
    }
    return imitation;
}

/* SDL_RENDER_DRIVER, if the player sets it, has the last word. */
static void open_for_processor(display *screen, const SDL_Rect *place, bool worth_a_renderer)
{
    const char *asked = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    SDL_GL_ResetAttributes();
    screen->window = create_window(place, 0);
    if (screen->window != NULL &&
        (asked != NULL ? SDL_strcasecmp(asked, "software") != 0 : worth_a_renderer)) {
        screen->pixels.renderer = SDL_CreateRenderer(
            screen->window, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC);
    }
    if (screen->pixels.renderer != NULL && asked == NULL &&
        video_is_imitation(screen->pixels.renderer)) {
        close_window(screen);
        screen->window = create_window(place, 0);
    }
}

static bool wants_card(ls_painter_choice choice)
{
    return choice == LS_PAINT_ON_GPU ||
           (choice == LS_PAINT_AUTOMATICALLY && video_may_have_card() &&
            SDL_GetHint(SDL_HINT_RENDER_DRIVER) == NULL);
}

static bool open_window(display *screen, const SDL_Rect *place, bool on_card, bool full_screen)
{
    const bool imitation = on_card && open_for_card(screen, place);
    if (screen->gpu == NULL) {
        open_for_processor(screen, place, video_may_have_card() && !(imitation && video_is_x11()));
    }
    if (screen->window == NULL) {
        return false;
    }
    /* Or holding a letter to steer would bring up an input method. */
    SDL_StopTextInput();
    SDL_SetWindowMinimumSize(screen->window, LEAST_WIDTH, LEAST_HEIGHT);
    icon_set(screen->window, screen->content);
    display_set_modes(screen, full_screen, true);
    SDL_ShowWindow(screen->window);
    return true;
}

static bool replace_window(display *screen, bool on_card)
{
    const bool full_screen = screen->full_screen;
    SDL_Rect place = first_place();
    if (full_screen) {
        const unsigned monitor = (unsigned)ls_most(SDL_GetWindowDisplayIndex(screen->window), 0);
        place.x = place.y = (int)SDL_WINDOWPOS_CENTERED_DISPLAY(monitor);
    } else {
        SDL_GetWindowPosition(screen->window, &place.x, &place.y);
        SDL_GetWindowSize(screen->window, &place.w, &place.h);
    }
    close_window(screen);
    return open_window(screen, &place, on_card, full_screen);
}

bool display_open(display *screen, ls_bytes content, const ls_wishes *wishes, ls_error *error)
{
    *screen = (display){.content = content, .choice = wishes->painter, .vsync = true};
    if (!video_start(error)) {
        return false;
    }
    const SDL_Rect place = first_place();
    return open_window(screen, &place, wants_card(screen->choice), wishes->full_screen) ||
           ls_fail(error, NULL, 0, 0, "cannot open a window: %s", SDL_GetError());
}

void display_close(display *screen)
{
    close_window(screen);
}

bool display_set_painter(display *screen, ls_painter_choice choice)
{
    if (choice != screen->choice) {
        screen->choice = choice;
        const bool keeps_card = screen->gpu != NULL && !gl_is_software(card_name(screen->gpu));
        if (wants_card(choice) ? !keeps_card : screen->gpu != NULL) {
            replace_window(screen, wants_card(choice));
        }
    }
    return screen->window != NULL;
}

void display_set_modes(display *screen, bool full_screen, bool vsync)
{
    if (full_screen != screen->full_screen) {
        SDL_SetWindowFullscreen(screen->window, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    if (vsync != screen->vsync && screen->gpu != NULL) {
        SDL_GL_SetSwapInterval(vsync);
    } else if (vsync != screen->vsync && screen->pixels.renderer != NULL) {
        SDL_RenderSetVSync(screen->pixels.renderer, vsync);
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
    return screen->gpu != NULL ? SDL_GL_GetSwapInterval() != 0
                               : screen->pixels.renderer != NULL && screen->vsync;
}

ls_canvas display_picture_size(const display *screen, double scale)
{
    if (screen->window == NULL ||
        (SDL_GetWindowFlags(screen->window) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED)) != 0) {
        return (ls_canvas){0};
    }
    int width = 0;
    int height = 0;
    if (screen->gpu != NULL) {
        SDL_GL_GetDrawableSize(screen->window, &width, &height);
    } else {
        framebuffer_size(&screen->pixels, screen->window, &width, &height);
    }
    const double share = ls_min(scale, LS_MAX_PICTURE_SIDE / ls_max(ls_max(width, height), 1));
    return (ls_canvas){.width = (int)ls_max(width * share, 1),
                       .height = (int)ls_max(height * share, 1)};
}

void display_handle(display *screen, const SDL_Event *event)
{
    if (event->type == SDL_RENDER_DEVICE_RESET) {
        framebuffer_drop_texture(&screen->pixels);
    }
}

/* A card that has been reset starts afresh, and the run goes on. One that keeps failing is given
 * up for the processor. */
static bool paint_on_card(display *screen, const ls_draw_list *list)
{
    if (card_paint(screen->gpu, list)) {
        screen->resets = 0;
        return true;
    }
    card_close(screen->gpu);
    screen->gpu = NULL;
    if (++screen->resets <= MOST_RESETS) {
        open_card(screen);
    }
    if (screen->gpu == NULL) {
        replace_window(screen, false);
    }
    return false;
}

bool display_paint(display *screen, ls_game *game, const ls_draw_list *list)
{
    if (screen->gpu != NULL) {
        return paint_on_card(screen, list);
    }
    ls_canvas canvas = {.width = list->width, .height = list->height};
    if (!framebuffer_lock(&screen->pixels, screen->window, &canvas)) {
        return false;
    }
    ls_game_paint(game, &canvas);
    framebuffer_unlock(&screen->pixels, screen->window);
    return true;
}

void display_present(display *screen)
{
    if (screen->gpu != NULL) {
        card_present(screen->gpu);
    } else {
        framebuffer_present(&screen->pixels, screen->window);
    }
}
