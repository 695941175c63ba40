/* How traffic drives: it keeps a lane, follows, signals before it moves over, and leaves a way
 * through. Each car thinks a few times a second, and holds its speed and line in between. */
#include "sim/step.h"

#define ACCELERATION (25 * LS_KMH)
#define BRAKING (160 * LS_KMH)
#define BRAKE_LIGHT_EXCESS (6 * LS_KMH)
#define FOLLOWING_GAP (7 * LS_SEGMENT_LENGTH)
#define GAP_CLOSING_RATE 1.2 /* of the spare gap, each second */
#define ATTENTION (90 * LS_SEGMENT_LENGTH)
#define SIDE_CLEARANCE 20.0

#define LANE_CHANGE_SPEED 1100.0
#define SIGNALLED_MOVE 450.0 /* less than this is only following the road */
#define LANE_LOOKAHEAD (170 * LS_SEGMENT_LENGTH)
#define MERGING_GAP (5 * LS_SEGMENT_LENGTH)
#define MERGING_SECONDS 1.6 /* and this long, at the speed that the gap is closing */
#define WHIM_CHANCE 0.012   /* of changing lane for no reason, at each thought */

/* Cars nearer to each other than this are abreast, as a racer who has to weave sees it. */
#define ABREAST (26 * LS_SEGMENT_LENGTH)
#define GIVE_WAY_SPEED 0.8

enum { THINK_TICKS = 10, SIGNAL_TICKS = 50 };

typedef struct neighbour {
    const ls_car *car;
    double ahead;
    double x, lane_x; /* where it is and where it is going, measured as the thinker's x is */
} neighbour;

typedef struct outlook {
    ls_car *car;
    ls_carriageway here, ahead;
    bool at_fork;
    int count;
    neighbour neighbours[LS_MAX_CARS];
} outlook;

static void look_around(const ls_step *step, ls_car *car, outlook *view)
{
    const ls_race *race = step->race;
    const ls_stage *stage = &step->course->stages[car->place.stage];
    ls_slice here;
    ls_tarmac_at(step->course, &car->place, &here);
    view->car = car;
    view->here = view->ahead = ls_carriageway_at(&here, car->place.branch, car->x);

    /* A fork gains lanes and loses none, so there it is enough to follow the road. */
    view->at_fork = stage->exit_count == 2 &&
                    car->place.z + LANE_LOOKAHEAD > stage->written_segments * LS_SEGMENT_LENGTH;
    if (view->at_fork && ls_place_segment(car->place) > stage->written_segments &&
        view->here.lanes == 5) {
        view->ahead.lanes = view->here.lanes = 4; /* the middle one of five is about to be verge */
    } else if (!view->at_fork) {
        ls_slice ahead;
        ls_tarmac_ahead(step->course, car, LANE_LOOKAHEAD, LS_LEFT, &ahead);
        view->ahead = ls_carriageway_at(&ahead, LS_BRANCH_UNDECIDED, car->errand.lane_x);
    }
    view->count = 0;
    for (const ls_car *other = race->cars; other < race->cars + race->car_count; other++) {
        ls_offset offset;
        if (other != car && other->active && ls_car_offset(step->course, car, other, &offset) &&
            fabs(offset.ahead) < ATTENTION) {
            const double x = car->x + offset.right;
            const double to_go = other->indicator ? other->errand.lane_x - other->x : 0;
            view->neighbours[view->count++] = (neighbour){other, offset.ahead, x, x + to_go};
        }
    }
}

/* Whether the car would brush the other anywhere from `from` to `to`, now or as the other moves. */
static bool in_the_way(const ls_car *car, double from, double to, const neighbour *other)
{
    const double reach = (car->width + other->car->width) / 2 + SIDE_CLEARANCE;
    return ls_min(from, to) < ls_max(other->x, other->lane_x) + reach &&
           ls_max(from, to) > ls_min(other->x, other->lane_x) - reach;
}

/* Whether being at x would, with the traffic from `from` to ABREAST ahead, fill every lane. */
static bool closes_the_road(const outlook *view, const ls_carriageway *way, double x, double from)
{
    unsigned taken = 1U << ls_lane_at(way, x);
    for (const neighbour *other = view->neighbours; other < view->neighbours + view->count;
         other++) {
        if (other->car->role == LS_ROLE_TRAFFIC && other->ahead >= from && other->ahead < ABREAST &&
            other->x > view->here.left && other->x < view->here.right) {
            taken |= 1U << ls_lane_at(way, other->x) | 1U << ls_lane_at(way, other->lane_x);
        }
    }
    return way->lanes > 1 && taken == (1U << way->lanes) - 1;
}

static bool lane_is_free(const outlook *view, double x)
{
    const ls_car *car = view->car;
    for (const neighbour *other = view->neighbours; other < view->neighbours + view->count;
         other++) {
        const double closing = (car->speed - other->car->speed) * ls_sign(other->ahead);
        const double needed = MERGING_GAP + ls_max(closing, 0) * MERGING_SECONDS;
        if (in_the_way(car, x, x, other) && fabs(other->ahead) < needed + other->car->length) {
            return false;
        }
    }
    return !closes_the_road(view, &view->here, x, -ABREAST);
}

