/* Which replays go as new ones are saved, and which never do. */
#include "rig.h"
#include "support/support.h"

#include <stdio.h>

#define RECORD "record \"AAA\" score=1 ticks=1 course=0000000000000001 mode=arcade rank=score "

enum { OLD_RUNS = LS_MAX_LISTED_REPLAYS + 4 };

static void put(test_rig *rig, const char *name, const char *text)
{
    ls_error error;
    assert_true(ls_storage_write(&rig->game->host.storage, name, ls_bytes_of_text(text), &error));
}

static bool has(const test_rig *rig, const char *name)
{
    return rig_file_bytes(rig, name).size > 0;
}

static test_rig *open_with_runs_of(int date)
{
    test_rig *rig = rig_open(RIG_BY_KEYS);
    for (int run = 1; run <= OLD_RUNS; run++) {
        char name[LS_TITLE_SIZE];
        snprintf(name, sizeof name, "replays/%d-%03d-race.replay", date, run);
        put(rig, name, "run");
    }
    return rig;
}

static void drive_and_quit(test_rig *rig)
{
    for (int press = 0; press < 3; press++) {
        rig_press(rig, LS_MENU_ACCEPT);
    }
    rig_wait(rig, 4);
    rig_restart(rig);
    assert_true(has(rig, "replays/20260131-001-arcade-the-tour.replay"));
}

static void only_old_runs_that_nothing_needs_are_removed(void **state)
{
    (void)state;
    test_rig *rig = open_with_runs_of(20250101);
    put(rig, "replays/2024-my-best.replay", "renamed");
    put(rig, "replays/20240101-001-notes.txt", "no replay");
    put(rig, "records.txt", /* as another copy might, after this one has read the file */
        "format 1\n" RECORD "replay=\"replays/20250101-002-race.replay\"\n");
    drive_and_quit(rig);
    assert_false(has(rig, "replays/20250101-001-race.replay"));
    assert_true(has(rig, "replays/20250101-002-race.replay"));
    assert_false(has(rig, "replays/20250101-005-race.replay"));
    assert_true(has(rig, "replays/20250101-006-race.replay"));
    assert_true(has(rig, "replays/2024-my-best.replay"));
    assert_true(has(rig, "replays/20240101-001-notes.txt"));
    rig_close(rig);
}

static void none_is_removed_while_the_records_cannot_be_read(void **state)
{
    (void)state;
    test_rig *rig = open_with_runs_of(20250101);
    put(rig, "records.txt", "format 99\n");
    drive_and_quit(rig);
    assert_true(has(rig, "replays/20250101-001-race.replay"));
    rig_close(rig);
}

static void the_new_run_stays_when_the_date_has_gone_back(void **state)
{
    (void)state;
    test_rig *rig = open_with_runs_of(20300101);
    drive_and_quit(rig);
    assert_false(has(rig, "replays/20300101-001-race.replay"));
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_old_runs_that_nothing_needs_are_removed),
        cmocka_unit_test(none_is_removed_while_the_records_cannot_be_read),
        cmocka_unit_test(the_new_run_stays_when_the_date_has_gone_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
