/* A heat is an event being driven: its targets, and what each player has done towards them. It only
 * watches an ordinary Modern race, so its replay is an ordinary replay. It holds no pointers. */
#ifndef LS_CAREER_HEAT_H
#define LS_CAREER_HEAT_H

#include "career/cup.h"
#include "career/passenger.h"
#include "sim/driver.h"

/* What an event's figure counts. Less is better of the first two. */
typedef enum ls_measure {
    LS_BY_PLACE,
    LS_BY_TICKS,
    LS_BY_LEAD, /* ticks ahead of the rival */
    LS_BY_POINTS,
    LS_BY_REQUESTS,
} ls_measure;

typedef struct ls_discipline_def {
    const char *title, *aim; /* marked messages */
    ls_mode mode;
    int racers; /* the players among them; 0 if there are no rivals */
    int traffic;
    ls_measure measure;
    bool tallied; /* its figure is counted on the way, which a rewind could not undo */
} ls_discipline_def;

const ls_discipline_def *ls_discipline_def_of(ls_discipline discipline);

typedef struct ls_tally {
    int points, drift; /* banked, and riding on the drift that is held */
    int out_in;        /* the place that an elimination has left them with, or 0 */
    ls_passenger passenger;
} ls_tally;

typedef struct ls_heat {
    ls_cup_event event;
    int level;
    int targets[LS_STARS];  /* the figure for one star, two and three */
    double paces[LS_STARS]; /* of a rival who is just beaten by whoever earns each */
    int easing;             /* steps by which the leaders are slower than that */
    int cut_ticks;          /* between the cuts of an elimination */
    ls_tally tallies[LS_MAX_LOCAL_PLAYERS];
} ls_heat;

/* How a player did in an event. */
typedef struct ls_showing {
    int finished; /* 0 or 1. If not, it has no figure */
    int figure, stars;
    char order[LS_NAME_SIZE]; /* of the rivals in a race: "a" is the first of the roster */
} ls_showing;

/* The race for those players, of whom there are at most LS_MAX_LOCAL_PLAYERS. */
ls_setup ls_heat_setup(const ls_heat *heat, const ls_course *course, const ls_roster *roster,
                       const ls_entrant *players, int player_count);

/* The skill of its best rivals. */
double ls_heat_skill(const ls_heat *heat);

/* Call as its race starts, and after each step with that step's events. */
void ls_heat_begin(ls_heat *heat);
void ls_heat_note(ls_heat *heat, const ls_race *race, const ls_course *course,
                  const ls_events *events);

/* True once every player has finished, or is out. */
bool ls_heat_over(const ls_heat *heat, const ls_race *race);

/* A player's figure as it stands, and the stars that a figure earns. */
int ls_heat_figure(const ls_heat *heat, const ls_race *race, int player);
int ls_heat_stars(const ls_heat *heat, int figure);

/* That of the player who did best. */
ls_showing ls_heat_showing(const ls_heat *heat, const ls_race *race);
bool ls_showing_beats(ls_discipline discipline, const ls_showing *result, const ls_showing *other);

/* An elimination's next cut: the worst place that survives it, and the ticks until it comes. The
 * last cut is the finish, and has no ticks. */
typedef struct ls_cut {
    int place, ticks;
} ls_cut;

ls_cut ls_next_cut(const ls_heat *heat, const ls_race *race, int player);

/* For one copied from bytes that anyone may have written. */
bool ls_heat_valid(const ls_heat *heat);

/* targets.c */

enum { LS_MOST_EASING = 6 };

/* Has the computer drive the event in `car`, to set its targets and its rivals' pace. That takes up
 * to some tenths of a second. It fails if the expert cannot finish. */
bool ls_heat_plan(ls_heat *heat, const ls_cup_event *event, int level, const ls_course *course,
                  const ls_roster *roster, const ls_car_spec *car, ls_error *error);

/* What one of the three drivers makes of it, and in how many ticks. */
ls_showing ls_heat_rehearse(const ls_heat *heat, const ls_course *course, const ls_setup *setup,
                            ls_driver_level level, int *ticks);

#endif
