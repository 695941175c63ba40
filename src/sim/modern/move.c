/* How a racer moves in one tick of Modern handling. */
#include "sim/modern/parts.h"

/* For each unit of bend, and of x toward its inside, the road is shorter by this share. */
#define INSIDE_GAIN 9e-6
#define MOST_INSIDE_GAIN 0.15
#define WALL_SPEED_KEPT 0.9 /* on first touching one */

/* Whatever stops a car being driven cleanly ends its drift and its chain. */
static void spoil_run(const ls_step *step, int index)
{
    ls_end_drift(step, index, false);
    ls_break_chain(step, index);
}

/* The road is measured along its middle, so a car on the inside gets along it faster. */
static double progress_of(const ls_car *car, const ls_slice *slice)
{
    const ls_carriageway left = ls_carriageway_at(slice, car->place.branch, -LS_NO_WALL);
    const ls_carriageway right = ls_carriageway_at(slice, car->place.branch, LS_NO_WALL);
    const double across = ls_clamp(car->x, left.left, right.right) - (left.left + right.right) / 2;
    const double gain = INSIDE_GAIN * slice->bend * across;
    return car->speed * (1 + ls_clamp(gain, -MOST_INSIDE_GAIN, MOST_INSIDE_GAIN));
}

void ls_modern_move(const ls_step *step, int index, ls_levers controls)
{
    ls_car *car = &step->race->cars[index];
    ls_slice slice;
    ls_tarmac_at(step->course, &car->place, &slice);
    if (ls_car_helpless(car)) {
        controls = (ls_levers){0};
        ls_run_meter(step, index, &controls);
        ls_engine_rev(step, index, &controls);
        car->gear = 0; /* so that the throttle alone gets it going again */
    } else {
        ls_assist(step, index, &slice, &controls);
        ls_run_meter(step, index, &controls);
        const double scrub = ls_modern_steer(step, index, &controls, &slice);
        ls_modern_engine(step, index, &controls, slice.slope, scrub);
    }
    ls_crash_continue(step, index, &slice);

    const bool was_scraping = car->scraping != 0;
    car->progress = progress_of(car, &slice);
    ls_move_along(step, index, &slice);
    ls_meet_ground(step, index);
    if (car->scraping && !was_scraping) {
        car->speed *= WALL_SPEED_KEPT;
    }
    if (car->scraping || car->crash != LS_CRASH_NONE) {
        spoil_run(step, index);
    }
}
