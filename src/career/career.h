/* The cups, and what a player has won in them. All that is open follows from the results, which
 * only ever get better, so two copies of a career merge by keeping the best of each. */
#ifndef LS_CAREER_CAREER_H
#define LS_CAREER_CAREER_H

#include "career/heat.h"

enum { LS_MAX_CUPS = 48, LS_ANY_CLASS = -1, LS_THE_PLAYER = -1 };

/* Start one zeroed. */
typedef struct ls_career {
    int cup_count;
    int built_in;             /* the first cups. Only their stars count, and their prizes */
    ls_cup cups[LS_MAX_CUPS]; /* those in the order that they open, then the player's own */
    ls_buffer bests;          /* of events and of tracks, also those that are not here now */
} ls_career;

/* From the records cups/NAME.cup of a pack. */
bool ls_career_load_cups(ls_career *career, ls_bytes content, const ls_roster *roster,
                         ls_error *error);
void ls_career_free(ls_career *career);

/* Zeroed, if it has not been finished. */
ls_showing ls_career_best(const ls_career *career, const char *cup, const ls_cup_event *event);
ls_medal ls_career_medal(const ls_career *career, const char *track);

/* Each keeps it if it is the best so far, and says whether it was. */
bool ls_career_note(ls_career *career, const char *cup, const ls_cup_event *event,
                    const ls_showing *result);
bool ls_career_note_medal(ls_career *career, const char *track, ls_medal medal);

int ls_cup_stars(const ls_career *career, const ls_cup *cup);
int ls_career_stars(const ls_career *career);

/* The stars that open each; 0 for one that is no prize. */
int ls_stars_for_car(const ls_career *career, const char *name);
int ls_stars_for_colour(const ls_career *career, int colour);

/* The first car of a class that is no prize. The targets are set in it. */
const ls_car_spec *ls_starter_car(const ls_career *career, const ls_roster *roster,
                                  ls_class car_class);

/* standings.c */

typedef struct ls_standing {
    int rival; /* of the roster, or LS_THE_PLAYER */
    int points;
} ls_standing;

/* From the player's best in each of a cup's races, and where the rivals came in that one. */
typedef struct ls_standings {
    int races, driven;
    int place;       /* the player's, from 1 */
    ls_medal trophy; /* once every race has been driven */
    ls_standing rows[LS_MAX_RACERS];
} ls_standings;

ls_standings ls_cup_standings(const ls_career *career, const ls_cup *cup);
int ls_points_for_place(int place);

#endif
