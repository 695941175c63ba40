/* The desktop's watch on the user's courses, cars and music, and what is dropped on its window. */
#include "embed/content.h"
#include "game/inside.h"
#include "host/course_file.h"
#include "host/files.h"
#include "sdl/library.h"
#include "support/scratch_home.h"
#include "support/support.h"

#include <stdio.h>
#include <string.h>
#include <utime.h>

#define FIXTURES LS_SOURCE_DIR "/tests/fixtures/"

static struct {
    ls_game *game;
    speaker sound;
    library shelf;
    int loads, warnings;
    char warning[LS_ERROR_TEXT_SIZE]; /* the last */
} host;

static ls_course *load_course(void *unused, const char *path, ls_error *error)
{
    (void)unused;
    host.loads++;
    return course_file_load(path, error);
}

static void note_warning(void *unused, const char *message)
{
    (void)unused;
    host.warnings++;
    ls_copy_text(host.warning, sizeof host.warning, message);
}

static void finish_work(void)
{
    while (library_work(&host.shelf)) {
        SDL_Delay(1);
    }
}

static void scan_again(void)
{
    library_scan(&host.shelf);
    finish_work();
}

static void launch(void)
{
    const ls_host lent = {embedded_content(), *home_storage(), .log = note_warning,
                          .load_course = load_course};
    ls_error error;
    memset(&host, 0, sizeof host);
    host.game = ls_game_create(&lent, &error);
    library_start(&host.shelf, host.game, &host.sound, lent.storage.path);
    finish_work();
}

static int quit(void **state)
{
    ls_game_destroy(host.game);
    library_stop(&host.shelf);
    return home_remove(state);
}

static ls_shelf *menu(void)
{
    return &host.game->profile.shelf;
}

static int course_count(void)
{
    return menu()->count - LS_SLOT_USER;
}

static const char *course_title(int index)
{
    return menu()->slots[LS_SLOT_USER + index].title;
}

static int own_station_count(void)
{
    const ls_radio *radio = ls_game_radio(host.game);
    return radio->count - radio->off - 1;
}

/* Far from now, so that it is not taken for a file that is still being copied. */
static void set_time(const char *name, time_t time)
{
    assert_int_equal(utime(home_path(name), &(struct utimbuf){time, time}), 0);
}

static void courses_are_listed_by_title_and_loaded_only_when_chosen(void **state)
{
    (void)state;
    home_write("courses/a.course", "\xef\xbb\xbf# Mine\r\nCourse \"Côte\"\r\nstraight 400\r\n");
    home_write("courses/alps/Pass.COURSE", "straight 400\n");
    home_write("courses/alps/pass.theme", "");
    home_write("courses/typo.course.txt", "course Typo\ncruve 9 bend=2\n");
    launch();
    assert_int_equal(course_count(), 3);
    assert_string_equal(course_title(0), "Côte");
    assert_string_equal(course_title(1), "Pass");
    assert_int_equal(host.loads + host.warnings, 0);

    ls_error error;
    assert_string_equal(ls_shelf_course(menu(), LS_SLOT_USER, &error)->title, "Côte");
    assert_null(ls_shelf_course(menu(), LS_SLOT_USER + 2, &error));
    assert_int_equal(error.line, 2);
}

static void thousands_of_courses_are_listed_and_none_is_loaded(void **state)
{
    (void)state;
    enum { COURSES = 2000 };
    for (int number = 0; number < COURSES; number++) {
        char name[LS_NAME_SIZE];
        snprintf(name, sizeof name, "courses/%04d.course", number);
        home_write(name, "straight 400\n");
    }
    launch();
    scan_again();
    assert_int_equal(course_count(), COURSES);
    assert_string_equal(course_title(COURSES - 1), "1999");
    assert_int_equal(host.loads + host.warnings, 0);
}

static void the_menu_follows_the_folder(void **state)
{
    (void)state;
    home_write("courses/a.course", "course One\nstraight 400\n");
    home_write("courses/b.course", "straight 400\n");
    launch();
    ls_error error;
    ls_shelf_course(menu(), LS_SLOT_USER, &error);
    scan_again();
    ls_shelf_course(menu(), LS_SLOT_USER, &error);
    assert_int_equal(host.loads, 1);

    home_write("courses/a.course", "course Two\nstraight 400\n");
    set_time("courses/a.course", 1);
    home_write("courses/c.course", "straight 400\n");
    set_time("courses/c.course", 1);
    remove(home_path("courses/b.course"));
    scan_again();
    assert_int_equal(course_count(), 2);
    assert_string_equal(course_title(0), "Two");
    assert_string_equal(course_title(1), "c");
}

