#include "replay/studio.h"

#include "sim/driver.h"

#include <stdlib.h>

enum { KEY_TICKS = 4 };

take *take_begin(ls_course *course, const ls_setup *setup)
{
    ls_error error;
    take *run = test_calloc(1, sizeof *run);
    run->course = course;
    assert_true(ls_race_start(&run->race, course, setup, &error));
    run->recorder = ls_recorder_create(&run->race);
    assert_non_null(run->recorder);
    return run;
}

void take_drive(take *run, int last_tick)
{
    const ls_driver expert = ls_driver_expert();
    ls_input inputs[LS_MAX_PLAYERS] = {{0}};
    int owed[LS_MAX_PLAYERS] = {0}; /* steering that was wanted and that no key has yet given */
    while (run->race.tick < last_tick && !ls_race_over(&run->race)) {
        for (int player = 0; player < run->race.setup.player_count; player++) {
            if (run->race.tick % KEY_TICKS == 0) {
                inputs[player] = ls_drive(&run->race, run->course, player, &expert);
                owed[player] += inputs[player].steer;
                const int key =
                    (owed[player] > LS_FULL_LOCK / 2) - (owed[player] < -LS_FULL_LOCK / 2);
                inputs[player].steer = (int8_t)(key * LS_FULL_LOCK);
                owed[player] -= inputs[player].steer;
            }
        }
        ls_race_step(&run->race, run->course, inputs, NULL);
        ls_recorder_add(run->recorder, &run->race, inputs);
    }
}

ls_buffer take_file(const take *run)
{
    ls_buffer file = {0};
    ls_error error;
    assert_true(ls_recorder_write(run->recorder, &run->race, run->course, &file, &error));
    return file;
}

void take_end(take *run)
{
    ls_recorder_destroy(run->recorder);
    ls_course_destroy(run->course);
    test_free(run);
}

ls_replay *take_replay(const take *run)
{
    ls_buffer file = take_file(run);
    ls_error error;
    ls_replay *replay = ls_replay_load("test.replay", ls_buffer_bytes(&file), &error);
    ls_buffer_free(&file);
    if (!replay) {
        fail_msg("%s", error.message);
    }
    return replay;
}

const char *refusal_of(ls_bytes bytes)
{
    static ls_error error;
    static ls_race race;
    ls_replay *replay = ls_replay_load("test.replay", bytes, &error);
    const bool verified = replay && ls_replay_verify(replay, &race, &error);
    ls_replay_destroy(replay);
    return verified ? NULL : error.message;
}
