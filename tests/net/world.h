/* One room and its clients over a simulated network, in simulated time. A seed settles it all. */
#ifndef TEST_NET_WORLD_H
#define TEST_NET_WORLD_H

#include "net/client.h"
#include "net/room.h"
#include "support/support.h"

enum { MOST_SCREENS = 12, MOST_LOADINGS = 4, MILLISECONDS = 1000 };

#define SPRINT "handling modern\nstraight 60\ncurve 90 bend=3\ncurve 90 bend=-4\ngoal\n"
#define LONG_ROAD                                                                                  \
    "handling modern\nstraight 150\ncurve 200 bend=3\ncurve 150 bend=-4\nhill 200 height=900\n"    \
    "curve 150 bend=5\ncurve 200 bend=-2\ngoal\n"

typedef struct parcel parcel;

/* Parcels keep their order, as over TCP. */
typedef struct pipeline {
    parcel *first, *last;
} pipeline;

typedef struct screen screen;

typedef struct wire_line {
    screen *from;
    pipeline up, down;
    bool cut, admitted, hung_up;
    struct wire_line *older;
} wire_line;

struct screen {
    struct world *world;
    ls_client *client;
    wire_line *line; /* the newest */

    /* A test may change these at any time. Times are in milliseconds. */
    int round_trip, jitter;
    double clock_rate;
    int stalled_until; /* the line holds everything back */
    int frozen_until;  /* the client does not run */
    bool hands_off, lets_go;
    bool on_keys; /* full lock or none, for some ticks at a time */

    double next_step;
    ls_input held[LS_MAX_PARTY];
    int told[LS_EVENT_KINDS]; /* how many of each it has heard */
    size_t bytes;             /* both ways */
    ls_parting parting;       /* as the room last hung up on it */
};

typedef struct world {
    ls_random random;
    int now;
    int ticks;
    ls_room *room;
    bool holds_loadings; /* until it is false again */
    int loading_count;
    ls_loading *loadings[MOST_LOADINGS];
    int screen_count;
    screen screens[MOST_SCREENS];
} world;

world *world_open(uint64_t seed);
void world_close(world *at);

/* For someone called that, who would make a room on the course of that text, or NULL for a vote.
 * It points to storage that lasts until the next call. */
ls_hello hello_of(const char *name, const char *course_text);

/* The screen sends its hello at once. */
screen *world_join(world *at, const ls_hello *hello, int round_trip);

void world_run(world *at, int milliseconds);

/* Runs until every client that has not parted has seen the end of that race, from 1. */
void world_finish(world *at, int race);

/* `quietly` leaves both ends to find out for themselves. */
void screen_cut(screen *one, bool quietly);

/* Sends anything down the screen's line, as its client. */
void screen_send(screen *one, ls_bytes bytes);
void screen_send_packet(screen *one, const ls_packet *packet);

void screen_get_ready(screen *one);

/* The client's replay verifies, and ends on the room's hash. */
void screen_check_replay(const screen *one);

#endif
