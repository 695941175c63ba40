/* The numbers of the game. A mode is a row of this table, so the sim never asks which mode it is
 * in. A released row is never edited: a new tuning is a new row, and old replays name the old. */
#ifndef LS_SIM_RULES_H
#define LS_SIM_RULES_H

#include "sim/spec.h"

enum { LS_TICKS_PER_SECOND = 60 };

#define LS_TICK_SECONDS (1.0 / LS_TICKS_PER_SECOND)

typedef enum ls_mode { LS_MODE_CLASSIC, LS_MODE_ARCADE, LS_MODE_TRIAL, LS_MODE_RACE } ls_mode;
typedef enum ls_difficulty { LS_NORMAL, LS_EASY, LS_HARD, LS_EXTREME } ls_difficulty;

/* Classic mode has a handling of its own, whichever of these is asked for. */
typedef enum ls_handling_kind { LS_VINTAGE, LS_MODERN } ls_handling_kind;

/* The bodies of version 1: its three cars, which the state hash knows by these numbers, and the
 * kinds of traffic. Every other car is data; see roster.h. */
typedef enum ls_model {
    LS_MODEL_ROADSTER,
    LS_MODEL_COUPE,
    LS_MODEL_SPRINT,
    LS_MODEL_HATCHBACK,
    LS_MODEL_SALOON,
    LS_MODEL_ESTATE,
    LS_MODEL_PICKUP,
    LS_MODEL_VAN,
    LS_MODEL_LORRY,
    LS_MODEL_BUS,
} ls_model;

enum {
    LS_MODE_COUNT = 4,
    LS_DIFFICULTY_COUNT = 4,
    LS_HANDLING_COUNT = 2,
    LS_PLAYER_MODELS = 3, /* the first of ls_model; the rest are traffic */
    LS_MODEL_COUNT = 10,
    LS_CAR_COLOURS =
        8, /* in each of three sets; traffic has the first. Colour 0 is the hero's red */
    LS_RACER_COLOURS = 3 * LS_CAR_COLOURS, /* so that each rival has one of its own */
};

/* In the order of their enums, each ending in NULL. A model's name is also that of its art. */
extern const char *const ls_mode_names[];
extern const char *const ls_difficulty_names[];
extern const char *const ls_handling_names[];
extern const char *const ls_model_names[];

/* What a difficulty multiplies. */
typedef struct ls_challenge {
    double clock, traffic, rival_pace;
    double rival_skill; /* under Modern */
} ls_challenge;

typedef struct ls_rules {
    const char *name; /* as replays store it */
    ls_mode mode;
    ls_handling_kind kind;
    int hash_recipe;        /* which fields the state hash covers; see state_fields.h */
    int draw_segments;      /* the default of a view setting; it never reaches the physics */
    int countdown_ticks;    /* of the start lights */
    int laps;               /* that end a run on a circuit; 0 is endless */
    int traffic;            /* cars round each player, unless the setup says otherwise */
    int rivals;             /* likewise */
    bool clock;             /* stages put seconds on a clock, and the run ends when it is empty */
    int late_start_seconds; /* for a run from a later stage, in place of what it would have saved */
    const struct ls_handling *handling;
    const ls_tune *one_tune;        /* if set, every car goes like this, whatever its own tune */
    const ls_body_size *one_size;   /* likewise, and for traffic too */
    const ls_challenge *challenges; /* by ls_difficulty */
} ls_rules;

/* Rows are numbered from 0 for good. NULL for a number past the last. */
const ls_rules *ls_rules_row(int row);

/* The size under those rules of a car whose own is given, and of a kind of traffic. */
ls_body_size ls_rules_size(const ls_rules *rules, ls_body_size own);
ls_body_size ls_traffic_size(const ls_rules *rules, ls_model model);

/* The number of the row that new runs of a mode use. */
int ls_rules_for(ls_mode mode, ls_handling_kind kind);

#endif
