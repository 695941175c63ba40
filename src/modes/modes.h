/* What each mode has around its driving. The sim's side of a mode (its clock, rivals and traffic)
 * is its row of the rules. Nothing outside this table compares modes. */
#ifndef LS_MODES_MODES_H
#define LS_MODES_MODES_H

#include "sim/race.h"

typedef struct ls_mode_def {
    const char *title, *short_title, *aim; /* marked messages, as is the next */
    const char *harder; /* what a harder difficulty does; NULL if it has none to choose */

    bool ranks_by_score; /* and not by time */
    bool shows_score;    /* while it is driven, if there are no rivals to be placed among */
    bool picks_road;     /* any course, and any one stage of it */
    bool has_ghost;      /* one player, on a route and a seed that stay the same, for medals */
    bool has_ending;     /* a postcard at the goal, and a map of the way there */
    bool simple;         /* no gears and no drift */
} ls_mode_def;

const ls_mode_def *ls_mode_def_of(ls_mode mode);

/* By the word that files store. False if it is none of this version's. */
bool ls_mode_named(const char *name, ls_mode *mode);

/* Likewise; or NULL. */
const ls_rules *ls_rules_named(const char *name);

/* Marked messages. */
const char *ls_class_title(ls_class car_class);
const char *ls_difficulty_title(ls_difficulty difficulty);

#endif
