/* Eight players in a room, each on a WebSocket of their own. To leave the machine to the server
 * they predict nothing: one copy of the closed race tells them all how to drive. */
#ifndef TEST_SERVER_ROOMS_BENCH_CROWD_H
#define TEST_SERVER_ROOMS_BENCH_CROWD_H

#include "net/forecast.h"

/* Start it zeroed. */
typedef struct room_crowd {
    const ls_network *network;
    int channels[LS_MAX_PLAYERS];
    int seats[LS_MAX_PLAYERS]; /* from 1; or 0 until it is known */
    ls_forecast *forecast;     /* NULL until the race is on */
    int driven_at;             /* the closed tick for which inputs were last sent */
    int64_t packets;           /* both ways */
} room_crowd;

/* Opens that room, on a built-in track with a full grid. */
void crowd_arrive(room_crowd *crowd, const ls_network *network, int port, int number);

/* Takes what has come, and sends each player's input for a new tick. */
void crowd_step(room_crowd *crowd);

#endif
