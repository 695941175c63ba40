/* The real program: usage, and the commands that make files. */
#include "support/support.h"

#include <stb_image.h>
#include <string.h>

#define FIXTURE LS_SOURCE_DIR "/tests/fixtures/courses/format-1.course"

static void assert_refused(program_result result, int status, const char *message)
{
    assert_int_equal(result.status, status);
    assert_contains(result.errors, message);
    assert_ptr_equal(strchr(result.errors, '\n'), result.errors + strlen(result.errors) - 1);
    assert_string_equal(result.output, "");
}

static void help_and_version_succeed(void **state)
{
    (void)state;
    assert_string_equal(run_longshore("--version").output, "longshore " LS_VERSION "\n");
    const program_result help = run_longshore("--help");
    assert_int_equal(help.status, 0);
    const char *const commands[] = {"play", "sim",      "shot",   "check",
                                    "map",  "generate", "verify", "export"};
    for (int index = 0; index < LS_COUNT(commands); index++) {
        assert_contains(help.output, commands[index]);
    }
    assert_contains(run_longshore("shot", "--help").output, "--size WxH");
}

static void bad_usage_gives_one_message_and_status_two(void **state)
{
    (void)state;
    assert_refused(run_longshore("shoot"), 2, "did you mean \"shot\"?");
    assert_refused(run_longshore("sim", "tour", "--sead", "1"), 2, "did you mean \"--seed\"?");
    assert_refused(run_longshore("sim", "tour", "-x"), 2, "does not take \"-x\"");
    assert_refused(run_longshore("sim", "tour", "--ticks"), 2, "--ticks needs a value");
    assert_refused(run_longshore("sim", "tour", "--ticks", "ten"), 2, "is not a number");
    assert_refused(run_longshore("sim", "tour", "--seed", "-1"), 2, "is not a whole number");
    assert_refused(run_longshore("sim", "tour", "--mode", "arcde"), 2, "did you mean \"arcade\"?");
    assert_refused(run_longshore("sim", "tour", "--route", "LX"), 2, "is not a route");
    assert_refused(run_longshore("sim", "tour", "classic"), 2, "one argument too many");
    assert_refused(run_longshore("sim"), 2, "usage: longshore sim COURSE");
    assert_refused(run_longshore("shot", "tour"), 2, "-o PNG");
    assert_refused(run_longshore("shot", "tour", "-o", "a.png", "--size", "0x9"), 2, "not a size");
    assert_refused(run_longshore("My.Course"), 2, "put a command such as play before it");
    assert_refused(run_longshore("generate"), 2, "needs --seed");
}

static void flags_may_be_cut_as_short_as_in_the_first_release(void **state)
{
    (void)state;
    assert_refused(run_longshore("sim", "classic", "--m", "x"), 2, "--mode");
    assert_refused(run_longshore("sim", "classic", "--d", "x"), 2, "--difficulty");
    assert_refused(run_longshore("shot", "classic", "--p", "x"), 2, "--players");
    assert_refused(run_longshore("shot", "tour", "-o", "a.png", "--r", "X"), 2, "is not a route");
    const program_result shot = run_longshore("shot", "classic", "-o", "a.png", "--size", "16x9",
                                              "--c", "coupe", "--ca", "coupe");
    assert_int_equal(shot.status, 0);
    assert_contains(run_longshore("play", "--h").output, "--players N");
}

static void bad_input_gives_one_message_and_status_one(void **state)
{
    (void)state;
    scratch_write_text("bad.course", "straight 10\ncruve 5\n");
    assert_refused(run_longshore("sim", "none.course"), 1, "none.course: cannot read the course");
    assert_refused(run_longshore("check", "bad.course"), 1, "bad.course:2:1: unknown word");
    scratch_write("wide.course", (ls_bytes){(const uint8_t *)"g\0o\0a\0l", 8});
    assert_refused(run_longshore("check", "wide.course"), 1, "UTF-16");
    scratch_write_text("keys.txt", "throttle 60\n");
    assert_refused(run_longshore("sim", "tour", "--input", "keys.txt"), 1, "as in \"60 throttle\"");
    assert_refused(run_longshore("check", "."), 1, "cannot read the course");
    assert_refused(run_longshore("check", "/dev/zero"), 1, "4 MiB");
    assert_refused(run_longshore("sim", "tour", "--stage", "neon-bey"), 1, "\"neon-bay\"?");
    assert_refused(run_longshore("sim", "tour", "--at", "90000"), 1, "past the end");
    assert_refused(run_longshore("map", "classic", "-o", "no/such/a.png"), 1, "no/such/a.png: ");
    assert_refused(run_longshore("export", "red-mess", "-o", "out"), 1, "\"red-mesa\"?");
}

/* Returns how many pixels are of the fixture's magenta posts. */
static int check_picture(const char *name, int width, int height)
{
    ls_buffer png = read_whole_file(scratch_path(name));
    int size[2] = {0};
    uint8_t *pixels = stbi_load_from_memory(png.data, (int)png.size, &size[0], &size[1], NULL, 3);
    assert_non_null(pixels);
    assert_true(size[0] == width && (height == 0 || size[1] == height));
    int magenta = 0;
    int changes = 0;
    for (const uint8_t *pixel = pixels + 3; pixel < pixels + 3 * size[0] * size[1]; pixel += 3) {
        magenta += pixel[0] > 200 && pixel[1] < 60 && pixel[2] > 150;
        changes += memcmp(pixel, pixel - 3, 3) != 0;
    }
    assert_true(changes > 2000);
    stbi_image_free(pixels);
    ls_buffer_free(&png);
    return magenta;
}

static void shot_and_map_draw_a_users_course(void **state)
{
    (void)state;
    const char *course = FIXTURE;
    assert_int_equal(run_longshore("shot", course, "--size", "641x361", "-o", "a.png").status, 0);
    assert_true(check_picture("a.png", 641, 361) > 200);
    assert_int_equal(run_longshore("map", course, "-o", "b.png").status, 0);
    assert_int_equal(check_picture("b.png", 1100, 0), 0);
}

static void assert_same_hash(const char *first, const char *second)
{
    char hash[sizeof "hash 0123456789abcdef"];
    ls_copy_text(hash, sizeof hash, strstr(run_longshore("check", first).output, "hash "));
    assert_contains(run_longshore("check", second).output, hash);
}

static void an_exported_course_and_theme_work_as_the_built_in_ones(void **state)
{
    (void)state;
    assert_int_equal(run_longshore("export", "Classic", "-o", "new/folder").status, 0);
    assert_contains(run_longshore("export", "palm-strand", "-o", "new/folder").output, ".png\n");
    assert_same_hash("classic", "new/folder/classic.course");

    scratch_write_text("new/folder/classic.course", "edited");
    assert_refused(run_longshore("export", "classic", "-o", "new/folder"), 1, "is there already");
    ls_buffer kept = read_whole_file(scratch_path("new/folder/classic.course"));
    assert_string_equal((const char *)kept.data, "edited");
    ls_buffer_free(&kept);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_and_version_succeed),
        cmocka_unit_test(bad_usage_gives_one_message_and_status_two),
        cmocka_unit_test(flags_may_be_cut_as_short_as_in_the_first_release),
        cmocka_unit_test(bad_input_gives_one_message_and_status_one),
        cmocka_unit_test(shot_and_map_draw_a_users_course),
        cmocka_unit_test(an_exported_course_and_theme_work_as_the_built_in_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
