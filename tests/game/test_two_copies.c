/* Two whole games, each in a process of its own, finishing runs into one real folder at once. */
#include "rig.h"
#include "support/scratch_home.h"
#include "support/support.h"

#include "embed/content.h"

#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { COPIES = 2, RUNS_EACH = 30, SHORTEST = 2 };

/* Each run is on a course of its own length, so each sets a record. All have the same title, so
 * their replays compete for the same names. */
static void finish_run(ls_game *game, int segments)
{
    char text[LS_TEXT_BYTES];
    snprintf(text, sizeof text, "theme plain\nstraight %d\ngoal\n", segments);
    ls_setup setup = ls_setup_for(LS_MODE_TRIAL);
    setup.no_countdown = true;
    ls_error error = {0};
    rig_need(ls_game_start_run(game, &(ls_run_desc){rig_course(text), &setup}, &error),
             "the run did not start", error.message);
    while (strcmp(ls_game_status(game).screen, "run") == 0) {
        ls_game_advance(game, LS_TICK_SECONDS);
    }
}

static void play(int copy)
{
    ls_error error = {0};
    ls_game *game = ls_game_create(&(ls_host){embedded_content(), *home_storage()}, &error);
    rig_need(game != NULL, "the game did not start", error.message);
    ls_game_handle(game, &(ls_device_event){LS_DEVICE_KEY, .code = LS_KEY_UP, .value = 1});
    for (int run = 0; run < RUNS_EACH; run++) {
        finish_run(game, SHORTEST + run * COPIES + copy);
    }
    ls_game_destroy(game);
}

static void assert_has_its_own_replay(const ls_entry *entry)
{
    ls_buffer bytes = read_whole_file(home_path(entry->replay));
    ls_error error;
    ls_replay *replay = ls_replay_load(entry->replay, ls_buffer_bytes(&bytes), &error);
    assert_non_null(replay);
    assert_int_equal(replay->course->hash, entry->table.course);
    ls_replay_destroy(replay);
    ls_buffer_free(&bytes);
}

static void neither_loses_a_record_or_a_replay(void **state)
{
    (void)state;
    for (int copy = 0; copy < COPIES; copy++) {
        const pid_t child = fork();
        assert_true(child >= 0);
        if (child == 0) {
            play(copy);
            _exit(0);
        }
    }
    for (int copy = 0; copy < COPIES; copy++) {
        int status = -1;
        assert_true(wait(&status) > 0 && status == 0);
    }
    ls_records records = {0};
    ls_error error;
    assert_true(ls_records_load(&records, home_storage(), &error));
    assert_int_equal(records.count, COPIES * RUNS_EACH);
    assert_int_equal(records.table_count, COPIES * RUNS_EACH);
    for (int index = 0; index < records.count; index++) {
        assert_has_its_own_replay(&records.entries[index]);
    }
    ls_records_free(&records);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(neither_loses_a_record_or_a_replay, home_create,
                                        home_remove),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
