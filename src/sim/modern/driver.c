/* Modern's computer driver: read the bends, pick a line, then work the wheel, the pedals and the
 * boost. Every figure that has two values goes from a driver with no skill to one with all. */
#include "sim/modern/parts.h"

#include "course/cones.h"

#define SAMPLE_SECONDS 0.2
#define LEAST_SAMPLE_SPACING (6 * LS_SEGMENT_LENGTH)

static const double edge_room[] = {700, 420}; /* from the middle of the car */
static const double line_used[] = {0, 1};     /* of the way to the inside */
static const double daring[] = {0.85, 0.92};  /* of the turn that the car has in it */
static const double angle_used[] = {0.35, 1};
static const double drift_need[] = {1.55, 1.08}; /* a bend that takes this much lock is drifted */
static const double boost_hoard[] = {1, 0};      /* it boosts once the meter holds this */

#define FULL_INSIDE_BEND 1.3
#define SLIDE_SECONDS 1.0 /* in which it lets itself slide across what room there is */
#define STEERING_GAIN 4.0 /* of the distance to the line, each second */
#define DAMPING 0.9
#define BEND_LEAD 0.3 /* of a sample, for the time that the wheel takes to turn */
#define MOMENTUM_SECONDS 0.3
#define MOST_SLIDE 0.3        /* of full lock */
#define HAIRPIN_SEVERITY 26.0 /* here the inside is so much shorter that it slides not at all */
#define LEAST_SLIDE (-0.3)
#define CATCHING_NEED 0.3 /* a drift is caught once the bend takes less lock than this */
#define FLICK_NEED 0.8    /* and started no sooner than it takes this */
#define MOST_SIDEWAYS 3600.0
#define LEAST_REACH 200.0
#define BRAKING_PLANNED 0.65
#define BRAKE_EXCESS (14 * LS_KMH) /* a smaller excess is lifted off */
#define GENTLE_BRAKE 120           /* too little to start a drift */
#define BOOST_MARGIN (35 * LS_KMH) /* that the road ahead must allow above the present speed */
#define LAUNCH_SKILL 0.4

/* A lapse is a stretch of road on which the driver overrates its grip and heeds traffic late. */
#define STRETCH (160 * LS_SEGMENT_LENGTH)
#define LAPSE_DARING 1.18
#define FORESIGHT 1.6 /* seconds */
#define LATE_FORESIGHT 0.7

enum { SAMPLES = 9, SURFACE_SAMPLES = 3 }; /* it looks at the surface in one of so many */

typedef struct situation {
    const ls_race *race;
    const ls_course *course;
    const ls_driver *driver;
    const ls_handling *handling;
    const ls_car *car;
    const ls_tune *tune;
    int index;
    ls_side side;
    bool lapses, may_drift;
    ls_slice here;
    double spacing;
    double bends[SAMPLES]; /* from under the car onward, the severity over the grip there */
} situation;

static double by_skill(const situation *now, const double range[2])
{
    return ls_mix(range[0], range[1], now->driver->skill);
}

/* The share of full lock that a bend takes at the car's present speed, signed as the bend is. */
static double need_of(const situation *now, double bend)
{
    return ls_bend_pull(now->handling, now->car->speed, bend, 1, 0) / now->handling->steer_speed;
}

static void read_bends(situation *now)
{
    ls_place place = now->car->place;
    ls_tarmac_at(now->course, &place, &now->here);
    now->spacing = ls_max(now->car->speed * SAMPLE_SECONDS, LEAST_SAMPLE_SPACING);
    double grip = now->car->road_grip;
    for (int sample = 0; sample < SAMPLES; sample++) {
        const double bend = ls_bend_at(now->course, &place);
        if (sample % SURFACE_SAMPLES == SURFACE_SAMPLES - 1) {
            grip = ls_road_grip(now->course, place);
        }
        now->bends[sample] = ls_severity(bend) / (grip * ls_tyre_grip(now->tune));
        ls_look_ahead(now->course, &place, now->spacing, now->side);
    }
}

/* The sharpest bend from one sample to another. */
static double sharpest(const situation *now, int first, int last)
{
    double bend = 0;
    for (int sample = first; sample <= last; sample++) {
        bend = fabs(now->bends[sample]) > fabs(bend) ? now->bends[sample] : bend;
    }
    return bend;
}

/* The most that the driver will turn the car in a bend, in shares of full lock. */
static double most_turn(const situation *now, double bend)
{
    const bool drifts = now->may_drift && (fabs(need_of(now, bend)) > by_skill(now, drift_need) ||
                                           now->car->drift_direction == ls_sign(bend));
    const double angle = drifts ? by_skill(now, angle_used) : 0;
    return (1 + (LS_DRIFT_TURN - LS_DRIFT_SLACK) * angle) * by_skill(now, daring) *
           (now->lapses ? LAPSE_DARING : 1);
}

