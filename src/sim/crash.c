/* The roadside: how far a car may stray, walls, trunks, and the crashes that they cause. */
#include "sim/step.h"

#define SPIN_SPEED (100 * LS_KMH)
#define FLIP_SPEED (210 * LS_KMH)
#define GLANCING_OVERLAP 130.0 /* a blow that catches less of the car is one grade milder */
#define BUMP_SPEED_KEPT 0.45
#define BUMP_SHOVE 5000.0
#define FALLING_SIDEWAYS 900.0
#define RETURN_MARGIN 250.0 /* a crash ends this far inside the edge of the tarmac */

#define SCRAPE_DRAG (110 * LS_KMH)
#define SCRAPE_FLOOR (90 * LS_KMH)
#define WALL_END_DEPTH 500.0 /* deeper in than this, the car has met the end of the wall */
#define WALL_PUSH 120.0      /* each tick, until it is out again: it is never moved at a stroke */

enum { SHIELD_TICKS = 45 };

static const struct crash_kind {
    int ticks;
    double speed_kept; /* each tick */
} crash_kinds[] = {
    [LS_CRASH_BUMP] = {20, 1},
    [LS_CRASH_SPIN] = {66, 0.985},
    [LS_CRASH_FLIP] = {108, 0.975},
    [LS_CRASH_FALL] = {75, 0.985},
};

static const double landings[] = {LS_FLIP_LANDS, LS_FLIP_SETTLES};

void ls_crash_begin(const ls_step *step, int index, ls_crash crash, int direction, int other)
{
    ls_car *car = &step->race->cars[index];
    ls_racer *racer = &step->race->racers[index];
    ls_raise(step, (ls_event){LS_EVENT_CRASH, index, other, (int)crash, -direction, car->speed});
    racer->crashes += racer->outcome == LS_RUNNING;
    car->crash = crash;
    car->crash_direction = direction;
    car->crash_progress = 0;
    car->shield_ticks = crash_kinds[crash].ticks + (crash == LS_CRASH_BUMP ? 0 : SHIELD_TICKS);
    car->drift = 0;
    car->drift_direction = 0;
    if (crash == LS_CRASH_BUMP) {
        car->speed *= BUMP_SPEED_KEPT;
        car->shove = direction * BUMP_SHOVE;
    }
}

/* The tumble carries the car back to the tarmac, so that the throttle is all it needs after. */
static void tumble(ls_car *car, const ls_slice *slice)
{
    const struct crash_kind *kind = &crash_kinds[car->crash];
    const ls_carriageway way = ls_carriageway_at(slice, car->place.branch, car->x);
    const double margin = ls_min(car->width / 2 + RETURN_MARGIN, (way.right - way.left) / 2);
    const double rest = ls_clamp(car->x, way.left + margin, way.right - margin);
    const double seconds_left = (1 - car->crash_progress) * kind->ticks * LS_TICK_SECONDS;
    car->sideways = (rest - car->x) / ls_max(seconds_left / 2, LS_TICK_SECONDS);
    car->speed *= kind->speed_kept;
    car->steering = car->strain = car->shove = 0;
}

void ls_crash_continue(const ls_step *step, int index, const ls_slice *slice)
{
    ls_car *car = &step->race->cars[index];
    car->shield_ticks -= car->shield_ticks > 0;
    if (car->crash == LS_CRASH_NONE) {
        return;
    }
    if (car->crash == LS_CRASH_FALL) {
        car->speed *= crash_kinds[car->crash].speed_kept;
        car->sideways = car->crash_direction * FALLING_SIDEWAYS;
    } else if (ls_car_helpless(car)) {
        tumble(car, slice);
    }
    const double before = car->crash_progress;
    car->crash_progress += 1.0 / crash_kinds[car->crash].ticks;
    for (int landing = 0; landing < LS_COUNT(landings) && car->crash == LS_CRASH_FLIP; landing++) {
        if (before < landings[landing] && car->crash_progress >= landings[landing]) {
            ls_raise_value(step, LS_EVENT_LANDING, index, 0);
        }
    }
    if (car->crash_progress >= 1) {
        if (ls_car_helpless(car)) {
            ls_raise_value(step, LS_EVENT_RECOVERED, index, 0);
        }
        car->crash = LS_CRASH_NONE;
        car->crash_progress = 0;
    }
}

