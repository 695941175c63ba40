/* All that is settled before a race starts. It is a plain value, and holds its cars and rivals by
 * value too, so nothing that happens to their files can change a run. */
#ifndef LS_SIM_SETUP_H
#define LS_SIM_SETUP_H

#include "course/course.h"
#include "sim/rules.h"

enum {
    LS_MAX_PLAYERS = 8,
    LS_MAX_LOCAL_PLAYERS = 4, /* who can share one screen */
    LS_MAX_RACERS = 20,
    LS_MAX_RIVALS = LS_MAX_RACERS - 1,
    LS_MAX_TRAFFIC = 64,
    LS_MAX_LAPS = 99,
    LS_ROUTE_SIZE = LS_MAX_STAGES + 1,
    LS_RIVAL_NAME_SIZE = 24,
    LS_USUAL_TRAFFIC = -1,
    LS_USUAL_RIVALS = -1,
};

#define LS_LEAST_PACE 0.5
#define LS_MOST_PACE 1.1

typedef struct ls_entrant {
    ls_car_spec car;
    int colour; /* below LS_RACER_COLOURS */
    bool manual_gears;
    bool auto_throttle; /* an assist: full throttle unless braking */

    /* Two more, under Modern: one follows the bends, slows for them and keeps off the edges; the
     * other starts a drift, with no brake, when the player steers into a bend that needs it. */
    bool steering_assist, drift_assist;
} ls_entrant;

/* A computer driver and its car. driver.h says what the three figures mean. */
typedef struct ls_rival {
    ls_car_spec car;
    double skill, temper, pace;
    char name[LS_RIVAL_NAME_SIZE]; /* empty past the last rival */
} ls_rival;

/* Start from ls_setup_for(), then change what differs. */
typedef struct ls_setup {
    ls_mode mode;
    ls_handling_kind handling;
    ls_difficulty difficulty;
    uint64_t seed;
    int traffic; /* cars round each player, up to LS_MAX_TRAFFIC; or LS_USUAL_TRAFFIC */
    int player_count;
    ls_entrant players[LS_MAX_PLAYERS];

    int rival_count;                /* how many of `rivals` race; or LS_USUAL_RIVALS */
    ls_rival rivals[LS_MAX_RIVALS]; /* see ls_roster_enter_rivals */

    /* "LRRL": the side that computer drivers take at each fork they meet; the seed decides those
     * after it. It binds no player: the route driven is in ls_racer.visits. */
    char route[LS_ROUTE_SIZE];

    int start_stage, start_segment;
    int laps;          /* up to LS_MAX_LAPS; 0 leaves it to the rules */
    bool single_stage; /* the run ends where its first stage does */
    bool no_countdown;
    bool no_clock;   /* an assist */
    bool no_contact; /* racers pass through one another, though not through traffic */

    /* What the players of a live race are called; otherwise empty. They never reach the hash. */
    char names[LS_MAX_PLAYERS][LS_TITLE_SIZE];
} ls_setup;

/* One player in the red roadster, with the mode's usual traffic, under Vintage, on seed 1. Its
 * rivals are the seven of version 1, until a roster enters its own. */
ls_setup ls_setup_for(ls_mode mode);

/* The same for the mode, handling and laps that a course asks for. `mode` and `handling` overrule
 * it unless they are -1. `usual` is for a course that names no mode, though one that is to be
 * driven under Modern is then Arcade. */
ls_setup ls_setup_for_course(const ls_course *course, int mode, int handling, ls_mode usual);

/* Fails, naming the field, if the setup is out of range or does not fit the course. */
bool ls_setup_check(const ls_setup *setup, const ls_course *course, ls_error *error);

/* The number of the row of the rules that a new run of it has. */
int ls_setup_rules(const ls_setup *setup);

/* Under that row: the ticks of start lights, and how many rivals race. */
int ls_setup_countdown(const ls_setup *setup, int rules);
int ls_setup_rivals(const ls_setup *setup, int rules);

/* True if an assist is on. */
bool ls_setup_assisted(const ls_setup *setup);

/* True if they differ at most in name and car. */
bool ls_rivals_alike(const ls_rival *first, const ls_rival *second);

#endif
