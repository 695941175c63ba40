/* Where Modern's traffic comes from. Each stage has an endless train of berths, evenly spaced and
 * moving to a timetable, and the seed says who is in each. So the traffic is the same whatever the
 * racers do: a car is only dealt into the race, out of sight, as one of them comes near its berth,
 * and is put away once all are past. On a short circuit the first deal simply laps. */
#include "sim/modern/parts.h"

#define PLAYERS_HORIZON ((LS_MAX_DRAW_SEGMENTS + 5) * LS_SEGMENT_LENGTH)
#define RIVALS_HORIZON (150 * LS_SEGMENT_LENGTH)
#define MOST_SWAY (12 * LS_SEGMENT_LENGTH)
#define BAND (40 * LS_SEGMENT_LENGTH) /* beyond the horizon, in which cars are dealt */
#define OUT_OF_SIGHT_BEHIND (30 * LS_SEGMENT_LENGTH)
#define CLEAR_OF_RACERS (45 * LS_SEGMENT_LENGTH)
#define LEAST_GAP (7 * LS_SEGMENT_LENGTH) /* between two cars' tails, at the ends of their sway */
#define USUAL_OCCUPANCY 0.75
#define ONCOMING_SHARE 0.45 /* they are met three times as fast */
#define BUS_SHARE 0.33      /* of the large ones */

enum {
    DEAL_TICKS = 12,
    ONCOMING_STEPS = 3, /* of BAND */
    LAST_SEGMENTS = 20, /* of a run-out: a car is put away before it reaches the end */
};

/* The berths of one stage, going one way. */
typedef struct train {
    int stage;
    bool oncoming;
    double spacing, occupancy;
} train;

bool ls_has_traffic(const ls_race *race)
{
    const int asked = race->setup.traffic;
    return (asked == LS_USUAL_TRAFFIC ? ls_race_rules(race)->traffic : asked) > 0;
}

static train train_of(const ls_step *step, int stage, bool oncoming)
{
    const ls_setup *setup = &step->race->setup;
    const double usual = step->rules->traffic * step->course->stages[stage].traffic *
                         step->rules->challenges[setup->difficulty].traffic;
    const double count = (setup->traffic != LS_USUAL_TRAFFIC ? setup->traffic : usual) *
                         (oncoming ? ONCOMING_SHARE : 1);
    const double apart = step->handling->traffic_segments * LS_SEGMENT_LENGTH / ls_max(count, 0.01);
    const double spacing = ls_max(floor(apart * USUAL_OCCUPANCY), LEAST_GAP);
    return (train){stage, oncoming, spacing, count > 0 ? spacing / apart : 0};
}

static double horizon_of(const ls_race *race, int racer)
{
    return racer < race->setup.player_count ? PLAYERS_HORIZON : RIVALS_HORIZON;
}

/* Whether the car is between a little behind the racer and `reach` ahead. */
static bool is_near(const ls_step *step, int racer, const ls_car *car, double reach)
{
    const ls_car *viewer = &step->race->cars[racer];
    double gap = car->distance - viewer->distance;
    const bool known =
        ls_place_gap(step->course, viewer->place, car->place, &gap) || car->errand.player == racer;
    return known && gap > -OUT_OF_SIGHT_BEHIND && gap < reach;
}

static bool is_in_view(const ls_step *step, const ls_car *car)
{
    for (int player = 0; player < step->race->setup.player_count; player++) {
        if (is_near(step, player, car, PLAYERS_HORIZON)) {
            return true;
        }
    }
    return false;
}

static double berth_offset(const ls_car *car, int tick)
{
    return (car->oncoming ? -1 : 1) * (ls_sway(&car->errand, tick) + car->errand.lead);
}

/* False if the car is in the race already, or one from another stage has come into its berth. */
static bool has_room(const ls_step *step, const ls_car *car)
{
    const ls_race *race = step->race;
    for (const ls_car *other = race->cars; other < race->cars + race->car_count; other++) {
        ls_offset offset;
        if (!other->active || !ls_car_offset(step->course, car, other, &offset)) {
            continue;
        }
        if (other->role != LS_ROLE_TRAFFIC) {
            if (fabs(offset.ahead) < CLEAR_OF_RACERS * (car->oncoming ? 2 : 1)) {
                return false;
            }
        } else if (other->oncoming == car->oncoming) {
            const double apart =
                offset.ahead - berth_offset(other, race->tick) + berth_offset(car, race->tick);
            if (fabs(apart) < LEAST_GAP + car->errand.sway + other->errand.sway - 1) {
                return false;
            }
        }
    }
    return true;
}

static void choose_vehicle(const ls_step *step, ls_car *car)
{
    const ls_errand *errand = &car->errand;
    const double pick = ls_trait_of(errand, LS_TRAIT_MODEL);
    int model = LS_MODEL_HATCHBACK + (int)(pick * (LS_MODEL_VAN - LS_MODEL_HATCHBACK + 1));
    if (ls_trait_of(errand, LS_TRAIT_LARGE) < step->course->stages[car->place.stage].lorries) {
        model = pick < BUS_SHARE ? LS_MODEL_BUS : LS_MODEL_LORRY;
    }
    const ls_body_size size = ls_traffic_size(step->rules, (ls_model)model);
    ls_copy_text(car->model, sizeof car->model, ls_model_names[model]);
    car->width = size.width;
    car->length = size.length;

    /* Red is the hero's. */
    car->colour = 1 + (int)(ls_trait_of(errand, LS_TRAIT_COLOUR) * (LS_CAR_COLOURS - 1));
}

