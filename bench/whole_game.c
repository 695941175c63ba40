#include "whole_game.h"

#include "embed/content.h"
#include "game/game.h"
#include "host/car_file.h"
#include "host/system.h"
#include "host/workers.h"
#include "sim/released.h"
#include "studio.h"
#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

enum { MIX_SECONDS = 20, SAMPLE_RATE = 48000, BLOCK = SAMPLE_RATE / LS_TICKS_PER_SECOND };

static ls_game *start_game_on(ls_jobs jobs, bool whole_frames)
{
    system_give_back_large_blocks();
    const ls_host host = {.content = embedded_content(),
                          .sample_rate = SAMPLE_RATE,
                          .seed = 1,
                          .jobs = jobs,
                          .whole_frames = whole_frames};
    ls_error error;
    ls_game *game = ls_game_create(&host, &error);
    if (!game) {
        fail("the game", error.message);
    }
    return game;
}

ls_game *start_game(bool whole_frames)
{
    return start_game_on((ls_jobs){0}, whole_frames);
}

double title_ms(const ls_canvas *canvas)
{
    const double start = thread_ms();
    ls_game *game = start_game(true);
    ls_game_advance(game, LS_TICK_SECONDS);
    ls_game_draw(game, canvas);
    const double taken = thread_ms() - start;
    ls_game_destroy(game);
    return taken;
}

void start_demo(ls_game *game, const ls_setup *setup)
{
    const ls_run_desc run = {.course = built_in_course("tour"), .setup = setup, .demo = true};
    ls_error error;
    if (!ls_game_start_run(game, &run, &error)) {
        fail("a run", error.message);
    }
}

double mix_share(void)
{
    const ls_setup setup = ls_setup_for(LS_MODE_ARCADE);
    ls_game *game = start_game(false);
    start_demo(game, &setup);
    double taken = 0;
    for (int tick = 0; tick < MIX_SECONDS * LS_TICKS_PER_SECOND; tick++) {
        float samples[2 * BLOCK];
        ls_game_advance(game, LS_TICK_SECONDS);
        const double start = thread_ms();
        ls_game_mix(game, samples, BLOCK);
        taken += thread_ms() - start;
    }
    ls_game_destroy(game);
    return taken / (1000 * MIX_SECONDS);
}

static double peak_megabytes(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss * 1024 / 1e6; /* Linux counts it in KiB */
}

void print_soak(int width, int height, int minutes)
{
    const ls_canvas canvas = canvas_create(width, height);
    ls_game *game = start_game(false);
    puts("| Minute | Peak memory, MB |\n| --: | --: |");
    for (int minute = 1; minute <= minutes; minute++) {
        for (int tick = 0; tick < 60 * LS_TICKS_PER_SECOND; tick++) {
            ls_game_advance(game, LS_TICK_SECONDS);
            ls_game_draw(game, &canvas);
        }
        printf("| %d | %.1f |\n", minute, peak_megabytes());
        fflush(stdout);
    }
    ls_game_destroy(game);
    free(canvas.pixels);
}

static double play_frame(ls_game *game, const ls_canvas *canvas)
{
    float samples[2 * BLOCK];
    const double start = wall_ms();
    ls_game_advance(game, LS_TICK_SECONDS);
    ls_game_draw(game, canvas);
    ls_game_mix(game, samples, BLOCK);
    return wall_ms() - start;
}

ls_setup race_setup(int players, int rivals)
{
    ls_setup setup = ls_setup_for(LS_MODE_RACE);
    setup.player_count = players;
    setup.rival_count = rivals;
    ls_error error;
    if (!car_enter(NULL, &setup, &error)) {
        fail("the cars", error.message);
    }
    for (int player = 0; player < players; player++) {
        setup.players[player].car = ls_released_car((ls_model)(player % LS_PLAYER_MODELS));
    }
    ls_copy_text(setup.route, sizeof setup.route, "RLRL");
    return setup;
}

void print_race(int width, int height, int players)
{
    enum { MOST_FRAMES = 600 * LS_TICKS_PER_SECOND };
    ls_setup setup = race_setup(players, LS_MAX_RIVALS + 1 - players);
    setup.handling = LS_MODERN;
    const ls_canvas canvas = canvas_create(width, height);
    ls_jobs two_threads = workers_start(2);
    ls_game *game = start_game_on(two_threads, false);
    start_demo(game, &setup);

    /* The first stage's art loads behind the start lights. */
    while (ls_game_status(game).speed == 0) {
        play_frame(game, &canvas);
    }
    double *times = allocate(MOST_FRAMES * sizeof *times);
    int count = 0;
    int late = 0;
    double busiest = 0;
    for (; count < MOST_FRAMES && strcmp(ls_game_status(game).screen, "run") == 0; count++) {
        const double start = thread_ms();
        times[count] = play_frame(game, &canvas);
        busiest = ls_max(busiest, thread_ms() - start);
        late += times[count] > 1000 * LS_TICK_SECONDS;
    }
    const double middle = median(times, count); /* which sorts them */
    puts("| Players | Frames | Median, ms | Slowest, ms | Over 1/60 s | Busiest, ms "
         "| Peak memory, MB |");
    puts("| --: | --: | --: | --: | --: | --: | --: |");
    printf("| %d | %d | %.1f | %.1f | %d | %.1f | %.0f |\n", players, count, middle,
           times[count - 1], late, busiest, peak_megabytes());
    ls_game_destroy(game);
    workers_stop(&two_threads);
    free(times);
    free(canvas.pixels);
}
