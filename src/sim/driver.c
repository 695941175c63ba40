/* The computer driver: read the bends, pick a line, then work the wheel and the pedals. */
#include "sim/driver.h"

#include "sim/line.h"
#include "sim/modern/parts.h"

#define BEND_SPACING (10 * LS_SEGMENT_LENGTH)
#define EDGE_ROOM 420.0 /* between the middle of the car and the edge of the tarmac */
#define FULL_INSIDE_BEND 4.0
#define INSIDE_LEAN 0.75 /* of the way to the edge, in a bend that sharp */
#define CHANGE_UP_PACE 0.55
#define TOW_PACE 0.06     /* a full tow adds this to the pace that a driver allows itself */
#define STEERING_GAIN 5.0 /* of the distance to the line, each second */
#define LEAST_REACH 250.0
#define BRAKING_PLANNED 0.6
#define BRAKE_EXCESS (7 * LS_KMH) /* a smaller excess is lifted off */
#define GENTLE_BRAKE 120          /* too little to start a drift */
#define DRIFT_STRAIN 0.85         /* it drifts once the bend takes this share of full lock */

/* The share of a bend's limit that the worst driver dares, and the best. */
#define LEAST_DARING 0.88
#define MOST_DARING 0.985

/* A mistake is a stretch of road on which the driver forgets the bends and heeds traffic late.
 * With no skill, it is this share of them. */
#define STRETCH (160 * LS_SEGMENT_LENGTH)
#define MISTAKE_CHANCE 0.35

#define FORESIGHT 1.7 /* seconds */
#define LATE_FORESIGHT 0.45
#define WANDER 0.9 /* of the way to the edge, for a driver with no skill */

enum { BEND_SAMPLES = 5 };

typedef struct situation {
    const ls_race *race;
    const ls_course *course;
    const ls_driver *driver;
    const ls_handling *handling;
    const ls_car *car;
    double grip, top_speed;
    bool heeds_bends, may_drift;
    ls_side side;
    ls_slice here;
    double bends[BEND_SAMPLES]; /* from under the car onward */
    double sharpest;
} situation;

const char *const ls_driver_names[] = {"novice", "steady", "expert", NULL};

ls_driver ls_driver_of(ls_driver_level level)
{
    static const ls_driver drivers[] = {
        [LS_DRIVER_NOVICE] =
            {.skill = 0.45, .temper = 0.1, .pace = 1, .never_drifts = true, .never_boosts = true},
        [LS_DRIVER_STEADY] = {.skill = 0.5, .temper = 0.3, .pace = 0.962},
        [LS_DRIVER_EXPERT] = {.skill = 1, .temper = 0.4, .pace = 1},
    };
    return drivers[level];
}

ls_driver ls_driver_expert(void)
{
    return ls_driver_of(LS_DRIVER_EXPERT);
}

ls_side ls_driver_side(const ls_race *race, int car)
{
    const ls_racer *racer = &race->racers[car];

    /* Rivals go where the first player went, so that the player keeps some company. */
    const ls_racer *player = &race->racers[0];
    const int visit = racer->visit_count - 1;
    if (race->cars[car].role == LS_ROLE_RIVAL && visit >= 0 && visit < LS_MAX_VISITS &&
        player->visits[visit].branch != LS_BRANCH_UNDECIDED) {
        return player->visits[visit].branch == LS_BRANCH_LEFT ? LS_LEFT : LS_RIGHT;
    }
    if (racer->forks < LS_ROUTE_SIZE && race->setup.route[racer->forks]) {
        return race->setup.route[racer->forks] == 'L' ? LS_LEFT : LS_RIGHT;
    }
    return ls_noise(~race->setup.seed, racer->forks) < 0.5 ? LS_LEFT : LS_RIGHT;
}

static void read_bends(situation *now)
{
    ls_tarmac_at(now->course, &now->car->place, &now->here);
    now->sharpest = now->bends[0] = now->here.bend;
    for (int sample = 1; sample < BEND_SAMPLES; sample++) {
        const double bend = ls_bend_ahead(now->course, now->car, sample * BEND_SPACING, now->side);
        now->bends[sample] = bend;
        now->sharpest = fabs(bend) > fabs(now->sharpest) ? bend : now->sharpest;
    }
}

/* A number from 0 to 1 that stays the same along one stretch of road. */
static double whim(const situation *now, uint64_t stream, int stretches_on)
{
    return ls_noise(now->driver->seed + stream,
                    (int64_t)(now->car->distance / STRETCH) + stretches_on);
}

static bool is_worth_drifting(const situation *now, double bend)
{
    return now->may_drift && ls_corner_speed(now->handling, bend, now->grip, 0) <
                                 now->top_speed * (1 - LS_DRIFT_COST / 1.5);
}

static double speed_for_bends(const situation *now)
{
    const double daring = ls_mix(LEAST_DARING, MOST_DARING, now->driver->skill);
    const double drift = is_worth_drifting(now, now->sharpest) ? 1 : 0;
    const double braking = now->handling->braking * BRAKING_PLANNED;
    double least_square = 4 * LS_TOP_SPEED * LS_TOP_SPEED;
    for (int sample = 0; sample < BEND_SAMPLES; sample++) {
        const double speed =
            daring * ls_corner_speed(now->handling, now->bends[sample], now->grip, drift);
        least_square = ls_min(least_square, speed * speed + 2 * braking * sample * BEND_SPACING);
    }
    return sqrt(least_square);
}

