#include "host/files.h"
#include "sdl/watch.h"
#include "support/scratch_home.h"
#include "support/support.h"

#define HOME_TEST(test) cmocka_unit_test_setup_teardown(test, home_create, home_remove)

static watch watcher;
static ls_error error;

static void start(const char *text)
{
    home_write("road.course", text);
    watch_start(&watcher, home_path("road.course"));
    assert_false(watch_poll(&watcher));
}

/* A change is taken up at the second poll. Gives the first stage's length, or 0 for a mistake. */
static int reload(void)
{
    assert_false(watch_poll(&watcher));
    assert_true(watch_poll(&watcher));
    int segments = 0;
    do {
        ls_course *course = watch_load(&watcher, &error);
        segments = course != NULL ? course->stages[0].written_segments : 0;
        ls_course_destroy(course);
        assert_false(watch_poll(&watcher));
    } while (watch_poll(&watcher));
    return segments;
}

static void a_save_in_place_or_by_rename_is_noticed(void **state)
{
    (void)state;
    start("theme plain\nstraight 400\n");
    home_write("road.course", "theme plain\nstraight 1400\n");
    assert_int_equal(reload(), 1400);
    assert_true(file_write(home_path("road.course"),
                           ls_bytes_of_text("theme plain\nstraight 1500\n"), &error));
    assert_int_equal(reload(), 1500);
    watch_stop(&watcher);
}

static void the_moment_when_an_editor_has_moved_the_file_away_is_no_fault(void **state)
{
    (void)state;
    start("theme plain\nstraight 400\n");
    assert_int_equal(remove(home_path("road.course")), 0);
    assert_false(watch_poll(&watcher));
    home_write("road.course", "theme plain\nstraight 1400\n");
    assert_int_equal(reload(), 1400);
    watch_stop(&watcher);
}

static void a_mistake_names_its_line(void **state)
{
    (void)state;
    start("theme plain\nstraight 400\n");
    home_write("road.course", "theme plain\nstraight 400\ncruve 20 bend=2\n");
    assert_int_equal(reload(), 0);
    assert_int_equal(error.line, 3);
    watch_stop(&watcher);
}

static void themes_and_images_are_watched_even_before_they_exist(void **state)
{
    (void)state;
    start("theme mine\nstraight 400\nscenery post\n");
    home_write("Mine.theme", "sprite post image=art/post width=300\n");
    assert_int_equal(reload(), 0);
    assert_contains(error.message, "art/post");
    home_write("Art/Post.PNG", "not a picture");
    assert_int_equal(reload(), 0);
    assert_contains(error.message, "PNG");

    home_write("notes.txt", "none of the course's business");
    assert_false(watch_poll(&watcher) || watch_poll(&watcher));
    watch_stop(&watcher);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HOME_TEST(a_save_in_place_or_by_rename_is_noticed),
        HOME_TEST(the_moment_when_an_editor_has_moved_the_file_away_is_no_fault),
        HOME_TEST(a_mistake_names_its_line),
        HOME_TEST(themes_and_images_are_watched_even_before_they_exist),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
