/* Speed under Modern handling: the launch, six gears, the pedals, boost and the verge. */
#include "sim/modern/parts.h"

/* Where each gear runs out, in shares of the car's top speed. Only boost nears the last. */
static const double gear_tops[LS_MODERN_GEARS] = {0.3, 0.48, 0.65, 0.81, 0.95, 1.32};

/* Revs are 1 at the top of a gear, and this at the top of the one below. */
#define REVS_AFTER_SHIFT 0.6
#define WOUND_DOWN_REVS 0.85 /* a change is well timed only if the revs have climbed from here */
#define LIMITER_REVS 0.995
#define AUTO_UP_REVS 0.97
#define ADVISED_UP_REVS 0.93
#define AUTO_DOWN_REVS 0.7 /* that the gear below would have */
#define ADVISED_DOWN_REVS 0.83
#define LABOURING_REVS 0.38
#define ON_SONG_REVS 0.58
#define WHEELSPIN_REVS 0.06
#define GRID_REVS_RISE 0.9 /* each second */
#define GRID_REVS_FALL 1.2

/* Shares of the car's top speed. */
#define FADE_BAND 0.38 /* the pull fades over this much, below the top */
#define SLIPSTREAM_GAIN 0.06
#define SLOPE_COST 0.07 /* for a slope of 1; a descent gives as much back */

/* Shares of the car's best acceleration. */
#define LEAST_FADE 0.07
#define LABOURING_PULL 0.25 /* in much too high a gear */

#define OVERSPEED_SECONDS 1.25 /* in which speed over the limit dies away */
#define ENGINE_BRAKING (70 * LS_KMH)
#define BRAKE_RISE 4.0 /* of full pressure, each second, so that a tap to drift costs little */
#define BOOST_PUSH (80 * LS_KMH)
#define SURGE_PUSH (45 * LS_KMH)
#define SHIFT_SURGE (10 * LS_KMH)
#define SHIFT_EARNING 0.07
#define VERGE_DRAG_AT_EDGE 0.45 /* of the whole drag */
#define VERGE_DEPTH 400.0       /* from which all of it applies */
#define WATER_DRAG (260 * LS_KMH)
#define WATER_FLOOR (55 * LS_KMH)

enum {
    AUTO_SHIFT_TICKS = 8,
    MANUAL_SHIFT_TICKS = 4,
    LIMITER_GRACE_TICKS = 10,
    LAUNCH_TICKS = 70,
};

static double revs_in(int gear, double speed, const ls_tune *tune)
{
    const double share = speed / tune->top_speed;
    if (gear == 0) {
        return share / gear_tops[0];
    }
    const double foot = gear_tops[gear - 1];
    return share < foot ? REVS_AFTER_SHIFT * share / foot
                        : ls_mix(REVS_AFTER_SHIFT, 1, (share - foot) / (gear_tops[gear] - foot));
}

static int shift_due(const ls_car *car, const ls_tune *tune, double up_revs, double down_revs)
{
    if (car->gear < LS_MODERN_GEARS - 1 && revs_in(car->gear, car->speed, tune) >= up_revs) {
        return 1;
    }
    return car->gear > 0 && revs_in(car->gear - 1, car->speed, tune) < down_revs ? -1 : 0;
}

int ls_gear_advice(const ls_car *car, const ls_tune *tune)
{
    return shift_due(car, tune, ADVISED_UP_REVS, ADVISED_DOWN_REVS);
}

static int shift_asked(const ls_car *car, const ls_tune *tune, const ls_levers *controls)
{
    if (!controls->manual_gears) {
        return shift_due(car, tune, AUTO_UP_REVS, AUTO_DOWN_REVS);
    }
    /* One button serves for both: it changes down only when the engine is labouring. */
    if (controls->pressed & LS_BUTTON_GEAR_TOGGLE) {
        return ls_gear_advice(car, tune) < 0 ? -1 : 1;
    }
    return !!(controls->pressed & LS_BUTTON_GEAR_UP) - !!(controls->pressed & LS_BUTTON_GEAR_DOWN);
}

static void change_gear(const ls_step *step, int index, const ls_levers *controls)
{
    ls_car *car = &step->race->cars[index];
    const ls_tune *tune = ls_race_tune(step->race, index);
    const double revs = revs_in(car->gear, car->speed, tune);
    car->shift_ticks -= car->shift_ticks > 0;
    car->wound_down = car->wound_down || revs < WOUND_DOWN_REVS;
    car->limiter_ticks =
        revs >= LIMITER_REVS ? ls_least(car->limiter_ticks + 1, LS_TICKS_PER_SECOND) : 0;
    const int shift = shift_asked(car, tune, controls);
    if (shift == 0 || car->gear + shift < 0 || car->gear + shift == LS_MODERN_GEARS) {
        return;
    }
    const bool well_timed = controls->manual_gears && shift > 0 && car->wound_down &&
                            revs >= LS_SHIFT_REVS && car->limiter_ticks <= LIMITER_GRACE_TICKS;
    car->gear += shift;
    car->wound_down = false;
    ls_raise_value(step, LS_EVENT_SHIFT, index, shift);
    if (well_timed) {
        car->surge = ls_max(car->surge, SHIFT_SURGE);
        ls_earn(car, SHIFT_EARNING);
        ls_raise_value(step, LS_EVENT_GOOD_SHIFT, index, car->gear);
    } else if (shift > 0) {
        car->shift_ticks = controls->manual_gears ? MANUAL_SHIFT_TICKS : AUTO_SHIFT_TICKS;
    }
}

