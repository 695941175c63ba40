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
    TIMED_FRAMES = 48, /* a stage */
    PAINTED_FRAMES = 6,
    MOST_FRAMES = LS_MAX_STAGES * TIMED_FRAMES,
};

typedef enum part { TICK, LIST, CALLS, GPU_FRAME, PROCESSOR_FRAME, PARTS } part;

typedef struct session {
    ls_game *game;
    gl_painter *painter;
    ls_canvas canvas;
    double ms[PARTS][MOST_FRAMES];
    int counts[PARTS];
    int most_draw_calls;
} session;

static session *session_create(int width, int height)
{
    const gl_api gl = recorder_api(false);
    session *play = allocate(sizeof *play);
    play->game = start_game(false);
    play->painter = needed(gl_painter_create(&gl), "the GL painter");
    play->canvas = canvas_create(width, height);
    return play;
}

static void session_destroy(session *play)
{
    free(play->canvas.pixels);
    gl_painter_destroy(play->painter);
    ls_game_destroy(play->game);
    free(play);
}

static void note(session *play, part timed, double ms)
{
    play->ms[timed][play->counts[timed]++] = ms;
}

typedef enum purpose { TO_LOAD, FOR_GPU, FOR_PROCESSOR } purpose;

static void play_frame(session *play, purpose why)
{
    const double start = thread_ms();
    ls_game_advance(play->game, LS_TICK_SECONDS);
    const double ticked = thread_ms();
    const ls_draw_list *list = ls_game_compose(play->game, play->canvas.width, play->canvas.height);
    const double composed = thread_ms();
    if (why == FOR_PROCESSOR) {
        ls_game_paint(play->game, &play->canvas);
        note(play, PROCESSOR_FRAME, thread_ms() - start);
    } else {
        gl_painter_paint(play->painter, list);
        recorder_take();
    }
    if (why == FOR_GPU) {
        const double end = thread_ms();
        note(play, TICK, ticked - start);
        note(play, LIST, composed - ticked);
        note(play, CALLS, end - composed);
        note(play, GPU_FRAME, end - start);
    }
    play->most_draw_calls =
        ls_most(play->most_draw_calls, gl_painter_counts(play->painter).draw_calls);
    ls_game_prepare(play->game, LS_TICK_SECONDS);
}

static void play_frames(session *play, int count, purpose why)
{
    for (int frame = 0; frame < count; frame++) {
        play_frame(play, why);
    }
}

static void play_stage(session *play, int stage)
{
    ls_setup setup = race_setup(1, LS_MAX_RIVALS);
    setup.start_stage = stage;
    setup.route[0] = '\0';
    start_demo(play->game, &setup);
    for (int tick = 0; tick < RUN_UP_SECONDS * LS_TICKS_PER_SECOND; tick++) {
        ls_game_advance(play->game, LS_TICK_SECONDS);
    }
    play_frames(play, LOADING_FRAMES, TO_LOAD);
    play_frames(play, TIMED_FRAMES, FOR_GPU);
    play_frames(play, PAINTED_FRAMES, FOR_PROCESSOR);
}

static void print_row(session *play)
{
    double ms[PARTS];
    printf("| %dx%d |", play->canvas.width, play->canvas.height);
    for (part timed = 0; timed < PARTS; timed++) {
        ms[timed] = median(play->ms[timed], play->counts[timed]);
        printf(" %.2f |", ms[timed]);
    }
    printf(" %.2f | %d | %zu |\n", ms[GPU_FRAME] / ms[PROCESSOR_FRAME], play->most_draw_calls,
           gl_painter_counts(play->painter).texture_bytes / 1000000);
}

void print_gpu_share(int width, int height)
{
    const int growth = 2 * ls_most(width, height) <= LS_MAX_PICTURE_SIDE ? 2 : 1;
    session *sizes[] = {session_create(width, height),
                        session_create(growth * width, growth * height)};
    ls_course *tour = built_in_course("tour");

    /* The sizes take turns, so that a change in the machine's speed falls on both. */
    for (int stage = 0; stage < tour->stage_count; stage++) {
        play_stage(sizes[0], stage);
        play_stage(sizes[1], stage);
    }
    puts("| Size | Tick, ms | Draw list, ms | Buffers and calls, ms | All three, ms "
         "| Painted on the processor, ms | Share | Most draw calls | Textures, MB |");
    puts("| --- | --: | --: | --: | --: | --: | --: | --: | --: |");
    for (int size = 0; size < 2; size++) {
        print_row(sizes[size]);
        session_destroy(sizes[size]);
    }
    ls_course_destroy(tour);
}
