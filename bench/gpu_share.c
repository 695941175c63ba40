#include "gpu_share.h"

#include "gl/painter.h"
#include "gl/recorder.h"
#include "studio.h"
#include "support.h"
#include "whole_game.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    RUN_UP_SECONDS = 12,
    LOADING_FRAMES = 45,
    TIMED_FRAMES = 60, /* a stage */
    PAINTED_EVERY = 6, /* on the processor too */
};

/* Sums over the timed frames, in milliseconds. */
typedef struct tally {
    double tick, list, calls, painting;
    int frames, most_draw_calls, tiles_uploaded;
    size_t texture_bytes;
} tally;

typedef struct player {
    ls_game *game;
    gl_painter *painter;
    ls_canvas canvas;
    tally sums;
} player;

static player player_create(int width, int height)
{
    const gl_api gl = recorder_api();
    return (player){start_game(false), needed(gl_painter_create(&gl), "the GL painter"),
                    canvas_create(width, height)};
}

static void player_destroy(player *screen)
{
    free(screen->canvas.pixels);
    gl_painter_destroy(screen->painter);
    ls_game_destroy(screen->game);
}

static double lap(double *since)
{
    const double before = *since;
    *since = thread_ms();
    return *since - before;
}

static void play_frame(const player *screen, tally *sums, bool on_processor_too)
{
    ls_game *game = screen->game;
    const ls_canvas *canvas = &screen->canvas;
    double since = thread_ms();
    ls_game_advance(game, LS_TICK_SECONDS);
    sums->tick += lap(&since);
    const ls_draw_list *list = ls_game_compose(game, canvas->width, canvas->height);
    sums->list += lap(&since);
    gl_painter_paint(screen->painter, list);
    recorder_take();
    sums->calls += lap(&since);
    if (on_processor_too) {
        ls_game_paint(game, canvas);
        sums->painting += PAINTED_EVERY * lap(&since);
    }
    ls_game_prepare(game, LS_TICK_SECONDS);

    const gl_frame_counts counts = gl_painter_counts(screen->painter);
    sums->frames++;
    sums->most_draw_calls = ls_most(sums->most_draw_calls, counts.draw_calls);
    sums->tiles_uploaded += counts.tiles_uploaded;
    sums->texture_bytes = counts.texture_bytes;
}

static void play_stage(player *screen, int stage)
{
    ls_setup setup = race_setup(1, LS_MAX_RIVALS);
    setup.start_stage = stage;
    setup.route[0] = '\0';
    start_demo(screen->game, &setup);
    for (int tick = 0; tick < RUN_UP_SECONDS * LS_TICKS_PER_SECOND; tick++) {
        ls_game_advance(screen->game, LS_TICK_SECONDS);
    }
    for (int frame = 0; frame < LOADING_FRAMES; frame++) {
        play_frame(screen, &(tally){0}, false);
    }
    for (int frame = 0; frame < TIMED_FRAMES; frame++) {
        play_frame(screen, &screen->sums, frame % PAINTED_EVERY == 0);
    }
}

static void print_row(const ls_canvas *canvas, const tally *sums)
{
    const double frames = sums->frames;
    const double shared = sums->tick + sums->list;
    printf("| %dx%d | %.2f | %.2f | %.2f | %.2f | %.2f | %.2f | %d | %.0f | %zu |\n", canvas->width,
           canvas->height, sums->tick / frames, sums->list / frames, sums->calls / frames,
           (shared + sums->calls) / frames, (shared + sums->painting) / frames,
           (shared + sums->calls) / (shared + sums->painting), sums->most_draw_calls,
           sums->tiles_uploaded / frames, sums->texture_bytes / 1000000);
}

void print_gpu_share(int width, int height)
{
    const int growth = 2 * ls_most(width, height) <= LS_MAX_PICTURE_SIDE ? 2 : 1;
    player screens[] = {player_create(width, height),
                        player_create(growth * width, growth * height)};
    ls_course *tour = built_in_course("tour");

    /* The sizes take turns, so that a change in the machine's speed falls on both. */
    for (int stage = 0; stage < tour->stage_count; stage++) {
        for (int size = 0; size < LS_COUNT(screens); size++) {
            play_stage(&screens[size], stage);
        }
    }
    puts("| Size | Tick, ms | Draw list, ms | Buffers and calls, ms | GPU frame, ms "
         "| Processor's frame, ms | Share | Most draw calls | Tiles a frame | Textures, MB |");
    puts("| --- | --: | --: | --: | --: | --: | --: | --: | --: | --: |");
    for (int size = 0; size < LS_COUNT(screens); size++) {
        print_row(&screens[size].canvas, &screens[size].sums);
        player_destroy(&screens[size]);
    }
    ls_course_destroy(tour);
}
