/* Follows a race, and keeps what a replay needs of it. */
#include "replay/tape.h"

#include <stdlib.h>
#include <string.h>

struct ls_recorder {
    ls_tape tape;
    bool rewound;
    ls_credits credits;
    ls_result at_limit; /* where a longer run's replay ends */
};

static void note_state(ls_recorder *recorder, const ls_race *race)
{
    ls_tape *tape = &recorder->tape;
    if (race->tick % LS_MARK_TICKS == 0) {
        tape->marks[race->tick / LS_MARK_TICKS] = ls_mark_of(&race->cars[0]);
    }
    if (race->tick % LS_CHECK_TICKS == 0) {
        tape->checks[race->tick / LS_CHECK_TICKS] =
            ls_tape_check(tape, race->tick, ls_race_hash(race));
    }
    if (race->tick == LS_MAX_REPLAY_TICKS) {
        recorder->at_limit = ls_result_of(race);
    }
}

ls_recorder *ls_recorder_create(const ls_race *race)
{
    ls_recorder *recorder = calloc(1, sizeof *recorder);
    if (!recorder ||
        !ls_tape_allocate(&recorder->tape, race->setup.player_count, LS_MAX_REPLAY_TICKS)) {
        ls_recorder_destroy(recorder);
        return NULL;
    }
    if (race->tick == 0) {
        note_state(recorder, race);
    }
    return recorder;
}

void ls_recorder_destroy(ls_recorder *recorder)
{
    if (recorder) {
        ls_tape_free(&recorder->tape);
        free(recorder);
    }
}

void ls_recorder_credit(ls_recorder *recorder, const ls_credits *credits)
{
    recorder->credits = *credits;
}

void ls_recorder_add(ls_recorder *recorder, const ls_race *race, const ls_input *inputs)
{
    ls_tape *tape = &recorder->tape;
    if (race->tick >= 1 && race->tick <= LS_MAX_REPLAY_TICKS) {
        memcpy(&tape->inputs[(race->tick - 1) * tape->players], inputs,
               (size_t)tape->players * sizeof *inputs);
        note_state(recorder, race);
    }
}

/* The tape is indexed by tick, so what came later is simply written over. */
void ls_recorder_cut(ls_recorder *recorder, const ls_race *race)
{
    recorder->rewound = recorder->rewound || race->tick < LS_MAX_REPLAY_TICKS;
}

bool ls_recorder_write(const ls_recorder *recorder, const ls_race *race, const ls_course *course,
                       ls_buffer *file, ls_error *error)
{
    ls_tape tape = recorder->tape;
    const ls_replay replay = {
        .setup = race->setup,
        .rules = race->rules,
        .rewound = recorder->rewound,
        .credits = recorder->credits,
        .result = race->tick > LS_MAX_REPLAY_TICKS ? recorder->at_limit : ls_result_of(race),
        .tape = &tape,
    };
    tape.last_check = ls_tape_last_check(&tape, &replay.result, replay.rewound);
    return ls_replay_write(&replay, course, file, error);
}
