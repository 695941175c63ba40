#include "journeys.h"

#include "base/maths.h"
#include "course/generate.h"
#include "embed/content.h"
#include "studio.h"
#include "support.h"

#include <stdio.h>

enum { FRAMES_A_STAGE = 6, REPEATS = 3 };

typedef struct frame_times {
    double median, worst;
    int worst_stage, worst_segment;
} frame_times;

/* Composing and painting, on one thread. */
static double time_frame(studio *set, const ls_course *course, int stage, int segment)
{
    ls_setup setup = ls_setup_for_course(course, LS_MODE_ARCADE, -1, LS_MODE_ARCADE);
    setup.start_stage = stage;
    setup.start_segment = segment;
    const ls_race race = race_from(course, &setup);
    studio_prepare(set, course, &race);
    double best = HUGE_VAL;
    for (int repeat = 0; repeat < REPEATS; repeat++) {
        const double start = thread_ms();
        studio_compose(set, course, &race);
        ls_raster_paint(set->raster, &set->list, &set->canvas, NULL);
        best = ls_min(best, thread_ms() - start);
    }
    return best;
}

static frame_times time_course(studio *set, const ls_course *course)
{
    double times[LS_MAX_STAGES * FRAMES_A_STAGE];
    frame_times result = {0};
    const int count = course->stage_count * FRAMES_A_STAGE;
    for (int frame = 0; frame < count; frame++) {
        const int stage = frame / FRAMES_A_STAGE;
        const int segment = course->stages[stage].written_segments *
                            (2 * (frame % FRAMES_A_STAGE) + 1) / (2 * FRAMES_A_STAGE);
        times[frame] = time_frame(set, course, stage, segment);
        if (times[frame] > result.worst) {
            result = (frame_times){0, times[frame], stage, segment};
        }
    }
    result.median = median(times, count);
    return result;
}

static void print_row(const char *name, const ls_course *course, frame_times times,
                      double yardstick)
{
    printf("| %s | %.2f | %.2f | %.2f | %.2f | %s at %d |\n", name, times.median,
           times.median / yardstick, times.worst, times.worst / yardstick,
           course->stages[times.worst_stage].name, times.worst_segment);
}

void print_journeys(int width, int height, int count)
{
    studio *set = studio_create(width, height);
    const frame_times tour = time_course(set, set->tour);
    printf("| Course | Median ms | Of the tour's | Worst ms | Of the tour's median | Where |\n"
           "| --- | --- | --- | --- | --- | --- |\n");
    print_row("tour", set->tour, tour, tour.median);
    for (int seed = 1; seed <= count; seed++) {
        ls_buffer text = {0};
        ls_generate_journey((uint32_t)seed, LS_TRIP_STAGES, &text);
        const ls_course_desc desc = {"journey", ls_buffer_bytes(&text), embedded_content()};
        ls_error error;
        ls_course *course = needed(ls_course_load(&desc, &error), "a journey");
        print_row(course->title, course, time_course(set, course), tour.median);
        ls_course_destroy(course);
        ls_buffer_free(&text);
    }
    studio_destroy(set);
}