/* The middle of the lane to be in, given that lanes come and go. */
static double lane_to_keep(const outlook *view)
{
    const ls_carriageway *here = &view->here;
    const ls_carriageway *ahead = &view->ahead;
    const double x = view->car->errand.lane_x;
    if (ahead->right - ahead->left >= here->right - here->left - 1) {
        return ls_lane_middle(here, ls_lane_at(here, x));
    }
    return ls_clamp(ls_lane_middle(ahead, ls_lane_at(ahead, x)), here->left + LS_LANE_WIDTH / 2,
                    here->right - LS_LANE_WIDTH / 2);
}

static void choose_lane(const ls_step *step, const outlook *view)
{
    ls_car *car = view->car;
    ls_errand *errand = &car->errand;
    errand->lane_x = lane_to_keep(view);
    const double chance = errand->wanted_speed < errand->cruise ? 1 : WHIM_CHANCE;
    if (car->indicator != 0 || (view->at_fork && chance < 1) ||
        view->ahead.lanes != view->here.lanes ||
        ls_random_between(&step->race->random, 0, 1) >= chance) {
        return;
    }
    const int way = ls_random_below(&step->race->random, 2) == 0 ? -1 : 1;
    const int lane = ls_lane_at(&view->here, errand->lane_x) + way;
    if (lane >= 0 && lane < view->here.lanes &&
        lane_is_free(view, ls_lane_middle(&view->here, lane) + errand->offset)) {
        errand->lane_x = ls_lane_middle(&view->here, lane);
    }
}

static void choose_sideways(const outlook *view)
{
    ls_car *car = view->car;
    const double goal = car->errand.lane_x + car->errand.offset;
    const double to_go = goal - car->x;
    if (fabs(to_go) > SIGNALLED_MOVE && car->indicator != ls_sign(to_go)) {
        car->indicator = ls_sign(to_go);
        car->errand.signal_ticks = SIGNAL_TICKS;
    } else if (fabs(to_go) < SIDE_CLEARANCE) {
        car->indicator = 0;
    }
    const double thought = THINK_TICKS * LS_TICK_SECONDS;
    const double move = ls_approach(0, to_go, LANE_CHANGE_SPEED * thought);
    bool blocked = car->errand.signal_ticks > 0;
    for (const neighbour *other = view->neighbours; other < view->neighbours + view->count;
         other++) {
        const double room = (car->width + other->car->width) / 2 + 2 * fabs(move);
        const bool beside = other->ahead > -other->car->length - MERGING_GAP / 2 &&
                            other->ahead < car->length + MERGING_GAP / 2;
        const double towards = (other->x - car->x) * ls_sign(move);
        blocked = blocked || (beside && towards > car->width / 2 && towards < room);
    }
    car->sideways = blocked ? 0 : move / thought;
    car->errand.signal_ticks -= car->errand.signal_ticks > 0 ? THINK_TICKS : 0;
}

static void choose_speed(const outlook *view)
{
    ls_car *car = view->car;
    const double goal = car->errand.lane_x + car->errand.offset;
    const bool narrows = view->ahead.lanes < view->here.lanes;
    const bool gives_way = closes_the_road(view, &view->here, car->x, 0) ||
                           (narrows && closes_the_road(view, &view->ahead, goal, 0));
    double speed = car->errand.cruise;
    for (const neighbour *other = view->neighbours; other < view->neighbours + view->count;
         other++) {
        /* A racer who is already alongside is left to drop back, or both would stop. */
        const bool is_traffic = other->car->role == LS_ROLE_TRAFFIC;
        if (other->ahead <= (is_traffic ? 0 : car->length)) {
            continue;
        }
        if (in_the_way(car, car->x, goal, other)) {
            const double spare = other->ahead - car->length - FOLLOWING_GAP;
            speed = ls_min(speed, other->car->speed + spare * GAP_CLOSING_RATE);
        } else if (gives_way && is_traffic && other->ahead < ABREAST) {
            speed = ls_min(speed, other->car->speed * GIVE_WAY_SPEED);
        }
    }
    car->errand.wanted_speed = ls_max(speed, 0);
}

static void think(const ls_step *step, ls_car *car)
{
    outlook view;
    look_around(step, car, &view);
    choose_lane(step, &view);
    choose_sideways(&view);
    choose_speed(&view);
}

static void move(const ls_step *step, ls_car *car)
{
    const double excess = car->speed - car->errand.wanted_speed;
    const double rate = excess > 0 ? BRAKING : ACCELERATION;
    car->braking = excess > BRAKE_LIGHT_EXCESS || car->speed == 0;
    car->speed = ls_approach(car->speed, car->errand.wanted_speed, rate * LS_TICK_SECONDS);
    car->steering = car->sideways / step->handling->steer_speed;
    car->x += car->sideways * LS_TICK_SECONDS;

    const double length = car->speed * LS_TICK_SECONDS;
    ls_place_move(step->course, &car->place, length);
    car->distance += length;
    car->stage_ticks = car->place.z < length ? 0 : car->stage_ticks + 1;
    if (ls_must_commit(step->course, car->place)) {
        ls_commit(step->course, car);
    }
}

void ls_traffic_drive(const ls_step *step)
{
    ls_race *race = step->race;
    for (int index = race->racer_count; index < race->car_count; index++) {
        if (race->cars[index].active && (race->tick + index) % THINK_TICKS == 0) {
            think(step, &race->cars[index]);
        }
    }
    for (int index = race->racer_count; index < race->car_count; index++) {
        if (race->cars[index].active) {
            move(step, &race->cars[index]);
        }
    }
}
