/* The player's own run: what it was started for, and what it leaves in their profile. There always
 * is one, if only the computer's behind the menus. Starting another leaves the one before. */
#ifndef LS_RUN_OUTING_H
#define LS_RUN_OUTING_H

#include "modes/judge.h"
#include "modes/lessons.h"
#include "profile/profile.h"
#include "run/choices.h"
#include "run/cup_run.h"
#include "run/run.h"

typedef enum ls_purpose {
    LS_TO_ATTRACT, /* behind the title and the menus */
    LS_TO_PLAY,
    LS_TO_EDIT,  /* its course is watched for changes, and nothing is recorded */
    LS_TO_LEARN, /* a lesson of the driving school, which is not recorded either */
    LS_PURPOSE_COUNT,
} ls_purpose;

/* What came of a closed run. */
typedef struct ls_verdict {
    ls_entry entry;
    ls_bar bar;
    bool by_lap;    /* the entry's time is that of the best lap */
    int row;        /* in its record table, or -1 */
    int best_ticks; /* of the best other run there, or 0 */
    bool to_sign;   /* it stands under the player's name, and may still be given another */
} ls_verdict;

/* It holds no pointers. */
typedef struct ls_outing_state {
    ls_random random;
    ls_choices choices;

    ls_purpose purpose;
    ls_hash serial;         /* tells this run from any other, however alike they are driven */
    ls_run_options options; /* as they were when it started */
    bool keeps_seed;        /* a retry meets the same traffic */
    bool races_best;        /* its last ghost is the record's, whichever that is by now */
    bool continued;         /* it starts at the stage where the last run's time ran out */
    bool closed;            /* its replay is saved, and its result is settled */
    ls_verdict verdict;
    ls_attempt attempt;       /* at a lesson */
    char road[LS_TITLE_SIZE]; /* its course's name on the shelf, for a saved state to load it by */
    ls_cup_run cup_run;
} ls_outing_state;

/* Start it zeroed but for the profile and the random seed, and then attract. */
typedef struct ls_outing {
    ls_profile *profile;

    /* Hears of each run that may rank, once its verdict is settled. It may be NULL. */
    void (*when_ranked)(void *listener, const struct ls_outing *outing);
    void *listener;

    ls_outing_state state;
    ls_run run;
    char course_fault[LS_ERROR_TEXT_SIZE]; /* of the course being edited */
} ls_outing;

/* The computer driving, already at speed. */
void ls_outing_attract(ls_outing *outing, const ls_course *course, int stage);

/* The same on the tour, unless the computer is driving already. */
void ls_outing_stand_down(ls_outing *outing);

/* The run that the choices describe. */
void ls_outing_drive(ls_outing *outing);

/* The event that has been briefed. */
void ls_outing_drive_event(ls_outing *outing);

/* A run on a course that is in no menu, which this takes over. The setup must fit it. */
void ls_outing_visit(ls_outing *outing, ls_course *course, const ls_setup *setup,
                     ls_purpose purpose, ls_seat seat);

/* The player's run, with no ghost, on a course that its owner keeps until another run starts. */
void ls_outing_borrow(ls_outing *outing, const ls_course *course, const ls_setup *setup,
                      ls_purpose purpose);

/* A run against the racer that a watched run follows, on the replay's own copy of its course. A
 * lone run is met in its own mode and traffic, and any other in a time trial. */
bool ls_outing_race(ls_outing *outing, const ls_run *watched, ls_error *error);

/* The same run again, with any options that were changed during it. */
void ls_outing_retry(ls_outing *outing);

/* A lone player whose time ran out beyond the first stage may start that stage again, with a full
 * clock and no score. */
bool ls_outing_can_continue(const ls_outing *outing);
void ls_outing_continue(ls_outing *outing);

/* One tick, as ls_run_step. A run that reaches its end is closed. */
void ls_outing_step(ls_outing *outing, const ls_tick_inputs local, ls_events *events);

/* True while a player has driven some way, and has not finished. */
bool ls_outing_at_stake(const ls_outing *outing);

/* The course of the garage's choices, or its mirror. It is loaded by the time that it is chosen. */
const ls_course *ls_outing_chosen_course(const ls_outing *outing);
ls_setup ls_outing_chosen_setup(const ls_outing *outing);

/* Each fails with a notice. The first changes no other choice unless the slot is another. */
bool ls_outing_choose_course(ls_outing *outing, int slot);
bool ls_outing_take_trip(ls_outing *outing, ls_trip trip);

/* cup_run.c */

/* Plans an event of a cup, and has the computer drive its road. It fails with a notice. */
bool ls_outing_brief(ls_outing *outing, int cup, int event);

/* A player's chosen car, or if that is of another class, the first of the cup's. */
ls_entrant ls_outing_cup_car(const ls_outing *outing, int player);
ls_setup ls_outing_cup_setup(const ls_outing *outing);

/* NULL unless an event is being driven. */
const ls_heat *ls_outing_heat(const ls_outing *outing);
bool ls_outing_can_rewind(const ls_outing *outing);

/* For this folder: as its run starts, and as that is closed or given up. */
void ls_outing_begin_heat(ls_outing *outing);
void ls_outing_settle_heat(ls_outing *outing);

/* ghost_choice.c */

/* Whether a replay's racer is the player or a friend. */
ls_ghost_kind ls_ghost_kind_of(ls_profile *profile, const ls_replay *replay, int racer);

/* Adds to a run that has just been started, while there is room, any that are not there already. */
void ls_outing_choose_ghosts(ls_outing *outing, ls_ghost_choice choice);
void ls_outing_race_bronze_if_alone(ls_outing *outing);
void ls_outing_race_best(ls_outing *outing);

/* Has the ghosts that the run's state names, after that was loaded.
 * `same_run` vouches that the computer's ghosts at hand were driven for this course and car. */
void ls_outing_find_ghosts(ls_outing *outing, bool same_run);

/* school.c */

/* Starts a lesson, with its ghost. It fails with a notice. */
bool ls_outing_learn(ls_outing *outing, ls_lesson lesson);

/* NULL unless a lesson is being driven. */
const ls_attempt *ls_outing_attempt(const ls_outing *outing);

/* After each step of one. A pass is remembered as soon as it is earned. */
void ls_outing_note_lesson(ls_outing *outing);

/* Has the lesson's tutor drive its course, which takes some milliseconds. NULL if memory runs out.
 */
ls_ghost *ls_lesson_ghost(ls_lesson lesson, const ls_course *course);

/* verdict.c */

/* The table that a run with this setup and route competes in. */
ls_table ls_table_for(const ls_profile *profile, const ls_course *course, const ls_setup *setup,
                      const char *route);

/* Saves the replay, and enters the result under the player's name. It acts once. */
void ls_outing_close(ls_outing *outing);

/* The same for a run that is given up, which is entered only if it had no end to reach. */
void ls_outing_leave(ls_outing *outing);

void ls_outing_sign(ls_outing *outing, const char *initials);

/* The medals shown on the way were for the route that was chosen, which binds no player. */
void ls_outing_remeasure_medals(ls_outing *outing);

#endif
