/* What a run was worth, and whether it may rank. The game and `verify` both ask here. */
#ifndef LS_MODES_JUDGE_H
#define LS_MODES_JUDGE_H

#include "replay/replay.h"

/* What keeps a run out of the records. Only what the menus can set up is comparable. */
typedef enum ls_bar {
    LS_ELIGIBLE,
    LS_BAR_NOT_A_PERSON,
    LS_BAR_REWOUND,
    LS_BAR_SHARED,
    LS_BAR_HEAD_START,
    LS_BAR_CONTINUED,
    LS_BAR_TRAFFIC,
    LS_BAR_LAPS,
    LS_BAR_DIFFICULTY,
    LS_BAR_UNFINISHED,
    LS_BAR_NO_LAP,
    LS_BAR_NO_SCORE,
    LS_BAR_COUNT,
} ls_bar;

/* How a race was driven, which the race itself does not know. */
typedef struct ls_conduct {
    bool by_program; /* the computer, or a script */
    bool rewound;
    bool continued; /* its head start was earned, by the run before */
} ls_conduct;

/* Of the first player. */
typedef struct ls_judgement {
    ls_bar bar;
    bool finished;
    bool by_lap; /* an endless run has no finish, so `ticks` are those of its best lap */
    int ticks;
} ls_judgement;

ls_judgement ls_judge(const ls_race *race, const ls_course *course, ls_conduct conduct);

/* The same for a replay, given its race once it is verified. A file cannot prove that a continued
 * run had earned its head start, so that ranks only in the game where it was driven. */
ls_judgement ls_judge_replay(const ls_replay *replay, const ls_race *race);

/* A marked message, such as "Rewound, so no record". Empty for LS_ELIGIBLE. */
const char *ls_bar_message(ls_bar bar);

/* True if it starts anywhere but at the start of its course, or of its one stage. */
bool ls_has_head_start(const ls_setup *setup);

/* True if the race goes round and round, whether or not some number of laps ends it. */
bool ls_counts_laps(const ls_race *race, const ls_course *course);

/* True if nothing ends that racer's run but the player: no goal, no last lap and no clock. */
bool ls_is_endless(const ls_race *race, const ls_course *course, int racer);

#endif
