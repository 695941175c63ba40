/* What is under a car: its grip, ramps and crests that throw it in the air, drops, water, and the
 * cones that it scatters. */
#include "sim/modern/parts.h"

static const double surface_grips[] = {
    [LS_TARMAC] = 1, [LS_GRAVEL] = 0.8, [LS_ICE] = 0.65, [LS_WET] = 0.88};

#define BANK_GRIP 1.1 /* more, for a bank of 1 toward the inside of the bend */
#define LEAST_BANK_GRIP 0.6
#define DIRTY_GRIP 0.75
#define SOILING_SECONDS 0.1
#define CLEANING_SECONDS 1.5
#define LIP 30.0            /* a step down this high puts a car in the air */
#define SOFT_LANDING 1500.0 /* meeting the ground faster than this costs some speed */
#define LANDING_LOSS 0.2    /* of the excess */
#define JUMP_EARNING 0.15   /* for each second in the air */
#define DARING_EARNING 0.04 /* each second, in an oncoming lane */
#define DARING_SPEED (170 * LS_KMH)
#define RETURN_SPEED (90 * LS_KMH)
#define KNOCK_LOSS (4 * LS_KMH)

enum { LANDING_TICKS = 6, JUMP_FEAT_TICKS = 20 }; /* in the air, to count as each */

static double grip_of(const ls_terrain *terrain, double bend)
{
    return terrain->grip * surface_grips[terrain->surface] *
           ls_max(1 + BANK_GRIP * terrain->bank * ls_sign(bend), LEAST_BANK_GRIP);
}

double ls_road_grip(const ls_course *course, ls_place place)
{
    const ls_terrain terrain = ls_terrain_at(course, place);
    return grip_of(&terrain, ls_bend_at(course, &place));
}

/* The verge slows a car well, and would serve as a brake before a bend if it left no dirt. */
static void gather_dirt(ls_car *car)
{
    const bool gathers = car->off_road && car->air_ticks == 0;
    const double seconds = gathers ? SOILING_SECONDS : CLEANING_SECONDS;
    car->dirt = ls_approach(car->dirt, gathers, LS_TICK_SECONDS / seconds);
}

/* Driving against the traffic earns a little by itself, if there is any traffic to dare. */
static void dare_oncoming(const ls_step *step, ls_car *car, const ls_slice *slice,
                          const ls_terrain *terrain)
{
    const ls_ribbon *ribbon = &slice->ribbons[terrain->oncoming_side];
    const int outward = terrain->oncoming_side == LS_LEFT ? -1 : 1;
    const double from_edge = ribbon->half_width - outward * (car->x - ribbon->centre);
    if (car->speed >= DARING_SPEED && from_edge > 0 &&
        from_edge < terrain->oncoming * LS_LANE_WIDTH && ls_has_traffic(step->race)) {
        ls_earn(car, DARING_EARNING * LS_TICK_SECONDS);
    }
}

static bool is_thrown_by_crest(const ls_course *course, const ls_car *car, double slope)
{
    ls_slice ahead;
    ls_tarmac_ahead(course, car, LS_SEGMENT_LENGTH, LS_LEFT, &ahead);
    return (slope - ahead.slope) / LS_SEGMENT_LENGTH * car->speed * car->speed > LS_DOWNFORCE;
}

static void land(const ls_step *step, int index, double impact)
{
    ls_car *car = &step->race->cars[index];
    if (car->air_ticks >= LANDING_TICKS) {
        car->speed = ls_max(car->speed - LANDING_LOSS * ls_max(impact - SOFT_LANDING, 0), 0);
        ls_raise(step, (ls_event){LS_EVENT_LANDING, index, -1, .speed = ls_max(impact, 0)});
    }
    if (car->air_ticks >= JUMP_FEAT_TICKS && !car->off_road && car->crash == LS_CRASH_NONE) {
        ls_earn(car, JUMP_EARNING * car->air_ticks * LS_TICK_SECONDS);
        ls_add_feat(step, index, LS_FEAT_JUMP);
    }
    car->air_ticks = 0;
}

static void rise_and_fall(const ls_step *step, int index, const ls_slice *slice,
                          const ls_terrain *terrain)
{
    ls_car *car = &step->race->cars[index];
    const double ground = car->off_road ? 0 : terrain->ramp;
    const double ground_climb =
        (slice->slope + (car->off_road ? 0 : terrain->ramp_slope)) * car->speed;
    if (car->air_ticks > 0 || car->altitude > ground + LIP) {
        car->air_ticks++;
        car->climb -= LS_GRAVITY * LS_TICK_SECONDS;
        car->altitude += (car->climb - slice->slope * car->speed) * LS_TICK_SECONDS;
        if (car->altitude > ground) {
            return;
        }
        land(step, index, ground_climb - car->climb);
    }
    car->altitude = ground;
    car->climb = ground_climb;
    car->air_ticks = is_thrown_by_crest(step->course, car, slice->slope);
}

