/* The computer driver. It looks at a race and returns the input that a player could have given.
 * It remembers nothing between ticks, so it can take over any car at any moment. */
#ifndef LS_SIM_DRIVER_H
#define LS_SIM_DRIVER_H

#include "sim/race.h"

typedef struct ls_driver {
    double skill;      /* 0 to 1: how near the limit it corners, and how seldom it errs */
    double temper;     /* 0 to 1: from leaving room to squeezing by and hunting for a tow */
    double pace;       /* the share of its car's top speed that it will use */
    uint64_t seed;     /* of its mistakes */
    bool never_brakes; /* nor lifts for a bend, nor drifts */
    bool never_drifts;

    /* Only Modern's driver heeds these. */
    double lapses;        /* the share of the road on which it errs */
    bool only_lifts;      /* it slows for bends, but never with the brake, so it never drifts */
    bool never_boosts;    /* nor launches */
    bool keeps_to_middle; /* it takes no racing line */
} ls_driver;

typedef enum ls_driver_level {
    LS_DRIVER_NOVICE,
    LS_DRIVER_STEADY,
    LS_DRIVER_EXPERT
} ls_driver_level;

/* "novice", "steady", "expert", NULL. Under Modern they set bronze, silver and gold. */
extern const char *const ls_driver_names[];
ls_driver ls_driver_of(ls_driver_level level);

/* The one that drives demos and proves courses. */
ls_driver ls_driver_expert(void);

/* `car` is a player's or a rival's index. */
ls_input ls_drive(const ls_race *race, const ls_course *course, int car, const ls_driver *driver);

/* The side that a computer driver in that car would take at its next fork. */
ls_side ls_driver_side(const ls_race *race, int car);

/* Has one driver take every player's car until the race is over or reaches `last_tick`. */
void ls_drive_until(ls_race *race, const ls_course *course, const ls_driver *driver, int last_tick);

typedef enum ls_medal { LS_NO_MEDAL, LS_BRONZE, LS_SILVER, LS_GOLD } ls_medal;

/* The slowest ls_racer.time that earns each. */
typedef struct ls_medals {
    int gold, silver, bronze;
} ls_medals;

/* Drives the setup's whole run, which takes some milliseconds a stage: call it once, not each
 * frame. False if the setup is bad or the run has no end. */
bool ls_medals_for(const ls_course *course, const ls_setup *setup, ls_medals *medals);
ls_medal ls_medal_won(const ls_medals *medals, int time);

#endif
