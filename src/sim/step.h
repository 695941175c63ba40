/* The parts of a tick, file by file. race.c calls them in order. Private to the sim. */
#ifndef LS_SIM_STEP_H
#define LS_SIM_STEP_H

#include "base/maths.h"
#include "sim/handling.h"
#include "sim/race.h"

/* What every part needs. It lives for one call of ls_race_step or ls_race_start. */
typedef struct ls_step {
    ls_race *race;
    const ls_course *course;
    const ls_rules *rules;
    const ls_handling *handling;
    ls_events *events; /* may be NULL */
} ls_step;

/* An ls_input as shares of full travel, after the assists and the clock have had their say. */
typedef struct ls_levers {
    double steer, throttle, brake;
    int pressed;  /* the buttons that went down this tick */
    double pedal; /* the throttle as the driver has it */
    bool boost, starts_drift;
    bool manual_gears, steering_assist, drift_assist;
} ls_levers;

/* How far a car may stray beyond the edge of the road. */
#define LS_VERGE LS_ROAD_HALF_WIDTH

static inline double ls_approach(double value, double target, double most_change)
{
    return ls_clamp(target, value - most_change, value + most_change);
}

static inline int ls_sign(double value)
{
    return value < 0 ? -1 : 1;
}

/* race.c. Keeps the event only if it concerns a player, or everyone. */
void ls_raise(const ls_step *step, ls_event event);
void ls_raise_value(const ls_step *step, ls_event_kind kind, int car, int value);

/* Moves a car by its `progress` and `sideways`, and meets what is there. */
void ls_move_along(const ls_step *step, int index, const ls_slice *slice);

/* engine.c */
void ls_show_engine(ls_car *car, const ls_levers *controls, double revs);
void ls_engine_rev(const ls_step *step, int index, const ls_levers *controls);
void ls_engine_drive(const ls_step *step, int index, const ls_levers *controls, double slope);

/* steering.c */
void ls_turn_wheel(const ls_handling *handling, ls_car *car, double wanted);
double ls_car_grip(const ls_race *race, const ls_course *course, int index);
void ls_steer(const ls_step *step, int index, const ls_levers *controls, double bend);

/* progress.c */
void ls_enter_first_stage(const ls_step *step, int index);
void ls_travel(const ls_step *step, int index);
void ls_run_clock(const ls_step *step, int index);
void ls_rank_racers(const ls_step *step);

/* crash.c. A crash starts in `direction`, caused by the car `other` or by scenery (-1). */
void ls_crash_begin(const ls_step *step, int index, ls_crash crash, int direction, int other);
void ls_crash_continue(const ls_step *step, int index, const ls_slice *slice);
void ls_meet_roadside(const ls_step *step, int index, double x_before);

/* traffic.c and spawn.c */
void ls_traffic_drive(const ls_step *step);
void ls_traffic_fill(const ls_step *step);
void ls_traffic_renew(const ls_step *step);

/* contact.c */
void ls_meet_cars(const ls_step *step, int index);

/* How far another car's tail is ahead of this one's, and to the right of it. */
typedef struct ls_offset {
    double ahead, right;
} ls_offset;

/* One racer and one other car, over the tick that has just been driven. */
typedef struct ls_meeting {
    int index, other_index;
    ls_car *car;
    const ls_car *other;
    ls_offset before, after;
    double closing;   /* speed, before anyone's contact changed it */
    double clearance; /* between their sides; negative when they overlap */
} ls_meeting;

/* Counts a touch and raises its event, if it is a new one. */
bool ls_note_contact(const ls_step *step, const ls_meeting *met);

/* True if the bodies touch at any moment as the offset goes from `before` to `after`, so that a
 * fast car cannot jump over a slow one. */
bool ls_contact_swept(const ls_car *car, const ls_car *other, ls_offset before, ls_offset after);

/* lanes.c */

/* Tarmac that a car can cross without leaving it: the road, or one side of a median or fork. */
typedef struct ls_carriageway {
    double left, right;
    int lanes;
} ls_carriageway;

bool ls_slice_divided(const ls_slice *slice);

/* The one nearest to x, or that of the branch if one has been taken. */
ls_carriageway ls_carriageway_at(const ls_slice *slice, ls_branch branch, double x);
int ls_lane_at(const ls_carriageway *way, double x);
double ls_lane_middle(const ls_carriageway *way, int lane);

/* False if the other is on another road. */
bool ls_any_car_offset(const ls_course *course, const ls_car *car, const ls_car *other,
                       ls_offset *offset);

/* The same, with a short cut: a tick asks it of most pairs of cars, and most share a plain road. */
static inline bool ls_car_offset(const ls_course *course, const ls_car *car, const ls_car *other,
                                 ls_offset *offset)
{
    *offset = (ls_offset){other->place.z - car->place.z, other->x - car->x};
    const bool plain = car->place.stage == other->place.stage &&
                       car->place.branch == other->place.branch &&
                       fabs(offset->ahead) < ls_stage_length(&course->stages[car->place.stage]) / 2;
    return plain || ls_any_car_offset(course, car, other, offset);
}

/* Lists, in order, the other active cars that may be from `behind` to `ahead` of one, and returns
 * their count. It leaves out most of the rest, far more cheaply than their offsets would. */
int ls_cars_near(const ls_race *race, const ls_course *course, const ls_car *car, double behind,
                 double ahead, uint8_t near[LS_MAX_CARS]);

/* The tarmac that is there now and will still be there soon, on `side` of any fork. */
ls_carriageway ls_usable_road(const ls_course *course, const ls_car *car, const ls_slice *here,
                              ls_side side);

/* The road some way ahead, on `side` of a fork that the car has yet to commit to. */
void ls_look_ahead(const ls_course *course, ls_place *place, double distance, ls_side side);
void ls_tarmac_ahead(const ls_course *course, const ls_car *car, double distance, ls_side side,
                     ls_slice *slice);
double ls_bend_ahead(const ls_course *course, const ls_car *car, double distance, ls_side side);

/* True from the commit of a fork until a branch is chosen. */
static inline bool ls_must_commit(const ls_course *course, ls_place place)
{
    const ls_stage *stage = &course->stages[place.stage];
    return stage->exit_count == 2 && place.branch == LS_BRANCH_UNDECIDED &&
           place.z >= stage->commit_segment * LS_SEGMENT_LENGTH;
}

/* Takes the nearer branch. */
void ls_commit(const ls_course *course, ls_car *car);

static inline ls_branch ls_branch_of(ls_side side)
{
    return side == LS_LEFT ? LS_BRANCH_LEFT : LS_BRANCH_RIGHT;
}

/* rivals.c. One that has defended its place does not do so again until it has rested. */
enum { LS_GUARD_REST_TICKS = 12 * LS_TICKS_PER_SECOND };
ls_input ls_rival_input(const ls_step *step, int index);
struct ls_driver ls_rival_driver(const ls_race *race, int rival);

#endif
