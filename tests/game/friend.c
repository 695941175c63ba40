#include "friend.h"

#include <stdlib.h>

ls_buffer friend_drives(const ls_course *course, const ls_setup *setup, friend_driver driver)
{
    ls_race *race = malloc(sizeof *race);
    ls_error error = {0};
    rig_need(race && ls_race_start(race, course, setup, &error), driver.name, error.message);
    ls_recorder *recorder = ls_recorder_create(race);
    const ls_driver hands = ls_driver_of(driver.level);
    while (!ls_race_over(race)) {
        ls_tick_inputs inputs = {0};
        for (int player = 0; player < setup->player_count && race->tick >= driver.wait; player++) {
            inputs[player] = ls_drive(race, course, player, &hands);
        }
        ls_race_step(race, course, inputs, NULL);
        ls_recorder_add(recorder, race, inputs);
    }
    ls_credits credits = {LS_DRIVEN_BY_PLAYER, .date = RIG_TODAY - 1};
    ls_copy_text(credits.name, sizeof credits.name, driver.name);
    ls_recorder_credit(recorder, &credits);
    ls_buffer file = {0};
    rig_need(ls_recorder_write(recorder, race, course, &file, &error), driver.name, error.message);
    ls_recorder_destroy(recorder);
    free(race);
    return file;
}

void friend_sends(test_rig *rig, const ls_course *course, const ls_setup *setup,
                  friend_driver driver)
{
    ls_buffer file = friend_drives(course, setup, driver);
    ls_error error = {0};
    rig_need(ls_game_start_replay(rig->game, "sent.replay", ls_buffer_bytes(&file), &error),
             driver.name, error.message);
    ls_buffer_free(&file);
}
