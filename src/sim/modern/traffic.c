/* How Modern's traffic drives. A car's place is its berth in the timetable, and a slow sway about
 * that which never reaches the next berth; its lane depends only on its place. Both are worked in
 * whole units, so they come out the same whenever the car was dealt. Only a racer in its way, a
 * knock or a hairpin takes it off its timetable. */
#include "sim/modern/parts.h"

#define CRUISE_EACH_TICK 96.0   /* 144 km/h */
#define ONCOMING_EACH_TICK 70.0 /* 105 km/h */
#define ACCELERATION (35 * LS_KMH)
#define BRAKING (170 * LS_KMH)
#define SETTLING (70 * LS_KMH) /* after a knock from behind */
#define BRAKE_LIGHT_EXCESS (6 * LS_KMH)
#define ATTENTION (40 * LS_SEGMENT_LENGTH)
#define FOLLOWING_GAP (4 * LS_SEGMENT_LENGTH)
#define GAP_CLOSING_RATE 1.3 /* of the spare gap, each second */
#define BEND_SIGHT (15 * LS_SEGMENT_LENGTH)
#define HAIRPIN_BEND 9.0 /* it slows for a sharper one */
#define BEND_GRIP 1.0

/* A car's x is settled at knots along the road, and runs straight between them. */
#define KNOT_SPACING (40 * LS_SEGMENT_LENGTH)
#define SIGNALLED_MOVE 750.0 /* from knot to knot; less than this is only following the road */
#define MOST_OFFSET 110.0    /* from the middle of a lane: nobody drives dead centre */
#define WHIM_CHANCE 0.25     /* of spending a stretch in its other lane */

enum { THINK_TICKS = 6, SWAY_TICKS = 1200, KNOTS_A_STRETCH = 7 };

double ls_timetable(bool oncoming, int tick)
{
    return tick * (oncoming ? ONCOMING_EACH_TICK : CRUISE_EACH_TICK);
}

double ls_sway(const ls_errand *errand, int tick)
{
    /* Two parabolas make a wave as smooth as it needs to be. */
    const double phase = (errand->ticket % SWAY_TICKS + tick % SWAY_TICKS) % SWAY_TICKS;
    const double along = 2 * phase / SWAY_TICKS - 1;
    return floor(errand->sway * 4 * along * (1 - fabs(along)));
}

static ls_side side_of(const ls_errand *errand)
{
    return ls_trait_of(errand, LS_TRAIT_LANE) < 0.5 ? LS_LEFT : LS_RIGHT;
}

static ls_place knot_place(const ls_course *course, const ls_car *car, int knot)
{
    const double length = ls_stage_length(&course->stages[car->place.stage]);
    ls_place place = ls_place_at(car->place.stage, ls_clamp(knot * KNOT_SPACING, 0, length));
    if (ls_must_commit(course, place)) {
        place.branch = ls_branch_of(side_of(&car->errand));
    }
    return place;
}

static bool has_oncoming_lanes(const ls_course *course, const ls_car *car, int knot)
{
    return knot > 0 && ls_terrain_at(course, knot_place(course, car, knot)).oncoming > 0;
}

/* The lanes that go the car's way. An oncoming car that has none pulls up on the verge. */
static ls_carriageway share_road(ls_carriageway road, const ls_terrain *terrain, bool oncoming)
{
    const bool from_left = terrain->oncoming_side == LS_LEFT;
    const double edge = from_left ? road.left : road.right;
    const double inward = from_left ? LS_LANE_WIDTH : -LS_LANE_WIDTH;
    const double line = edge + inward * ls_least(terrain->oncoming, road.lanes - 1);
    const double far =
        oncoming ? edge - (terrain->oncoming == 0 ? inward : 0) : road.left + road.right - edge;
    const int lanes = ls_most((int)(fabs(far - line) / LS_LANE_WIDTH + 0.01), 1);
    return (ls_carriageway){ls_min(line, far), ls_max(line, far), lanes};
}

