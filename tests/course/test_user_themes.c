/* Themes and images beside a course file. */
#include "course/segment.h"
#include "embed/content.h"
#include "host/course_file.h"
#include "support/support.h"
#include "theme/images.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define FIXTURES LS_SOURCE_DIR "/tests/fixtures/courses/"

static ls_course *load_with(const char *theme, const char *road, ls_error *error)
{
    ls_buffer text = {0};
    ls_buffer_print(&text, "theme mine\n%s", road);
    scratch_write_text("côte/Mine.Theme", theme);
    ls_course *course =
        course_file_load(scratch_write("côte/a.course", ls_buffer_bytes(&text)), error);
    ls_buffer_free(&text);
    return course;
}

static int make_folder(void **state)
{
    (void)state;
    assert_int_equal(mkdir(scratch_path("côte"), 0700), 0);
    ls_buffer png = read_whole_file(FIXTURES "post.png");
    scratch_write("côte/Post.PNG", ls_buffer_bytes(&png));
    scratch_write("côte/cut.png", (ls_bytes){png.data, 45});
    scratch_write("outside.png", ls_buffer_bytes(&png));
    png.data[18] = 0x10; /* the width becomes 4112 */
    scratch_write("côte/wide.png", ls_buffer_bytes(&png));
    scratch_write_text("côte/text.png", "this is not a picture at all, just some words");
    ls_buffer_free(&png);
    return symlink("../outside.png", scratch_path("côte/link.png"));
}

static void format_one_keeps_its_meaning(void **state)
{
    (void)state;
    ls_error error;
    ls_course *course = course_file_load(FIXTURES "format-1.course", &error);
    assert_non_null(course);
    assert_int_equal(course->hash, 0x275f2b6b11fa3096U);
    assert_string_equal(course->title, "Côte d'Essai");
    assert_string_equal(course->stages[0].title, "The Harbour");
    const ls_theme *theme = course->stages[2].theme;
    assert_int_equal(theme->sky[1].colour, 0xff3b3f8f);
    assert_true(theme->wet && theme->headlights && course->stages[2].grip == 0.9);
    assert_int_equal(theme->passages[LS_ALL_ALONG].band_count[LS_LEFT], 2);
    assert_true(ls_road_at(course, ls_place_at(2, 250 * LS_SEGMENT_LENGTH)).tunnel);

    ls_course *copy = ls_course_load_sources(ls_buffer_bytes(&course->sources), &error);
    assert_non_null(copy);
    assert_int_equal(copy->hash, course->hash);
    ls_course_destroy(copy);
    ls_course_destroy(course);
}

static void each_mistake_has_its_place_and_its_mend(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"sprite tree", "mine.theme:1:8: the image tree.png is missing; put it beside the course"},
        {"\nlayer cut", "mine.theme:2:7: the image cut.png is damaged or cut short; export it"},
        {"layer text", ":1:7: the image text.png is not a PNG"},
        {"layer wide.png", ":1:7: the image wide.png is over the limit of 4096 pixels a side"},
        {"road pattern=post", ":1:14: the image post.png cannot be a pattern"},
        {"sprite a image=post,../outside", ":1:21: \"../outside\" leaves the course's folder"},
        {"sprite link", ":1:8: the image link.png cannot be read: it is a link that leaves the"},
        {"fog colour=red", ":1:12: \"red\" is not a colour; write six hex digits"},
        {"fog density=1\nextend plain", ":2:1: a theme extends one other, first"},
        {"extend mine", ":1:8: no theme \"mine\" is built in or beside the course"},
        {"point 0 0", ":1:1: a point belongs to a wall"},
        {"wall w portal=gate", ":1:15: there is no sprite \"gate\""},
        {"sprite post\nrow psot", ":2:5: the theme mine has no sprite or wall \"psot\"; did you"},
        {"sprite post glow=maybe", ":1:18: glow cannot be \"maybe\""},
        {"weather post\nweather post\nweather post\nweather post", ":4:1: this passes the limit"},
        {"format 2", ":1:8: format 2 is from a newer Longshore"},
    };
    for (int index = 0; index < LS_COUNT(cases); index++) {
        ls_error error;
        char text[LS_ERROR_TEXT_SIZE];
        assert_null(load_with(cases[index][0], "straight 50", &error));
        ls_error_text(&error, text);
        assert_contains(text, cases[index][1]);
    }
}

