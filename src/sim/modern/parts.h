/* The parts of a tick under Modern handling, file by file. Private to the sim.
 * docs/handling.md tells the rules in words. */
#ifndef LS_SIM_MODERN_H
#define LS_SIM_MODERN_H

#include "sim/driver.h"
#include "sim/step.h"

/* move.c */
void ls_modern_move(const ls_step *step, int index, ls_levers controls);

/* engine.c. `scrub` is the speed that the tyres lose each second. */
void ls_modern_rev(const ls_step *step, int index, const ls_levers *controls);
void ls_modern_engine(const ls_step *step, int index, const ls_levers *controls, double slope,
                      double scrub);

/* 1 or -1 if an expert would change up or down now; otherwise 0. */
int ls_gear_advice(const ls_car *car, const ls_tune *tune);

/* steering.c */

/* In shares of the steering's reach, the tyres turn the car by
 *     steering * (1 - LS_DRIFT_SLACK * |drift|) + LS_DRIFT_TURN * drift. */
#define LS_DRIFT_SLACK 0.4
#define LS_DRIFT_TURN 1.3
#define LS_MODERN_DRIFT_SPEED (110 * LS_KMH) /* a drift starts above this */

/* How hard a bend pulls, in place of its own figure. It is signed as the bend is. */
double ls_severity(double bend);

/* Turns the car, and returns the scrub. */
double ls_modern_steer(const ls_step *step, int index, const ls_levers *controls,
                       const ls_slice *slice);
void ls_end_drift(const ls_step *step, int index, bool cleanly);

/* assists.c. Adds to the player's controls what the assists would do. */
void ls_assist(const ls_step *step, int index, const ls_slice *slice, ls_levers *controls);

/* boost.c. Earnings are shares of the meter, before the chain multiplies them. */
void ls_earn(ls_car *car, double share);
void ls_add_feat(const ls_step *step, int index, ls_feat feat);
void ls_break_chain(const ls_step *step, int index);
void ls_run_meter(const ls_step *step, int index, const ls_levers *controls);

/* contact.c */
void ls_modern_touch(const ls_step *step, const ls_meeting *met);

/* ground.c */

/* What divides the pull of a bend: the road's part at a place, times the car's part. The root keeps
 * the cars as close in bends as they are on straights. */
double ls_road_grip(const ls_course *course, ls_place place);

static inline double ls_tyre_grip(const ls_tune *tune)
{
    return sqrt(tune->grip);
}

void ls_meet_ground(const ls_step *step, int index);

/* deal.c and traffic.c */
bool ls_has_traffic(const ls_race *race);
void ls_deal_first_traffic(const ls_step *step);
void ls_deal_traffic(const ls_step *step);
void ls_modern_traffic_drive(const ls_step *step);

/* How far a traffic car's timetable has taken it by a tick, and how far it has swayed from that. */
double ls_timetable(bool oncoming, int tick);
double ls_sway(const ls_errand *errand, int tick);

/* Puts a traffic car in the lane that its place gives it. */
void ls_keep_lane(const ls_course *course, ls_car *car);

/* The number from 0 to 1 that decides one thing about a traffic car. */
typedef enum ls_trait {
    LS_TRAIT_EXISTS,
    LS_TRAIT_LARGE,
    LS_TRAIT_MODEL,
    LS_TRAIT_COLOUR,
    LS_TRAIT_LANE,
    LS_TRAIT_OFFSET,
    LS_TRAIT_PHASE,
    LS_TRAIT_OTHER_LANE,
    LS_TRAIT_WHIMS, /* and onward, one for each stretch of road */
} ls_trait;

static inline double ls_trait_of(const ls_errand *errand, int64_t trait)
{
    return ls_noise((uint64_t)errand->ticket, trait);
}

/* driver.c and line.c */
#define LS_CRAWL (60 * LS_KMH) /* a car steers only while it moves */
#define LS_LONGEST_CAR (15 * LS_SEGMENT_LENGTH)

ls_input ls_modern_drive(const ls_race *race, const ls_course *course, int index,
                         const ls_driver *driver);

/* What the driver has made of the road ahead. */
typedef struct ls_prospect {
    double left, right; /* the range of x that keeps the car on the tarmac it wants */
    double favourite;   /* where it would be on an empty road */
    double freedom;     /* 0 to 1: how little the line matters here */
    double reach[2];    /* the sideways speed it can count on, to the left and to the right */
    double foresight;   /* the seconds ahead that it heeds other cars */
} ls_prospect;

typedef struct ls_way_through {
    double x;
    double left, right; /* the room each side of that, short of any car that it will soon pass */
    double speed;       /* that will not run into a car on the way */
} ls_way_through;

ls_way_through ls_find_way(const ls_race *race, const ls_course *course, int index,
                           const ls_driver *driver, const ls_prospect *road);

/* box.c. Changes the way if traffic has the car boxed in. */
void ls_leave_box(const ls_race *race, const ls_course *course, const ls_car *car,
                  const ls_prospect *road, ls_way_through *way);

#endif