/* The lanes that the car may use at a knot. `part` says that there is more road beside them. */
static ls_carriageway lanes_at(const ls_course *course, const ls_car *car, int knot, bool *part)
{
    const ls_place place = knot_place(course, car, knot);
    ls_slice slice;
    ls_tarmac_at(course, &place, &slice);
    ls_terrain terrain = ls_terrain_at(course, place);
    terrain.oncoming *= knot > 0 || !car->oncoming;
    ls_side side = side_of(&car->errand);
    if (terrain.oncoming > 0 || car->oncoming) {
        side = car->oncoming ? terrain.oncoming_side : (ls_side)!terrain.oncoming_side;
    }
    const ls_carriageway road = ls_carriageway_at(&slice, place.branch, slice.ribbons[side].centre);
    const bool divided = ls_slice_divided(&slice);
    *part = divided || terrain.oncoming > 0 || car->oncoming;
    const bool is_shared = terrain.oncoming > 0 ? !divided : car->oncoming;
    return is_shared ? share_road(road, &terrain, car->oncoming) : road;
}

/* 0, or -1 or 1 for a stretch spent in the next lane. Stages join with everyone in their own. */
static int whim_at(const ls_course *course, const ls_car *car, int knot)
{
    const ls_errand *errand = &car->errand;
    const ls_stage *stage = &course->stages[car->place.stage];
    const int stretch = (knot + errand->ticket % KNOTS_A_STRETCH) / KNOTS_A_STRETCH;
    const int64_t trait = LS_TRAIT_WHIMS + (int64_t)stretch * LS_MAX_STAGES + car->place.stage;
    if (knot < 2 || (knot + 2) * KNOT_SPACING > stage->written_segments * LS_SEGMENT_LENGTH ||
        ls_trait_of(errand, trait) >= WHIM_CHANCE) {
        return 0;
    }
    return ls_trait_of(errand, LS_TRAIT_OTHER_LANE) < 0.5 ? -1 : 1;
}

static double x_at_knot(const ls_course *course, const ls_car *car, int knot)
{
    const ls_errand *errand = &car->errand;
    const ls_place place = knot_place(course, car, knot);
    const bool parted = place.branch != LS_BRANCH_UNDECIDED;
    bool part = false;
    const ls_carriageway way = lanes_at(course, car, knot, &part);

    /* A branch ends as the whole road, so along it a car keeps its share of the whole width. */
    const double share = ls_trait_of(errand, LS_TRAIT_LANE);
    const double across = part && !parted ? ls_fraction(2 * share) : share;
    const int lane = (int)(across * way.lanes) + whim_at(course, car, knot);
    double x = ls_lane_middle(&way, (int)ls_clamp(lane, 0, way.lanes - 1));

    /* It is out of a lane before that ends, and waits for a new one to be whole. */
    for (int near = knot - 1; near <= knot + 1 && !parted; near += 2) {
        const ls_carriageway other = lanes_at(course, car, near, &part);
        x = ls_clamp(x, other.left + LS_LANE_WIDTH / 2, other.right - LS_LANE_WIDTH / 2);
    }
    if (way.right - way.left < 1.5 * LS_LANE_WIDTH && !part) {
        return side_of(errand) == LS_LEFT ? way.left : way.right; /* so that there is a way by */
    }
    return x + (2 * ls_trait_of(errand, LS_TRAIT_OFFSET) - 1) * MOST_OFFSET;
}

static void plan_knots(const ls_course *course, ls_car *car, int knot)
{
    ls_errand *errand = &car->errand;
    errand->knot = knot;
    errand->knot_x = x_at_knot(course, car, knot);
    errand->next_knot_x = x_at_knot(course, car, knot + 1);

    /* It signals for a knot before it moves, and while it moves. */
    const double near = car->oncoming ? errand->next_knot_x : errand->knot_x;
    const double far = car->oncoming ? errand->knot_x : errand->next_knot_x;
    const double after = x_at_knot(course, car, car->oncoming ? knot - 1 : knot + 2);
    const bool moving = fabs(far - near) > SIGNALLED_MOVE;
    const bool about_to = fabs(after - far) > SIGNALLED_MOVE;
    errand->lane_x = about_to && !moving ? after : far;
    car->indicator = moving || about_to ? ls_sign(errand->lane_x - near) : 0;
}

void ls_keep_lane(const ls_course *course, ls_car *car)
{
    const ls_errand *errand = &car->errand;
    const int knot = (int)(car->place.z / KNOT_SPACING);
    if (ls_must_commit(course, car->place)) {
        car->place.branch = ls_branch_of(side_of(errand));
    }
    if (knot != errand->knot) {
        plan_knots(course, car, knot);
    }
    const double from = knot * KNOT_SPACING;
    const double left = ls_stage_length(&course->stages[car->place.stage]) - from;
    const double length = ls_clamp(left, LS_SEGMENT_LENGTH, KNOT_SPACING);
    const double slant = (errand->next_knot_x - errand->knot_x) / length;
    car->x = errand->knot_x + slant * (car->place.z - from);
    car->sideways = slant * ls_car_velocity(car);
}

