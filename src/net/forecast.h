/* A client's race. It keeps two: the closed race, which is the room's own as far as that is known,
 * and one some ticks ahead, in which the player's inputs count at once and all others are guessed.
 * When a closed tick differs from its guess, the second is run again from the first. */
#ifndef LS_NET_FORECAST_H
#define LS_NET_FORECAST_H

#include "net/closed.h"
#include "net/easing.h"
#include "net/echoes.h"
#include "net/pacer.h"
#include "replay/replay.h"

enum { LS_OPEN_TICKS = LS_MOST_LEAD + 1 };

typedef struct ls_open_tick {
    bool driven; /* by the people here, and not by the computer */
    ls_input inputs[LS_MAX_PLAYERS];
} ls_open_tick;

/* Read any field freely. */
typedef struct ls_forecast {
    int number;
    int seat, seats;
    ls_replay *start; /* has the course */
    ls_recorder *recorder;

    ls_race closed_race;
    ls_closed closed;                   /* its latest tick */
    double usual_steer[LS_MAX_PLAYERS]; /* over the last few of those */
    bool diverged;                      /* its hash has not been the room's */
    bool over;

    ls_race race;
    ls_open_tick open[LS_OPEN_TICKS];
    bool mistaken;    /* a closed tick has differed from its guess */
    ls_open_tick own; /* the latest, of which only the own seats count */
    int reported_at;

    ls_pacer pacer;
    ls_easing easing;
    ls_echoes echoes;
    ls_events news; /* not yet taken */
    int rollbacks, stalls;
} ls_forecast;

/* NULL, with `error`, if the race cannot be loaded. Follow it with ls_forecast_restart. */
ls_forecast *ls_forecast_create(const ls_race_so_far *race, ls_error *error);
void ls_forecast_destroy(ls_forecast *forecast);

/* Each is false if the bytes are not whole closed ticks. The first starts the closed race afresh.
 */
bool ls_forecast_restart(ls_forecast *forecast, ls_bytes ticks);
bool ls_forecast_close(ls_forecast *forecast, ls_bytes ticks);

/* One tick, given the round trip in ticks. `local` has an input for each own seat, or is NULL to
 * hand them to the computer, which then keeps them until a control is touched. What is newly heard
 * is added to `events`. True if there is something to `report` to the room. */
bool ls_forecast_step(ls_forecast *forecast, const ls_input *local, int round_trip,
                      ls_events *events, ls_controls_report *report);

/* The race as it is to be drawn. */
void ls_forecast_show(const ls_forecast *forecast, ls_race *shown);

/* Adds the bytes of the closed race's replay. */
bool ls_forecast_write(const ls_forecast *forecast, const ls_credits *credits, ls_buffer *file,
                       ls_error *error);

#endif
