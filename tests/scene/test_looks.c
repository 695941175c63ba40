/* The built-in places, their second looks, and the lines that relight a theme. */
#include "embed/content.h"
#include "host/course_file.h"
#include "scene/studio.h"
#include "theme/images.h"

#include <stdio.h>
#include <string.h>

static ls_course *with_theme(const char *theme, const char *text, ls_error *error)
{
    scratch_write_text("own.theme", theme);
    return course_file_load(scratch_write_text("a.course", text), error);
}

static ls_course *long_road_in(const char *theme, const char *ending)
{
    char text[256];
    snprintf(text, sizeof text, "theme %s%s\nstraight 3600\ngoal", theme, ending);
    return course_from(text);
}

static void assert_images_exist(const ls_theme *theme)
{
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

static void every_place_has_a_second_look_that_drives_the_same(void **state)
{
    (void)state;
    int places = 0;
    ls_record record;
    for (ls_bytes rest = embedded_content(); ls_pack_next(&rest, &record);) {
        char *ending = strstr(record.name, "-late.theme");
        if (ending == NULL) {
            continue;
        }
        *ending = '\0';
        ls_course *first = long_road_in(record.name + strlen("themes/"), "");
        ls_course *second = long_road_in(record.name + strlen("themes/"), "-late");
        const ls_theme *late = second->stages[0].theme;
        if (first->hash != second->hash) {
            fail_msg("%s moves what is solid, or changes the grip", late->title);
        }
        assert_string_not_equal(late->title, first->stages[0].theme->title);
        assert_string_not_equal(second->billing.song, "");
        assert_images_exist(late);
        ls_course_destroy(first);
        ls_course_destroy(second);
        places++;
    }
    assert_int_equal(places, 20);
}

static void a_course_takes_the_song_of_its_theme_unless_it_names_one(void **state)
{
    (void)state;
    const char *const cases[][2] = {{"theme own\nstraight 500", "waltz"},
                                    {"song polka\ntheme own\nstraight 500", "polka"}};
    for (int index = 0; index < LS_COUNT(cases); index++) {
        ls_error error;
        ls_course *course = with_theme("song waltz", cases[index][0], &error);
        assert_non_null(course);
        assert_string_equal(course->billing.song, cases[index][1]);
        ls_course_destroy(course);
    }
}

static void a_tint_relights_only_what_it_names_and_what_is_above_it(void **state)
{
    (void)state;
    ls_error error;
    ls_course *course = with_theme("ground left colour=ffffff\n"
                                   "ground left from=900 colour=ffffff pattern=water\n"
                                   "sprite before image=halo\n"
                                   "sprite beam image=halo glow=yes\n"
                                   "tint ground colour=ff0000\n"
                                   "tint water haze=0000ff amount=1\n"
                                   "tint scenery colour=00ff00\n"
                                   "sprite after image=halo\n",
                                   "theme own\nstraight 500", &error);
    assert_non_null(course);
    const ls_theme *theme = course->stages[0].theme;
    const ls_band *bands = theme->passages[LS_ALL_ALONG].bands[LS_ON_LEFT];
    assert_int_equal(bands[0].colour, 0xffff0000);
    assert_int_equal(bands[1].light, 0xff0000ff);
    assert_int_equal(theme->materials[LS_OF_SEA].colour, 0);
    assert_int_equal(theme->kinds[0].tint.colour, 0xff00ff00);
    assert_int_equal(theme->kinds[1].tint.colour, LS_WHITE);
    assert_int_equal(theme->kinds[2].tint.colour, LS_WHITE);
    ls_course_destroy(course);
}

static int red_pixels(const char *lines)
{
    char theme[256];
    snprintf(theme, sizeof theme, "extend plain\nsprite sign image=chevron\nrow sign\n%s", lines);
    ls_error error;
    ls_course *course = with_theme(theme, "theme own\nstraight 500", &error);
    assert_non_null(course);
    studio *set = studio_open(course, 0, 320, 180);
    studio_paint(set);
    int count = 0;
    for (int index = 0; index < set->canvas.width * set->canvas.height; index++) {
        count += set->canvas.pixels[index] == 0xffff0000;
    }
    studio_close(set);
    return count;
}

static void haze_covers_a_sprite_or_a_layer_and_lights_shine_through_it(void **state)
{
    (void)state;
    assert_int_equal(red_pixels(""), 0);
    assert_true(red_pixels("layer chevron haze=ff0000 amount=1") > 1000);
    const int hazed = red_pixels("tint sign haze=ff0000 amount=1");
    assert_true(hazed > 1000);
    assert_true(red_pixels("tint sign haze=ff0000 amount=1\nlights sign image=chevron") <
                hazed / 4);
}

static void each_mistake_has_its_mend(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"tint tree colour=102030", ":1:6: there is no sprite \"tree\"; add its sprite line above"},
        {"lights tree image=halo", ":1:8: there is no sprite \"tree\""},
        {"sprite halo\nlights halo image=halo,halo", ":2:19: give one image for each"},
        {"sprite halo\nlights halo image=lamps", "the image lamps.png is missing"},
    };
    for (int index = 0; index < LS_COUNT(cases); index++) {
        ls_error error;
        assert_null(with_theme(cases[index][0], "theme own\nstraight 500", &error));
        char text[1024];
        snprintf(text, sizeof text, ":%d:%d: %s", error.line, error.column, error.message);
        if (strstr(text, cases[index][1]) == NULL) {
            fail_msg("%s", text);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_place_has_a_second_look_that_drives_the_same),
        cmocka_unit_test(a_course_takes_the_song_of_its_theme_unless_it_names_one),
        cmocka_unit_test(a_tint_relights_only_what_it_names_and_what_is_above_it),
        cmocka_unit_test(haze_covers_a_sprite_or_a_layer_and_lights_shine_through_it),
        cmocka_unit_test(each_mistake_has_its_mend),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
