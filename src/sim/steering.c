/* Sideways motion: the wheel against the pull of the bend, and the drift that tips the balance. */
#include "sim/step.h"

/* How fast the tail swings, in whole drifts a second. Letting go is slow so that a driver on a
 * keyboard can feather the key; opposite lock ends it at once. */
#define DRIFT_SWING_OUT 5.0
#define DRIFT_LET_GO 1.7
#define DRIFT_CAUGHT 6.0
#define DRIFT_HOLDING_LOCK 0.3
#define DRIFT_LEAST_SPEED (115 * LS_KMH)

#define CENTRING_BOOST 1.5 /* the wheel comes back this much faster than it turns */
#define SHOVE_KEPT 0.88    /* of a knock, each tick */
#define STRAIN_FROM 0.7    /* tyres complain once the bend takes this share of full lock */
#define NO_LIMIT (10 * LS_TOP_SPEED)

double ls_corner_speed(const ls_handling *handling, double bend, double grip, double drift)
{
    const double pull = ls_bend_pull(handling, LS_TOP_SPEED, fabs(bend), grip, drift);
    const double reach = ls_steering_reach(handling, LS_TOP_SPEED, drift);
    if (pull * NO_LIMIT <= reach * LS_TOP_SPEED) {
        return NO_LIMIT;
    }
    /* The pull grows with the square of the pace; the reach grows with it, then stays level. */
    const double ratio = reach / pull;
    return LS_TOP_SPEED * ls_min(sqrt(ratio), ratio / handling->full_steer_pace);
}

double ls_car_grip(const ls_race *race, const ls_course *course, int index)
{
    const ls_rules *rules = ls_race_rules(race);
    const ls_car *car = &race->cars[index];
    const double surface =
        rules->handling->surface_grip ? course->stages[car->place.stage].grip : 1;
    const double verge = car->off_road ? rules->handling->off_road_grip : 1;
    return ls_race_tune(race, index)->grip * surface * verge;
}

void ls_turn_wheel(const ls_handling *handling, ls_car *car, double wanted)
{
    if (handling->steer_ramp == 0) {
        car->steering = wanted;
        return;
    }
    const bool centring = (wanted - car->steering) * car->steering < 0;
    const double rate = handling->steer_ramp * (centring ? CENTRING_BOOST : 1);
    car->steering = ls_approach(car->steering, wanted, rate * LS_TICK_SECONDS);
}

static void start_drift(const ls_step *step, int index, const ls_levers *controls)
{
    ls_car *car = &step->race->cars[index];
    const int direction = ls_sign(car->steering);
    if (controls->brake < LS_DRIFT_BRAKE || fabs(car->steering) < LS_DRIFT_LOCK ||
        car->speed < LS_DRIFT_SPEED || car->off_road || car->drift_direction == direction) {
        return;
    }
    car->drift_direction = direction;
    ls_raise(step, (ls_event){LS_EVENT_DRIFT, index, -1, .side = direction, .speed = car->speed});
}

static void swing_tail(ls_car *car)
{
    const double lock_into_turn = car->steering * car->drift_direction;
    if (car->speed < DRIFT_LEAST_SPEED || car->off_road || lock_into_turn < -DRIFT_HOLDING_LOCK) {
        car->drift_direction = 0;
    }
    if (car->drift_direction == 0) {
        car->drift = ls_approach(car->drift, 0, DRIFT_CAUGHT * LS_TICK_SECONDS);
    } else if (lock_into_turn >= DRIFT_HOLDING_LOCK) {
        car->drift =
            ls_approach(car->drift, car->drift_direction, DRIFT_SWING_OUT * LS_TICK_SECONDS);
    } else {
        car->drift = ls_approach(car->drift, 0, DRIFT_LET_GO * LS_TICK_SECONDS);
        if (car->drift == 0) {
            car->drift_direction = 0;
        }
    }
}

void ls_steer(const ls_step *step, int index, const ls_levers *controls, double bend)
{
    const ls_handling *handling = step->handling;
    ls_car *car = &step->race->cars[index];
    ls_turn_wheel(handling, car, controls->steer);
    if (handling->drifts) {
        start_drift(step, index, controls);
        swing_tail(car);
    }

    /* A drift helps only in the direction that the nose points. */
    const double into_bend = ls_max(car->drift * ls_sign(bend), 0);
    const double into_lock = ls_max(car->drift * ls_sign(car->steering), 0);
    const double grip = ls_car_grip(step->race, step->course, index);
    const double pull = ls_bend_pull(handling, car->speed, bend, grip, into_bend);
    const double turn = car->steering * ls_steering_reach(handling, car->speed, into_lock);

    car->sideways = turn - pull + car->shove;
    car->shove = fabs(car->shove) > 1 ? car->shove * SHOVE_KEPT : 0;
    car->strain = ls_share(fabs(pull) / handling->steer_speed, STRAIN_FROM, 1) *
                  ls_max(car->steering * ls_sign(bend), 0);
}
