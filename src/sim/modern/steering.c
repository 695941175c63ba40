/* Sideways motion under Modern handling. The wheel and the bend set the sideways speed that the car
 * tends to, and its weight makes it slow to get there. A drift's angle follows the wheel more
 * slowly still, and turns the car harder than the tyres alone can, at a cost in speed. */
#include "sim/modern/parts.h"

/* Seconds. */
#define GRIP_LAG 0.16
#define DRIFT_LAG 0.08 /* more, at the full angle */
#define AIR_LAG 1.5
#define SWING_SIGHT 0.35 /* a drift swings over for a bend this far ahead */

/* The share of its way to the wheel that the angle goes in a second. */
#define KICK_RATE 5.0
#define ANGLE_RATE 2.3
#define CATCH_RATE 7.0
#define LEAST_ANGLE 0.14
#define SWING_LOCK 0.6
#define SWING_BEND 1.2
#define LEAST_DRIFT_SPEED (80 * LS_KMH)

/* Speed lost each second: in any turn, by tyres at their limit, and by a drift in their place. */
#define TURNING_SCRUB (4 * LS_KMH)
#define STRAIN_SCRUB (26 * LS_KMH)
#define LEAST_DRIFT_SCRUB (6 * LS_KMH)
#define MOST_DRIFT_SCRUB (34 * LS_KMH)
#define WALL_SCRUB                                                                                 \
    (90 * LS_KMH)       /* for each whole lock that a wall supplies, so none is worth riding */
#define STRAIN_FROM 0.7 /* tyres complain once the bend takes this share of full lock */
#define BOOSTING_GRIP 0.82

/* A drift is worth as much as the bend needs it, so it is worth nothing on a straight. The need is
 * the bend's pull in shares of full lock, and worth adds up in seconds. */
#define WORTHLESS_NEED 0.9
#define FULL_NEED 1.45
#define CLEAN_WORTH 0.3
#define GREAT_WORTH 1.6
#define DRIFT_EARNING 0.155     /* for each second of worth */
#define EXIT_SURGE (7 * LS_KMH) /* likewise, given on a clean exit */
#define MOST_EXIT_SURGE (16 * LS_KMH)

enum { KICK_TICKS = 9, SWING_TICKS = 55 };

/* Easy bends pull as they look. Hard ones pull much more, so that they need the brake, and the
 * curve then flattens so that a hairpin can still be driven. */
double ls_severity(double bend)
{
    static const struct {
        double bend, severity;
    } curve[] = {{0, 0}, {2.5, 2.4}, {4, 4.5}, {5, 6.8}, {6, 10}, {7, 13}, {9, 16.5}, {24, 31}};
    int to = 1;
    while (to < LS_COUNT(curve) - 1 && fabs(bend) > curve[to].bend) {
        to++;
    }
    const double share = ls_share(fabs(bend), curve[to - 1].bend, curve[to].bend);
    return ls_sign(bend) * ls_mix(curve[to - 1].severity, curve[to].severity, share);
}

/* The seconds in which the sideways speed catches up with the wheel. */
static double sideways_lag(const ls_car *car, const ls_tune *tune, double grip)
{
    if (car->air_ticks > 0) {
        return AIR_LAG;
    }
    return (GRIP_LAG + DRIFT_LAG * fabs(car->drift)) * tune->weight / ls_min(grip, 1);
}

void ls_end_drift(const ls_step *step, int index, bool cleanly)
{
    ls_car *car = &step->race->cars[index];
    if (car->drift_direction == 0 && car->drift_worth == 0) {
        return;
    }
    ls_drift_quality quality = cleanly ? LS_DRIFT_IDLE : LS_DRIFT_SPOILED;
    if (cleanly && car->drift_worth >= CLEAN_WORTH) {
        quality = car->drift_worth >= GREAT_WORTH ? LS_DRIFT_GREAT : LS_DRIFT_CLEAN;
    }
    ls_raise(step, (ls_event){LS_EVENT_DRIFT_END, index, -1, (int)quality, car->drift_direction,
                              car->speed});
    if (quality >= LS_DRIFT_CLEAN) {
        car->surge = ls_max(car->surge, ls_min(EXIT_SURGE * car->drift_worth, MOST_EXIT_SURGE));
        ls_add_feat(step, index, LS_FEAT_DRIFT);
    }
    car->swing_ticks = quality >= LS_DRIFT_CLEAN ? -car->drift_direction * SWING_TICKS : 0;
    car->drift_direction = 0;
    car->drift_worth = 0;
}

