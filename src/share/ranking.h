/* The table of a contest: its runs in order, and why each of the rest was left out. */
#ifndef LS_SHARE_RANKING_H
#define LS_SHARE_RANKING_H

#include "share/contest.h"

typedef struct ls_placing {
    char file[LS_SHOWN_PATH_SIZE];
    char why_not[LS_ERROR_TEXT_SIZE]; /* empty if it ranks */
    int rank;                         /* from 1, and shared by equal results; 0 if it is left out */

    ls_credits credits;
    char car[LS_CAR_NAME_SIZE];
    int ticks;
    int64_t merit; /* the score, or less the ticks: the more the better */
    int64_t score;
    bool assisted;
    ls_hash inputs;
} ls_placing;

/* Start it zeroed but for the first two. */
typedef struct ls_ranking {
    const ls_terms *terms; /* NULL if no run at all may rank */
    const ls_roster *roster;
    ls_buffer placings;
} ls_ranking;

/* `race` is the replay's, verified. */
void ls_ranking_add(ls_ranking *ranking, const char *file, const ls_replay *replay,
                    const ls_race *race);
void ls_ranking_refuse(ls_ranking *ranking, const char *file, const char *why_not);

/* Leaves out copies, and all but the best under each name. Gives the rest in order, and then those
 * left out by file. The ranking owns them. */
const ls_placing *ls_ranking_settle(ls_ranking *ranking, int *count);
void ls_ranking_free(ls_ranking *ranking);

#endif
