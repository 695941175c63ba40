/* Proof by driving: run the inputs again, and hold every claim in the file against the race. */
#include "replay/tape.h"

#include <string.h>

static bool holds_so_far(const ls_tape *tape, const ls_race *race)
{
    if (race->tick % LS_MARK_TICKS == 0) {
        const ls_mark mark = ls_mark_of(&race->cars[0]);
        if (memcmp(&mark, &tape->marks[race->tick / LS_MARK_TICKS], sizeof mark) != 0) {
            return false;
        }
    }
    return race->tick % LS_CHECK_TICKS != 0 ||
           tape->checks[race->tick / LS_CHECK_TICKS] ==
               ls_tape_check(tape, race->tick, ls_race_hash(race));
}

static bool fail_diverged(const ls_replay *replay, const ls_race *race, ls_error *error)
{
    const int second = (race->tick + LS_TICKS_PER_SECOND - 1) / LS_TICKS_PER_SECOND;
    return ls_fail(error, replay->file, 0, 0,
                   "the run diverges at second %d: its inputs do not give what was recorded",
                   second);
}

/* The first thing claimed that is not so, or NULL. */
static const char *false_claim(const struct ls_player_result *claimed,
                               const struct ls_player_result *actual)
{
    if (claimed->outcome != actual->outcome) {
        return "outcome";
    }
    if (claimed->time != actual->time) {
        return "time";
    }
    if (claimed->score != actual->score) {
        return "score";
    }
    return claimed->contacts != actual->contacts ? "count of contacts" : NULL;
}

bool ls_replay_verify(const ls_replay *replay, ls_race *race, ls_error *error)
{
    const ls_tape *tape = replay->tape;
    if (!ls_race_start_under(race, replay->course, &replay->setup, replay->rules, error)) {
        return false;
    }
    while (holds_so_far(tape, race) && race->tick < replay->result.ticks) {
        ls_race_step(race, replay->course, ls_tape_inputs(tape, race->tick), NULL);
    }
    const ls_result actual = ls_result_of(race);
    if (!holds_so_far(tape, race) || actual.state_hash != replay->result.state_hash ||
        ls_tape_last_check(tape, &actual, replay->rewound) != tape->last_check) {
        return fail_diverged(replay, race, error);
    }
    for (int player = 0; player < tape->players; player++) {
        const char *claim = false_claim(&replay->result.players[player], &actual.players[player]);
        if (claim) {
            return ls_fail(error, replay->file, 0, 0,
                           "the %s claimed for player %d is not what the inputs give", claim,
                           player + 1);
        }
    }
    return true;
}
