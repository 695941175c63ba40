/* Speed: the pedals, the two gears, hills and the verge. */
#include "sim/step.h"

/* Shares of the car's top speed. */
#define LOW_GEAR_LIMIT 0.6
#define AUTO_SHIFT_UP 0.57
#define AUTO_SHIFT_DOWN 0.42
#define HIGH_GEAR_ON_SONG 0.5
#define FADE_BAND 0.3 /* the pull fades over this much, below the top */
#define SLIPSTREAM_GAIN 0.07
#define STRAIN_COST 0.015
#define SLOPE_COST 0.07 /* for a slope of 1; a descent gives as much back */

/* Shares of the car's best acceleration. */
#define HIGH_GEAR_PULL 0.62
#define HIGH_GEAR_PULL_AT_REST 0.22
#define LEAST_FADE 0.22

#define OVERSPEED_DRAG (40 * LS_KMH)
#define ENGINE_BRAKING (90 * LS_KMH)
#define REVS_RISE 3.5 /* of the whole range, each second */
#define REVS_FALL 2.5
#define WHEELSPIN_REVS 0.08
#define FREE_REVS 0.85 /* at full throttle on the grid */

/* Changing by hand is quicker: the reward for doing it. */
enum { AUTO_SHIFT_TICKS = 12, MANUAL_SHIFT_TICKS = 4 };

static int chosen_gear(const ls_car *car, const ls_levers *controls, double share_of_top)
{
    if (!controls->manual_gears) {
        const double change_at = car->gear == LS_GEAR_LOW ? AUTO_SHIFT_UP : AUTO_SHIFT_DOWN;
        return share_of_top >= change_at ? LS_GEAR_HIGH : LS_GEAR_LOW;
    }
    if (controls->pressed & LS_BUTTON_GEAR_TOGGLE) {
        return car->gear == LS_GEAR_LOW ? LS_GEAR_HIGH : LS_GEAR_LOW;
    }
    if (controls->pressed & LS_BUTTON_GEAR_UP) {
        return LS_GEAR_HIGH;
    }
    return controls->pressed & LS_BUTTON_GEAR_DOWN ? LS_GEAR_LOW : car->gear;
}

static void change_gear(const ls_step *step, int index, const ls_levers *controls)
{
    ls_car *car = &step->race->cars[index];
    const double share_of_top = car->speed / ls_race_tune(step->race, index)->top_speed;
    const int gear = chosen_gear(car, controls, share_of_top);
    car->shift_ticks -= car->shift_ticks > 0;
    if (gear == car->gear) {
        return;
    }
    car->gear = gear;
    if (gear == LS_GEAR_HIGH) {
        car->shift_ticks = controls->manual_gears ? MANUAL_SHIFT_TICKS : AUTO_SHIFT_TICKS;
    }
    ls_raise_value(step, LS_EVENT_SHIFT, index, gear == LS_GEAR_HIGH ? 1 : -1);
}

/* The speed that full throttle settles at. */
static double speed_limit(const ls_car *car, const ls_tune *tune, double slope)
{
    if (car->gear == LS_GEAR_LOW) {
        return tune->top_speed * LOW_GEAR_LIMIT;
    }
    const double losses = LS_DRIFT_COST * fabs(car->drift) / tune->grip +
                          STRAIN_COST * car->strain + SLOPE_COST * ls_clamp(slope, -1, 1);
    return tune->top_speed * (1 + SLIPSTREAM_GAIN * car->slipstream - losses);
}

/* The share of its best acceleration that a geared engine gives. */
static double engine_pull(const ls_car *car, const ls_tune *tune, double limit)
{
    if (car->shift_ticks > 0) {
        return 0;
    }
    if (car->gear == LS_GEAR_LOW) {
        return 1;
    }
    const double on_song = ls_share(car->speed / tune->top_speed, 0, HIGH_GEAR_ON_SONG);
    const double fade = (limit - car->speed) / (FADE_BAND * tune->top_speed);
    return ls_mix(HIGH_GEAR_PULL_AT_REST, HIGH_GEAR_PULL, on_song) * ls_clamp(fade, LEAST_FADE, 1);
}

static double speed_after_pedals(const ls_step *step, int index, const ls_levers *controls,
                                 double slope)
{
    const ls_handling *handling = step->handling;
    const ls_car *car = &step->race->cars[index];
    const ls_tune *tune = ls_race_tune(step->race, index);
    double limit = tune->top_speed;
    double pull = tune->acceleration;
    if (handling->gears) {
        limit = speed_limit(car, tune, slope);
        pull *= engine_pull(car, tune, limit);
    }
    /* A part throttle holds a part of the speed, and pulls more gently up to it. */
    const double held = limit * sqrt(controls->throttle);
    if (car->speed <= held && controls->throttle > 0) {
        return ls_min(car->speed + pull * controls->throttle * LS_TICK_SECONDS, held);
    }
    double drag = ls_mix(handling->coasting, OVERSPEED_DRAG, controls->throttle);
    if (handling->gears && car->gear == LS_GEAR_LOW && car->speed > limit) {
        drag = ENGINE_BRAKING;
    }
    drag = ls_mix(drag, handling->braking, controls->brake);
    return ls_max(car->speed - drag * LS_TICK_SECONDS, held);
}

void ls_show_engine(ls_car *car, const ls_levers *controls, double revs)
{
    const double rate = revs > car->revs ? REVS_RISE : REVS_FALL;
    car->revs = ls_approach(car->revs, ls_clamp(revs, 0, 1), rate * LS_TICK_SECONDS);
    car->throttle = car->shift_ticks > 0 ? 0 : controls->throttle;
    car->braking = controls->brake > 0;
}

void ls_engine_rev(const ls_step *step, int index, const ls_levers *controls)
{
    ls_car *car = &step->race->cars[index];
    ls_show_engine(car, controls, FREE_REVS * controls->throttle);
}

void ls_engine_drive(const ls_step *step, int index, const ls_levers *controls, double slope)
{
    const ls_handling *handling = step->handling;
    ls_car *car = &step->race->cars[index];

    /* Without gears the box changes by itself, for the ear alone. */
    change_gear(step, index, controls);
    car->speed = speed_after_pedals(step, index, controls, slope);
    if (car->off_road && car->speed > handling->off_road_floor) {
        car->speed = ls_max(car->speed - handling->off_road_drag * LS_TICK_SECONDS,
                            handling->off_road_floor);
    }

    const double gearing = car->gear == LS_GEAR_LOW ? LOW_GEAR_LIMIT : 1 + SLIPSTREAM_GAIN;
    const double revs = car->speed / (gearing * ls_race_tune(step->race, index)->top_speed);
    ls_show_engine(car, controls, revs + WHEELSPIN_REVS * fabs(car->drift));
}
