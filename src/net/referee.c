#include "net/referee.h"

#include "base/maths.h"
#include "replay/replay.h"

#include <string.h>

enum {
    SECOND = LS_TICKS_PER_SECOND,
    SILENT_TICKS = SECOND,    /* after which the computer takes a car */
    STALE_TICKS = SECOND / 2, /* an input that is later than this says nothing of the present */
    LAP_OF_HONOUR = 2 * SECOND,
    LEAST_WAIT = 30 * SECOND, /* for the others, once a player is home */
    WAIT_DIVISOR = 4,         /* of that player's time, if it gives longer */
};

bool ls_referee_start(ls_referee *referee, const ls_course *course, const ls_setup *setup,
                      ls_error *error)
{
    ls_referee_free(referee);
    referee->course = course;
    referee->last_tick = LS_LONGEST_LIVE_RACE;
    if (!ls_race_start(&referee->race, course, setup, error)) {
        return false;
    }
    ls_recorder *recorder = ls_recorder_create(&referee->race);
    if (!recorder) {
        return ls_fail(error, "", 0, 0, "there is not enough memory for the race");
    }
    const bool good = ls_recorder_write(recorder, &referee->race, course, &referee->start, error);
    ls_recorder_destroy(recorder);
    return good;
}

void ls_referee_free(ls_referee *referee)
{
    ls_buffer_free(&referee->start);
    ls_buffer_free(&referee->ticks);
    memset(referee, 0, sizeof *referee);
}

void ls_referee_offer(ls_referee *referee, int seat, int tick, const ls_input *input)
{
    const int open = referee->race.tick;
    if (tick > open - STALE_TICKS) {
        referee->heard_at[seat] = open;
        referee->waiting[ls_most(tick, open) % LS_WAITING_TICKS][seat] =
            (ls_waiting_input){true, input == NULL, input ? *input : (ls_input){0}};
    }
}

void ls_referee_vacate(ls_referee *referee, int seat)
{
    for (int slot = 0; slot < LS_WAITING_TICKS; slot++) {
        referee->waiting[slot][seat].filled = false;
    }
    ls_referee_offer(referee, seat, referee->race.tick, NULL);
}

/* Without news, a seat holds its controls. The start lights give a slow machine time to load. */
static void settle_seat(ls_referee *referee, int seat)
{
    const ls_race *race = &referee->race;
    ls_closed *closed = &referee->closed;
    ls_waiting_input *waiting = &referee->waiting[race->tick % LS_WAITING_TICKS][seat];
    if (waiting->filled) {
        waiting->filled = false;
        closed->inputs[seat] = waiting->input;
        closed->by_computer[seat] = waiting->lets_go;
    } else if (race->countdown == 0 && race->tick - referee->heard_at[seat] > SILENT_TICKS) {
        closed->by_computer[seat] = true;
    }
    if (closed->by_computer[seat]) {
        closed->inputs[seat] = ls_stand_in(race, referee->course, seat);
    }
}

static void bring_end_forward(ls_referee *referee)
{
    const ls_race *race = &referee->race;
    for (int seat = 0; seat < race->setup.player_count; seat++) {
        if (race->racers[seat].outcome == LS_GOAL) {
            const int wait = ls_most(LEAST_WAIT, race->racers[seat].time / WAIT_DIVISOR);
            referee->last_tick = ls_least(referee->last_tick, race->tick + wait);
        }
    }
    if (ls_race_over(race)) {
        referee->last_tick = ls_least(referee->last_tick, race->tick + LAP_OF_HONOUR);
    }
}

ls_bytes ls_referee_close(ls_referee *referee)
{
    ls_race *race = &referee->race;
    const ls_closed last = referee->closed;
    for (int seat = 0; seat < race->setup.player_count; seat++) {
        settle_seat(referee, seat);
    }
    ls_race_step(race, referee->course, referee->closed.inputs, NULL);
    if (race->tick % LS_HASHED_TICKS == 0) {
        referee->closed.hash = ls_race_hash(race);
    }
    bring_end_forward(referee);

    const size_t size = referee->ticks.size;
    ls_wire_closed(&(ls_wire){.out = &referee->ticks}, race->tick, &last, &referee->closed);
    return referee->ticks.failed
               ? (ls_bytes){0}
               : (ls_bytes){referee->ticks.data + size, referee->ticks.size - size};
}

bool ls_referee_done(const ls_referee *referee)
{
    return referee->race.tick >= referee->last_tick || referee->ticks.failed;
}
