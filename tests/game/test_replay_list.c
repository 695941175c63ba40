/* The list of replays: its order, its filters, and what is kept, deleted and cleared. */
#include "friend.h"
#include "host/files.h"
#include "profile/backup.h"
#include "profile/unkept.h"
#include "sprint.h"
#include "support/support.h"

#include <stdio.h>
#include <string.h>

#define OWN(number) "replays/20260131-00" #number "-trial-sprint.replay"
#define RELEASED "replays/20250101-001-arcade-the-tour.replay"

static bool exists(const test_rig *rig, const char *file)
{
    return rig_file_bytes(rig, file).size > 0;
}

static void put(test_rig *rig, const char *file, ls_bytes bytes)
{
    ls_error error;
    assert_true(ls_storage_write(&rig->host.storage, file, bytes, &error));
}

static void give_up_a_run(test_rig *rig, double seconds)
{
    start_on(rig, SHORT_COURSE, LS_MODE_TRIAL, 1);
    rig_wait(rig, seconds);
    ls_game_move(rig->game, ls_home(NULL, 0));
}

/* A released version's run, a record, three runs that were given up, and a friend's. */
static test_rig *with_replays(rig_device device)
{
    test_rig *rig = rig_open(device);
    ls_buffer released = {0};
    ls_error error;
    assert_int_equal(file_read(LS_SOURCE_DIR "/tests/fixtures/replays/route-LLLL.replay",
                               LS_MAX_REPLAY_BYTES, &released, &error),
                     LS_FOUND);
    put(rig, RELEASED, ls_buffer_bytes(&released));
    ls_buffer_free(&released);

    start_on(rig, SHORT_COURSE, LS_MODE_TRIAL, 1);
    drive_to_results(rig);
    for (int run = 0; run < 3; run++) {
        give_up_a_run(rig, 4 + run);
    }
    ls_course *course = rig_course("course \"Avenue\"\ntheme plain\nstraight 300\ngoal\n");
    const ls_setup setup = ls_setup_for(LS_MODE_TRIAL);
    for (int again = 0; again < 2; again++) {
        friend_sends(rig, course, &setup, (friend_driver){"=1+1", LS_DRIVER_EXPERT});
    }
    ls_course_destroy(course);
    ls_game_move(rig->game, ls_home(NULL, 0));
    rig_choose(rig, LS_ROW_REPLAYS, LS_MENU_ACCEPT);
    rig_wait(rig, 0.5);
    return rig;
}

/* A letter for each card: Friend, Old, or the number of the day's run. */
static const char *shown(test_rig *rig)
{
    static char letters[16];
    const ls_replay_cards *cards = &rig->game->profile.cards;
    rig_draw(rig);
    memset(letters, 0, sizeof letters);
    for (int index = 0; index < cards->shown_count; index++) {
        const ls_replay_card *card = &cards->list[cards->shown[index]];
        const char own =
            (char)(strcmp(card->file, RELEASED) == 0 ? 'O'
                                                     : card->file[strlen("replays/20260131-00")]);
        letters[index] = (char)(card->from_friend ? 'F' : own);
    }
    return letters;
}

static void cards_are_sorted_and_filtered_by_any_device(void **state)
{
    (void)state;
    for (rig_device device = RIG_BY_KEYS; device <= RIG_BY_TOUCH; device++) {
        test_rig *rig = with_replays(device);
        assert_string_equal(shown(rig), "F4321O");
        assert_true(rig_says(rig, "Stopped"));
        static const char *const filtered[] = {"F1O", "1", "F", "F1O", "F4321O"};
        for (int index = 0; index < LS_COUNT(filtered); index++) {
            rig_choose(rig, LS_ROW_FILTER, LS_MENU_ACCEPT);
            assert_string_equal(shown(rig), filtered[index]);
        }
        rig_choose(rig, LS_ROW_SORT, LS_MENU_ACCEPT);
        assert_string_equal(shown(rig), "F1234O");
        rig_choose(rig, LS_ROW_SORT, LS_MENU_ACCEPT);
        assert_string_equal(shown(rig), "4321OF");
        rig_close(rig);
    }
}

static void deleting_asks_first_and_takes_only_that_file(void **state)
{
    (void)state;
    test_rig *rig = with_replays(RIG_BY_PAD);
    rig_choose(rig, LS_ROW_ITEM + 2, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_DELETE, LS_MENU_ACCEPT);
    rig_press(rig, LS_MENU_ACCEPT);
    assert_true(exists(rig, OWN(3)));
    rig_choose(rig, LS_ROW_DELETE, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_DELETE, LS_MENU_ACCEPT);
    assert_string_equal(rig_screen(rig), "replays");
    assert_string_equal(shown(rig), "F421O");

    /* A record outlives its replay, with no complaint at each trial. */
    rig_choose(rig, LS_ROW_ITEM + 3, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_DELETE, LS_MENU_ACCEPT);
    assert_true(rig_says(rig, "Its record stays, but loses its ghost for good."));
    rig_choose(rig, LS_ROW_DELETE, LS_MENU_ACCEPT);
    start_on(rig, SHORT_COURSE, LS_MODE_TRIAL, 1);
    assert_int_equal(rig->game->profile.records.count, 1);
    assert_string_equal((const char *)rig->log.data, "\n");
    rig_close(rig);
}

