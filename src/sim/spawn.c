/* Where traffic comes from. It is put out beyond the horizon of every player, and taken away once
 * none can see it, so its cost does not grow with the course. On a short circuit it simply laps. */
#include "sim/step.h"

#define HORIZON ((LS_MAX_DRAW_SEGMENTS + 5) * LS_SEGMENT_LENGTH)
#define OUT_OF_SIGHT_BEHIND (30 * LS_SEGMENT_LENGTH)
#define RUNAWAY_MARGIN (60 * LS_SEGMENT_LENGTH)
#define CLEAR_OF_RACERS (40 * LS_SEGMENT_LENGTH)
#define CLEAR_IN_LANE (14 * LS_SEGMENT_LENGTH)
#define CLEAR_ABREAST (26 * LS_SEGMENT_LENGTH)
#define SAME_LANE (LS_LANE_WIDTH * 0.8)
#define STRIDE (100 * LS_SEGMENT_LENGTH) /* shorter than any fork */
#define MOST_OFFSET 120.0
#define LARGE_SPEED_RANGE 0.3 /* lorries and buses keep to this slowest share of the speeds */

enum {
    RENEW_TICKS = 12,
    ATTEMPTS_PER_CAR = 12,
    LAST_SEGMENTS = 20, /* of a run-out: a car is taken away before it reaches the end */
};

static int wanted_count(const ls_step *step, int player)
{
    const ls_setup *setup = &step->race->setup;
    if (setup->traffic != LS_USUAL_TRAFFIC) {
        return setup->traffic;
    }
    const ls_stage *stage = &step->course->stages[step->race->cars[player].place.stage];
    const double busy = step->handling->varied_traffic ? stage->traffic : 1;
    const double count =
        step->rules->traffic * busy * step->rules->challenges[setup->difficulty].traffic;
    return ls_round(ls_min(count, LS_MAX_TRAFFIC));
}

/* Whether the car is between a little behind the player and `reach` ahead. */
static bool is_near(const ls_step *step, int player, const ls_car *car, double reach)
{
    const ls_car *viewer = &step->race->cars[player];
    double gap = car->distance - viewer->distance;
    if (car->errand.player != player &&
        !ls_place_gap(step->course, viewer->place, car->place, &gap)) {
        return false;
    }
    return gap > -OUT_OF_SIGHT_BEHIND && gap < reach;
}

static bool is_in_view(const ls_step *step, ls_place place)
{
    for (int player = 0; player < step->race->setup.player_count; player++) {
        double gap = 0;
        if (ls_place_gap(step->course, step->race->cars[player].place, place, &gap) &&
            gap > -OUT_OF_SIGHT_BEHIND && gap < HORIZON) {
            return true;
        }
    }
    return false;
}

/* Moves on through any number of forks, taking each at random. */
static ls_place wander(const ls_step *step, ls_place place, double distance)
{
    while (distance > 0) {
        place = ls_place_moved(step->course, place, ls_min(distance, STRIDE));
        distance -= STRIDE;
        if (ls_must_commit(step->course, place)) {
            place.branch = ls_branch_of((ls_side)ls_random_below(&step->race->random, 2));
        }
    }
    return place;
}

/* A new car needs a gap in its lane, and must leave another lane open beside it. */
static bool has_room(const ls_step *step, const ls_car *car, const ls_carriageway *way)
{
    const ls_race *race = step->race;
    unsigned taken = 1U << ls_lane_at(way, car->x);
    for (const ls_car *other = race->cars; other < race->cars + race->car_count; other++) {
        ls_offset offset;
        if (!other->active || !ls_car_offset(step->course, car, other, &offset)) {
            continue;
        }
        const double gap = fabs(offset.ahead);
        const double x = car->x + offset.right;
        const bool crowds_racer = other->role != LS_ROLE_TRAFFIC && gap < CLEAR_OF_RACERS;
        const bool crowds_lane = gap < CLEAR_IN_LANE && fabs(offset.right) < SAME_LANE;
        if (crowds_racer || crowds_lane) {
            return false;
        }
        if (gap < CLEAR_ABREAST && x > way->left && x < way->right) {
            taken |= 1U << ls_lane_at(way, x);
        }
    }
    return way->lanes == 1 || taken != (1U << way->lanes) - 1;
}

