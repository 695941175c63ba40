/* One car, whoever drives it. Distances are world units and speeds are units a second. */
#ifndef LS_SIM_CAR_H
#define LS_SIM_CAR_H

#include "course/road.h"
#include "sim/rules.h"

typedef enum ls_role { LS_ROLE_PLAYER, LS_ROLE_RIVAL, LS_ROLE_TRAFFIC } ls_role;
typedef enum ls_crash {
    LS_CRASH_NONE,
    LS_CRASH_BUMP,
    LS_CRASH_SPIN,
    LS_CRASH_FLIP,
    LS_CRASH_FALL
} ls_crash;

/* Gears count from 0. Classic and Vintage have two, and Modern has six. */
enum { LS_GEAR_LOW, LS_GEAR_HIGH, LS_MODERN_GEARS = 6 };

/* Under Modern: the revs from which a change up is well timed, and those that launch a car if it
 * has them at the green light. */
#define LS_SHIFT_REVS 0.9
#define LS_LAUNCH_LEAST_REVS 0.55
#define LS_LAUNCH_MOST_REVS 0.9

#define LS_LEAST_BOOST 0.1 /* of the meter, to start one */

/* A chain lasts this long after each feat, and earns more for each link up to a full chain. */
enum { LS_CHAIN_TICKS = 5 * LS_TICKS_PER_SECOND, LS_FULL_CHAIN = 5 };

/* Shares of a flip at which the car strikes the ground, and has finished bouncing. */
#define LS_FLIP_LANDS 0.6
#define LS_FLIP_SETTLES 0.9

/* What a traffic car has in mind. */
typedef struct ls_errand {
    int player;          /* the racer it was put out for, and whose `distance` it shares */
    int passed_by;       /* a bit for each racer who has had the points for passing it */
    int signal_ticks;    /* left before it starts to move over */
    double lane_x;       /* the middle of the lane that it is in, or is making for */
    double offset;       /* from that middle: nobody drives dead centre */
    double cruise;       /* the speed it likes */
    double wanted_speed; /* that, or less behind another car */

    /* Under Modern; see modern/traffic.c. */
    int home;           /* the stage that it was dealt on, so that its looks can suit the place */
    int ticket;         /* the seed of its own random stream */
    double sway;        /* how far it wanders ahead of its berth, and behind */
    double lead, haste; /* the distance and speed by which it is ahead of its timetable */
    int knot;           /* the last that it passed, or -1 */
    double knot_x, next_knot_x;
} ls_errand;

typedef struct ls_car {
    bool active; /* if not, neither draw it nor read the rest */
    ls_role role;
    char model[LS_CAR_NAME_SIZE]; /* the name of its art */
    int colour;                   /* below LS_RACER_COLOURS */
    int generation; /* changes when the car is put somewhere new: do not interpolate across that */
    double width, length;

    ls_place place;  /* of its tail; the body reaches `length` further on */
    double distance; /* travelled; never wraps. Interpolate by moving `place` back along this */
    double x;        /* of its middle, positive to the right, as in the ls_slice at `place` */
    double speed;    /* never negative */
    double sideways; /* the speed at which x is changing */
    double heading;  /* bend times segments, summed; it slides the backdrop. Racers only */
    int stage_ticks; /* since it entered its stage */

    double steering; /* -1 to 1, after ramping */
    double drift;    /* -1 to 1: the slip angle. Positive has the nose to the right */
    double throttle; /* 0 to 1: the load on the engine */
    bool braking;
    int indicator;     /* -1 left, 1 right, or 0. Steady: whoever draws it makes it blink */
    bool off_road;     /* its middle is beyond the tarmac */
    int scraping;      /* -1 or 1 while against a wall on that side */
    double slipstream; /* 0 to 1 */
    double strain;     /* 0 to 1: how hard the tyres work in a bend */
    int gear;
    double revs; /* 0 at idle to 1 at the limit */

    ls_crash crash;
    int crash_direction;   /* -1 or 1: the way it is thrown and turns */
    double crash_progress; /* 0 to 1. A spin or a flip makes whole turns in that time */

    /* Only Modern handling changes these. */
    double meter;    /* 0 to 1: the boost in hand */
    bool boosting;   /* a launch shows here too */
    int chain;       /* feats in a row */
    int chain_ticks; /* left before the chain lapses, from LS_CHAIN_TICKS */
    double flair;    /* 0 to 1: how fast a drift is filling the meter */
    double surge;    /* speed still to come from a clean exit or a well-timed change */
    double altitude; /* above ls_slice.height, ramps included; negative in a fall */
    int air_ticks;   /* since it left the ground; 0 while on it */
    bool wading;     /* in water beside the road */
    bool oncoming;   /* traffic that faces the racers: its `distance` falls */

    /* The rest is the sim's own memory. */
    int drift_direction; /* -1 or 1 while a drift is held */
    int shift_ticks;     /* left of the pause in drive during a gear change */
    int shield_ticks;    /* left in which nothing can make it crash again */
    int buttons;         /* held during the last tick */
    double shove;        /* sideways speed from a knock, dying away */
    double progress;     /* its speed along the middle of the road */
    double climb;        /* its speed upward */
    double road_grip;    /* under it */
    double dirt;         /* 0 to 1: what the verge has left on its tyres */
    double brake_pressure;
    double drift_worth; /* of the present drift; see modern/steering.c */
    int kick_ticks;     /* left in which the tail swings out quickly */
    int swing_ticks;    /* left in which a drift can be swung over, signed as the new one */
    int burst_ticks, launch_ticks; /* left of the shortest boost, and of a free one */
    int tow_ticks, limiter_ticks;  /* spent in a slipstream, and against the rev limiter */
    bool wound_down;               /* the revs have been low in this gear */
    ls_errand errand;
} ls_car;

/* Spinning, flipping or falling: the controls do nothing. */
static inline bool ls_car_helpless(const ls_car *car)
{
    return car->crash >= LS_CRASH_SPIN;
}

/* Its speed the way that the race goes. */
static inline double ls_car_velocity(const ls_car *car)
{
    return car->oncoming ? -car->speed : car->speed;
}

#endif
