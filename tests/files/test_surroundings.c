/* The program under limits, signals, closed streams, odd paths and folders that refuse it. */
#include "host/files.h"
#include "host/user_folder.h"
#include "support/support.h"

#include <signal.h>
#include <stb_image_write.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define NO_DEVICES "export SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy; "

static const char program[] = LS_BUILD_DIR "/longshore";

/* In the script, "$0" is the program and "$1" the argument. */
static program_result run_script(const char *script, const char *argument)
{
    return run_program_with("/bin/sh",
                            (const char *const[]){"-c", script, program, argument, NULL});
}

static bool exists(const char *name)
{
    return access(scratch_path(name), F_OK) == 0;
}

static void a_limit_on_file_size_is_reported_and_leaves_the_old_file(void **state)
{
    (void)state;
    scratch_write_text("big.replay", "the old one");
    const program_result result =
        run_script("ulimit -f 1; \"$0\" sim tour --ticks 600 --record big.replay", "");
    assert_int_equal(result.status, 1);
    assert_contains(result.errors, "File too large");
    assert_false(exists("big.replay.part"));
    assert_string_equal(run_script("cat big.replay", "").output, "the old one");
}

static void a_closed_pipe_for_warnings_ends_nothing(void **state)
{
    (void)state;
    int ends[2];
    char number[LS_NAME_SIZE];
    assert_int_equal(pipe(ends), 0);
    close(ends[0]);
    snprintf(number, sizeof number, "%d", ends[1]);
    scratch_write_text("sharp.course", "straight 100\ncurve 30 bend=12\nstraight 100\ngoal\n");
    assert_contains(run_longshore("check", "sharp.course").errors, "warning");
    const program_result result = run_script("\"$0\" check sharp.course 2>&\"$1\"", number);
    assert_int_equal(result.status, 0);
    assert_contains(result.output, "Passed");

    /* Whoever stops reading the output wants no complaint either. */
    assert_string_equal(run_script("\"$0\" generate --seed 1 >&\"$1\"", number).errors, "");
    close(ends[1]);
}

static void no_file_takes_the_place_of_a_closed_stream(void **state)
{
    (void)state;
    const program_result result = run_script(
        "\"$0\" sim classic --ticks 5 --trace run.csv --audio no/run.wav 2>&-; cat run.csv", "");
    assert_null(strstr(result.output, "run.wav"));
    assert_int_equal(run_script("\"$0\" sim classic --ticks 5 >&-", "").status, 1);
}

