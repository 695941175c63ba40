/* Orchard Run, a game of its own on liblongshore: gather apples from the road, and spill half of
 * them whenever you hit something. It has its own sprites, marker and score, and the library's
 * road, traffic and sound. At the end it writes the drive to orchard.replay.
 *
 *     cc orchard.c -o orchard $(pkg-config --cflags --libs longshore sdl2) -lm
 *     ./orchard [SECONDS]        with SECONDS, the computer drives for that long */
#include <longshore/longshore.h>

#include <SDL.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { WIDTH = 960, HEIGHT = 540, APPLE_PIXELS = 128, APPLES = 120 };
enum { RATE = 48000, TICK_FRAMES = RATE / LONGSHORE_TICKS_PER_SECOND };

#define APPLE_WIDTH 520.0
#define APPLE_SPACING (14 * LONGSHORE_SEGMENT_LENGTH)
#define FIRST_APPLE (30 * LONGSHORE_SEGMENT_LENGTH)

static const char road[] = "course \"Orchard Run\"\n"
                           "handling modern\n"
                           "stage orchard\n"
                           "theme vine-terraces\n"
                           "straight 300\n"
                           "curve 300 bend=2\n"
                           "hill 300 height=2000\n"
                           "curve 300 bend=-2.5\n"
                           "curve 300 bend=2.5 rise=-1500\n"
                           "straight 300\n"
                           "goal\n";

typedef struct orchard {
    longshore_race *race;
    longshore_recorder *recorder;
    longshore_painter *painter;
    longshore_mixer *mixer;
    longshore_image *apple;
    SDL_Window *window;
    SDL_AudioDeviceID speaker;
    bool gathered[APPLES];
    int basket;
} orchard;

/* A shaded ball with a leaf. `across` and `down` go from -1 to 1. */
static uint32_t apple_colour(double across, double down)
{
    if (hypot((across - 0.25) / 0.3, (down + 0.8 + across * 0.3) / 0.13) < 1) {
        return 0xff58b038U;
    }
    const double radius = hypot(across / 0.9, (down - 0.15) / 0.82);
    const double light = fmax(0, 1 - hypot(across + 0.35, down + 0.2) / 1.4);
    const uint32_t alpha = (uint32_t)(255 * fmin(fmax((1 - radius) * 50, 0), 1));
    const uint32_t shine = (uint32_t)(20 + 200 * pow(light, 4));
    return alpha << 24 | (uint32_t)(130 + 125 * light) << 16 | shine << 8 | shine;
}

static longshore_image *make_apple(longshore_error *error)
{
    static uint32_t pixels[APPLE_PIXELS][APPLE_PIXELS];
    for (int row = 0; row < APPLE_PIXELS; row++) {
        for (int column = 0; column < APPLE_PIXELS; column++) {
            pixels[row][column] =
                apple_colour(2.0 * column / APPLE_PIXELS - 1, 2.0 * row / APPLE_PIXELS - 1);
        }
    }
    return longshore_image_create(pixels[0], APPLE_PIXELS, APPLE_PIXELS, error);
}

static longshore_spot spot_of(int apple)
{
    return (longshore_spot){.z = FIRST_APPLE + apple * APPLE_SPACING, .x = 1300 * sin(apple / 4.0)};
}

static void set_controls(longshore_race *race, bool by_computer)
{
    const Uint8 *keys = SDL_GetKeyboardState(NULL);
    const double held[] = {
        [LONGSHORE_STEER] = keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT],
        [LONGSHORE_THROTTLE] = keys[SDL_SCANCODE_UP],
        [LONGSHORE_BRAKE] = keys[SDL_SCANCODE_DOWN],
    };
    for (longshore_control control = LONGSHORE_STEER; control <= LONGSHORE_BRAKE; control++) {
        const double advice = longshore_race_advice(race, 0, control);
        longshore_race_control(race, 0, control, by_computer ? advice : held[control]);
    }
}

/* The rules of this game, on top of the library's. False once the run is over. */
static bool step(orchard *game)
{
    const bool running = longshore_race_step(game->race);
    longshore_recorder_add(game->recorder, game->race);

    const double z = longshore_read_car(game->race, 0, LONGSHORE_CAR_Z);
    const double x = longshore_read_car(game->race, 0, LONGSHORE_CAR_X);
    for (int apple = 0; apple < APPLES; apple++) {
        const longshore_spot spot = spot_of(apple);
        if (!game->gathered[apple] && fabs(spot.z - z - 400) < 400 && fabs(spot.x - x) < 650) {
            game->gathered[apple] = true;
            game->basket++;
        }
    }
    for (int event = 0; event < longshore_read_race(game->race, LONGSHORE_RACE_EVENTS); event++) {
        const double kind = longshore_read_event(game->race, event, LONGSHORE_EVENT_KIND);
        if (kind == LONGSHORE_ON_CONTACT || kind == LONGSHORE_ON_CRASH) {
            game->basket /= 2;
        }
    }

    float samples[2 * TICK_FRAMES];
    longshore_mix(game->mixer, game->race, samples, TICK_FRAMES);
    SDL_QueueAudio(game->speaker, samples, sizeof samples);
    return running;
}

