/* The last time that something worth a mention happened to a player, for the HUD to show. */
#ifndef LS_RUN_MOMENTS_H
#define LS_RUN_MOMENTS_H

#include "sim/race.h"

typedef struct ls_moment {
    int tick; /* 0 if it never has */
    int value;
} ls_moment;

/* The value of a moment of news is an ls_feat, or one of these. */
enum { LS_NEWS_GREAT_DRIFT = LS_FEAT_COUNT, LS_NEWS_GOOD_SHIFT, LS_NEWS_CHAIN_LOST, LS_NEWS_KINDS };

/* Every member is an ls_moment. */
typedef struct ls_moments {
    ls_moment checkpoint, points;
    ls_moment news, link; /* under Modern; a link's value is the chain's length */
} ls_moments;

/* Call after each step. */
void ls_moments_note(ls_moments moments[LS_MAX_PLAYERS], const ls_race *race,
                     const ls_events *events);

#endif
