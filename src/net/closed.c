#include "net/closed.h"

#include <string.h>

enum { INPUT_BYTES = sizeof(ls_input), COMPUTER_BIT = 1 << INPUT_BYTES };

/* A bit for each byte of the input that has changed, and one for a change of driver. */
static uint8_t changes_of(const ls_closed *last, const ls_closed *closed, int seat)
{
    const uint8_t *before = (const uint8_t *)&last->inputs[seat];
    const uint8_t *after = (const uint8_t *)&closed->inputs[seat];
    int changes = last->by_computer[seat] != closed->by_computer[seat] ? COMPUTER_BIT : 0;
    for (int byte = 0; byte < INPUT_BYTES; byte++) {
        changes |= (before[byte] != after[byte]) << byte;
    }
    return (uint8_t)changes;
}

static void wire_seat(ls_wire *wire, const ls_closed *last, ls_closed *closed, int seat)
{
    const int changes = ls_wire_choice(wire, changes_of(last, closed, seat), 2 * COMPUTER_BIT);
    closed->by_computer[seat] = last->by_computer[seat] != ((changes & COMPUTER_BIT) != 0);
    for (int byte = 0; byte < INPUT_BYTES; byte++) {
        if (changes & 1 << byte) {
            ls_wire_byte(wire, (uint8_t *)&closed->inputs[seat] + byte);
        }
    }
}

void ls_wire_closed(ls_wire *wire, int tick, const ls_closed *last, ls_closed *closed)
{
    _Static_assert(LS_MAX_PLAYERS <= 8, "a byte has a bit for each seat");
    uint8_t seats = 0;
    for (int seat = 0; seat < LS_MAX_PLAYERS; seat++) {
        seats |= (uint8_t)((changes_of(last, closed, seat) != 0) << seat);
    }
    ls_wire_byte(wire, &seats);
    for (int seat = 0; seat < LS_MAX_PLAYERS; seat++) {
        if (seats & 1 << seat) {
            wire_seat(wire, last, closed, seat);
        }
    }
    if (tick % LS_HASHED_TICKS == 0) {
        ls_wire_hash(wire, &closed->hash);
    }
}

bool ls_inputs_equal(const ls_input *first, const ls_input *second, int count)
{
    return memcmp(first, second, (size_t)count * sizeof *first) == 0;
}

ls_input ls_stand_in(const ls_race *race, const ls_course *course, int seat)
{
    if (race->racers[seat].outcome != LS_RUNNING) {
        return (ls_input){0};
    }
    const ls_driver driver = ls_driver_of(LS_DRIVER_NOVICE);
    return ls_drive(race, course, seat, &driver);
}