static void a_hangup_ends_the_game_cleanly(void **state)
{
    (void)state;
    const char *home = scratch_path("hangup");
    const pid_t game = fork();
    if (game == 0) {
        signal(SIGHUP, SIG_DFL);
        setenv("XDG_DATA_HOME", home, 1);
        execl("/bin/sh", "sh", "-c", NO_DEVICES "exec \"$0\"", program, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    /* It makes this folder once its window is open. */
    int result = -1;
    while (!exists("hangup/longshore/music")) {
        assert_int_equal(waitpid(game, &result, WNOHANG), 0);
        nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
    }
    kill(game, SIGHUP);
    waitpid(game, &result, 0);
    assert_int_equal(result, 0);
}

static void a_relative_data_home_is_ignored(void **state)
{
    (void)state;
    run_script(NO_DEVICES "HOME=$PWD/home XDG_DATA_HOME=relative \"$0\" play --frames 1", "");
    assert_true(exists("home/.local/share/longshore/music"));
    assert_false(exists("relative"));
}

static void a_long_path_hides_no_theme_and_no_files_name(void **state)
{
    (void)state;
    const char *script = "deep=$(printf '%0200d/' 1 2 3 4 5 6 7 8 9 10); mkdir -p $deep; "
                         "echo \"$1\" >${deep}mine.theme; "
                         "printf 'theme mine\\nstraight 400\\n' >${deep}far.course; "
                         "\"$0\" sim ${deep}far.course --ticks 1";
    assert_int_equal(run_script(script, "extend red-mesa").status, 0);
    assert_contains(run_script(script, "frog").errors, "0010/mine.theme:1:1: ");
}

static void a_file_comes_before_a_built_in_course_but_for_the_first_two(void **state)
{
    (void)state;
    assert_int_equal(run_longshore("sim", "High-Pass", "--ticks", "1").status, 0);
    scratch_write_text("high-pass", "frog");
    scratch_write_text("tour", "frog");
    assert_contains(run_longshore("sim", "high-pass", "--ticks", "1").errors, "high-pass:1:1: ");
    assert_int_equal(run_longshore("sim", "tour", "--ticks", "1").status, 0);
    remove(scratch_path("tour"));
}

/* Root may write anywhere, so for this it becomes nobody. */
static void a_read_only_folder_is_named_as_such(void **state)
{
    (void)state;
    enum { NOBODY = 65534, READ_ONLY = 0555, OPEN = 0755 };
    const uid_t user = geteuid();
    assert_int_equal(chmod(scratch_path(""), OPEN), 0);
    assert_int_equal(mkdir(scratch_path("locked"), READ_ONLY), 0);
    setenv("XDG_DATA_HOME", scratch_path("locked"), 1);
    user_folder folder;
    const ls_storage storage = user_folder_open(&folder);
    ls_error error;

    assert_int_equal(seteuid(user == 0 ? NOBODY : user), 0);
    const bool written = ls_storage_write(&storage, "records.txt", (ls_bytes){0}, &error);
    assert_int_equal(seteuid(user), 0);
    assert_false(written);
    assert_contains(error.message, "Permission denied");
}

static void no_replay_is_written_that_could_not_be_read(void **state)
{
    (void)state;
    const program_result result = run_script(
        "yes \"# $(printf %0997d 0)\" | head -n 4190 >long.theme; for n in $(seq 17); do "
        "ln long.theme t$n.theme; printf 'stage s%d\\ntheme t%d\\n' $n $n; "
        "echo straight 50; echo next s$((n % 17 + 1)); done >heavy.course; "
        "\"$0\" sim heavy.course --ticks 5 --record heavy.replay",
        "");
    assert_int_equal(result.status, 1);
    assert_contains(result.errors, "pass the limit of 64 MiB");
    assert_false(exists("heavy.replay"));
}

static void append(void *buffer, void *data, int size)
{
    ls_buffer_add(buffer, data, (size_t)size);
}

static void write_course_with_a_large_image(void)
{
    enum { SIDE = 1500 };
    uint8_t *grey = calloc(SIDE, SIDE);
    ls_buffer png = {0};
    stbi_write_png_to_func(append, &png, SIDE, SIDE, 1, grey, 0);
    scratch_write("slab.png", ls_buffer_bytes(&png));
    scratch_write_text("slabs.theme", "sprite slab\nrow slab every=10");
    scratch_write_text("slabs.course", "theme slabs\nstraight 400");
    ls_buffer_free(&png);
    free(grey);
}

/* With ever more memory: each try gives the whole picture, or says that memory is what it lacks. */
static void running_out_of_memory_is_called_that(void **state)
{
    (void)state;
    enum { STEP_KIB = 6144, MOST_KIB = 1 << 20 };
    const char *start = "ulimit -v $1; \"$0\" --version || exit 9";
    const char *shot = "ulimit -v $1; \"$0\" shot slabs.course --size 160x90 -o tight.png";
    char limit[LS_NAME_SIZE];
#ifdef __SANITIZE_ADDRESS__
    skip(); /* it cannot start under such a limit */
#endif
    write_course_with_a_large_image();
    run_longshore("shot", "slabs.course", "--size", "160x90", "-o", "whole.png");
    int refusals = 0;
    for (int kib = STEP_KIB; kib < MOST_KIB && !exists("tight.png"); kib += STEP_KIB) {
        snprintf(limit, sizeof limit, "%d", kib - STEP_KIB / 2);
        const bool starts = run_script(start, limit).status == 0;
        snprintf(limit, sizeof limit, "%d", kib);
        const program_result result = starts ? run_script(shot, limit) : (program_result){0};
        if (result.status != 0) {
            assert_contains(result.errors, "memory");
            refusals++;
        }
    }
    assert_true(refusals > 0);
    assert_int_equal(run_script("cmp whole.png tight.png", "").status, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_limit_on_file_size_is_reported_and_leaves_the_old_file),
        cmocka_unit_test(a_closed_pipe_for_warnings_ends_nothing),
        cmocka_unit_test(no_file_takes_the_place_of_a_closed_stream),
        cmocka_unit_test(a_hangup_ends_the_game_cleanly),
        cmocka_unit_test(a_relative_data_home_is_ignored),
        cmocka_unit_test(a_long_path_hides_no_theme_and_no_files_name),
        cmocka_unit_test(a_file_comes_before_a_built_in_course_but_for_the_first_two),
        cmocka_unit_test(a_read_only_folder_is_named_as_such),
        cmocka_unit_test(no_replay_is_written_that_could_not_be_read),
        cmocka_unit_test(running_out_of_memory_is_called_that),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
