/* How cars behave under one row of the rules; docs/handling.md tells it in words.
 * Speeds are units a second, and accelerations are units a second, each second. */
#ifndef LS_SIM_HANDLING_H
#define LS_SIM_HANDLING_H

#include "base/maths.h"
#include "sim/rules.h"

typedef struct ls_handling {
    bool modern; /* the files of modern/ drive the cars, the traffic and the computer */

    /* Pedals. */
    double coasting, braking;
    double off_road_drag, off_road_floor;
    bool gears; /* two of them, and an engine that fades near its top speed; else an even pull */
    bool slipstream;

    /* Steering. Pace is speed over LS_TOP_SPEED. */
    double steer_speed;     /* sideways, at full lock */
    double full_steer_pace; /* below this, steering weakens in step with speed */
    double steer_ramp;      /* locks a second; 0 is at once */
    double centrifugal;     /* the pull, in steer_speeds, of a bend of 1 at a pace of 1 */
    bool drifts;
    bool surface_grip;    /* each stage has a grip of its own */
    double off_road_grip; /* multiplies it on the verge */

    /* Contacts. */
    bool crashes;      /* scenery and walls are solid, and cars shove and spin */
    double speed_kept; /* after running into a car: this share of that car's speed */

    /* Points. */
    int segment_points;
    bool points_by_pace; /* times the pace, twice that in a drift, and none off the road */
    double close_pass;   /* a pass with less room than this is a near miss */
    int pass_points, contact_penalty, points_per_second_left;

    /* Traffic. */
    double slowest_traffic, fastest_traffic;
    int traffic_segments;  /* how far ahead of a player it is put out */
    int resident_segments; /* on a circuit up to this long it simply laps */
    bool varied_traffic;   /* it has vans, lorries and buses, and is as busy as each stage says */
} ls_handling;

#define LS_FASTEST (440 * LS_KMH) /* no car exceeds it */
#define LS_CAR_HEIGHT 450.0       /* a car this far above another clears it */

/* A car leaves a crest whose surface drops away faster than the first, and then falls by the
 * second, which is less so that a jump lasts long enough to enjoy. */
#define LS_DOWNFORCE 12000.0
#define LS_GRAVITY 6000.0

/* Under Vintage, while fully drifting, a bend pulls this much less, steering does this much more,
 * and the car's top speed is this much lower, divided by its grip. */
#define LS_DRIFT_RELIEF 0.32
#define LS_DRIFT_BITE 0.10
#define LS_DRIFT_COST 0.11

/* A drift starts above this speed, with this much brake and lock. */
#define LS_DRIFT_SPEED (150 * LS_KMH)
#define LS_DRIFT_BRAKE 0.5
#define LS_DRIFT_LOCK 0.5

/* The sideways speed that full lock gives. `drift` is 0 to 1 here and below. */
static inline double ls_steering_reach(const ls_handling *handling, double speed, double drift)
{
    const double pace = speed / LS_TOP_SPEED;
    return handling->steer_speed * ls_min(pace / handling->full_steer_pace, 1) *
           (1 + LS_DRIFT_BITE * drift);
}

/* The sideways speed at which a bend throws a car outward; its sign is the bend's. */
static inline double ls_bend_pull(const ls_handling *handling, double speed, double bend,
                                  double grip, double drift)
{
    const double pace = speed / LS_TOP_SPEED;
    return handling->steer_speed * pace * pace * bend * handling->centrifugal *
           (1 - LS_DRIFT_RELIEF * drift) / grip;
}

/* The speed at which full lock just holds a bend. */
double ls_corner_speed(const ls_handling *handling, double bend, double grip, double drift);

#endif
