/* The room's own race, which is the result. It closes a tick whenever it is told to, with whatever
 * inputs have come, so it waits for nobody. */
#ifndef LS_NET_REFEREE_H
#define LS_NET_REFEREE_H

#include "net/closed.h"
#include "net/packet.h"

enum { LS_WAITING_TICKS = LS_MOST_LEAD + 2 };

typedef struct ls_waiting_input {
    bool filled, lets_go;
    ls_input input;
} ls_waiting_input;

/* Start it zeroed. Read any field freely. */
typedef struct ls_referee {
    const ls_course *course; /* is borrowed */
    ls_race race;
    ls_closed closed; /* the latest */
    ls_buffer start;  /* as in ls_race_so_far */
    ls_buffer ticks;
    int last_tick; /* it stops here, if not everyone has finished */

    int heard_at[LS_MAX_PLAYERS];
    ls_waiting_input waiting[LS_WAITING_TICKS][LS_MAX_PLAYERS];
} ls_referee;

bool ls_referee_start(ls_referee *referee, const ls_course *course, const ls_setup *setup,
                      ls_error *error);
void ls_referee_free(ls_referee *referee);

/* One seat's input from a tick onward, or NULL to hand the car to the computer. The tick is at most
 * LS_MOST_LEAD ahead. One that comes a little late counts from the next tick to be closed. */
void ls_referee_offer(ls_referee *referee, int seat, int tick, const ls_input *input);

/* The same at once, for someone who has gone. */
void ls_referee_vacate(ls_referee *referee, int seat);

/* Closes a tick and steps the race. Returns that tick's part of `ticks`. */
ls_bytes ls_referee_close(ls_referee *referee);

bool ls_referee_done(const ls_referee *referee);

#endif