/* Where cars come the other way, it leaves its own side only to get by. */
static void keep_to_own_side(const situation *now, const ls_carriageway *way, ls_prospect *road)
{
    ls_place place = now->car->place;
    ls_look_ahead(now->course, &place, 2 * now->spacing, now->side);
    const ls_terrain terrain = ls_terrain_at(now->course, place);
    if (terrain.oncoming == 0 || !ls_has_traffic(now->race)) {
        return;
    }
    const double taken =
        ls_least(terrain.oncoming, way->lanes - 1) * LS_LANE_WIDTH + LS_LANE_WIDTH / 2;
    road->favourite = terrain.oncoming_side == LS_LEFT
                          ? ls_max(road->favourite, way->left + taken)
                          : ls_min(road->favourite, way->right - taken);
}

/* Cones along an edge of the road are as good as that edge. */
static ls_carriageway clear_of_cones(const situation *now, ls_carriageway way)
{
    const ls_ribbon *left = &now->here.ribbons[LS_LEFT];
    const ls_ribbon *right = &now->here.ribbons[LS_RIGHT];
    const double left_half = left->half_width - ls_coned_off(now->course, now->car->place, LS_LEFT);
    const double right_half =
        right->half_width - ls_coned_off(now->course, now->car->place, LS_RIGHT);
    const double middle = (way.left + way.right) / 2;
    way.left = ls_clamp(left->centre - left_half, way.left, middle);
    way.right = ls_clamp(right->centre + right_half, middle, way.right);
    return way;
}

static ls_prospect sense_road(const situation *now)
{
    const ls_car *car = now->car;
    const ls_racer *racer = &now->race->racers[now->index];
    const ls_carriageway way = ls_usable_road(now->course, car, &now->here, now->side);
    const ls_carriageway clear = clear_of_cones(now, way);
    const double room = ls_min(by_skill(now, edge_room), (clear.right - clear.left) / 2);
    ls_prospect road = {.left = clear.left + room, .right = clear.right - room};

    /* The inside of the bend that it is in, or else of the next. */
    const double near = sharpest(now, 2, 4);
    const double bend = fabs(near) > FULL_INSIDE_BEND ? near : sharpest(now, 2, SAMPLES - 1);
    const double lean = ls_clamp(bend / FULL_INSIDE_BEND, -1, 1);
    const double used = now->driver->keeps_to_middle ? 0 : by_skill(now, line_used);
    road.favourite = ls_mix(road.left, road.right, (lean * used + 1) / 2);
    keep_to_own_side(now, &way, &road);
    road.freedom = 1 - ls_share(fabs(need_of(now, sharpest(now, 0, 5))), 0.4, 1);
    if (racer->guard_ticks > LS_GUARD_REST_TICKS) {
        road.favourite = ls_mix(road.favourite, racer->guard_x, road.freedom);
    }

    const double reach = ls_steering_reach(now->handling, car->speed, 0);
    const double ahead = sharpest(now, 1, 3);
    const double spare = (most_turn(now, ahead) - fabs(need_of(now, ahead))) * reach;
    road.reach[ahead > 0 ? LS_RIGHT : LS_LEFT] = ls_clamp(spare, LEAST_REACH, reach);
    road.reach[ahead > 0 ? LS_LEFT : LS_RIGHT] = reach;
    road.foresight = now->lapses ? LATE_FORESIGHT : FORESIGHT;
    return road;
}

/* The speed from which it can still take every bend in sight, sliding across the room it has. */
static double speed_for_bends(const situation *now, const ls_way_through *way, double braking)
{
    const ls_car *car = now->car;
    const double x = car->x + car->sideways * MOMENTUM_SECONDS;
    const double reach = now->handling->steer_speed;
    double least_square = LS_FASTEST * LS_FASTEST;
    for (int sample = 0; sample < SAMPLES; sample++) {
        const double bend = now->bends[sample];
        if (fabs(bend) < 1) {
            continue;
        }
        /* Given time, it will be on its line. */
        const double then = ls_mix(x, way->x, ls_share(sample, 2, SAMPLES));
        const double room = bend > 0 ? then - way->left : way->right - then;
        const double slide =
            MOST_SLIDE * ls_share(fabs(bend), HAIRPIN_SEVERITY, HAIRPIN_SEVERITY / 2);
        const double turn =
            most_turn(now, bend) + ls_clamp(room / SLIDE_SECONDS / reach, LEAST_SLIDE, slide);
        const double pull = ls_bend_pull(now->handling, LS_TOP_SPEED, fabs(bend), 1, 0);
        const double square = LS_TOP_SPEED * LS_TOP_SPEED * turn * reach / pull;
        least_square = ls_min(least_square, square + 2 * braking * sample * now->spacing);
    }
    return sqrt(least_square);
}

