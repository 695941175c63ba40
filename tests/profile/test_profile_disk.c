/* Saves against a real disk that misbehaves, and real processes that die. */
#include "checks.h"

#include "host/files.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { FIXTURE_ENTRIES = 3, NOBODY = 65534, SAVES_EACH = 25 };

static ls_error error;

static pid_t start_child(bool (*work)(void))
{
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        _exit(work() ? 0 : 1);
    }
    return child;
}

static int wait_for(pid_t child)
{
    int status = -1;
    assert_int_equal(waitpid(child, &status, 0), child);
    return status;
}

static bool fails_with(int reason)
{
    return !add_score(1, &error) && strstr(error.message, strerror(reason)) != NULL;
}

/* The system kills a process that writes past its limit, which here is in mid-file. */
static bool save_past_the_limit(void)
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){300, 300});
    return fails_with(EFBIG);
}

static bool save_until_the_room_runs_out(void)
{
    signal(SIGXFSZ, SIG_IGN);
    return save_past_the_limit();
}

static void dying_half_way_through_a_write_loses_nothing(void **state)
{
    (void)state;
    install_fixture("records-1.txt", "records.txt");
    assert_true(WIFSIGNALED(wait_for(start_child(save_past_the_limit))));
    assert_int_equal(strlen(home_read("records.txt.part")), 300);
    assert_int_equal(saved_count(), FIXTURE_ENTRIES);

    assert_true(add_score(1, &error));
    assert_int_equal(saved_count(), FIXTURE_ENTRIES + 1);
    assert_null(home_read("records.txt.part"));
}

static int receipts[2];

static bool save_for_ever(void)
{
    while (add_score(1, &error) && write(receipts[1], "+", 1) == 1) {
    }
    return false;
}

static void a_kill_at_any_moment_loses_no_saved_record(void **state)
{
    (void)state;
    int promised = 0;
    for (long round = 0; round < 30; round++) {
        char receipt = 0;
        assert_int_equal(pipe(receipts), 0);
        const pid_t child = start_child(save_for_ever);
        close(receipts[1]);
        assert_int_equal(read(receipts[0], &receipt, 1), 1);
        nanosleep(&(struct timespec){0, round * 70000}, NULL);
        kill(child, SIGKILL);
        wait_for(child);
        do {
            promised++;
        } while (read(receipts[0], &receipt, 1) == 1);
        close(receipts[0]);
        assert_in_range(saved_count(), promised, promised + 1);
        promised = saved_count();
    }
}

static void a_full_disk_loses_nothing(void **state)
{
    (void)state;
    install_fixture("records-1.txt", "records.txt");
    assert_int_equal(wait_for(start_child(save_until_the_room_runs_out)), 0);
    assert_null(home_read("records.txt.part"));
    assert_int_equal(saved_count(), FIXTURE_ENTRIES);

    if (access("/dev/full", W_OK) == 0) {
        assert_int_equal(symlink("/dev/full", home_path("records.txt.part")), 0);
        assert_true(fails_with(ENOSPC));
        assert_int_equal(saved_count(), FIXTURE_ENTRIES);
    }
}

/* Nothing is read-only to root. */
static bool save_as_an_ordinary_user(void)
{
    return (geteuid() != 0 || setuid(NOBODY) == 0) && fails_with(EACCES) &&
           strstr(error.message, "cannot save") != NULL;
}

static void a_read_only_folder_loses_nothing(void **state)
{
    (void)state;
    install_fixture("records-1.txt", "records.txt");
    chmod(home_path("records.txt"), 0444);
    chmod(home_path(".."), 0755);
    chmod(home_path(""), 0555);
    const int status = wait_for(start_child(save_as_an_ordinary_user));
    chmod(home_path(""), 0755);
    assert_int_equal(status, 0);
    assert_int_equal(saved_count(), FIXTURE_ENTRIES);
}

static bool save_many(void)
{
    bool saved = true;
    for (int score = 0; saved && score < SAVES_EACH; score++) {
        saved = add_score(score, &error);
    }
    return saved;
}

static void copies_saving_at_once_lose_nothing(void **state)
{
    (void)state;
    const pid_t copies[] = {start_child(save_many), start_child(save_many), start_child(save_many)};
    for (int index = 0; index < LS_COUNT(copies); index++) {
        assert_int_equal(wait_for(copies[index]), 0);
    }
    assert_int_equal(saved_count(), LS_COUNT(copies) * SAVES_EACH);
}

static void a_file_that_is_a_link_stays_one(void **state)
{
    (void)state;
    install_fixture("records-1.txt", "synced/records.txt");
    assert_int_equal(symlink("synced/records.txt", home_path("records.txt")), 0);
    assert_true(add_score(1, &error));
    assert_non_null(strstr(home_read("synced/records.txt"), "NEW"));
}

static void a_file_that_cannot_be_read_is_not_replaced(void **state)
{
    (void)state;
    home_write("records.txt/inside", "kept");
    assert_true(fails_with(EISDIR));
    assert_string_equal(home_read("records.txt/inside"), "kept");
}

static void note_name(void *names, const char *name)
{
    ls_buffer_print(names, "%s;", name);
}

static void folders_are_made_as_needed_and_listed_in_order(void **state)
{
    (void)state;
    ls_buffer names = {0};
    assert_true(ls_storage_write(home_storage(), "replays/b", ls_bytes_of_text("2"), &error));
    assert_true(ls_storage_write(home_storage(), "replays/a", ls_bytes_of_text("1"), &error));
    home_write("replays/c.part", "half");
    ls_storage_list(home_storage(), "replays", note_name, &names);
    assert_string_equal(names.data, "a;b;");
    ls_buffer_free(&names);
}

static bool finds_the_folder_under_home(void)
{
    user_folder folder;
    setenv("XDG_DATA_HOME", "", 1);
    setenv("HOME", "/home/driver", 1);
    const bool found =
        strcmp(user_folder_open(&folder).path, "/home/driver/.local/share/longshore/") == 0;
    unsetenv("HOME");
    const ls_storage nowhere = user_folder_open(&folder);
    return found && !ls_storage_write(&nowhere, "records.txt", ls_bytes_of_text(""), &error) &&
           strstr(error.message, "HOME") != NULL;
}

static void saves_go_to_the_users_folder_and_never_the_working_one(void **state)
{
    (void)state;
    assert_int_equal(wait_for(start_child(finds_the_folder_under_home)), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HOME_TEST(dying_half_way_through_a_write_loses_nothing),
        HOME_TEST(a_kill_at_any_moment_loses_no_saved_record),
        HOME_TEST(a_full_disk_loses_nothing),
        HOME_TEST(a_read_only_folder_loses_nothing),
        HOME_TEST(copies_saving_at_once_lose_nothing),
        HOME_TEST(a_file_that_is_a_link_stays_one),
        HOME_TEST(a_file_that_cannot_be_read_is_not_replaced),
        HOME_TEST(folders_are_made_as_needed_and_listed_in_order),
        HOME_TEST(saves_go_to_the_users_folder_and_never_the_working_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
