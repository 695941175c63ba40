/* A race: all that changes while cars drive a course.
 *
 * It has a fixed size and no pointers, so assigning it takes a snapshot and assigning it back
 * rewinds. It belongs to the course it was started on; pass that same course to every call.
 * The same course, setup and inputs give the same bits on every machine. Read any field freely.
 *
 * Every mode works on every course. Coming back to a stage completes a lap. The clock starts with
 * the first stage that gives seconds, so a course that gives none is driven without one. */
#ifndef LS_SIM_RACE_H
#define LS_SIM_RACE_H

#include "base/random.h"
#include "sim/car.h"
#include "sim/events.h"
#include "sim/input.h"
#include "sim/setup.h"
#include "sim/trail.h"

enum { LS_MAX_CARS = 120, LS_MAX_VISITS = LS_MAX_STAGES, LS_MAX_KNOCKED = 24 };

typedef enum ls_outcome { LS_RUNNING, LS_GOAL, LS_TIME_UP } ls_outcome;

/* "running", "goal", "time_up", NULL. */
extern const char *const ls_outcome_names[];

typedef struct ls_visit {
    uint8_t stage;
    uint8_t branch; /* the ls_branch taken at its fork */
    int32_t split;  /* the racer's `time` on leaving it or finishing in it; 0 until then */
} ls_visit;

/* How a player or a rival is doing. Times are in ticks. All of it stops at the finish. */
typedef struct ls_racer {
    ls_outcome outcome;
    int time;        /* since the green light: the one figure for results and records */
    int finish_tick; /* ls_race.tick when the outcome was settled, or 0 */
    bool timed;      /* the clock is in use */
    int clock;       /* left. At 0 the engine cuts, but rolling to a checkpoint still saves you */
    int64_t score;
    int contacts, crashes, passes;
    int place;                            /* from 1 */
    int feats[LS_FEAT_COUNT], best_chain; /* under Modern */
    ls_trail trail;

    int laps;                          /* completed */
    int lap_start, last_lap, best_lap; /* the present lap has taken `time - lap_start` */
    int forks;                         /* taken so far */
    int visit_count;                   /* stages entered; only the first LS_MAX_VISITS are listed */
    ls_visit visits[LS_MAX_VISITS];

    /* The rest is the sim's own memory. */
    double finish_distance;                /* where it starts to pull up */
    uint8_t lap_stages[LS_MAX_STAGES / 8]; /* a bit for each stage entered during this lap */
    uint8_t touch_ticks[LS_MAX_CARS];      /* left until touching that car is a new contact */
    ls_input held;                         /* a Modern rival's last decision */
    int guard_ticks;                       /* left of its defence, and then of its rest */
    double guard_x;
} ls_racer;

/* A cone or a sign that a racer has scattered. */
typedef struct ls_knocked {
    int stage, prop;
    int tick;     /* when; 0 in an unused entry */
    int side;     /* -1 or 1: the way it was thrown */
    double speed; /* of the car that hit it */
} ls_knocked;

typedef struct ls_race {
    ls_setup setup;
    int rules; /* for ls_rules_row */
    ls_hash course_hash;
    int tick;              /* steps taken, the countdown's among them */
    int countdown;         /* ticks until the green light; engines rev but no racer moves */
    int laps;              /* that end the run; 0 if none do */
    bool resident_traffic; /* it laps a short circuit, and is never taken away or put out */
    ls_random random;

    /* Players come first, then rivals, then traffic. racers[i] goes with cars[i]. */
    int racer_count, car_count;
    ls_racer racers[LS_MAX_RACERS];
    ls_car cars[LS_MAX_CARS];
    ls_knocked knocked[LS_MAX_KNOCKED]; /* the latest; an older one is standing again */
} ls_race;

/* Fails as ls_setup_check does. */
bool ls_race_start(ls_race *race, const ls_course *course, const ls_setup *setup, ls_error *error);

/* The same under a given row of the rules, as a replay needs. */
bool ls_race_start_under(ls_race *race, const ls_course *course, const ls_setup *setup, int rules,
                         ls_error *error);

/* Advances one tick. `inputs` has one entry for each player. `events` is emptied and then filled;
 * it may be NULL. A car that has finished brakes to a halt by itself, so it is fine to go on
 * stepping behind a results screen, and the rivals then finish too. */
void ls_race_step(ls_race *race, const ls_course *course, const ls_input *inputs,
                  ls_events *events);

const ls_rules *ls_race_rules(const ls_race *race);

/* True once every player has an outcome. */
bool ls_race_over(const ls_race *race);

/* The car that a player or a rival entered, and how it goes under the race's rules. */
const ls_car_spec *ls_race_spec(const ls_race *race, int racer);
const ls_tune *ls_race_tune(const ls_race *race, int racer);

/* The racer in that place, from 1. */
int ls_race_racer_in_place(const ls_race *race, int place);

/* How many seconds `other` is ahead of `racer`; negative if behind. Exact once both have reached
 * the goal, and until then judged from the road between them. */
double ls_race_gap_seconds(const ls_race *race, int racer, int other);

/* A fingerprint of the whole state. */
ls_hash ls_race_hash(const ls_race *race);

/* True if a race copied from bytes that anyone may have written is safe to step and to draw. */
bool ls_race_valid(const ls_race *race, const ls_course *course);

#endif
