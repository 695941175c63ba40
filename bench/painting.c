#include "painting.h"

#include "base/pack.h"
#include "cli/commands.h"
#include "embed/content.h"
#include "gl/painter.h"
#include "gl/recorder.h"
#include "host/files.h"
#include "host/workers.h"
#include "other.h"
#include "peer.h"
#include "studio.h"
#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_FRAMES = LS_MAX_STAGES * MOMENTS_A_STAGE, MOST_REPEATS = 15 };

/* A frame is painted again until this much time has gone, so slow painters run fewer times. */
#define PATIENCE_MS 60.0

const char *const painter_names[PAINTER_COUNT] = {"longshore_1", "other",     "longshore_2", "avx2",
                                                  "sse2",        "scalar",    "pixman",      "sdl",
                                                  "fill",        "gpu_submit"};

typedef struct workshop {
    const painting_desc *desc;
    studio *set;
    const char *best_kernel;
    ls_jobs two_threads;
    peer *pixman, *sdl;
    other_painter other;
    gl_painter *gl;
    int frame_count;
    double frame_ms[PAINTER_COUNT][MOST_FRAMES];
    double coverages[MOST_FRAMES];
} workshop;

static void clear(const ls_canvas *canvas)
{
    memset(canvas->pixels, 0, sizeof(uint32_t) * (size_t)canvas->stride * (size_t)canvas->height);
}

static void paint(workshop *shop, painter who)
{
    const studio *set = shop->set;
    if (who == PAINTER_FILL) {
        clear(&set->canvas);
    } else if (who == PAINTER_OTHER) {
        shop->other.paint(shop->other.raster, &set->list, &set->canvas, NULL);
    } else if (who == PAINTER_GPU_SUBMIT) {
        gl_painter_paint(shop->gl, &set->list);
        recorder_take();
    } else if (who == PAINTER_PIXMAN || who == PAINTER_SDL) {
        peer_paint(who == PAINTER_PIXMAN ? shop->pixman : shop->sdl, &set->list);
    } else {
        ls_raster_paint(set->raster, &set->list, &set->canvas,
                        who == PAINTER_TWO_THREADS ? &shop->two_threads : NULL);
    }
}

static bool get_ready(workshop *shop, painter who)
{
    const bool names_a_kernel = who >= PAINTER_AVX2 && who <= PAINTER_SCALAR;
    return !shop->desc->skipped[who] && (who != PAINTER_OTHER || shop->desc->other) &&
           ls_raster_use_kernel(shop->set->raster,
                                names_a_kernel ? painter_names[who] : shop->best_kernel);
}

static double time_frame(workshop *shop, painter who)
{
    double (*const clock)(void) = who == PAINTER_TWO_THREADS ? wall_ms : thread_ms;
    clear(&shop->set->canvas);
    if (who != PAINTER_SCALAR) {
        paint(shop, who); /* warms the caches, and gives a peer its images */
    }
    double times[MOST_REPEATS];
    double total = 0;
    int count = 0;
    while (count < MOST_REPEATS && total < PATIENCE_MS) {
        const double start = clock();
        paint(shop, who);
        times[count] = clock() - start;
        total += times[count++];
    }
    return median(times, count);
}

static void save_picture(const workshop *shop, const char *stage, painter who)
{
    char path[LS_PATH_SIZE];
    if (snprintf(path, sizeof path, "%s/%s-%s.png", shop->desc->folder, stage,
                 painter_names[who]) >= (int)sizeof path) {
        fail(shop->desc->folder, "the path is too long");
    }
    file_make_folders(path);
    if (cli_write_png(path, &shop->set->canvas) != CLI_DONE) {
        exit(EXIT_FAILURE);
    }
}

static double sprite_coverage(const ls_draw_list *list)
{
    double pixels = 0;
    for (const ls_item *item = list->items; item < list->items + list->item_count; item++) {
        const ls_rect box =
            item->kind == LS_ITEM_SPRITE ? ls_sprite_box(&item->sprite, &item->clip) : (ls_rect){0};
        if (!ls_rect_is_empty(&box)) {
            pixels += (double)(box.right - box.left) * (box.bottom - box.top);
        }
    }
    return pixels / list->width / list->height;
}