static void copy_music(const char *name)
{
    ls_buffer file = read_whole_file(FIXTURES "music/tagged.mp3");
    ls_error error;
    assert_true(file_write_with_folders(home_path(name), ls_buffer_bytes(&file), &error));
    ls_buffer_free(&file);
}

static void the_radio_follows_the_folder_and_names_a_bad_file_once(void **state)
{
    (void)state;
    copy_music("music/album/01.mp3");
    home_write("music/album/cover.jpg", "no song, and not meant to be one");
    home_write("music/album/noise.ogg", "no song");
    launch();
    scan_again();
    assert_int_equal(own_station_count(), 1);
    assert_int_equal(host.warnings, 1);
    assert_contains(host.warning, "noise.ogg: cannot be played");

    library_open_dropped(&host.shelf, FIXTURES "music/tagged.flac");
    finish_work();
    assert_int_equal(own_station_count(), 2);
    remove(home_path("music/album/01.mp3"));
    scan_again();
    assert_int_equal(own_station_count(), 1);
}

static void a_full_radio_is_reported_once(void **state)
{
    (void)state;
    launch();
    ls_radio *radio = ls_game_radio(host.game);
    ls_error error;
    while (radio->count < LS_MAX_STATIONS - 1) {
        assert_true(ls_radio_put(radio, &(ls_programme){.path = (ls_hash)radio->count}, &error));
    }
    const char *const names[] = {"music/1.mp3", "music/2.mp3", "music/3.mp3"};
    for (int index = 0; index < LS_COUNT(names); index++) {
        copy_music(names[index]);
        set_time(names[index], 1);
    }
    scan_again();
    assert_int_equal(radio->count, LS_MAX_STATIONS);
    assert_int_equal(host.warnings, 1);
    assert_contains(host.warning, "2.mp3: the radio is full at 500 stations");
}

static void cars_come_from_the_folder_or_are_dropped(void **state)
{
    (void)state;
    const char *brick = "car\nball 0,9,0 9,9,9";
    home_write("cars/Brick.car", brick);
    home_write("cars/wreck.car", "car\nbal");
    launch();
    scan_again();
    const ls_roster *roster = &host.game->profile.roster;
    assert_true(ls_roster_find_car(roster, "brick", NULL));
    assert_int_equal(host.warnings, 1);
    assert_contains(host.warning, "wreck.car:2:");

    library_open_dropped(&host.shelf, scratch_write_text("pebble.car", brick));
    assert_true(ls_roster_find_car(roster, "pebble", NULL));
    assert_string_equal(host.game->profile.settings.car, "pebble");
}

static void find_backup(void *found, const char *name)
{
    if (file_has_ending(name, ".zip")) {
        ls_copy_text(found, LS_PATH_SIZE, home_path(name));
    }
}

static void a_dropped_backup_shows_at_once_and_the_menu_makes_one(void **state)
{
    (void)state;
    launch();
    library_open_dropped(&host.shelf, FIXTURES "profile-1.zip");
    assert_int_equal(host.game->profile.records.count, 3);
    assert_non_null(home_read("courses/essai/format-1.course"));

    char backup[LS_PATH_SIZE] = "";
    library_ask(&host.shelf, LS_ERRAND_EXPORT_PROFILE, "");
    finish_work();
    file_list(home_storage()->path, find_backup, backup);
    assert_contains(run_longshore("restore", backup).output, "Imported 3 records");
    assert_int_equal(host.warnings, 0);
}

#define FOLDER_TEST(test) cmocka_unit_test_setup_teardown(test, home_create, quit)

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(courses_are_listed_by_title_and_loaded_only_when_chosen),
        FOLDER_TEST(thousands_of_courses_are_listed_and_none_is_loaded),
        FOLDER_TEST(the_menu_follows_the_folder),
        FOLDER_TEST(the_radio_follows_the_folder_and_names_a_bad_file_once),
        FOLDER_TEST(a_full_radio_is_reported_once),
        FOLDER_TEST(cars_come_from_the_folder_or_are_dropped),
        FOLDER_TEST(a_dropped_backup_shows_at_once_and_the_menu_makes_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