static void a_damaged_file_says_why_and_can_be_deleted(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_KEYS);
    put(rig, "replays/cut.replay", ls_bytes_of_text("longshore replay 2\n9"));
    ls_game_move(rig->game, ls_home(NULL, 0));
    rig_choose(rig, LS_ROW_REPLAYS, LS_MENU_ACCEPT);
    rig_press(rig, LS_MENU_ACCEPT);
    assert_contains((const char *)rig->log.data, "cut short");
    rig_choose(rig, LS_ROW_DELETE, LS_MENU_ACCEPT);
    assert_string_equal(rig_screen(rig), "replays");
    assert_false(exists(rig, "replays/cut.replay"));
    rig_close(rig);
}

static void clear_to(test_rig *rig, size_t bytes)
{
    ls_error error;
    assert_true(ls_unkept_clear(&rig->host.storage, (int64_t)bytes, &error));
    ls_game_move(rig->game, ls_replace(&ls_replays_screen, 0));
}

static void clearing_takes_the_oldest_unkept_and_nothing_else(void **state)
{
    (void)state;
    test_rig *rig = with_replays(RIG_BY_KEYS);
    clear_to(rig, rig_file_bytes(rig, OWN(3)).size + rig_file_bytes(rig, OWN(4)).size);
    assert_string_equal(shown(rig), "F431O");

    rig_choose(rig, LS_ROW_ITEM + 2, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_KEEP_REPLAY, LS_MENU_ACCEPT);
    rig_restart(rig);
    give_up_a_run(rig, 4);
    give_up_a_run(rig, 4);
    start_on(rig, SHORT_COURSE, LS_MODE_TRIAL, 1);
    ls_game_move(rig->game, ls_home(&ls_replays_screen, 0));

    /* A file that was put in a listed one's place is not the game's to clear. */
    ls_buffer other = {0};
    ls_buffer_add(&other, rig_file_bytes(rig, RELEASED).data, rig_file_bytes(rig, RELEASED).size);
    put(rig, OWN(5), ls_buffer_bytes(&other));
    ls_buffer_free(&other);
    clear_to(rig, 0);
    assert_string_equal(shown(rig), "F6531O");
    rig_close(rig);
}

static void nothing_is_cleared_while_the_records_cannot_be_read(void **state)
{
    (void)state;
    test_rig *rig = with_replays(RIG_BY_KEYS);
    put(rig, "records.txt", ls_bytes_of_text("format 99\n"));
    clear_to(rig, 0);
    assert_string_equal(shown(rig), "F4321O");
    rig_close(rig);
}

static void saving_a_run_clears_to_the_stated_size(void **state)
{
    (void)state;
    static const uint8_t megabyte[1000000] = {1};
    test_rig *rig = rig_open(RIG_BY_KEYS);
    ls_error error;
    for (int index = 0; index <= LS_UNKEPT_MEGABYTES; index++) {
        const ls_phrase file = ls_say(NULL, "replays/old-%d.replay", index);
        put(rig, file.text, (ls_bytes){megabyte, sizeof megabyte});
        assert_true(ls_unkept_set(&rig->host.storage, file.text, sizeof megabyte, &error));
    }
    give_up_a_run(rig, 4);
    assert_true(exists(rig, OWN(1)) && exists(rig, "replays/old-2.replay"));
    assert_false(exists(rig, "replays/old-0.replay") || exists(rig, "replays/old-1.replay"));
    rig_close(rig);
}

static void note_run(void *text, const char *file, int bytes)
{
    ls_buffer_print(text, "%s %d;", file, bytes);
}

static void the_first_format_is_read_and_believed_only_about_replays(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_KEYS);
    ls_buffer list = read_whole_file(LS_SOURCE_DIR "/tests/fixtures/unkept-1.txt");
    ls_buffer_print(&list, "run file=\"records.txt\" bytes=9\n");
    ls_buffer_print(&list, "run file=\"replays/../a.replay\" bytes=9\n");
    put(rig, LS_UNKEPT_FILE, ls_buffer_bytes(&list));
    ls_buffer runs = {0};
    ls_error error;
    assert_true(ls_unkept_read(&rig->host.storage, note_run, &runs, &error));
    assert_string_equal((const char *)runs.data, OWN(2) " 1204;" OWN(3) " 1311;");
    assert_false(ls_backup_holds(LS_UNKEPT_FILE));
    ls_buffer_free(&list);
    ls_buffer_free(&runs);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cards_are_sorted_and_filtered_by_any_device),
        cmocka_unit_test(deleting_asks_first_and_takes_only_that_file),
        cmocka_unit_test(a_damaged_file_says_why_and_can_be_deleted),
        cmocka_unit_test(clearing_takes_the_oldest_unkept_and_nothing_else),
        cmocka_unit_test(nothing_is_cleared_while_the_records_cannot_be_read),
        cmocka_unit_test(the_first_format_is_read_and_believed_only_about_replays),
        cmocka_unit_test(saving_a_run_clears_to_the_stated_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