static void time_stage(workshop *shop, const ls_course *course, int stage, stage_times *times)
{
    studio *set = shop->set;
    for (int moment = 0; moment < MOMENTS_A_STAGE; moment++) {
        const ls_race race =
            shop->desc->career ? full_race_at(course, moment) : race_at(course, stage, moment, 1);
        const int frame = shop->frame_count++;
        studio_prepare(set, course, &race);
        shop->coverages[frame] = sprite_coverage(&set->list);
        for (painter who = 0; who < PAINTER_COUNT; who++) {
            if (!get_ready(shop, who)) {
                continue;
            }
            shop->frame_ms[who][frame] = time_frame(shop, who);
            times->ms[who] += shop->frame_ms[who][frame] / MOMENTS_A_STAGE;
            if (shop->desc->folder && moment == MOMENTS_A_STAGE / 2 && who < PAINTER_FILL) {
                save_picture(shop, times->name, who);
            }
        }
        peer_forget_images(shop->pixman);
        peer_forget_images(shop->sdl);
    }
}

static void time_tour(workshop *shop, painting_times *times)
{
    const ls_course *tour = shop->set->tour;
    const char *only = shop->desc->stage;
    const int first = only ? ls_course_find_stage(tour, only) : 0;
    if (first < 0) {
        fail(only, "the tour has no stage of that name");
    }
    times->stage_count = only ? 1 : tour->stage_count;
    for (int index = 0; index < times->stage_count; index++) {
        stage_times *stage = &times->stages[index];
        memcpy(stage->name, tour->stages[first + index].name, sizeof stage->name);
        time_stage(shop, tour, first + index, stage);
    }
}

/* The last track of each place. */
static void time_career(workshop *shop, painting_times *times)
{
    ls_bytes rest = embedded_content();
    for (ls_record record; times->stage_count < LS_MAX_STAGES && ls_pack_next(&rest, &record);) {
        if (ls_starts_with(record.name, "courses/") && strstr(record.name, "-3.course") != NULL) {
            stage_times *stage = &times->stages[times->stage_count++];
            ls_copy_stem(stage->name, sizeof stage->name, record.name);
            ls_course *course = built_in_course(stage->name);
            time_stage(shop, course, 0, stage);
            ls_course_destroy(course);
        }
    }
}

static void time_stages(workshop *shop, painting_times *times)
{
    *times = (painting_times){.kernel = shop->best_kernel};
    if (shop->desc->career) {
        time_career(shop, times);
    } else {
        time_tour(shop, times);
    }
    times->sprite_coverage = median(shop->coverages, shop->frame_count);
    for (painter who = 0; who < PAINTER_COUNT; who++) {
        times->ms[who] = median(shop->frame_ms[who], shop->frame_count);
    }
}

void time_painting(const painting_desc *desc, painting_times *times)
{
    workshop *shop = allocate(sizeof *shop);
    shop->desc = desc;
    shop->set = studio_create(desc->width, desc->height);
    shop->best_kernel = ls_raster_kernel(shop->set->raster);
    shop->two_threads = workers_start(2);
    shop->pixman = peer_create(&pixman_library, &shop->set->canvas);
    shop->sdl = peer_create(&sdl_library, &shop->set->canvas);
    const gl_api recorder = recorder_api(false);
    shop->gl = needed(gl_painter_create(&recorder), "the GL painter");
    if (desc->other) {
        shop->other = other_painter_open(desc->other);
    }
    time_stages(shop, times);
    if (desc->other) {
        shop->other.destroy(shop->other.raster);
    }
    gl_painter_destroy(shop->gl);
    peer_destroy(shop->sdl);
    peer_destroy(shop->pixman);
    workers_stop(&shop->two_threads);
    studio_destroy(shop->set);
    free(shop);
}

const stage_times *worst_stage(const painting_times *times, painter who)
{
    const stage_times *worst = times->stages;
    for (int index = 1; index < times->stage_count; index++) {
        if (times->stages[index].ms[who] > worst->ms[who]) {
            worst = &times->stages[index];
        }
    }
    return worst;
}