static void extending_replaces_only_what_is_written(void **state)
{
    (void)state;
    ls_error error;
    ls_course *course = load_with("extend red-mesa\nsky 0 colour=112233", "straight 900", &error);
    ls_course *original = course_from("theme red-mesa\nstraight 900");
    assert_non_null(course);
    assert_int_equal(course->themes[0]->sky_count, 1);
    assert_int_equal(course->themes[0]->layer_count, original->themes[0]->layer_count);
    assert_int_equal(course->hash, original->hash);
    ls_course_destroy(original);
    ls_course_destroy(course);
}

static int solids_at(const ls_course *course, int segment, ls_solid solids[LS_MAX_SOLIDS])
{
    return ls_solids_at(course, ls_place_at(0, segment * LS_SEGMENT_LENGTH), solids);
}

static void the_theme_dresses_only_what_the_course_leaves_bare(void **state)
{
    (void)state;
    ls_error error;
    ls_course *course =
        load_with("sprite post solid=200\nrow post every=10 offset=1000",
                  "straight 100\nscenery post from=25 to=45 every=20 side=left offset=500", &error);
    assert_non_null(course);
    ls_solid solids[LS_MAX_SOLIDS];
    assert_int_equal(solids_at(course, 20, solids), 2);
    assert_int_equal(solids_at(course, 30, solids), 1);
    assert_true(solids[0].x == 3000 && solids[0].half_width == 100);
    assert_int_equal(solids_at(course, 45, solids), 1);
    assert_true(solids[0].x == -2500);
    assert_int_equal(solids_at(course, 50, solids), 2);
    ls_course_destroy(course);
}

static void adding_flowers_moves_no_tree(void **state)
{
    (void)state;
    ls_error error;
    ls_course *bare =
        load_with("sprite post solid=90\nrow post spread=900 jitter=1", "straight 500", &error);
    ls_course *planted = load_with("sprite flower image=post\nrow flower every=3 spread=50\n"
                                   "sprite post solid=90\nrow post spread=900 jitter=1",
                                   "straight 500", &error);
    assert_non_null(bare);
    assert_non_null(planted);
    assert_int_equal(bare->hash, planted->hash);
    ls_course_destroy(bare);
    ls_course_destroy(planted);
}

static void every_image_of_every_built_in_theme_exists(void **state)
{
    (void)state;
    ls_error error;
    ls_course *tour = course_file_load("tour", &error);
    assert_non_null(tour);
    assert_int_equal(tour->theme_count, 15);
    for (int index = 0; index < tour->theme_count; index++) {
        const ls_theme *theme = tour->themes[index];
        assert_true(theme->sky_count >= 3 && theme->layer_count >= 3);
        for (int number = 1; number < theme->image_count; number++) {
            char name[LS_RECORD_NAME_SIZE];
            ls_bytes bytes = {0};
            for (int attempt = 0; bytes.size == 0; attempt++) {
                if (!ls_built_in_image_name(theme, &theme->images[number], attempt, name)) {
                    fail_msg("%s lacks %s", theme->title, theme->images[number].mention.name);
                }
                ls_pack_find(embedded_content(), name, &bytes);
            }
        }
    }
    ls_course_destroy(tour);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(format_one_keeps_its_meaning),
        cmocka_unit_test(each_mistake_has_its_place_and_its_mend),
        cmocka_unit_test(extending_replaces_only_what_is_written),
        cmocka_unit_test(the_theme_dresses_only_what_the_course_leaves_bare),
        cmocka_unit_test(adding_flowers_moves_no_tree),
        cmocka_unit_test(every_image_of_every_built_in_theme_exists),
    };
    return cmocka_run_group_tests(tests, make_folder, NULL);
}
