#include "fuzz/harness.h"

#include "sim/step.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A painted pixel is opaque, so it is never this. */
#define GUARD 0x12345678U

/* Where the widest road turns at once into the narrowest, the verge takes time to push a car in. */
#define FARTHEST_OFF_ROAD (LS_VERGE + 2 * LS_LANE_WIDTH + 2000 + 1)

enum { MOST_WIDTH = 96, MOST_HEIGHT = 54, MARGIN = 17, STRIDE = MOST_WIDTH + 2 * MARGIN };
enum { BURSTS = 4, MOST_BURST_TICKS = 50, PRESSES = 4, SOUND_FRAMES = 64 };

static uint32_t pixels[1 + MOST_HEIGHT + 1][STRIDE];

void fuzz_fail(const char *promise, const char *file, int line)
{
    fprintf(stderr, "%s:%d: broken promise: %s\n", file, line, promise);
    abort();
}

ls_random fuzz_random(ls_bytes bytes)
{
    return (ls_random){ls_hash_bytes(LS_HASH_START, bytes)};
}

static bool one_in(ls_random *random, int count)
{
    return ls_random_below(random, count) == 0;
}

static int side_up_to(ls_random *random, int most)
{
    return 1 + ls_random_below(random, one_in(random, 8) ? 2 : most);
}

ls_canvas fuzz_canvas(ls_random *random)
{
    for (int y = 0; y < LS_COUNT(pixels); y++) {
        for (int x = 0; x < STRIDE; x++) {
            pixels[y][x] = GUARD;
        }
    }
    const int width = side_up_to(random, MOST_WIDTH);
    return (ls_canvas){(uint32_t *)pixels + STRIDE + MARGIN, width, side_up_to(random, MOST_HEIGHT),
                       STRIDE};
}

void fuzz_check_canvas(const ls_canvas *canvas)
{
    for (int y = 0; y < LS_COUNT(pixels); y++) {
        for (int x = 0; x < STRIDE; x++) {
            const bool inside =
                y >= 1 && y <= canvas->height && x >= MARGIN && x < MARGIN + canvas->width;
            fuzz_require(inside ? pixels[y][x] >> 24 == 0xff : pixels[y][x] == GUARD);
        }
    }
}

static ls_settings extreme_settings(ls_random *random)
{
    ls_settings settings = ls_settings_standard();
    const ls_setting *setting;
    for (int index = 0; (setting = ls_setting_at(index)) != NULL; index++) {
        if (one_in(random, 2)) {
            continue;
        }
        if (setting->choices) {
            ls_setting_step(&settings, setting, 1);
        } else {
            ls_setting_set(&settings, setting, one_in(random, 2) ? setting->least : setting->most);
        }
    }
    return settings;
}

void fuzz_draw(ls_race_frame frame, ls_random *random)
{
    static ls_painter *painter;
    painter = painter ? painter : ls_painter_create(fuzz_content());
    const ls_settings settings = extreme_settings(random);
    const ls_canvas canvas = fuzz_canvas(random);
    frame.settings = &settings;
    ls_painter_paint_race(painter, &frame, &canvas, NULL);
    fuzz_check_canvas(&canvas);
}

void fuzz_check_race(const ls_race *race, const ls_course *course)
{
    fuzz_require(ls_race_valid(race, course));
    for (int index = 0; index < race->racer_count; index++) {
        const ls_slice slice = ls_road_at(course, race->cars[index].place);
        fuzz_require(ls_off_road(&slice, race->cars[index].x) <= FARTHEST_OFF_ROAD);
    }
}

/* Half of the starts are just before a stage's end, where forks, goals and laps are. */
static ls_setup any_setup(const ls_course *course, ls_random *random)
{
    ls_setup setup = ls_setup_for((ls_mode)ls_random_below(random, LS_MODE_COUNT));
    if (course->modern_only.line > 0) {
        const ls_mode mode = setup.mode == LS_MODE_CLASSIC ? LS_MODE_ARCADE : setup.mode;
        setup = ls_setup_for_course(course, (int)mode, LS_MODERN, mode);
    }
    setup.seed = ls_random_next(random);
    setup.difficulty = (ls_difficulty)ls_random_below(random, LS_DIFFICULTY_COUNT);
    setup.player_count = one_in(random, 8) ? 1 + ls_random_below(random, LS_MAX_PLAYERS) : 1;
    setup.traffic = one_in(random, 16) ? LS_MAX_TRAFFIC : ls_random_below(random, 5) - 1;
    setup.start_stage = ls_random_below(random, course->stage_count);
    setup.single_stage = one_in(random, 8);
    setup.no_countdown = !one_in(random, 16);
    const int length = course->stages[setup.start_stage].written_segments;
    const int reach = length > 4 && one_in(random, 2) ? 4 : length;
    setup.start_segment = length - 1 - ls_random_below(random, reach);
    return setup;
}

