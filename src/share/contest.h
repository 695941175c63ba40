/* A contest: the one course, car and setup on which friends compare their runs, and the days on
 * which they may. It is a plain value, read from a text that docs/sharing.md describes. */
#ifndef LS_SHARE_CONTEST_H
#define LS_SHARE_CONTEST_H

#include "modes/judge.h"
#include "replay/replay.h"
#include "sim/roster.h"

typedef struct ls_contest {
    char file[LS_SHOWN_PATH_SIZE]; /* for messages */
    char title[LS_TITLE_SIZE];
    char course[LS_TITLE_SIZE]; /* as `list courses` names it, or its file's name with no ending */
    ls_hash hash;               /* of that course, unmirrored; 0 if the text does not say */
    bool mirrored;
    int mode, handling; /* -1 leaves them to the course */
    int difficulty, seed;
    int rivals; /* or LS_USUAL_RIVALS */
    char car[LS_NAME_SIZE];
    char stage[LS_NAME_SIZE];  /* the only one that is driven; or empty */
    char route[LS_ROUTE_SIZE]; /* empty if any will do */
    int opens, closes;         /* its first and last days, as 20260131; 0 if it has none */
} ls_contest;

/* It does not check the names of the course, the stage and the car. */
bool ls_contest_read(ls_contest *contest, const char *file, ls_bytes text, ls_error *error);

/* Adds a text that reads back as the same contest. */
void ls_contest_write(const ls_contest *contest, ls_buffer *text);

/* Takes over the course that it names, and gives the one to drive, which may be its mirror. NULL if
 * the contest was set on another layout. */
ls_course *ls_contest_course(const ls_contest *contest, ls_course *named, ls_error *error);

/* terms.c */

/* What runs must have in common to be ranked together. */
typedef struct ls_terms {
    ls_hash course; /* as it is driven */
    ls_setup setup; /* for one player, and so ready to be started. An empty route binds nobody */
    int opens, closes;
    bool open_field; /* any seed will do, and any built-in car of that class, as in the records */
} ls_terms;

/* `course` is from ls_contest_course, and `roster` has the built-in cars. */
bool ls_terms_of_contest(ls_terms *terms, const ls_contest *contest, const ls_course *course,
                         const ls_roster *roster, ls_error *error);

/* Those of the record table that a run is in. Here and below, `race` is the replay's, verified. */
ls_terms ls_terms_of_run(const ls_replay *replay, const ls_race *race, const ls_roster *roster);

/* Why the run may not rank under these terms; or NULL if it may. A file too
 * old to give its date is not held to the contest's. */
const char *ls_terms_breach(const ls_terms *terms, const ls_replay *replay, const ls_race *race,
                            const ls_roster *roster);

#endif
