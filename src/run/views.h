/* Whose cars a screen follows: each view has a share of the picture, a HUD and an engine note.
 * Views are not seats. A live race has up to eight players, of whom one or two are seen here. */
#ifndef LS_RUN_VIEWS_H
#define LS_RUN_VIEWS_H

#include "sim/race.h"

/* Zeroed, it leaves the choice open. */
typedef struct ls_views {
    int count;
    int players[LS_MAX_LOCAL_PLAYERS]; /* in a replay, a rival may be followed too */
} ls_views;

/* Those that were chosen; or else, as for NULL, as many of the first players as a screen holds. */
ls_views ls_views_in(const ls_race *race, const ls_views *chosen);

/* The view that follows a player, or -1. */
int ls_view_of_player(const ls_views *views, int player);

/* For views copied from bytes that anyone may have written. */
bool ls_views_valid(const ls_views *views, const ls_race *race);

/* True if a race is driven for places, and not against the clock or for points. */
bool ls_has_opponents(const ls_race *race, const ls_views *views);

#endif