/* For a moment after a drift, the wheel alone starts the next, if the road turns the other way. */
static bool swings_over(const ls_step *step, const ls_car *car, int direction)
{
    if (car->swing_ticks * direction <= 0 || fabs(car->steering) < SWING_LOCK) {
        return false;
    }
    const ls_side side = car->x > 0 ? LS_RIGHT : LS_LEFT;
    return ls_bend_ahead(step->course, car, car->speed * SWING_SIGHT, side) * direction >=
           SWING_BEND;
}

static void start_drift(const ls_step *step, int index, const ls_levers *controls)
{
    ls_car *car = &step->race->cars[index];
    const int direction = ls_sign(car->steering);
    const bool asked = controls->starts_drift || controls->brake >= LS_DRIFT_BRAKE;
    const bool swung = swings_over(step, car, direction);
    if (!(swung || (asked && fabs(car->steering) >= LS_DRIFT_LOCK)) ||
        car->speed < LS_MODERN_DRIFT_SPEED || car->off_road || car->crash != LS_CRASH_NONE) {
        return;
    }
    car->drift_direction = direction;
    car->kick_ticks = KICK_TICKS;
    car->swing_ticks = 0;
    ls_raise(step, (ls_event){LS_EVENT_DRIFT, index, -1, swung, direction, car->speed});
}

static void swing_tail(const ls_step *step, int index, const ls_levers *controls)
{
    ls_car *car = &step->race->cars[index];
    car->swing_ticks -= (car->swing_ticks > 0) - (car->swing_ticks < 0);
    car->kick_ticks -= car->kick_ticks > 0;
    if (car->drift_direction == 0) {
        start_drift(step, index, controls);
    } else if (car->off_road || car->speed < LEAST_DRIFT_SPEED) {
        ls_end_drift(step, index, false);
    } else if (car->kick_ticks == 0 && car->drift * car->drift_direction < LEAST_ANGLE) {
        ls_end_drift(step, index, true);
    }
    if (car->drift_direction == 0) {
        car->drift = fabs(car->drift) > 0.01 ? car->drift * (1 - CATCH_RATE * LS_TICK_SECONDS) : 0;
    } else {
        const double rate = car->kick_ticks > 0 ? KICK_RATE : ANGLE_RATE;
        car->drift += (car->steering - car->drift) * rate * LS_TICK_SECONDS;
    }
}

static void reward_drift(ls_car *car, double need)
{
    const double angle = ls_share(car->drift * car->drift_direction, LEAST_ANGLE, 0.5);
    car->flair = angle * ls_share(need * car->drift_direction, WORTHLESS_NEED, FULL_NEED);
    car->drift_worth += car->flair * LS_TICK_SECONDS;
    ls_earn(car, DRIFT_EARNING * car->flair * LS_TICK_SECONDS);
}

double ls_modern_steer(const ls_step *step, int index, const ls_levers *controls,
                       const ls_slice *slice)
{
    const ls_handling *handling = step->handling;
    const ls_tune *tune = ls_race_tune(step->race, index);
    ls_car *car = &step->race->cars[index];
    ls_turn_wheel(handling, car, controls->steer);
    if (car->air_ticks == 0) {
        swing_tail(step, index, controls);
    }

    const double grip = ls_tyre_grip(tune) * car->road_grip;
    const double reach = ls_steering_reach(handling, car->speed, 0);
    const double need = ls_bend_pull(handling, car->speed, ls_severity(slice->bend), grip, 0);
    const double pull = car->boosting ? need / BOOSTING_GRIP : need;
    const double turn =
        car->steering * (1 - LS_DRIFT_SLACK * fabs(car->drift)) + LS_DRIFT_TURN * car->drift;
    car->sideways += car->shove + (turn * reach - pull - car->sideways) * LS_TICK_SECONDS /
                                      sideways_lag(car, tune, grip);
    car->shove = 0;

    /* The load follows what the car does and not the wheel, so keys cost no more than a stick. */
    const double load = car->air_ticks > 0 ? 0 : fabs(pull + car->sideways) / handling->steer_speed;
    car->strain = ls_share(load, STRAIN_FROM, 1);

    /* Speed from a boost does not count toward the need, or each boost would earn the next. */
    const double unboosted = tune->top_speed / ls_max(car->speed, tune->top_speed);
    reward_drift(car,
                 car->air_ticks > 0 ? 0 : need * unboosted * unboosted / handling->steer_speed);
    const double sliding = ls_mix(LEAST_DRIFT_SCRUB, MOST_DRIFT_SCRUB, car->drift * car->drift);
    const double pressing =
        ls_max(car->scraping * (turn * reach - pull) / handling->steer_speed, 0);
    const double straining = STRAIN_SCRUB * car->strain * car->strain;
    return WALL_SCRUB * pressing + TURNING_SCRUB * ls_min(load * load, 1) +
           (car->drift_direction ? sliding / tune->drift : straining);
}
