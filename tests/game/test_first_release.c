/* tests/fixtures/release-1.0.0/desktop is a player's folder as that release left it, after ten runs
 * and a change to every option. */
#include "host/course_file.h"
#include "rig.h"
#include "screens/rows.h"
#include "screens/tables.h"
#include "support/support.h"

#include <stdio.h>
#include <string.h>

#define FOLDER LS_SOURCE_DIR "/tests/fixtures/release-1.0.0/desktop/"

enum { RUNS = 10, TABLES = 9 };

static void install(test_rig *rig, const char *name)
{
    char path[LS_PATH_SIZE];
    snprintf(path, sizeof path, FOLDER "%s", name);
    ls_buffer file = read_whole_file(path);
    ls_error error;
    assert_true(ls_storage_write(&rig->host.storage, name, ls_buffer_bytes(&file), &error));
    ls_buffer_free(&file);
}

static test_rig *open_old_folder(void)
{
    test_rig *rig = rig_open(RIG_BY_KEYS);
    install(rig, "settings.txt");
    install(rig, "records.txt");
    rig_restart(rig);
    const ls_records *records = &rig->game->profile.records;
    assert_int_equal(records->count, RUNS);
    for (int index = 0; index < RUNS; index++) {
        install(rig, records->entries[index].replay);
    }
    rig_restart(rig);

    ls_error error;
    ls_course *own = course_file_load(FOLDER "courses/phare/phare.course", &error);
    assert_non_null(own);
    assert_true(own->hash == rig->game->profile.records.entries[RUNS - 1].table.course);
    ls_game_add_course(rig->game, own, false);
    rig_press(rig, LS_MENU_ACCEPT);
    return rig;
}

static void close_without_complaint(test_rig *rig)
{
    assert_string_equal(rig->log.data, "\n");
    rig_close(rig);
}

static void every_setting_has_the_value_that_it_was_given(void **state)
{
    (void)state;
    static const char *const shown[][2] = {
        {"difficulty", "Hard"},
        {"gears", "Manual"},
        {"speed-unit", "mph"},
        {"auto-throttle", "On"},
        {"no-clock", "On"},
        {"rewind", "On"},
        {"stick-dead-zone", "18%"},
        {"wheel-dead-zone", "6%"},
        {"wheel-range", "90%"},
        {"rumble", "50%"},
        {"full-screen", "On"},
        {"vsync", "Off"},
        {"render-scale", "50%"},
        {"frame-times", "On"},
        {"shake", "Off"},
        {"tilt", "Off"},
        {"flashes", "Off"},
        {"camera-height", "120%"},
        {"field-of-view", "95°"},
        {"draw-distance", "80%"},
        {"fog", "130%"},
        {"volume", "75%"},
        {"music-volume", "90%"},
        {"engine-volume", "85%"},
        {"effects-volume", "80%"},
    };
    test_rig *rig = open_old_folder();
    const ls_settings *settings = &rig->game->profile.settings;
    for (int index = 0; index < LS_COUNT(shown); index++) {
        const ls_setting *setting = ls_setting_at(rig_setting_row(shown[index][0]) - LS_ROW_ITEM);
        assert_string_equal(ls_setting_text(NULL, settings, setting).text, shown[index][1]);
    }
    assert_int_equal(settings->mode, LS_ROW_TRIP);
    assert_string_equal(settings->car, "sprint");
    assert_string_equal(ls_colour_title(settings->colour), "Violet");
    assert_string_equal(settings->station, "Every Line");
    assert_string_equal(settings->name, "REW");

    char keys[LS_LABEL_SIZE];
    ls_binding_label(&settings->bindings, 0, LS_ACTION_THROTTLE, &rig->host.keys, keys);
    assert_string_equal(keys, "Space");
    close_without_complaint(rig);
}

static void every_table_is_current_and_plays_its_replay(void **state)
{
    (void)state;
    test_rig *rig = open_old_folder();
    const ls_records *records = &rig->game->profile.records;
    assert_int_equal(records->table_count, TABLES);
    rig_choose(rig, LS_ROW_RECORDS, LS_MENU_ACCEPT);
    for (int table = 0; table < TABLES; table++) {
        const ls_entry *best = ls_records_table_at(records, table);
        assert_null(strstr(ls_table_name(rig_context(rig), best).text, "(old)"));
        rig_press(rig, LS_MENU_RIGHT);
        rig_press(rig, LS_MENU_ACCEPT);
        assert_string_equal(rig_screen(rig), "replay");
        assert_string_equal(ls_game_status(rig->game).course, best->title);
        assert_string_equal(ls_mode_names[rig_race(rig)->setup.mode], best->table.mode);
        rig_press(rig, LS_MENU_BACK);
        rig_choose(rig, LS_ROW_LEAVE, LS_MENU_ACCEPT);
    }
    close_without_complaint(rig);
}

static void every_replay_is_listed_kept_and_holds(void **state)
{
    (void)state;
    test_rig *rig = open_old_folder();
    rig_choose(rig, LS_ROW_REPLAYS, LS_MENU_ACCEPT);
    const ls_replay_cards *cards = &rig->game->profile.cards;
    assert_int_equal(cards->shown_count, RUNS);
    for (const ls_replay_card *card = cards->list; card < cards->list + RUNS; card++) {
        assert_true(card->readable && card->kept && card->is_record);
        ls_error error;
        ls_race race;
        ls_replay *replay = ls_replay_load(card->file, rig_file_bytes(rig, card->file), &error);
        assert_true(replay != NULL && ls_replay_verify(replay, &race, &error));
        ls_replay_destroy(replay);
    }
    close_without_complaint(rig);
}

static void the_best_trial_is_the_ghost_under_vintage(void **state)
{
    (void)state;
    test_rig *rig = open_old_folder();
    rig_choose(rig, LS_ROW_TRIAL, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_HANDLING, LS_MENU_RIGHT);
    rig_choose(rig, LS_ROW_DRIVE, LS_MENU_ACCEPT);
    const ls_ghosts *ghosts = &rig->game->outing.run.ghosts;
    assert_true(ghosts->count > 0);
    assert_int_equal(ghosts->tracks[0]->time, 7856);
    close_without_complaint(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_setting_has_the_value_that_it_was_given),
        cmocka_unit_test(every_table_is_current_and_plays_its_replay),
        cmocka_unit_test(every_replay_is_listed_kept_and_holds),
        cmocka_unit_test(the_best_trial_is_the_ghost_under_vintage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