/* An arrowhead over the next apple. */
static void mark_next(const orchard *game, SDL_Surface *picture)
{
    const double z = longshore_read_car(game->race, 0, LONGSHORE_CAR_Z);
    const int next = (int)fmax(ceil((z - FIRST_APPLE) / APPLE_SPACING), 0);
    longshore_spot spot = spot_of(next);
    spot.height = APPLE_WIDTH * 1.2;
    longshore_pixel tip;
    if (next < APPLES &&
        longshore_project(game->painter, game->race, 0, &spot, WIDTH, HEIGHT, &tip)) {
        for (int row = 0; row < 150 * tip.scale + 6; row++) {
            const SDL_Rect line = {(int)tip.x - row, (int)tip.y - row, 2 * row, 1};
            SDL_FillRect(picture, &line, 0xffe060);
        }
    }
}

static void show(const orchard *game, SDL_Surface *picture)
{
    for (int apple = 0; apple < APPLES; apple++) {
        const longshore_spot spot = spot_of(apple);
        if (!game->gathered[apple]) {
            longshore_add_sprite(game->painter, game->apple, &spot, APPLE_WIDTH);
        }
    }
    longshore_paint(game->painter, game->race, picture->pixels, WIDTH, HEIGHT, picture->pitch / 4,
                    LONGSHORE_PAINT_NO_HUD);
    mark_next(game, picture);
    SDL_FillRect(picture, &(SDL_Rect){20, 20, 4 * APPLES + 8, 28}, 0x202040);
    SDL_FillRect(picture, &(SDL_Rect){24, 24, 4 * game->basket, 20}, 0xf03838);
    SDL_BlitScaled(picture, NULL, SDL_GetWindowSurface(game->window), NULL);
    SDL_UpdateWindowSurface(game->window);
}

static void play(orchard *game, bool by_computer, double last_tick)
{
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 32, SDL_PIXELFORMAT_RGB888);
    const Uint64 start = SDL_GetTicks64();
    bool running = picture != NULL;
    for (Uint64 tick = 0; running && !SDL_QuitRequested(); SDL_Delay(5)) {
        SDL_FlushEvents(SDL_KEYDOWN, SDL_LASTEVENT);
        const Uint64 due = (SDL_GetTicks64() - start) * LONGSHORE_TICKS_PER_SECOND / 1000;
        while (running && tick < due) {
            set_controls(game->race, by_computer);
            running = step(game) && (double)++tick < last_tick;
        }
        show(game, picture);
    }
    SDL_FreeSurface(picture);
}

static bool save_replay(const orchard *game, longshore_error *error)
{
    size_t size = 0;
    const void *bytes = longshore_recorder_bytes(game->recorder, game->race, &size, error);
    FILE *file = bytes ? fopen("orchard.replay", "wb") : NULL;
    const bool written = file && fwrite(bytes, 1, size, file) == size;
    return file && fclose(file) == 0 && written;
}

static bool open_game(orchard *game, const longshore_course *course, longshore_error *error)
{
    const SDL_AudioSpec sound = {
        .freq = RATE, .format = AUDIO_F32SYS, .channels = 2, .samples = 1024};
    SDL_Init(SDL_INIT_AUDIO);
    game->speaker = SDL_OpenAudioDevice(NULL, 0, &sound, NULL, 0);
    SDL_PauseAudioDevice(game->speaker, 0);
    game->window = SDL_CreateWindow("Orchard Run", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                    WIDTH, HEIGHT, 0);
    snprintf(error->text, sizeof error->text, "%s", SDL_GetError());
    game->painter = longshore_painter_create();
    game->mixer = longshore_mixer_create(RATE, "costa-clara", error);
    game->apple = make_apple(error);
    game->race = longshore_race_start(course, "mode=arcade clock=no countdown=no traffic=5", error);
    game->recorder = game->race ? longshore_recorder_create(game->race, "Picker", error) : NULL;
    return game->window && game->painter && game->mixer && game->apple && game->recorder;
}

int main(int count, char **arguments)
{
    longshore_error error = {""};
    orchard game = {0};
    longshore_course *course = longshore_course_parse(road, strlen(road), &error);
    const bool opened = course && open_game(&game, course, &error);
    if (opened) {
        const double seconds = count > 1 ? SDL_atof(arguments[1]) : HUGE_VAL;
        play(&game, count > 1, seconds * LONGSHORE_TICKS_PER_SECOND);
        printf("%d of %d apples\n", game.basket, APPLES);
        puts(save_replay(&game, &error) ? "Wrote orchard.replay" : "Could not write the replay");
    } else {
        fprintf(stderr, "%s\n", error.text);
    }

    longshore_recorder_free(game.recorder);
    longshore_race_free(game.race);
    longshore_image_free(game.apple);
    longshore_mixer_free(game.mixer);
    longshore_painter_free(game.painter);
    longshore_course_free(course);
    SDL_Quit();
    return opened ? 0 : 1;
}
