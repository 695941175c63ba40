#include "replay/tape.h"

#include "base/maths.h"

#include <stdlib.h>

#define MOST_ALTITUDE 1e6

bool ls_tape_allocate(ls_tape *tape, int players, int ticks)
{
    *tape = (ls_tape){
        .players = players,
        .inputs = calloc((size_t)ticks * (size_t)players + 1, sizeof(ls_input)),
        .checks = calloc((size_t)ls_check_count(ticks), sizeof(ls_hash)),
        .marks = calloc((size_t)ls_mark_count(ticks), sizeof(ls_mark)),
    };
    return tape->inputs && tape->checks && tape->marks;
}

void ls_tape_free(ls_tape *tape)
{
    free(tape->inputs);
    free(tape->checks);
    free(tape->marks);
}

const ls_input *ls_tape_inputs(const ls_tape *tape, int tick)
{
    return &tape->inputs[tick * tape->players];
}

ls_hash ls_tape_check(const ls_tape *tape, int tick, ls_hash state_hash)
{
    if (tick == 0) {
        return state_hash;
    }
    const int previous = (tick - 1) / LS_CHECK_TICKS;
    const ls_input *input = ls_tape_inputs(tape, previous * LS_CHECK_TICKS);
    ls_hash hash = ls_hash_whole(tape->checks[previous], (int64_t)state_hash);
    for (; input < ls_tape_inputs(tape, tick); input++) {
        hash = ls_hash_whole(ls_hash_whole(hash, input->steer), input->throttle);
        hash = ls_hash_whole(ls_hash_whole(hash, input->brake), input->buttons);
    }
    return hash;
}

ls_hash ls_tape_last_check(const ls_tape *tape, const ls_result *result, bool rewound)
{
    return ls_hash_whole(ls_tape_check(tape, result->ticks, result->state_hash), rewound);
}

ls_mark ls_mark_of(const ls_car *car)
{
    return (ls_mark){
        .stage = car->place.stage,
        .z = (int32_t)car->place.z,
        .branch = (int32_t)car->place.branch,
        .distance = (int32_t)car->distance,
        .x = ls_round(car->x),
        .steering = ls_round(car->steering * INT8_MAX),
        .drift = ls_round(car->drift * INT8_MAX),
        .braking = car->braking,
        .crash = (int32_t)car->crash * car->crash_direction,
        .crash_progress = ls_round(car->crash_progress * INT8_MAX),
        .altitude = ls_round(ls_clamp(car->altitude, -MOST_ALTITUDE, MOST_ALTITUDE)),
        .boosting = car->boosting,
    };
}

ls_result ls_result_of(const ls_race *race)
{
    ls_result result = {.ticks = race->tick, .state_hash = ls_race_hash(race)};
    for (int player = 0; player < race->setup.player_count; player++) {
        const ls_racer *racer = &race->racers[player];
        result.players[player] =
            (struct ls_player_result){racer->outcome, racer->time, racer->contacts, racer->score};
    }
    return result;
}
