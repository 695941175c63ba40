#include "report.h"

#include "costs.h"
#include "support.h"
#include "whole_game.h"

#include <cjson/cJSON.h>
#include <stdio.h>

static bool is_other_kernel(painter who)
{
    return who == PAINTER_AVX2 || who == PAINTER_SSE2;
}

static void add_times(cJSON *parent, const char *name, const double *ms, bool other_kernels)
{
    cJSON *object = cJSON_AddObjectToObject(parent, name);
    for (painter who = 0; who < PAINTER_COUNT; who++) {
        if (ms[who] > 0 && is_other_kernel(who) == other_kernels) {
            cJSON_AddNumberToObject(object, painter_names[who], ms[who]);
        }
    }
}

void print_json(const painting_desc *desc, const painting_times *times)
{
    cJSON *root = cJSON_CreateObject();
    cJSON_AddStringToObject(root, "kernel", times->kernel);
    cJSON_AddNumberToObject(root, "width", desc->width);
    cJSON_AddNumberToObject(root, "height", desc->height);
    cJSON_AddNumberToObject(root, "sprite_coverage", times->sprite_coverage);
    add_times(root, "ms", times->ms, false);
    add_times(root, "kernel_ms", times->ms, true);
    cJSON *stages = cJSON_AddObjectToObject(root, "stage_ms");
    for (int index = 0; index < times->stage_count; index++) {
        add_times(stages, times->stages[index].name, times->stages[index].ms, false);
    }
    char *text = needed(cJSON_PrintUnformatted(root), "the report");
    puts(text);
    cJSON_free(text);
    cJSON_Delete(root);
}

void print_painters(const painting_desc *desc, const painting_times *times)
{
    static const char *const titles[PAINTER_COUNT] = {"Longshore",
                                                      "The other checkout",
                                                      "Longshore, two threads",
                                                      "Longshore, AVX2",
                                                      "Longshore, SSE2",
                                                      "Longshore, scalar reference",
                                                      "pixman",
                                                      "SDL2 software renderer",
                                                      "Filling the picture once",
                                                      "Longshore, buffers and calls for a GPU"};
    const double ours = times->ms[PAINTER_ONE_THREAD];
    printf("At %dx%d with the `%s` kernel. Sprites cover the median frame %.1f times over.\n\n",
           desc->width, desc->height, times->kernel, times->sprite_coverage);
    puts("| Painter | Median frame, ms | Against Longshore | Worst stage, ms |");
    puts("| --- | --: | --: | --- |");
    for (painter who = 0; who < PAINTER_COUNT; who++) {
        if (times->ms[who] > 0) {
            const stage_times *worst = worst_stage(times, who);
            printf("| %s | %.2f | %.2fx | %.2f (%s) |\n", titles[who], times->ms[who],
                   times->ms[who] / ours, worst->ms[who], worst->name);
        }
    }
    fflush(stdout);
}

static void print_cost(const char *title, double figure, int decimals, const char *unit)
{
    printf("| %s | %.*f%s |\n", title, decimals, figure, unit);
    fflush(stdout);
}

static double doubled_size_ms(const painting_desc *desc)
{
    painting_desc doubled = {.width = 2 * desc->width, .height = 2 * desc->height};
    for (painter who = 0; who < PAINTER_COUNT; who++) {
        doubled.skipped[who] = who != PAINTER_ONE_THREAD;
    }
    painting_times times;
    time_painting(&doubled, &times);
    return times.ms[PAINTER_ONE_THREAD];
}

static void print_painting_ratios(const painting_desc *desc, const painting_times *times)
{
    const double *ms = times->ms;
    const double ours = ms[PAINTER_ONE_THREAD];
    print_cost("Speed of two threads against one", ours / ms[PAINTER_TWO_THREADS], 2, "x");
    if (ms[PAINTER_AVX2] > 0) {
        print_cost("Speed of AVX2 against the scalar reference",
                   ms[PAINTER_SCALAR] / ms[PAINTER_AVX2], 0, "x");
    }
    print_cost("Cost of the worst stage against the median frame",
               worst_stage(times, PAINTER_ONE_THREAD)->ms[PAINTER_ONE_THREAD] / ours, 2, "x");
    if (2 * desc->width <= LS_MAX_PICTURE_SIDE && 2 * desc->height <= LS_MAX_PICTURE_SIDE) {
        print_cost("Cost of twice the width and height", doubled_size_ms(desc) / ours, 2, "x");
    }
}

void print_costs(const painting_desc *desc, const painting_times *times)
{
    puts("\n| Measure | Figure |\n| --- | --: |");
    print_painting_ratios(desc, times);

    studio *set = studio_create(desc->width, desc->height);
    print_cost("From nothing to the first frame of the title", title_ms(&set->canvas), 0, " ms");
    print_cost("Slowest step of loading art between frames", slowest_art_step_ms(set), 1, " ms");
    const tour_cost tour = tour_frame_cost(set);
    print_cost("Making the draw list of the median frame", tour.scene_ms, 2, " ms");
    print_cost("Cost of a four-player frame against a one-player frame", tour.four_players, 2, "x");
    const length_cost longer = long_course_cost(set);
    print_cost("Cost of a frame on a course ten times as long", longer.frame, 2, "x");
    print_cost("Cost of a tick on a course ten times as long", longer.tick, 2, "x");
    studio_destroy(set);

    print_cost("Simulation against real time, Classic with 20 cars", sim_speed(LS_MODE_CLASSIC), 0,
               "x");
    print_cost("Simulation against real time, Arcade with 20 cars", sim_speed(LS_MODE_ARCADE), 0,
               "x");
    print_cost("Simulation against real time, Modern race of twenty in traffic", full_race_speed(),
               0, "x");
    print_cost("Share of a core that the sound takes", 100 * mix_share(), 1, "%");
}