static void enter(const ls_step *step, ls_car *car)
{
    ls_race *race = step->race;
    int slot = race->racer_count;
    while (slot < race->car_count && race->cars[slot].active) {
        slot++;
    }
    if (slot == LS_MAX_CARS) {
        return;
    }
    choose_vehicle(step, car);
    ls_keep_lane(step->course, car);
    car->generation = race->cars[slot].generation + 1;
    race->cars[slot] = *car;
    race->car_count += slot == race->car_count;
}

/* An oncoming car needs lanes of its own for as far as it will come before it is met. */
static bool has_lane(const ls_course *course, const ls_car *car)
{
    for (int step = -1; car->oncoming && step <= ONCOMING_STEPS; step++) {
        const double z = car->place.z - step * BAND;
        if (z < 0 || ls_terrain_at(course, ls_place_at(car->place.stage, z)).oncoming == 0) {
            return false;
        }
    }
    return true;
}

/* `start` is the distance at which the racer it is dealt for will be at the start of the stage. */
static void deal_berth(const ls_step *step, const train *cars, int64_t berth, int racer,
                       double start)
{
    const ls_race *race = step->race;
    const ls_stage *stage = &step->course->stages[cars->stage];
    const uint64_t stream = ls_hash_whole(race->setup.seed, 2 * cars->stage + cars->oncoming);
    ls_car car = {
        .active = true,
        .role = LS_ROLE_TRAFFIC,
        .oncoming = cars->oncoming,
        .errand = {.player = racer,
                   .home = cars->stage,
                   .ticket = (int)(ls_noise(stream, berth) * INT32_MAX / 2),
                   .sway = floor(ls_min((cars->spacing - LEAST_GAP) * 0.4, MOST_SWAY)),
                   .knot = -1,
                   .wanted_speed = LS_TOP_SPEED},
    };
    const int way = cars->oncoming ? -1 : 1;
    const double z = (double)berth * cars->spacing +
                     way * ls_timetable(cars->oncoming, race->tick) +
                     berth_offset(&car, race->tick);
    car.place = ls_place_at(cars->stage, z);
    car.distance = start + z;
    car.speed = ls_timetable(cars->oncoming, LS_TICKS_PER_SECOND);
    if (z >= 0 && z < ls_stage_end(stage) * LS_SEGMENT_LENGTH &&
        ls_trait_of(&car.errand, LS_TRAIT_EXISTS) < cars->occupancy &&
        has_lane(step->course, &car) && (race->tick == 0 || !is_in_view(step, &car)) &&
        has_room(step, &car)) {
        enter(step, &car);
    }
}

/* Deals the berths from a place onward for `length`, which may be negative, within its stage. */
static void deal_stretch(const ls_step *step, int racer, ls_place place, double ahead,
                         double length)
{
    const double start = step->race->cars[racer].distance + ahead - place.z;
    for (int way = 1; way >= -1; way -= 2) {
        const train cars = train_of(step, place.stage, way < 0);
        const double moved = way * ls_timetable(cars.oncoming, step->race->tick);
        const double first = ceil((place.z + ls_min(length, 0) - moved) / cars.spacing);
        const double last = floor((place.z + ls_max(length, 0) - moved) / cars.spacing);
        for (int64_t berth = (int64_t)first; berth <= (int64_t)last && cars.occupancy > 0;
             berth++) {
            deal_berth(step, &cars, berth, racer, start);
        }
    }
}

/* The band may lie across the join of two stages. */
static void deal_band(const ls_step *step, int racer, double ahead)
{
    const ls_place near = ls_place_moved(step->course, step->race->cars[racer].place, ahead);
    const ls_place far = ls_place_moved(step->course, near, BAND);
    deal_stretch(step, racer, near, ahead, BAND);
    if (far.stage != near.stage || far.z < near.z) {
        deal_stretch(step, racer, far, ahead + BAND, -BAND);
    }
}

void ls_deal_first_traffic(const ls_step *step)
{
    ls_race *race = step->race;
    const int first = race->cars[0].place.stage;
    const ls_stage *stage = &step->course->stages[first];
    race->resident_traffic = ls_stage_is_circuit(stage, first) &&
                             stage->segment_count <= step->handling->resident_segments;
    const double reach =
        race->resident_traffic ? ls_stage_length(stage) : PLAYERS_HORIZON + 2 * BAND;
    for (int band = 0; band * BAND < reach; band++) {
        deal_band(step, 0, band * BAND);
    }
}

static bool is_needed(const ls_step *step, const ls_car *car)
{
    const ls_race *race = step->race;
    const ls_stage *stage = &step->course->stages[car->place.stage];
    if (stage->exit_count == 0 &&
        ls_place_segment(car->place) >= stage->segment_count - LAST_SEGMENTS) {
        return false;
    }
    for (int racer = 0; racer < race->racer_count; racer++) {
        if (is_near(step, racer, car, horizon_of(race, racer) + 3 * BAND)) {
            return true;
        }
    }
    return false;
}

void ls_deal_traffic(const ls_step *step)
{
    ls_race *race = step->race;
    if (race->resident_traffic || race->tick % DEAL_TICKS != 0) {
        return;
    }
    for (ls_car *car = race->cars + race->racer_count; car < race->cars + race->car_count; car++) {
        car->active = car->active && is_needed(step, car);
    }
    for (int racer = 0; racer < race->racer_count; racer++) {
        deal_band(step, racer, horizon_of(race, racer) + MOST_SWAY);
    }
}
