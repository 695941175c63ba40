/* What a room races: the host's agenda, turned into one course and setup after another. */
#ifndef LS_NET_SERIES_H
#define LS_NET_SERIES_H

#include "career/cup.h"
#include "net/packet.h"

enum { LS_MAX_STOCK_CUPS = 32, LS_MAX_LIVE_SEGMENTS = 40000 };

/* The built-in courses, cars and cups. All rooms share one. */
typedef struct ls_stock {
    ls_bytes content;
    ls_roster roster;
    int cup_count;
    ls_cup cups[LS_MAX_STOCK_CUPS]; /* with only their races left in */
} ls_stock;

bool ls_stock_load(ls_stock *stock, ls_bytes content, ls_error *error);

/* Start it zeroed but for the first two. */
typedef struct ls_series {
    const ls_stock *stock;
    ls_random random;

    ls_agenda agenda;
    const ls_cup *cup;
    ls_billboard next;
    ls_course *course; /* NULL until a vote is over */
} ls_series;

void ls_series_free(ls_series *series);

/* For one that is zeroed but for its first three: loads the course that the agenda starts with, if
 * it names one. `sources` are those of the host's own. Follow it with ls_series_amend. */
bool ls_series_begin(ls_series *series, ls_bytes sources, ls_error *error);

/* Takes the options of an agenda for the same road. Fails, and changes nothing, if that cannot be
 * raced. */
bool ls_series_amend(ls_series *series, const ls_agenda *agenda, ls_error *error);

/* Settles any vote, and gives everyone in the lobby who has a seat a place in the setup. */
bool ls_series_set_up(ls_series *series, const ls_lobby *lobby, ls_setup *setup, ls_error *error);

/* After a race, when nothing uses its course any more. */
void ls_series_move_on(ls_series *series);

/* The car that someone gets: the one they ask for, unless the room has no such car in its class. */
const ls_car_spec *ls_car_allowed(const ls_roster *roster, const char *name, int car_class);

#endif