/* What the engine adds each second, or takes away above the speed that the throttle holds. */
static double engine_push(const ls_step *step, int index, double throttle, double slope)
{
    const ls_car *car = &step->race->cars[index];
    const ls_tune *tune = ls_race_tune(step->race, index);
    const double gain = SLIPSTREAM_GAIN * car->slipstream - SLOPE_COST * ls_clamp(slope, -1, 1);
    const double limit = tune->top_speed * (1 + gain);
    const double held = limit * sqrt(throttle);
    if (car->speed >= held) {
        const double over_limit = ls_max(car->speed - limit, 0) / OVERSPEED_SECONDS;
        const double over_held = (ls_min(car->speed, limit) - held) * LS_TICKS_PER_SECOND;
        return -over_limit - ls_min(step->handling->coasting, over_held);
    }
    if (car->shift_ticks > 0) {
        return 0;
    }
    const double on_song = car->gear == 0 ? 1
                                          : ls_share(revs_in(car->gear, car->speed, tune),
                                                     LABOURING_REVS, ON_SONG_REVS);
    const double fade =
        ls_clamp((limit - car->speed) / (FADE_BAND * tune->top_speed), LEAST_FADE, 1);
    const double push = tune->acceleration * throttle * fade * ls_mix(LABOURING_PULL, 1, on_song);
    return ls_min(push, (held - car->speed) * LS_TICKS_PER_SECOND);
}

static double take_surge(ls_car *car)
{
    const double taken = ls_min(car->surge, SURGE_PUSH * LS_TICK_SECONDS);
    car->surge -= taken;
    return taken * LS_TICKS_PER_SECOND;
}

static void slow_to(ls_car *car, double floor, double drag)
{
    if (car->speed > floor) {
        car->speed = ls_max(car->speed - drag * LS_TICK_SECONDS, floor);
    }
}

static void drag_off_road(const ls_step *step, ls_car *car)
{
    if (car->wading) {
        slow_to(car, WATER_FLOOR, WATER_DRAG);
    } else if (car->off_road) {
        ls_slice slice;
        ls_tarmac_at(step->course, &car->place, &slice);
        const double depth = ls_share(ls_off_road(&slice, car->x), 0, VERGE_DEPTH);
        slow_to(car, step->handling->off_road_floor,
                step->handling->off_road_drag * ls_mix(VERGE_DRAG_AT_EDGE, 1, depth));
    }
}

void ls_modern_engine(const ls_step *step, int index, const ls_levers *controls, double slope,
                      double scrub)
{
    ls_car *car = &step->race->cars[index];
    const ls_tune *tune = ls_race_tune(step->race, index);
    change_gear(step, index, controls);
    car->brake_pressure =
        ls_min(car->brake_pressure + BRAKE_RISE * LS_TICK_SECONDS, controls->brake);

    double push = car->boosting ? BOOST_PUSH * tune->boost : 0;
    if (car->air_ticks == 0) {
        const double throttle = car->boosting ? 1 : controls->throttle;
        push += engine_push(step, index, throttle, slope) + take_surge(car) - scrub -
                step->handling->braking * car->brake_pressure;
    }
    const double limiter =
        car->gear < LS_MODERN_GEARS - 1 ? gear_tops[car->gear] * tune->top_speed : LS_FASTEST;
    const double most = ls_max(limiter, car->speed - ENGINE_BRAKING * LS_TICK_SECONDS);
    car->speed = ls_clamp(car->speed + push * LS_TICK_SECONDS, 0, most);
    if (car->air_ticks == 0) {
        drag_off_road(step, car);
    }
    const double spin = car->air_ticks > 0 ? controls->throttle : 0;
    const double slip = controls->manual_gears ? 0 : WHEELSPIN_REVS * fabs(car->drift);
    ls_show_engine(car, controls, revs_in(car->gear, car->speed, tune) + slip + spin);
}

/* On the grid the revs climb slowly enough to be caught in the band, with a key as with a pedal. */
void ls_modern_rev(const ls_step *step, int index, const ls_levers *controls)
{
    ls_car *car = &step->race->cars[index];
    const double rate = controls->pedal > car->revs ? GRID_REVS_RISE : GRID_REVS_FALL;
    const double revs = ls_approach(car->revs, controls->pedal, rate * LS_TICK_SECONDS);
    ls_show_engine(car, controls, revs);
    if (step->race->countdown == 1 && revs >= LS_LAUNCH_LEAST_REVS && revs <= LS_LAUNCH_MOST_REVS) {
        car->launch_ticks = LAUNCH_TICKS;
        ls_raise_value(step, LS_EVENT_LAUNCH, index, 0);
    }
}
