#include "scene/vehicle_motion.h"

#include "base/maths.h"

#define DEGREES_PER_RADIAN (180 / LS_PI)
#define STEERING_DEGREES 11.0
#define STRAIN_DEGREES 6.0
#define DRIFT_DEGREES 21.0
#define WIDEST_DRIVING_DEGREES 36.0
#define SQUAT_DEGREES 4.0 /* in a boost */
#define DEGREES_PER_SLOPE 40.0

/* Nearer than this, a car shows no more of its flank: the lines along it would then aim wide of
 * the vanishing point. */
#define FULL_FLANK_DISTANCE 4000.0

/* How far a puff falls behind a car at top speed, and the most of the way to the camera that may
 * be. The followed car's would be under the picture at once. */
#define WAKE_LENGTH 3200.0
#define MOST_LAG 0.5
#define FOLLOWED_LAG 0.26

#define FLIP_HEIGHT 0.8 /* widths */

static double pace_of(const ls_car *car)
{
    return ls_clamp(car->speed / LS_TOP_SPEED, 0, 1);
}

/* From 0 up to 1 and down again, as the value goes from `start` to `end`. */
static double hop(double value, double start, double end)
{
    const double share = ls_share(value, start, end);
    return 4 * share * (1 - share);
}

static double driving_yaw(const ls_vehicle_view *view)
{
    const ls_car *car = view->car;
    const double flank = view->sideways * ls_min(1, view->z / FULL_FLANK_DISTANCE);
    const double from_the_side = view->followed ? 0 : -DEGREES_PER_RADIAN * atan(flank);
    const double rolling = ls_share(pace_of(car), 0, 0.12);
    const double steering =
        car->steering * rolling * (STEERING_DEGREES + STRAIN_DEGREES * car->strain);
    const double own = car->role == LS_ROLE_TRAFFIC ? 0 : steering + DRIFT_DEGREES * car->drift;
    return ls_clamp(from_the_side + own, -WIDEST_DRIVING_DEGREES, WIDEST_DRIVING_DEGREES);
}

ls_attitude ls_vehicle_attitude(const ls_vehicle_view *view)
{
    const ls_car *car = view->car;
    const double progress = car->crash_progress;
    const double left = 1 - progress;
    double yaw = driving_yaw(view);
    double roll = 0;
    if (car->crash == LS_CRASH_BUMP) {
        yaw += car->crash_direction * 16 * left * ls_sine(1.5 * progress);
    } else if (car->crash == LS_CRASH_SPIN) {
        yaw += car->crash_direction * 360 * (1 - left * sqrt(left));
    } else if (car->crash == LS_CRASH_FLIP && progress < LS_FLIP_LANDS) {
        roll = car->crash_direction * 360 * progress / LS_FLIP_LANDS;
    } else if (car->crash == LS_CRASH_FLIP) {
        yaw += car->crash_direction * 22 * hop(progress, LS_FLIP_LANDS, 1);
    }
    const double squat = SQUAT_DEGREES * ls_past_rush(view->past);
    return (ls_attitude){(float)yaw, (float)(DEGREES_PER_SLOPE * view->slope + squat), (float)roll};
}

double ls_vehicle_lift(const ls_vehicle_view *view)
{
    const ls_car *car = view->car;
    const double progress = car->crash_progress;
    if (car->crash == LS_CRASH_FLIP) {
        return FLIP_HEIGHT * hop(progress, 0, LS_FLIP_LANDS) +
               0.07 * hop(progress, LS_FLIP_LANDS, LS_FLIP_SETTLES);
    }
    /* Two waves that never quite repeat, and that differ from car to car. */
    const double time = view->seconds + 0.37 * view->index;
    const double springs = 0.6 * ls_sine(time * 3.1) + 0.4 * ls_sine(time * 7.7);
    const double ruts =
        car->off_road ? fabs(ls_sine(time * 4.3)) * ls_share(pace_of(car), 0, 0.3) : 0;
    const double knock = car->crash == LS_CRASH_BUMP ? hop(progress, 0, 0.5) : 0;
    const double landing = ls_past_landing(view->past);
    const double rebound = -ls_sine(1.5 * landing) * (1 - landing) * (1 - landing);
    return 0.0028 * pace_of(car) * springs + 0.018 * ruts + 0.04 * knock + 0.06 * rebound;
}

