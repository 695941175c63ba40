/* A tick that the room has closed: the inputs that count, for good. */
#ifndef LS_NET_CLOSED_H
#define LS_NET_CLOSED_H

#include "net/wire.h"
#include "sim/driver.h"

enum { LS_HASHED_TICKS = LS_TICKS_PER_SECOND };

typedef struct ls_closed {
    ls_input inputs[LS_MAX_PLAYERS];
    bool by_computer[LS_MAX_PLAYERS];
    ls_hash hash; /* of the race after the step, if that is a multiple of LS_HASHED_TICKS */
} ls_closed;

/* Only what differs from the tick before is sent. To read, start `closed` as a copy of `last`.
 * `tick` is ls_race.tick after the step. */
void ls_wire_closed(ls_wire *wire, int tick, const ls_closed *last, ls_closed *closed);

bool ls_inputs_equal(const ls_input *first, const ls_input *second, int count);

/* What the computer does with the car of someone who is away. It is no better than a fair player,
 * so that staying away never pays. */
ls_input ls_stand_in(const ls_race *race, const ls_course *course, int seat);

#endif