static void strike(const ls_step *step, int index, const ls_slice *slice, double overlap)
{
    const ls_car *car = &step->race->cars[index];
    if (car->shield_ticks > 0) {
        return;
    }
    int grade = LS_CRASH_BUMP + (car->speed >= SPIN_SPEED) + (car->speed >= FLIP_SPEED);
    grade -= overlap < GLANCING_OVERLAP && grade > LS_CRASH_BUMP;
    const ls_carriageway way = ls_carriageway_at(slice, car->place.branch, car->x);
    ls_crash_begin(step, index, (ls_crash)grade, ls_sign((way.left + way.right) / 2 - car->x), -1);
}

/* Solids stand at the edges of segments, so test each edge that the nose crossed this tick. */
static void meet_solids(const ls_step *step, int index, const ls_slice *slice)
{
    const ls_car *car = &step->race->cars[index];
    const double pace = step->handling->modern ? car->progress : car->speed;
    const double nose = car->place.z + car->length;
    const int last = (int)floor(nose / LS_SEGMENT_LENGTH);
    const int first = (int)floor((nose - pace * LS_TICK_SECONDS) / LS_SEGMENT_LENGTH) + 1;
    for (int segment = first; segment <= last; segment++) {
        const double ahead = (segment + 0.5) * LS_SEGMENT_LENGTH - car->place.z;
        const ls_place place = ls_place_moved(step->course, car->place, ahead);
        if (ls_must_commit(step->course, place)) {
            return;
        }
        ls_solid solids[LS_MAX_SOLIDS];
        const int count = step->handling->modern ? ls_all_solids_at(step->course, place, solids)
                                                 : ls_solids_at(step->course, place, solids);
        for (const ls_solid *solid = solids; solid < solids + count; solid++) {
            const double overlap = solid->half_width + car->width / 2 - fabs(solid->x - car->x);
            if (overlap > 0) {
                strike(step, index, slice, overlap);
            }
        }
    }
}

/* Holds the car on the near side of `limit`. Returns how far beyond it had gone. */
static double hold_within(ls_car *car, int side, double limit, double x_before)
{
    const double depth = side * (car->x - limit);
    if (depth > 0) {
        const double allowed = ls_max(side * (x_before - limit) - WALL_PUSH, 0);
        car->x = limit + side * ls_min(depth, allowed);
        car->sideways = (car->x - x_before) * LS_TICKS_PER_SECOND;
    }
    return depth;
}

static void meet_walls(const ls_step *step, int index, const ls_slice *slice, double x_before)
{
    ls_car *car = &step->race->cars[index];
    const int side = car->x > slice->walls[LS_RIGHT] - car->width / 2 ? 1 : -1;
    const double limit = slice->walls[side > 0 ? LS_RIGHT : LS_LEFT] - side * car->width / 2;
    const double depth = hold_within(car, side, limit, x_before);
    if (depth > 0 && car->scraping != side) {
        ls_raise(step, (ls_event){LS_EVENT_WALL, index, -1, .side = side, .speed = car->speed});
    }
    car->scraping = depth > 0 ? side : 0;
    if (depth <= 0 || !step->handling->crashes) {
        return;
    }
    if (depth > WALL_END_DEPTH) {
        strike(step, index, slice, depth);
    } else if (car->speed > SCRAPE_FLOOR) {
        car->speed = ls_max(car->speed - SCRAPE_DRAG * LS_TICK_SECONDS, SCRAPE_FLOOR);
    }
}

void ls_meet_roadside(const ls_step *step, int index, double x_before)
{
    ls_car *car = &step->race->cars[index];
    const ls_slice slice = ls_road_at(step->course, car->place);
    const ls_carriageway left = ls_carriageway_at(&slice, car->place.branch, -LS_NO_WALL);
    const ls_carriageway right = ls_carriageway_at(&slice, car->place.branch, LS_NO_WALL);
    hold_within(car, -1, left.left - LS_VERGE, x_before);
    hold_within(car, 1, right.right + LS_VERGE, x_before);

    /* Even where scenery is not solid, nobody drives out through the side of a tunnel. */
    if (step->handling->crashes || slice.tunnel) {
        meet_walls(step, index, &slice, x_before);
    } else {
        car->scraping = 0;
    }
    const double beyond = ls_off_road(&slice, car->x);
    car->off_road = beyond > 0;
    if (step->handling->crashes && beyond > -car->width) {
        meet_solids(step, index, &slice);
    }
}
