#include "server/drives.h"

#include "embed/content.h"
#include "replay/tape.h"
#include "sim/driver.h"
#include "sim/roster.h"

#include <string.h>

enum { KEPT = 16 };

void in_arcade(ls_setup *setup)
{
    setup->mode = LS_MODE_ARCADE;
}

void in_a_race(ls_setup *setup)
{
    static ls_roster roster;
    ls_error error;
    assert_true(roster.car_count > 0 || ls_roster_load(&roster, embedded_content(), &error));
    setup->mode = LS_MODE_RACE;
    ls_roster_enter_rivals(&roster, setup);
}

static ls_course *course_of(const drive_plan *plan)
{
    const char *text = plan->course ? plan->course : SPRINT;
    ls_error error;
    ls_course *course = strchr(text, '\n')
                            ? course_from(text)
                            : ls_course_load_built_in(embedded_content(), text, &error);
    assert_non_null(course);
    if (plan->mirrored) {
        ls_course *plain = course;
        course = ls_course_mirrored(plain, &error);
        ls_course_destroy(plain);
    }
    return course;
}

static void record(const drive_plan *plan, const ls_course *course, ls_buffer *file)
{
    static ls_race race;
    ls_setup setup = ls_setup_for_course(course, LS_MODE_TRIAL, -1, LS_MODE_TRIAL);
    if (plan->set_up) {
        plan->set_up(&setup);
    }
    ls_error error;
    if (!ls_race_start(&race, course, &setup, &error)) {
        fail_msg("%s", error.message);
    }
    ls_recorder *recorder = ls_recorder_create(&race);
    ls_recorder_credit(recorder, &(ls_credits){LS_DRIVEN_BY_PLAYER, "ANN", 20260131});
    const ls_driver driver = ls_driver_expert();
    const int most_ticks = plan->most_ticks ? plan->most_ticks : LS_MAX_REPLAY_TICKS;
    for (int after = plan->ticks_after;
         race.tick < most_ticks && (!ls_race_over(&race) || after-- > 0);) {
        ls_input inputs[LS_MAX_PLAYERS] = {0};
        for (int player = 0; player < setup.player_count && race.racers[0].time >= plan->delay;
             player++) {
            inputs[player] = ls_drive(&race, course, player, &driver);
        }
        ls_race_step(&race, course, inputs, NULL);
        ls_recorder_add(recorder, &race, inputs);
    }
    assert_true(ls_recorder_write(recorder, &race, course, file, &error));
    ls_recorder_destroy(recorder);
}

ls_bytes drive_with(const drive_plan *plan)
{
    static ls_buffer files[KEPT];
    static int next;
    ls_buffer *file = &files[next++ % KEPT];
    ls_buffer_free(file);
    ls_course *course = course_of(plan);
    record(plan, course, file);
    if (plan->tamper) {
        ls_error error;
        ls_replay *replay = ls_replay_load("", ls_buffer_bytes(file), &error);
        assert_non_null(replay);
        plan->tamper(replay);
        ls_buffer_free(file);
        assert_true(ls_replay_write(replay, course, file, &error));
        ls_replay_destroy(replay);
    }
    ls_course_destroy(course);
    return ls_buffer_bytes(file);
}

http_answer send_run(const test_player *player, ls_bytes replay)
{
    return ask("POST", "/api/v1/runs", player, .body = replay);
}

const cJSON *accepted(const test_player *player, ls_bytes replay)
{
    const http_answer answer = send_run(player, replay);
    if (answer.status != 201) {
        fail_msg("the run gave %d: %s", answer.status, answer.text);
    }
    return answer.json;
}

const cJSON *board_of(const cJSON *placing, const test_player *player, const char *query)
{
    return get_json(player, text_of("/api/v1/boards/%s%s", json_text(placing, "board"), query));
}

const char *names_on(const cJSON *board)
{
    return column_of(json_at(board, "entries"), "name");
}

const char *publish(const test_player *player, const char *course)
{
    accepted(player, drive(.course = course));
    const http_answer answer =
        ask("POST", "/api/v1/tracks", player, .body = ls_bytes_of_text(course));
    if (answer.status != 201) {
        fail_msg("the track gave %d: %s", answer.status, answer.text);
    }
    return text_of("/api/v1/tracks/%d", (int)json_whole(answer.json, "id"));
}
