#include "cars.h"

#include "art/vehicle.h"
#include "base/pack.h"
#include "coach/car_file.h"
#include "embed/content.h"
#include "sim/roster.h"
#include "studio.h"
#include "support.h"

#include <math.h>
#include <stdio.h>

#define FRAME_MS (1000 * LS_TICK_SECONDS)
#define CAR_WIDTH_A_ROW 0.4222F /* the followed car's, for each row of the picture */

/* Times are from the opening of the file, in a game that runs at 60 frames a second. */
typedef struct arrival {
    double seen_ms, sharp_ms, steering_ms, whole_ms;
    double slowest_step_ms;
} arrival;

/* Has the art work as the game does, until the set is made. Adds the time that passes to `ms`. */
static void make_frames(ls_art *art, const ls_vehicle_wish *wish, ls_frame_set set, arrival *times,
                        double *ms)
{
    for (bool more = true; more; *ms += FRAME_MS) {
        ls_vehicle_picture picture;
        if (!ls_vehicle_pick(art, wish, &picture)) {
            times->seen_ms = *ms + FRAME_MS;
        }
        ls_vehicle_expect(art, wish, set);
        const double start = thread_ms();
        more = ls_art_work(art);
        times->slowest_step_ms = fmax(times->slowest_step_ms, thread_ms() - start);
    }
}

static arrival open_car(const char *name, int height)
{
    char path[LS_RECORD_NAME_SIZE];
    snprintf(path, sizeof path, "cars/%s.car", name);
    ls_bytes text = {0};
    ls_pack_find(embedded_content(), path, &text);
    ls_art *art = needed(ls_art_create(embedded_content()), "the art");
    ls_art_set_picture_height(art, height);

    const double start = thread_ms();
    ls_car_spec car;
    ls_error error;
    if (!ls_car_file_read(embedded_content(), path, text, &car, &error) ||
        !ls_vehicle_add(art, car.name, text, &error)) {
        fail(path, error.message);
    }
    double ms = thread_ms() - start;
    const ls_vehicle_wish wish = {car.name, .pixels = CAR_WIDTH_A_ROW * (float)height,
                                  .in_front = true};
    arrival times = {0};
    make_frames(art, &wish, LS_FRAMES_NEAREST, &times, &ms);
    times.sharp_ms = ms;
    static const float steering_yaws[] = {5, -5, 11, -11};
    for (int index = 0; index < LS_COUNT(steering_yaws); index++) {
        ls_vehicle_wish turned = wish;
        turned.attitude.yaw = steering_yaws[index];
        make_frames(art, &turned, LS_FRAMES_NEAREST, &times, &ms);
    }
    times.steering_ms = ms;
    make_frames(art, &wish, LS_FRAMES_ALL, &times, &ms);
    times.whole_ms = ms;
    ls_art_destroy(art);
    return times;
}

/* From a game with no art loaded to the frame at which the curtain lifts. */
static double race_start_ms(const ls_roster *roster, int width, int height)
{
    studio *set = studio_create(width, height);
    ls_setup setup = ls_setup_for(LS_MODE_RACE);
    setup.rival_count = LS_MAX_RIVALS;
    ls_roster_enter_rivals(roster, &setup);
    const ls_race race = race_from(set->tour, &setup);
    double ms = 0;
    for (bool lacking = true; lacking;) {
        const double start = thread_ms();
        ls_art_work(set->art);
        studio_compose(set, set->tour, &race);
        lacking = ls_art_hurry(set->art, NULL);
        studio_compose(set, set->tour, &race);
        ls_raster_paint(set->raster, &set->list, &set->canvas, NULL);
        ms += fmax(thread_ms() - start, FRAME_MS);
    }
    studio_destroy(set);
    return ms;
}

void print_cars(int width, int height)
{
    static ls_roster roster;
    ls_error error;
    if (!ls_roster_load(&roster, embedded_content(), &error)) {
        fail("the cars", error.message);
    }
    arrival worst = {0};
    for (int car = 0; car < roster.car_count; car++) {
        const arrival times = open_car(roster.cars[car].name, height);
        worst = (arrival){fmax(worst.seen_ms, times.seen_ms), fmax(worst.sharp_ms, times.sharp_ms),
                          fmax(worst.steering_ms, times.steering_ms),
                          fmax(worst.whole_ms, times.whole_ms),
                          fmax(worst.slowest_step_ms, times.slowest_step_ms)};
    }
    puts("| Measure | Figure |\n| --- | --: |");
    printf("| From opening a car's file to seeing and driving it | %.2f s |\n",
           worst.seen_ms / 1000);
    printf("| To its first frame at full size | %.2f s |\n", worst.sharp_ms / 1000);
    printf("| To its steering frames | %.1f s |\n", worst.steering_ms / 1000);
    printf("| To its drifts, slopes, jumps and crashes too | %.1f s |\n", worst.whole_ms / 1000);
    printf("| Slowest step of making them | %.1f ms |\n", worst.slowest_step_ms);
    printf("| Starting a race of twenty, with no art loaded | %.2f s |\n",
           race_start_ms(&roster, width, height) / 1000);
}
