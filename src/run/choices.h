/* From what is chosen in the garage and the options to a run's setup. */
#ifndef LS_RUN_CHOICES_H
#define LS_RUN_CHOICES_H

#include "profile/profile.h"

enum { LS_WHOLE_COURSE = -1 };

typedef struct ls_car_choice {
    int car; /* of the roster */
    int colour, manual_gears;
} ls_car_choice;

/* Each but the last also has the player's best. */
typedef enum ls_ghost_choice {
    LS_GHOSTS_OF_FRIENDS, /* and the author's */
    LS_GHOSTS_OF_MEDALS,
    LS_ONLY_BEST_GHOST,
    LS_NO_GHOSTS,
    LS_GHOST_CHOICES,
} ls_ghost_choice;

/* A lone player's car is in the settings. */
typedef struct ls_choices {
    int slot; /* of the shelf */
    ls_mode mode;
    bool mode_is_fixed; /* the menu entry was a mode, and not a course */
    int stage;          /* or LS_WHOLE_COURSE */
    int route;
    ls_ghost_choice ghosts;
    bool mirror;
    int rivals; /* under Modern; 0 leaves it to the rules */
    int players;
    ls_car_choice cars[LS_MAX_LOCAL_PLAYERS];
} ls_choices;

void ls_choices_pick_course(ls_choices *choices, int slot);

/* `course` is the chosen slot's, here and below. */
bool ls_choices_pick_stage(const ls_choices *choices, const ls_course *course);
ls_setup ls_choices_setup(const ls_choices *choices, const ls_course *course,
                          const ls_profile *profile);

/* False where the mode or the course has only one. */
bool ls_choices_pick_handling(const ls_choices *choices, const ls_course *course);

/* True if the course has what only Modern can drive. */
bool ls_needs_modern(const ls_course *course);

ls_entrant ls_chosen_car(const ls_profile *profile, ls_car_choice choice);
ls_entrant ls_first_car(const ls_profile *profile);

/* Gives a setup those of the player's options that differ from `before`. */
void ls_setup_take_options(ls_setup *setup, const ls_run_options *options,
                           const ls_run_options *before);

#endif
