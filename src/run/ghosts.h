/* The ghosts that a run is raced against, and how its first player stands with each. */
#ifndef LS_RUN_GHOSTS_H
#define LS_RUN_GHOSTS_H

#include "replay/ghost.h"
#include "run/pace.h"

enum { LS_MAX_GHOSTS = 4 };

/* Names a replay in a way that a saved state can keep. */
typedef struct ls_replay_name {
    ls_hash hash; /* its result's state hash, or 0 for none */
    char file[LS_TITLE_SIZE];
} ls_replay_name;

ls_replay_name ls_replay_name_of(const ls_replay *replay);

typedef enum ls_ghost_kind {
    LS_GHOST_BEST,
    LS_GHOST_OWN, /* another of the player's runs */
    LS_GHOST_FRIEND,
    LS_GHOST_AUTHOR,
    LS_GHOST_TUTOR,
    LS_GHOST_BRONZE,
    LS_GHOST_SILVER,
    LS_GHOST_GOLD,
    LS_GHOST_KINDS,
} ls_ghost_kind;

/* Whose it is, and enough to make it again. It holds no pointers. */
typedef struct ls_ghost_label {
    ls_replay_name replay; /* none, for the computer's */
    ls_ghost_kind kind;
    int racer;                  /* in that replay */
    char driver[LS_TITLE_SIZE]; /* may be empty */
} ls_ghost_label;

ls_ghost_label ls_ghost_label_of(const ls_replay *replay, int racer, ls_ghost_kind kind);

/* It owns the tracks, also those past `count`, which a retry may take up again. */
typedef struct ls_ghosts {
    int count;
    ls_ghost_label labels[LS_MAX_GHOSTS];
    ls_ghost *tracks[LS_MAX_GHOSTS];
} ls_ghosts;

/* In each of these a gap is the player's, in seconds, and has a plus for behind. There is none
 * where the ghost never came that far, or once their routes have parted. */

bool ls_gap_now(const ls_ghost *ghost, const ls_pace *pace, const ls_race *race, double *gap);
bool ls_gap_at_point(const ls_ghost *ghost, const ls_pace *pace, const ls_race *race, int point,
                     double *gap);

typedef enum ls_duel_outcome {
    LS_DUEL_TIMED,
    LS_DUEL_PARTED,      /* by another route, or from another start */
    LS_DUEL_GHOST_SHORT, /* it stopped before the player's goal */
    LS_DUEL_PLAYER_SHORT,
} ls_duel_outcome;

typedef struct ls_duel {
    ls_duel_outcome outcome;
    int time; /* the ghost's at the player's goal, if it is timed */
} ls_duel;

/* For a run that is over. */
ls_duel ls_duel_of(const ls_ghost *ghost, const ls_pace *pace, const ls_race *race,
                   const ls_course *course);

#endif