static ls_road_sense sense_road(const situation *now, double pull, double reach)
{
    const ls_carriageway way = ls_usable_road(now->course, now->car, &now->here, now->side);
    const double across = ls_fraction(now->car->distance / STRETCH);
    const double wander = ls_mix(whim(now, 1, 0), whim(now, 1, 1), across) * 2 - 1;
    const double inside = ls_clamp(now->sharpest / FULL_INSIDE_BEND, -1, 1) * INSIDE_LEAN;
    const double lean = ls_clamp(inside + wander * WANDER * (1 - now->driver->skill), -1, 1);
    ls_road_sense road = {.left = way.left + EDGE_ROOM, .right = way.right - EDGE_ROOM};
    road.favourite = ls_mix(road.left, road.right, (lean + 1) / 2);
    road.reach[LS_LEFT] = ls_max(reach + pull, LEAST_REACH);
    road.reach[LS_RIGHT] = ls_max(reach - pull, LEAST_REACH);
    return road;
}

static void work_pedals(const situation *now, double speed, bool for_traffic, ls_input *input)
{
    const ls_car *car = now->car;
    if (car->speed > speed + BRAKE_EXCESS && !now->driver->never_brakes) {
        const bool gently = now->handling->drifts && !now->may_drift && !for_traffic;
        input->brake = gently ? GENTLE_BRAKE : LS_FULL_PEDAL;
    } else if (car->speed <= speed) {
        input->throttle = LS_FULL_PEDAL;
    }
    if (now->driver->never_drifts && fabs(car->steering) > LS_DRIFT_LOCK / 2 && input->brake) {
        input->brake = GENTLE_BRAKE;
    }
}

/* One tick of brake, with the wheel already turned, is enough to start a drift. */
static bool should_start_drift(const situation *now, double pull, double reach)
{
    const ls_car *car = now->car;
    const int direction = ls_sign(now->bends[0]);
    return car->drift_direction != direction && is_worth_drifting(now, now->bends[1]) &&
           fabs(pull) > reach * DRIFT_STRAIN && car->steering * direction > LS_DRIFT_LOCK + 0.2 &&
           car->speed > LS_DRIFT_SPEED + BRAKE_EXCESS && !car->off_road;
}

static uint8_t gear_buttons(const situation *now)
{
    return now->car->speed > CHANGE_UP_PACE * now->top_speed ? LS_BUTTON_GEAR_UP
                                                             : LS_BUTTON_GEAR_DOWN;
}

ls_input ls_drive(const ls_race *race, const ls_course *course, int car, const ls_driver *driver)
{
    const ls_rules *rules = ls_race_rules(race);
    if (rules->handling->modern) {
        return ls_modern_drive(race, course, car, driver);
    }
    const ls_car *body = &race->cars[car];
    situation now = {
        .race = race,
        .course = course,
        .driver = driver,
        .handling = rules->handling,
        .car = body,
        .grip = ls_car_grip(race, course, car),
        .top_speed = ls_race_tune(race, car)->top_speed,
        .side = ls_driver_side(race, car),
    };
    const bool errs = whim(&now, 0, 0) < MISTAKE_CHANCE * (1 - driver->skill);
    now.heeds_bends = !driver->never_brakes && !errs;
    now.may_drift = now.heeds_bends && now.handling->drifts && !driver->never_drifts;
    read_bends(&now);

    const double drift = ls_max(body->drift * ls_sign(now.bends[0]), 0);
    const double pull = ls_bend_pull(now.handling, body->speed, now.bends[0], now.grip, drift);
    const double reach = ls_max(ls_steering_reach(now.handling, body->speed, drift), 1);
    ls_road_sense road = sense_road(&now, pull, reach);
    road.foresight = errs ? LATE_FORESIGHT : FORESIGHT;
    const ls_line_choice line = ls_choose_line(race, course, car, driver, &road);

    const double sideways = (line.x - body->x) * STEERING_GAIN;
    const double lock = ls_clamp((sideways + pull) / reach, -1, 1);
    ls_input input = {.steer = (int8_t)ls_round(lock * LS_FULL_LOCK)};

    double speed = now.heeds_bends ? speed_for_bends(&now) : line.speed;
    if (driver->pace < 1) {
        speed = ls_min(speed, now.top_speed * (driver->pace + TOW_PACE * body->slipstream));
    }
    /* Wide of the road at full lock, only less speed will bring the car back. */
    const double wide_by = pull > 0 ? road.left - body->x : body->x - road.right;
    if (wide_by > 0 && fabs(pull) > reach * DRIFT_STRAIN && now.heeds_bends) {
        speed = ls_min(speed, body->speed - wide_by);
    }
    work_pedals(&now, ls_min(speed, line.speed), line.speed < speed, &input);
    if (should_start_drift(&now, pull, reach)) {
        input.brake = LS_FULL_PEDAL;
    }
    if (car < race->setup.player_count && race->setup.players[car].manual_gears) {
        input.buttons = gear_buttons(&now);
    }
    return input;
}

void ls_drive_until(ls_race *race, const ls_course *course, const ls_driver *driver, int last_tick)
{
    while (race->tick < last_tick && !ls_race_over(race)) {
        ls_input inputs[LS_MAX_PLAYERS];
        for (int player = 0; player < race->setup.player_count; player++) {
            inputs[player] = ls_drive(race, course, player, driver);
        }
        ls_race_step(race, course, inputs, NULL);
    }
}