static void return_to_road(ls_car *car, const ls_slice *slice)
{
    const ls_carriageway way = ls_carriageway_at(slice, car->place.branch, car->x);
    car->x = (way.left + way.right) / 2;
    car->speed = RETURN_SPEED;
    car->altitude = car->climb = car->sideways = car->steering = 0;
    car->off_road = false;
    car->generation++;
}

static void meet_water(const ls_step *step, int index, const ls_margins *margins)
{
    ls_car *car = &step->race->cars[index];
    const int side = (car->x + car->width / 2 > margins->shores[LS_RIGHT]) -
                     (car->x - car->width / 2 < margins->shores[LS_LEFT]);
    const bool wading = side != 0 && car->off_road && car->air_ticks == 0;
    if (wading && !car->wading) {
        ls_raise(step, (ls_event){LS_EVENT_SPLASH, index, -1, .side = side, .speed = car->speed});
    }
    car->wading = wading;
}

static void knock_over(const ls_step *step, int index, int stage, const ls_loose *loose)
{
    ls_race *race = step->race;
    ls_car *car = &race->cars[index];
    ls_knocked *oldest = race->knocked;
    for (ls_knocked *entry = race->knocked; entry < race->knocked + LS_MAX_KNOCKED; entry++) {
        if (entry->tick > 0 && entry->stage == stage && entry->prop == loose->prop) {
            return;
        }
        oldest = entry->tick < oldest->tick ? entry : oldest;
    }
    *oldest = (ls_knocked){stage, loose->prop, race->tick, ls_sign(loose->x - car->x), car->speed};
    ls_raise(step,
             (ls_event){LS_EVENT_KNOCK, index, -1, .side = oldest->side, .speed = car->speed});
    car->speed -= ls_min(KNOCK_LOSS, car->speed / 4);
}

/* They stand at the edges of segments, as solids do. */
static void meet_loose_things(const ls_step *step, int index)
{
    const ls_car *car = &step->race->cars[index];
    const double nose = car->place.z + car->length;
    const int last = (int)floor(nose / LS_SEGMENT_LENGTH);
    const int first = (int)floor((nose - car->progress * LS_TICK_SECONDS) / LS_SEGMENT_LENGTH) + 1;
    for (int segment = first; segment <= last && car->altitude < LS_CAR_HEIGHT; segment++) {
        ls_place place = car->place;
        ls_place_move(step->course, &place, (segment + 0.5) * LS_SEGMENT_LENGTH - place.z);
        ls_loose things[LS_MAX_SOLIDS];
        const int count =
            ls_must_commit(step->course, place) ? 0 : ls_loose_at(step->course, place, things);
        for (const ls_loose *thing = things; thing < things + count; thing++) {
            if (fabs(thing->x - car->x) < thing->half_width + car->width / 2) {
                knock_over(step, index, place.stage, thing);
            }
        }
    }
}

void ls_meet_ground(const ls_step *step, int index)
{
    ls_car *car = &step->race->cars[index];
    if (car->crash == LS_CRASH_FALL) {
        car->climb -= LS_GRAVITY * LS_TICK_SECONDS;
        car->altitude += car->climb * LS_TICK_SECONDS;
        return;
    }
    ls_slice slice;
    ls_tarmac_at(step->course, &car->place, &slice);
    if (car->altitude < 0) {
        return_to_road(car, &slice);
    }
    const ls_terrain terrain = ls_terrain_at(step->course, car->place);
    gather_dirt(car);
    car->road_grip = grip_of(&terrain, slice.bend) * ls_mix(1, DIRTY_GRIP, car->dirt);
    dare_oncoming(step, car, &slice, &terrain);
    rise_and_fall(step, index, &slice, &terrain);
    meet_loose_things(step, index);
    if (!car->off_road) {
        car->wading = false;
        return;
    }
    const ls_margins margins = ls_margins_at(step->course, car->place, &slice);
    meet_water(step, index, &margins);

    const int over = (car->x > margins.brinks[LS_RIGHT]) - (car->x < margins.brinks[LS_LEFT]);
    if (over != 0 && car->air_ticks == 0) {
        ls_crash_begin(step, index, LS_CRASH_FALL, over, -1);
        car->altitude = car->climb = 0;
    }
}
