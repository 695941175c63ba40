#include "costs.h"

#include "embed/content.h"
#include "sim/driver.h"
#include "support.h"

#include <math.h>
#include <string.h>

enum { REPEATS = 5, TRAFFIC = 20, SIM_SECONDS = 120 };

double slowest_art_step_ms(studio *set)
{
    double slowest = 0;
    for (int stage = 0; stage < set->tour->stage_count; stage++) {
        const ls_race race = race_at(set->tour, stage, 0, 1);
        for (bool more = true; more;) {
            ls_scene_expect(set->scene, set->tour, &race);
            const double start = thread_ms();
            more = ls_art_work(set->art);
            slowest = fmax(slowest, thread_ms() - start);
        }
    }
    return slowest;
}

/* Turning the race into a draw list, and that with painting too. */
typedef struct frame_cost {
    double scene_ms, whole_ms;
} frame_cost;

static frame_cost time_frame(studio *set, const ls_course *course, const ls_race *race)
{
    double scene[REPEATS];
    double whole[REPEATS];
    studio_prepare(set, course, race);
    for (int repeat = 0; repeat < REPEATS; repeat++) {
        const double start = thread_ms();
        studio_compose(set, course, race);
        scene[repeat] = thread_ms() - start;
        ls_raster_paint(set->raster, &set->list, &set->canvas, NULL);
        whole[repeat] = thread_ms() - start;
    }
    return (frame_cost){median(scene, REPEATS), median(whole, REPEATS)};
}

/* One player and four take turns, so that a change in the machine's speed touches both alike. */
tour_cost tour_frame_cost(studio *set)
{
    double scene[LS_MAX_STAGES * MOMENTS_A_STAGE];
    double split[LS_MAX_STAGES * MOMENTS_A_STAGE];
    const int count = set->tour->stage_count * MOMENTS_A_STAGE;
    for (int frame = 0; frame < count; frame++) {
        const int stage = frame / MOMENTS_A_STAGE;
        const ls_race one = race_at(set->tour, stage, frame % MOMENTS_A_STAGE, 1);
        const ls_race four =
            race_at(set->tour, stage, frame % MOMENTS_A_STAGE, LS_MAX_LOCAL_PLAYERS);
        const frame_cost alone = time_frame(set, set->tour, &one);
        scene[frame] = alone.scene_ms;
        split[frame] = time_frame(set, set->tour, &four).whole_ms / alone.whole_ms;
    }
    return (tour_cost){median(scene, count), median(split, count)};
}

static ls_race endless_race(const ls_course *course, ls_mode mode, int start_segment)
{
    ls_setup setup = ls_setup_for(mode);
    setup.traffic = TRAFFIC;
    setup.no_countdown = true;
    setup.no_clock = true;
    setup.start_segment = start_segment;
    return race_from(course, &setup);
}

static double tick_ms(const ls_course *course, ls_race race)
{
    const ls_driver driver = ls_driver_expert();
    const double start = thread_ms();
    ls_drive_until(&race, course, &driver, SIM_SECONDS * LS_TICKS_PER_SECOND);
    return (thread_ms() - start) / race.tick;
}

double sim_speed(ls_mode mode)
{
    ls_course *course = built_in_course(mode == LS_MODE_CLASSIC ? "classic" : "tour");
    double times[REPEATS];
    for (int repeat = 0; repeat < REPEATS; repeat++) {
        times[repeat] = tick_ms(course, endless_race(course, mode, 0));
    }
    ls_course_destroy(course);
    return 1000 * LS_TICK_SECONDS / median(times, REPEATS);
}

double full_race_speed(void)
{
    ls_course *course = built_in_course("tour");
    const ls_setup setup = full_race_setup(course);
    double times[REPEATS];
    for (int repeat = 0; repeat < REPEATS; repeat++) {
        times[repeat] = tick_ms(course, race_from(course, &setup));
    }
    ls_course_destroy(course);
    return 1000 * LS_TICK_SECONDS / median(times, REPEATS);
}

/* A circuit of the same few pieces, over and over. */
static ls_course *repeating_course(int copies)
{
    static const char heading[] = "theme palm-strand\n";
    static const char pieces[] =
        "straight 600\ncurve 600 bend=2\nhill 600 height=3000\ncurve 600 bend=-2\n";
    ls_buffer text = {0};
    ls_buffer_add(&text, heading, strlen(heading));
    for (int copy = 0; copy < copies; copy++) {
        ls_buffer_add(&text, pieces, strlen(pieces));
    }
    const ls_course_desc desc = {
        .file = "repeating", .text = ls_buffer_bytes(&text), .content = embedded_content()};
    ls_error error;
    ls_course *course = ls_course_load(&desc, &error);
    if (!course) {
        fail(desc.file, error.message);
    }
    ls_buffer_free(&text);
    return course;
}

/* The two courses take turns, at like places in their last copy of the pieces. */
length_cost long_course_cost(studio *set)
{
    enum { PLACES = 24, LONGER = 10 };
    ls_course *courses[] = {repeating_course(1), repeating_course(LONGER)};
    length_cost totals[2] = {{0}};
    for (int place = 0; place < PLACES; place++) {
        const int from_end = courses[0]->stages[0].written_segments * (place + 1) / PLACES;
        for (int index = 0; index < 2; index++) {
            const ls_course *course = courses[index];
            const ls_race race =
                endless_race(course, LS_MODE_ARCADE, course->stages[0].written_segments - from_end);
            totals[index].frame += time_frame(set, course, &race).whole_ms;
            totals[index].tick += tick_ms(course, race);
        }
    }
    ls_course_destroy(courses[0]);
    ls_course_destroy(courses[1]);
    return (length_cost){totals[1].frame / totals[0].frame, totals[1].tick / totals[0].tick};
}
