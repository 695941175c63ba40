/* What is said of a replay, on its card, in the theatre and in a film. */
#ifndef LS_PRESENT_REPLAY_WORDS_H
#define LS_PRESENT_REPLAY_WORDS_H

#include "run/run.h"
#include "text/figures.h"

/* The title of its course, or of its one stage. */
const char *ls_replay_road(const ls_replay *replay);

/* Its driver's name, or "Computer"; or empty. */
ls_phrase ls_credited_driver(const ls_language *language, const ls_credits *credits);

/* Of a racer in a watched run: the driver, the car and the date. */
ls_phrase ls_replay_byline(const ls_language *language, const ls_run *run, int racer);

/* Marked messages. */
const char *ls_outcome_title(ls_outcome outcome);
const char *ls_camera_title(ls_camera_kind camera);

/* The one figure that a racer's run is judged by. */
typedef struct ls_headline {
    const char *measure; /* a marked message */
    ls_figure figure;
} ls_headline;

ls_headline ls_headline_of(const ls_language *language, const ls_race *race,
                           const ls_course *course, int racer);

#endif
