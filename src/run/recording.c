/* Keeping a run's inputs, and making a replay of them. */
#include "run/run.h"

#include <stdlib.h>
#include <string.h>

void ls_run_record(ls_run *run)
{
    run->state.recording = true;
    run->tape = run->tape ? run->tape : calloc(LS_MAX_REPLAY_TICKS, sizeof *run->tape);
    run->recorder = ls_recorder_create(&run->state.race);
}

void ls_run_note_inputs(ls_run *run, const ls_tick_inputs inputs)
{
    const ls_race *race = &run->state.race;
    if (run->tape && race->tick <= LS_MAX_REPLAY_TICKS) {
        memcpy(run->tape[race->tick - 1], inputs, sizeof *run->tape);
    }
    if (run->recorder) {
        ls_recorder_add(run->recorder, race, inputs);
    }
}

/* Drives the taped inputs again. NULL if they do not lead to the run's race. */
static ls_recorder *recorder_from_tape(const ls_run *run)
{
    const ls_race *goal = &run->state.race;
    ls_race race;
    ls_error error;
    if (!run->tape || goal->tick > LS_MAX_REPLAY_TICKS ||
        !ls_race_start_under(&race, run->course, &goal->setup, goal->rules, &error)) {
        return NULL;
    }
    ls_recorder *recorder = ls_recorder_create(&race);
    for (int tick = 0; recorder && tick < goal->tick; tick++) {
        ls_race_step(&race, run->course, run->tape[tick], NULL);
        ls_recorder_add(recorder, &race, run->tape[tick]);
    }
    if (ls_race_hash(&race) != ls_race_hash(goal)) {
        ls_recorder_destroy(recorder);
        return NULL;
    }
    if (recorder && run->state.rewound) {
        ls_recorder_cut(recorder, &race);
    }
    return recorder;
}

bool ls_run_write(ls_run *run, const ls_credits *credits, ls_buffer *file, ls_error *error)
{
    run->recorder = run->recorder ? run->recorder : recorder_from_tape(run);
    if (!run->recorder) {
        return true;
    }
    ls_recorder_credit(run->recorder, credits);
    return ls_recorder_write(run->recorder, &run->state.race, run->course, file, error);
}