static double lock_for(const situation *now, double line)
{
    const ls_car *car = now->car;
    const double reach = ls_max(ls_steering_reach(now->handling, car->speed, 0), 1);
    const double wanted = ls_clamp((line - car->x) * STEERING_GAIN, -MOST_SIDEWAYS, MOST_SIDEWAYS);
    const double sideways = wanted + DAMPING * (wanted - car->sideways);
    const double pull =
        need_of(now, ls_mix(now->bends[0], now->bends[1], BEND_LEAD)) * now->handling->steer_speed;
    const double turn = (sideways + pull) / reach;
    return ls_clamp((turn - LS_DRIFT_TURN * car->drift) / (1 - LS_DRIFT_SLACK * fabs(car->drift)),
                    -1, 1);
}

static int8_t work_wheel(const situation *now, double lock)
{
    const ls_car *car = now->car;

    /* A drift that the bend has no more use for is caught with opposite lock. */
    const double need = need_of(now, now->bends[1]) * car->drift_direction;
    if (car->drift_direction != 0 && need < CATCHING_NEED) {
        lock = ls_min(lock * car->drift_direction, 0) * car->drift_direction;
    }
    return (int8_t)ls_round(lock * LS_FULL_LOCK);
}

static bool should_start_drift(const situation *now)
{
    const ls_car *car = now->car;
    const int direction = ls_sign(car->steering);
    return now->may_drift && car->drift_direction == 0 && !car->off_road &&
           fabs(car->steering) >= LS_DRIFT_LOCK && car->speed > LS_MODERN_DRIFT_SPEED &&
           need_of(now, now->bends[1]) * direction > FLICK_NEED &&
           need_of(now, sharpest(now, 2, 4)) * direction > by_skill(now, drift_need);
}

static void work_pedals(const situation *now, double speed, ls_input *input)
{
    const ls_car *car = now->car;
    const ls_driver *driver = now->driver;
    if (should_start_drift(now)) {
        input->brake = LS_FULL_PEDAL;
    } else if (car->speed > speed + BRAKE_EXCESS && !driver->never_brakes && !driver->only_lifts) {
        const bool would_slide = !now->may_drift && fabs(car->steering) > LS_DRIFT_LOCK / 2;
        input->brake = would_slide ? GENTLE_BRAKE : LS_FULL_PEDAL;
    } else if (car->speed <= speed || driver->never_brakes) {
        /* A part throttle holds the root of that part of the top speed. */
        const double pace = ls_min(driver->pace, 1);
        input->throttle = (uint8_t)ls_round(pace * pace * LS_FULL_PEDAL);
    }
}

static bool should_boost(const situation *now, const ls_way_through *way)
{
    const ls_car *car = now->car;
    const double hoard = ls_max(by_skill(now, boost_hoard), LS_LEAST_BOOST);
    if (now->driver->never_boosts || car->off_road || (!car->boosting && car->meter < hoard)) {
        return false;
    }
    const double clear = ls_min(speed_for_bends(now, way, 0), way->speed);
    return clear > car->speed + BOOST_MARGIN || clear == LS_FASTEST;
}

static uint8_t gear_buttons(const situation *now)
{
    const int shift = ls_gear_advice(now->car, now->tune);
    const int wanted = (shift > 0 ? LS_BUTTON_GEAR_UP : 0) | (shift < 0 ? LS_BUTTON_GEAR_DOWN : 0);
    return (uint8_t)(wanted & ~now->car->buttons);
}

static ls_input wait_on_grid(const ls_car *car, const ls_driver *driver)
{
    const bool launches = driver->skill >= LAUNCH_SKILL && !driver->never_boosts;
    const bool lifts = launches && car->revs > (LS_LAUNCH_LEAST_REVS + LS_LAUNCH_MOST_REVS) / 2;
    return (ls_input){.throttle = lifts ? 0 : LS_FULL_PEDAL};
}

ls_input ls_modern_drive(const ls_race *race, const ls_course *course, int index,
                         const ls_driver *driver)
{
    const ls_car *car = &race->cars[index];
    if (race->countdown > 0) {
        return wait_on_grid(car, driver);
    }
    situation now = {
        .race = race,
        .course = course,
        .driver = driver,
        .handling = ls_race_rules(race)->handling,
        .car = car,
        .tune = ls_race_tune(race, index),
        .index = index,
        .side = ls_driver_side(race, index),
        .lapses = ls_noise(driver->seed, (int64_t)(car->distance / STRETCH)) < driver->lapses,
        .may_drift = !driver->never_drifts && !driver->never_brakes && !driver->only_lifts,
    };
    read_bends(&now);
    const ls_prospect road = sense_road(&now);
    const ls_way_through way = ls_find_way(race, course, index, driver, &road);
    const double braking =
        driver->only_lifts ? now.handling->coasting : now.handling->braking * BRAKING_PLANNED;

    ls_input input = {.steer = work_wheel(&now, lock_for(&now, way.x))};
    work_pedals(&now, ls_min(speed_for_bends(&now, &way, braking), way.speed), &input);
    if (input.throttle > 0 && should_boost(&now, &way)) {
        input.buttons |= LS_BUTTON_BOOST;
    }
    if (index < race->setup.player_count && race->setup.players[index].manual_gears) {
        input.buttons |= gear_buttons(&now);
    }
    return input;
}