static bool is_on_time(const ls_car *car)
{
    return car->role == LS_ROLE_TRAFFIC && car->errand.lead == 0;
}

static void think(const ls_step *step, ls_car *car)
{
    const ls_race *race = step->race;
    const int way = car->oncoming ? -1 : 1;
    const double bend = ls_bend_ahead(step->course, car, way * BEND_SIGHT, side_of(&car->errand));
    double speed = fabs(bend) > HAIRPIN_BEND
                       ? ls_corner_speed(step->handling, ls_severity(bend), BEND_GRIP, 0)
                       : LS_TOP_SPEED;
    if (car->oncoming && !has_oncoming_lanes(step->course, car, car->errand.knot)) {
        speed = 0;
    }
    const double sight = race->resident_traffic ? HUGE_VAL : ATTENTION + car->length;
    uint8_t near[LS_MAX_CARS];
    const int count = ls_cars_near(race, step->course, car, car->oncoming ? sight : 0,
                                   car->oncoming ? 0 : sight, near);
    for (int at = 0; at < count; at++) {
        const ls_car *other = &race->cars[near[at]];
        ls_offset offset;
        if (other->oncoming != car->oncoming || (is_on_time(car) && is_on_time(other)) ||
            !ls_car_offset(step->course, car, other, &offset)) {
            continue;
        }
        const double gap = way * offset.ahead - car->length;
        if (race->resident_traffic && other->role != LS_ROLE_TRAFFIC && offset.ahead > ATTENTION) {
            car->errand.passed_by &= ~(1 << (other - race->cars)); /* it is a lap since */
        }
        if (gap > (other->role == LS_ROLE_TRAFFIC ? -car->length : 0) && gap < ATTENTION &&
            fabs(offset.right) < (car->width + other->width) / 2) {
            speed = ls_min(speed, other->speed + (gap - FOLLOWING_GAP) * GAP_CLOSING_RATE);
        }
    }
    car->errand.wanted_speed = ls_max(speed, 0);
}

static void move(const ls_step *step, ls_car *car)
{
    ls_errand *errand = &car->errand;
    const int tick = step->race->tick;
    const double due =
        ls_timetable(car->oncoming, 1) + ls_sway(errand, tick) - ls_sway(errand, tick - 1);
    const double haste = ls_min(errand->wanted_speed - due * LS_TICKS_PER_SECOND, 0);
    const double slowing = haste < 0 ? BRAKING : SETTLING;
    car->braking = errand->haste > haste + BRAKE_LIGHT_EXCESS || car->speed == 0;
    errand->haste = ls_approach(errand->haste, haste,
                                (errand->haste > haste ? slowing : ACCELERATION) * LS_TICK_SECONDS);
    const double length = ls_clamp(due + ls_round(errand->haste * LS_TICK_SECONDS), 0,
                                   floor(LS_FASTEST * LS_TICK_SECONDS));
    errand->lead += length - due;
    car->speed = length * LS_TICKS_PER_SECOND;

    const double along = car->oncoming ? -ls_min(length, car->place.z) : length;
    const double z = car->place.z;
    ls_place_move(step->course, &car->place, along);
    car->distance += along;
    if (car->place.z != z + along) {
        car->stage_ticks = 0;
        errand->knot = -1;
    }
    car->stage_ticks++;
    ls_keep_lane(step->course, car);
    car->steering = ls_clamp(car->sideways / step->handling->steer_speed, -1, 1);
}

void ls_modern_traffic_drive(const ls_step *step)
{
    ls_race *race = step->race;
    ls_car *const first = race->cars + race->racer_count;
    for (ls_car *car = first; car < race->cars + race->car_count; car++) {
        if (car->active && race->tick % THINK_TICKS == car->errand.ticket % THINK_TICKS) {
            think(step, car);
        }
    }
    for (ls_car *car = first; car < race->cars + race->car_count; car++) {
        if (car->active) {
            move(step, car);
        }
    }
}
