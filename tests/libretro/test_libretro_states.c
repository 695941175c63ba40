/* What rewind, run-ahead and netplay need of the libretro core's saved states. */
#include "libretro/rig.h"

#include "host/files.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { COMPARED_FRAMES = 90, FRAMES_AHEAD = 2, LONGEST_RUN = 3000 };

static const char *weave(char summary[LS_TITLE_SIZE])
{
    rig.wants = RIG_VIDEO | RIG_AUDIO;
    rig.pictures = rig.sound = 0;
    for (int frame = 0; frame < COMPARED_FRAMES; frame++) {
        rig.buttons[0] = PAD(B) | (frame % 40 < 20 ? PAD(LEFT) : PAD(RIGHT));
        rig_run(1);
    }
    snprintf(summary, LS_TITLE_SIZE, "pictures %016" PRIx64 ", sound %016" PRIx64, rig.pictures,
             rig.sound);
    return summary;
}

static void race_a_while(void)
{
    assert_true(rig_open(NULL, NULL));
    rig_start_run();
    rig.buttons[0] = PAD(B);
    rig_run(200);
    rig.wants = RIG_VIDEO | RIG_AUDIO;
    rig_run(10);
}

/* The other process of the next test. */
static int resume(const char *path)
{
    char summary[LS_TITLE_SIZE];
    ls_buffer saved = read_whole_file(path);
    assert_true(rig_open(NULL, NULL));
    rig_load(&saved);
    printf("%s", weave(summary));
    ls_buffer_free(&saved);
    return rig_close(NULL);
}

static void a_state_goes_on_the_same_here_and_in_a_new_process(void **state)
{
    (void)state;
    char first[LS_TITLE_SIZE];
    char rewound[LS_TITLE_SIZE];
    race_a_while();
    ls_buffer saved = rig_save();
    weave(first);
    assert_true(rig_status().speed > 50 && rig.loudest > 1000);
    ls_buffer first_end = rig_save();

    rig_load(&saved);
    assert_string_equal(weave(rewound), first);
    ls_buffer second_end = rig_save();
    assert_int_equal(first_end.size, saved.size);
    assert_memory_equal(first_end.data, second_end.data, saved.size);

    const char *const arguments[] = {scratch_write("mid.state", ls_buffer_bytes(&saved)), NULL};
    assert_string_equal(run_program_with("/proc/self/exe", arguments).output, first);
    ls_buffer_free(&second_end);
    ls_buffer_free(&first_end);
    ls_buffer_free(&saved);
}

static void a_damaged_state_is_refused_and_changes_nothing(void **state)
{
    (void)state;
    race_a_while();
    ls_buffer saved = rig_save();
    rig_run(5);
    ls_buffer before = rig_save();
    for (size_t at = 0; at < saved.size; at += at < 32 ? 4 : saved.size / 5) {
        saved.data[at] ^= 0x10;
        assert_false(CORE(unserialize)(saved.data, saved.size));
        saved.data[at] ^= 0x10;
    }
    assert_false(CORE(unserialize)(saved.data, 0));
    assert_false(CORE(unserialize)(saved.data, saved.size - 1));
    assert_contains(rig.message, "damaged");
    assert_false(CORE(serialize)(saved.data, saved.size - 1));
    ls_buffer after = rig_save();
    assert_memory_equal(before.data, after.data, before.size);
    ls_buffer_free(&after);
    ls_buffer_free(&before);
    ls_buffer_free(&saved);
}

/* As RetroArch does it: one true frame unseen, then some more, of which the last is shown. */
static void run_ahead(int shown)
{
    rig.wants = 0;
    rig_run(1);
    ls_buffer truth = rig_save();
    rig_run(FRAMES_AHEAD - 1);
    rig.wants = shown;
    rig_run(1);
    rig_load(&truth);
    ls_buffer_free(&truth);
}

