/* Keeps a client just far enough ahead of the room for its inputs to arrive in time. The room says
 * how early they came, and the client runs a little fast or slow. */
#ifndef LS_NET_PACER_H
#define LS_NET_PACER_H

#include "net/packet.h"

enum {
    LS_SAFETY_TICKS = 1, /* that the least punctual inputs should have to spare */
    LS_PACER_MEMORY = 4 * LS_MOST_LEAD,
};

/* Start it zeroed. Gains are in ticks, over the client's own clock. */
typedef struct ls_pacer {
    double gain, wanted_gain;
    int since; /* the tick of the last leap: news of earlier ones is out of date */
    float gain_at[LS_PACER_MEMORY];
} ls_pacer;

/* How fast to run: within a few per cent of 1. */
double ls_pacer_pace(const ls_pacer *pacer);

/* Call for each tick that is run at that pace. */
void ls_pacer_step(ls_pacer *pacer, int tick);

/* The client has leapt to that tick, or stopped at it. */
void ls_pacer_leap(ls_pacer *pacer, int tick);

void ls_pacer_hear(ls_pacer *pacer, ls_timing timing);

#endif