/* Too little to leave a mark, so it is not in the trail. */
static double tyre_slip(const ls_car *car)
{
    if (car->role == LS_ROLE_TRAFFIC) {
        return 0;
    }
    const double pace = pace_of(car);
    const double cornering = 0.38 * ls_share(car->strain, 0.3, 1);
    const double wheelspin = 0.75 * car->throttle * hop(pace, 0.005, 0.25);
    const double braking = car->braking ? 0.2 * ls_share(pace, 0.5, 0.9) : 0;
    return ls_max(cornering, ls_max(wheelspin, braking));
}

static double crash_cloud(const ls_car *car)
{
    const double fading = ls_share(car->crash_progress, 1, 0.75);
    if (car->crash == LS_CRASH_FLIP) {
        const double taking_off = ls_share(car->crash_progress, 0.2, 0.05);
        return ls_max(taking_off,
                      fading * ls_share(car->crash_progress, LS_FLIP_LANDS - 0.03, LS_FLIP_LANDS));
    }
    return car->crash == LS_CRASH_SPIN ? fading : 0;
}

static double sparks_on(const ls_car *car, int direction)
{
    const double scrape = car->scraping == direction ? ls_share(pace_of(car), 0.02, 0.25) : 0;
    /* It is thrown away from what it hit. */
    const bool struck = car->crash != LS_CRASH_NONE && car->crash_direction == -direction;
    const bool landed = car->crash == LS_CRASH_FLIP;
    const double blow = struck ? ls_share(car->crash_progress, 0.25, 0.1) : 0;
    const double landing =
        landed ? hop(car->crash_progress, LS_FLIP_LANDS, LS_FLIP_LANDS + 0.15) : 0;
    return ls_max(scrape, ls_max(blow, landing));
}

/* It bursts out, settles to a steady jet, and is drawn back in when the boost ends. */
static double flame_of(const ls_vehicle_view *view)
{
    const double rush = ls_past_rush(view->past);
    if (ls_car_helpless(view->car)) {
        return 0;
    }
    return view->car->boosting ? ls_mix(1.25, 1, rush) : 0.6 * ls_share(rush, 0.8, 1);
}

ls_wake ls_vehicle_wake(const ls_vehicle_view *view)
{
    const ls_car *car = view->car;
    const double pace = pace_of(car);
    const double landing = ls_past_landing(view->past);
    const double grounding = view->footing == LS_ON_TARMAC ? ls_share(landing, 0.45, 0.15) : 0;
    const double lag = view->followed ? FOLLOWED_LAG : ls_min(WAKE_LENGTH / view->z, MOST_LAG);
    return (ls_wake){
        .vanishing = {(float)(view->x - view->sideways * view->z * view->unit),
                      (float)view->horizon},
        .seconds = view->seconds,
        .seed = (uint64_t)view->index,
        .lag = lag * sqrt(pace),
        .slide = ls_clamp(-car->drift - 0.3 * car->steering, -1, 1),
        .rolling = car->crash == LS_CRASH_FLIP ? 0 : ls_share(pace, 0.02, 0.3),
        .slip = car->crash != LS_CRASH_NONE ? crash_cloud(car) : tyre_slip(car),
        .flame = flame_of(view),
        .electric = view->electric,
        .sparks = {ls_max(sparks_on(car, -1), grounding), ls_max(sparks_on(car, 1), grounding)},
        .landing = landing,
        .past = view->past,
        .footing = view->footing,
        .ground = view->dust,
        .tint = view->tint,
        .fog = view->fog,
        .opacity = view->opacity,
        .flickers = view->flashes,
    };
}