static void running_ahead_shows_the_frames_to_come(void **state)
{
    (void)state;
    race_a_while();
    ls_buffer start = rig_save();
    rig_run(FRAMES_AHEAD);
    rig.pictures = rig.sound = 0;
    rig_run(30);
    const rig_frontend plain = rig;

    rig_load(&start);
    rig.pictures = rig.sound = 0;
    for (int frame = 0; frame < 30; frame++) {
        run_ahead(RIG_VIDEO | RIG_AUDIO);
    }
    assert_int_equal(rig.pictures, plain.pictures);
    assert_int_equal(rig.sound, plain.sound);
    ls_buffer_free(&start);
}

static void run_second_copy(int unused)
{
    (void)unused;
    rig.wants = RIG_SECOND_COPY;
    rig_run(1);
}

/* Drives to the goal, and taps through the results and the initials. */
static void set_a_record(const char *saves, void (*run_frame)(int shown))
{
    static const char sprint[] = "stage dash time=30\ntheme plain\nstraight 100\ngoal\n";
    assert_true(rig_open(scratch_write_text("dash.course", sprint), saves));
    run_frame(0);
    rig_start_run();
    for (int frame = 0; strcmp(rig_status().screen, "records") != 0; frame++) {
        assert_true(frame < LONGEST_RUN);
        rig.buttons[0] = PAD(R2) | (frame % 4 < 2 ? PAD(B) : 0);
        run_frame(0);
    }
    rig.buttons[0] = 0;
}

static void count_name(void *count, const char *name)
{
    (void)name;
    ++*(int *)count;
}

static void running_ahead_saves_a_record_once(void **state)
{
    (void)state;
    set_a_record("ahead", run_ahead);
    CORE(unload_game)();
    ls_buffer records = read_whole_file(scratch_path("ahead/longshore/records.txt"));
    const char *first = strstr((const char *)records.data, "score=");
    assert_true(first != NULL && strstr(first + 1, "score=") == NULL);
    int replays = 0;
    file_list(scratch_path("ahead/longshore/replays"), count_name, &replays);
    assert_int_equal(replays, 1);
    ls_buffer_free(&records);
}

static void the_second_copy_saves_nothing(void **state)
{
    (void)state;
    set_a_record("second", run_second_copy);
    CORE(unload_game)();
    assert_int_not_equal(access(scratch_path("second/longshore/records.txt"), F_OK), 0);
    assert_int_not_equal(access(scratch_path("second/longshore/replays"), F_OK), 0);
}

static ls_hash picture_after(const ls_buffer *saved)
{
    rig_load(saved);
    rig.wants = 0;
    rig_run(60);
    rig.wants = RIG_VIDEO;
    rig.pictures = 0;
    rig_run(1);
    return rig.pictures;
}

static void the_second_copy_shows_the_record_of_the_first(void **state)
{
    (void)state;
    set_a_record("first", run_ahead);
    ls_buffer table = rig_save();
    const ls_hash first = picture_after(&table);
    rig_close(NULL);

    assert_true(rig_open(scratch_path("dash.course"), "late"));
    assert_int_equal(rename(scratch_path("first"), scratch_path("late")), 0);
    assert_int_equal(picture_after(&table), first);
    ls_buffer_free(&table);
}

int main(int count, char **arguments)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_state_goes_on_the_same_here_and_in_a_new_process, rig_close),
        cmocka_unit_test_teardown(a_damaged_state_is_refused_and_changes_nothing, rig_close),
        cmocka_unit_test_teardown(running_ahead_shows_the_frames_to_come, rig_close),
        cmocka_unit_test_teardown(running_ahead_saves_a_record_once, rig_close),
        cmocka_unit_test_teardown(the_second_copy_saves_nothing, rig_close),
        cmocka_unit_test_teardown(the_second_copy_shows_the_record_of_the_first, rig_close),
    };
    return count > 1 ? resume(arguments[1]) : cmocka_run_group_tests(tests, NULL, NULL);
}