static void choose_vehicle(const ls_step *step, ls_car *car)
{
    const ls_handling *handling = step->handling;
    ls_random *random = &step->race->random;
    const double lorries = step->course->stages[car->place.stage].lorries;
    const bool large = handling->varied_traffic && ls_random_between(random, 0, 1) < lorries;
    ls_model model;
    if (large) {
        model = ls_random_below(random, 3) > 0 ? LS_MODEL_LORRY : LS_MODEL_BUS;
    } else {
        const int last = handling->varied_traffic ? LS_MODEL_VAN : LS_MODEL_PICKUP;
        model = (ls_model)(last - ls_random_below(random, last - LS_MODEL_HATCHBACK + 1));
    }
    car->colour = 1 + ls_random_below(random, LS_CAR_COLOURS - 1); /* red is the hero's */
    ls_copy_text(car->model, sizeof car->model, ls_model_names[model]);
    car->width = ls_traffic_size(step->rules, model).width;
    car->length = ls_traffic_size(step->rules, model).length;
    const double haste = ls_random_between(random, 0, large ? LARGE_SPEED_RANGE : 1);
    car->speed = ls_mix(handling->slowest_traffic, handling->fastest_traffic, haste);
    car->errand.cruise = car->errand.wanted_speed = car->speed;
}

static ls_carriageway choose_lane(const ls_step *step, ls_car *car)
{
    ls_random *random = &step->race->random;
    const ls_slice slice = ls_road_at(step->course, car->place);
    const double side = slice.ribbons[ls_random_below(random, 2)].centre;
    const ls_carriageway way = ls_carriageway_at(&slice, car->place.branch, side);
    car->errand.lane_x = ls_lane_middle(&way, ls_random_below(random, way.lanes));
    car->errand.offset = ls_random_between(random, -MOST_OFFSET, MOST_OFFSET);
    car->x = car->errand.lane_x + car->errand.offset;
    return way;
}

static bool is_past_goal(const ls_step *step, ls_place place)
{
    const ls_stage *stage = &step->course->stages[place.stage];
    return stage->exit_count == 0 && ls_place_segment(place) >= stage->goal_segment;
}

/* Tries one random spot between two distances ahead of a player. */
static bool put_out(const ls_step *step, int player, double nearest, double furthest)
{
    ls_race *race = step->race;
    int slot = race->racer_count;
    while (slot < race->car_count && race->cars[slot].active) {
        slot++;
    }
    if (slot == race->racer_count + LS_MAX_TRAFFIC) {
        return false;
    }
    const double ahead = ls_random_between(&race->random, nearest, furthest);
    ls_car car = {
        .active = true,
        .role = LS_ROLE_TRAFFIC,
        .generation = race->cars[slot].generation + 1,
        .place = wander(step, race->cars[player].place, ahead),
        .distance = race->cars[player].distance + ahead,
        .errand.player = player,
    };
    if (is_past_goal(step, car.place) || (race->tick > 0 && is_in_view(step, car.place))) {
        return false;
    }
    choose_vehicle(step, &car);
    const ls_carriageway way = choose_lane(step, &car);
    if (!has_room(step, &car, &way)) {
        return false;
    }
    race->cars[slot] = car;
    race->car_count += slot == race->car_count;
    return true;
}

void ls_traffic_fill(const ls_step *step)
{
    ls_race *race = step->race;
    const int first = race->cars[0].place.stage;
    const ls_stage *stage = &step->course->stages[first];
    race->resident_traffic = ls_stage_is_circuit(stage, first) &&
                             stage->segment_count <= step->handling->resident_segments;
    const int segments =
        race->resident_traffic ? stage->segment_count : step->handling->traffic_segments;
    const int wanted = wanted_count(step, 0);
    int count = 0;
    for (int attempt = 0; attempt < wanted * ATTEMPTS_PER_CAR && count < wanted; attempt++) {
        count += put_out(step, 0, 0, segments * LS_SEGMENT_LENGTH);
    }
}

static bool is_needed(const ls_step *step, const ls_car *car, double reach)
{
    const ls_stage *stage = &step->course->stages[car->place.stage];
    if (stage->exit_count == 0 &&
        ls_place_segment(car->place) >= stage->segment_count - LAST_SEGMENTS) {
        return false;
    }
    for (int player = 0; player < step->race->setup.player_count; player++) {
        if (is_near(step, player, car, reach)) {
            return true;
        }
    }
    return is_in_view(step, car->place);
}

void ls_traffic_renew(const ls_step *step)
{
    ls_race *race = step->race;
    if (race->resident_traffic || race->tick % RENEW_TICKS != 0) {
        return;
    }
    const double furthest = step->handling->traffic_segments * LS_SEGMENT_LENGTH;
    const double reach = furthest + RUNAWAY_MARGIN;
    for (int index = race->racer_count; index < race->car_count; index++) {
        ls_car *car = &race->cars[index];
        car->active = car->active && is_needed(step, car, reach);
    }

    /* Players who are together count the same cars, and so share them. */
    const int players = race->setup.player_count;
    for (int player = 0; player < players; player++) {
        int near = 0;
        int own = 0;
        for (int index = race->racer_count; index < race->car_count; index++) {
            const ls_car *car = &race->cars[index];
            near += car->active && is_near(step, player, car, reach);
            own += car->active && car->errand.player == player;
        }
        if (near < wanted_count(step, player) && own < LS_MAX_TRAFFIC / players) {
            put_out(step, player, HORIZON, furthest);
        }
    }
}
