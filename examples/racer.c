/* A whole racing game: a window, the arrow keys and liblongshore.
 *
 *     cc racer.c -o racer $(pkg-config --cflags --libs longshore sdl2)
 *     ./racer [COURSE [SECONDS]] */
#include <longshore/longshore.h>

#include <SDL.h>
#include <stdio.h>

enum { WIDTH = 960, HEIGHT = 540 };

static void read_keys(longshore_race *race)
{
    const Uint8 *keys = SDL_GetKeyboardState(NULL);
    longshore_race_control(race, 0, LONGSHORE_STEER,
                           keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT]);
    longshore_race_control(race, 0, LONGSHORE_THROTTLE, keys[SDL_SCANCODE_UP]);
    longshore_race_control(race, 0, LONGSHORE_BRAKE, keys[SDL_SCANCODE_DOWN]);
}

static void play(longshore_race *race, longshore_painter *painter, SDL_Window *window,
                 double last_tick)
{
    static uint32_t pixels[WIDTH * HEIGHT];
    SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormatFrom(
        pixels, WIDTH, HEIGHT, 32, WIDTH * sizeof *pixels, SDL_PIXELFORMAT_RGB888);
    const Uint64 start = SDL_GetTicks64();
    for (Uint64 tick = 0; (double)tick < last_tick && !SDL_QuitRequested(); SDL_Delay(5)) {
        SDL_FlushEvents(SDL_KEYDOWN, SDL_LASTEVENT);
        read_keys(race);

        /* The race keeps its own pace, however long a frame takes. */
        const Uint64 due = (SDL_GetTicks64() - start) * LONGSHORE_TICKS_PER_SECOND / 1000;
        for (; tick < due && (double)tick < last_tick; tick++) {
            longshore_race_step(race);
        }
        longshore_paint(painter, race, pixels, WIDTH, HEIGHT, WIDTH, 0);
        SDL_BlitScaled(picture, NULL, SDL_GetWindowSurface(window), NULL);
        SDL_UpdateWindowSurface(window);
    }
    SDL_FreeSurface(picture);
}

int main(int count, char **arguments)
{
    longshore_error error;
    longshore_course *course = longshore_course_open(count > 1 ? arguments[1] : "tour", &error);
    longshore_race *race = course ? longshore_race_start(course, NULL, &error) : NULL;
    if (!race) {
        fprintf(stderr, "%s\n", error.text);
        return 1;
    }
    longshore_painter *painter = longshore_painter_create();
    SDL_Window *window = SDL_CreateWindow(longshore_course_title(course), SDL_WINDOWPOS_CENTERED,
                                          SDL_WINDOWPOS_CENTERED, WIDTH, HEIGHT, 0);
    if (!painter || !window) {
        fprintf(stderr, "%s\n", painter ? SDL_GetError() : "out of memory");
        return 1;
    }

    const double seconds = count > 2 ? SDL_atof(arguments[2]) : 1e9;
    play(race, painter, window, seconds * LONGSHORE_TICKS_PER_SECOND);
    printf("%.0f points in %.0f ticks\n", longshore_read_car(race, 0, LONGSHORE_CAR_SCORE),
           longshore_read_race(race, LONGSHORE_RACE_TICKS));

    SDL_DestroyWindow(window);
    SDL_Quit();
    longshore_painter_free(painter);
    longshore_race_free(race);
    longshore_course_free(course);
    return 0;
}
