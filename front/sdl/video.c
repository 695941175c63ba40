#include "sdl/video.h"

#include "gl/painter.h"
#include "host/system.h"

#include <string.h>

/* With no display to be had, SDL quietly settles for a driver that shows nothing. */
static bool find_display(ls_error *error)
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

bool video_start(ls_error *error)
{
    /* SDL before 2.24 has no name for this hint, and ignores it. */
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    if (!find_display(error)) {
        return false;
    }
    /* From now on SDL turns a request to terminate into SDL_QUIT. */
    system_end_on_hangup();
    if (video_is_x11()) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    return true;
}

bool video_is_x11(void)
{
    return strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0;
}

/* Merely asking Mesa takes a sixth of a second and 70 MB, so spare a machine with no card. */
bool video_may_have_card(void)
{
#ifdef __linux__
    file_facts facts;
    return !video_is_x11() || system_facts("/dev/dri", &facts) ||
           system_facts("/dev/nvidiactl", &facts) || system_facts("/dev/dxg", &facts);
#else
    return true;
#endif
}

/* Mesa imitates a graphics card where there is none, and then takes longer over showing a picture
 * than the game does over drawing it. */
bool video_is_imitation(SDL_Renderer *renderer)
{
    enum { GL_RENDERER = 0x1f01 };
    SDL_RendererInfo facts;
    if (SDL_GetRendererInfo(renderer, &facts) != 0 || strncmp(facts.name, "opengl", 6) != 0 ||
        !video_is_x11()) {
        return false;
    }
    const char *(*get_string)(unsigned) = NULL;
    void *address = SDL_GL_GetProcAddress("glGetString");
    memcpy(&get_string, &address, sizeof get_string);
    const char *name = get_string != NULL ? get_string(GL_RENDERER) : NULL;
    return name != NULL && gl_is_software(name);
}