static ls_input any_input(ls_random *random)
{
    const uint64_t bits = ls_random_next(random);
    ls_input input;
    memcpy(&input, &bits, sizeof input);
    input.brake = one_in(random, 4) ? input.brake : 0;
    return input;
}

void fuzz_drive(const ls_course *course, ls_random *random)
{
    static ls_race race;
    static ls_race before;
    const ls_setup setup = any_setup(course, random);
    ls_error error;
    fuzz_require(ls_race_start(&race, course, &setup, &error));
    fuzz_check_race(&race, course);

    /* From rest, a car would meet little in so short a run. */
    race.cars[0].speed = setup.no_countdown && !one_in(random, 4) ? 0.9 * LS_TOP_SPEED : 0;
    const ls_driver expert = ls_driver_expert();
    ls_moments moments[LS_MAX_PLAYERS] = {0};
    for (int burst = 0; burst < BURSTS; burst++) {
        ls_drive_until(&race, course, &expert, race.tick + ls_random_below(random, 8));
        ls_input inputs[LS_MAX_PLAYERS];
        for (int player = 0; player < LS_MAX_PLAYERS; player++) {
            inputs[player] = any_input(random);
        }
        for (int left = ls_random_below(random, MOST_BURST_TICKS); left >= 0; left--) {
            ls_events events;
            if (left == 0) {
                before = race;
            }
            ls_race_step(&race, course, inputs, &events);
            ls_moments_note(moments, &race, &events);
        }
        fuzz_check_race(&race, course);
    }
    fuzz_draw((ls_race_frame){course, &race, &before, ls_random_below(random, 5) / 4.0,
                              .moments = moments},
              random);
}

ls_game *fuzz_game_create(void)
{
    const ls_host host = {.content = fuzz_content(), .can_quit = true, .has_window = true};
    ls_error error;
    ls_game *game = ls_game_create(&host, &error);
    fuzz_require(game != NULL);
    return game;
}

void fuzz_game_frame(ls_game *game, double seconds, ls_random *random)
{
    const ls_canvas canvas = fuzz_canvas(random);
    float samples[2 * SOUND_FRAMES];
    ls_game_advance(game, seconds);
    ls_game_draw(game, &canvas);
    fuzz_check_canvas(&canvas);
    ls_game_mix(game, samples, SOUND_FRAMES);
    for (int index = 0; index < LS_COUNT(samples); index++) {
        fuzz_require(samples[index] >= -1 && samples[index] <= 1);
    }
}

void fuzz_game_press(ls_game *game, ls_random *random)
{
    static const int keys[] = {LS_KEY_ENTER, LS_KEY_ENTER, LS_KEY_ESCAPE, LS_KEY_BACKSPACE,
                               LS_KEY_UP,    LS_KEY_DOWN,  LS_KEY_LEFT,   LS_KEY_RIGHT};
    ls_game_handle(game, &(ls_device_event){LS_DEVICE_PAD, .model = 1});
    for (int press = 0; press < PRESSES; press++) {
        ls_device_event event = {LS_DEVICE_KEY, .value = 1};
        event.code = keys[ls_random_below(random, LS_COUNT(keys))];
        if (one_in(random, 3)) {
            event.kind = one_in(random, 2) ? LS_DEVICE_BUTTON : LS_DEVICE_AXIS;
            event.code = ls_random_below(random, LS_PAD_RIGHT + 1);
        }
        ls_game_handle(game, &event);
        ls_game_advance(game, 2 * LS_TICK_SECONDS);
        event.value = 0;
        ls_game_handle(game, &event);
    }
    fuzz_game_frame(game, LS_TICK_SECONDS, random);
}

ls_bytes fuzz_take_part(ls_bytes *rest)
{
    static const char mark[] = "\n---\n";
    const size_t divider = strlen(mark);
    const ls_bytes whole = *rest;
    *rest = (ls_bytes){0};
    for (size_t at = 0; at + divider <= whole.size; at++) {
        if (whole.data[at] == '\n' && memcmp(whole.data + at, mark, divider) == 0) {
            *rest = (ls_bytes){whole.data + at + divider, whole.size - at - divider};
            return (ls_bytes){whole.data, at};
        }
    }
    return whole;
}
