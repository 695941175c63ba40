/* Hairpins, drops and the rest, and scenery past what a picture has room for, as they are seen. */
#include "embed/content.h"
#include "host/course_file.h"
#include "scene/studio.h"

#include <stdlib.h>
#include <string.h>

static ls_course *with_theme(const char *theme, const char *text)
{
    scratch_write_text("own.theme", theme);
    ls_error error;
    ls_course *course = course_file_load(scratch_write_text("a.course", text), &error);
    assert_non_null(course);
    return course;
}

static int count_pixels(const studio *set, uint32_t colour)
{
    int count = 0;
    for (int index = 0; index < set->canvas.width * set->canvas.height; index++) {
        count += set->canvas.pixels[index] == colour;
    }
    return count;
}

/* The mean over all the pixels, from 0 to 255. */
static double difference_from(const studio *set, const uint32_t *before)
{
    const int count = set->canvas.width * set->canvas.height;
    double total = 0;
    for (int index = 0; index < count; index++) {
        for (int shift = 0; shift < 24; shift += 8) {
            total += abs((int)(before[index] >> shift & 255) -
                         (int)(set->canvas.pixels[index] >> shift & 255));
        }
    }
    return total / count / 3;
}

static void scenery_that_is_too_dense_gives_way_from_the_far_end(void **state)
{
    (void)state;
    ls_buffer text = {0};
    ls_buffer_print(&text, "theme roadside\nstraight 600\n");
    for (int row = 0; row < 300; row++) {
        ls_buffer_print(&text, "scenery chevron every=1 offset=%d\n", 500 + 5 * row);
    }
    studio *set = studio_open(course_from((const char *)text.data), 0, 320, 180);
    studio_paint(set);
    assert_non_null(studio_car_sprite(set, 0));
    assert_in_range(set->list.item_count, 10000, LS_MAX_ITEMS - 8000);
    float widest = 0;
    for (const ls_item *item = set->list.items; item < set->list.items + set->list.item_count;
         item++) {
        widest =
            item->kind == LS_ITEM_SPRITE && item->sprite.paint == 0 ? item->sprite.width : widest;
        if (widest > 40 && widest < 60) {
            break;
        }
    }
    assert_in_range(widest, 40, 60); /* a sign beside the car */
    studio_close(set);
    ls_buffer_free(&text);
}

static int count_stand_ins(const studio *set)
{
    const ls_image *stand_in = ls_art_image(set->art, "common/stand-in");
    int count = 0;
    for (int index = 0; index < set->list.item_count; index++) {
        const ls_item *item = &set->list.items[index];
        count += item->kind == LS_ITEM_SPRITE && item->sprite.image == stand_in;
    }
    return count;
}

static void what_is_solid_and_has_no_image_gets_a_stand_in(void **state)
{
    (void)state;
    ls_buffer png = read_whole_file(LS_SOURCE_DIR "/tests/fixtures/courses/post.png");
    scratch_write("hut.png", ls_buffer_bytes(&png));
    ls_buffer_free(&png);
    ls_course *own =
        with_theme("extend plain\n"
                   "sprite hut image=hut width=900 solid=700\n"
                   "sprite bush image=hut width=900\n"
                   "sprite arch image=hut overhead=yes width=6000 solid=300 legs=2900\n"
                   "sprite sign image=chevron width=600 solid=600\n",
                   "theme own\nstraight 900\nscenery hut side=left from=10 every=0\n"
                   "scenery bush from=12 every=0\nscenery arch from=14 every=0\n"
                   "scenery sign from=16 every=0\n");
    ls_error error;
    ls_course *carried = ls_course_load_sources(ls_buffer_bytes(&own->sources), &error);
    studio *set = studio_open(own, 0, 320, 180);
    studio_paint(set);
    assert_int_equal(count_stand_ins(set), 0);
    studio_close(set);

    set = studio_open(carried, 0, 320, 180);
    studio_paint(set);
    assert_int_equal(count_stand_ins(set), 1 + 2);

    /* The sign is only late, once all but the stand-in is unloaded. */
    ls_art_finish(set->art, NULL);
    ls_art_image(set->art, "common/stand-in");
    ls_art_finish(set->art, NULL);
    assert_false(ls_art_is_loaded(set->art, "common/chevron"));
    const ls_shot shot = {carried, &set->race, &set->race, 1, 0, {0, 0, 320, 180}, set->view};
    ls_draw_begin(&set->list, 320, 180);
    ls_scene_draw(set->scene, &shot, &set->list);
    assert_int_equal(count_stand_ins(set), 1 + 2);
    studio_close(set);
}

static void the_tour_fits_in_a_quarter_of_the_picture(void **state)
{
    (void)state;
    ls_error error;
    ls_course *tour = course_file_load("tour", &error);
    for (const ls_stage *stage = tour->stages; stage < tour->stages + tour->stage_count; stage++) {
        double load = 0;
        for (int segment = 0; segment < stage->segment_count; segment++) {
            const int behind = segment - LS_MAX_DRAW_SEGMENTS - 1;
            load += stage->segments[segment].load;
            load -= behind >= 0 ? stage->segments[behind].load : 0;
            assert_true(load < LS_SCENERY_BUDGET / 4);
        }
    }
    ls_course_destroy(tour);
}

static void a_wall_that_goes_down_paints_over_neither_road_nor_ground(void **state)
{
    (void)state;
    studio *set = studio_open(with_theme("extend plain\nwall pit offset=300\npoint 0 0\n"
                                         "point 900 -4000 colour=ff00ff\nrow pit\n",
                                         "theme own\ncurve 500 bend=2\n"),
                              0, 320, 180);
    studio_paint(set);
    assert_int_equal(count_pixels(set, 0xffff00ff), 0);
    studio_close(set);
}

static void a_wall_takes_the_light_of_its_theme(void **state)
{
    (void)state;
    studio *set =
        studio_open(with_theme("extend plain\nlight colour=0000ff\nwall fence\npoint 0 0\n"
                               "point 0 900 colour=ffffff\nrow fence\n",
                               "theme own\nstraight 500\n"),
                    0, 320, 180);
    studio_paint(set);
    assert_true(count_pixels(set, 0xff0000ff) > 1000);
    studio_close(set);
}

static void the_valley_shows_beside_a_drop_and_nowhere_else(void **state)
{
    (void)state;
    studio *set =
        studio_open(with_theme("extend plain\nmaterial valley colour=ff0000 light=ff0000\n",
                               "handling modern\ntheme own\nstraight 900 drop=left rail=no\ngoal"),
                    0, 640, 360);
    studio_place(set, 0, 40000, 0);
    studio_paint(set);
    const uint32_t left = studio_pixel(set, 5, 215);
    const uint32_t right = studio_pixel(set, 635, 215);
    assert_true((left >> 16 & 255) > 2 * (left >> 8 & 255));
    assert_true((right >> 8 & 255) > 2 * (right >> 16 & 255));
    studio_close(set);
}

static void a_hairpin_leaves_the_side_of_a_picture_of_any_shape(void **state)
{
    (void)state;
    const int widths[] = {240, 320, 640};
    for (int index = 0; index < LS_COUNT(widths); index++) {
        studio *set = studio_open(
            course_from(
                "handling modern\ntheme plain\nstraight 200\nhairpin left\nstraight 400\ngoal"),
            0, widths[index], 180);
        studio_place(set, 0, 195 * LS_SEGMENT_LENGTH, 0);
        studio_project(set);
        for (int stretch = 100; stretch < set->road.count; stretch++) {
            assert_true(ls_screen_x(&set->road.stretches[stretch].near, LS_ROAD_HALF_WIDTH) < 0);
        }
        studio_close(set);
    }
}

/* The sun comes round once in four picture heights. */
static void a_hairpin_sweeps_the_sun_half_way_round(void **state)
{
    (void)state;
    studio *set = studio_open(
        with_theme(
            "extend plain\nlayer palm-strand/sun height=0.2 lift=0.2 x=1 drift=0.1 repeat=no\n",
            "handling modern\ntheme own\nstraight 100\nhairpin right\nstraight 400\ngoal"),
        0, 360, 100);
    float lefts[2] = {0};
    for (int pass = 0; pass < 2; pass++) {
        const int segment = 50 + 200 * pass;
        studio_place(set, 0, segment * LS_SEGMENT_LENGTH, 0);
        set->race.cars[0].heading = set->course->stages[0].segments[segment].heading;
        studio_paint(set);
        const ls_item *sun = set->list.items;
        while (sun->kind != LS_ITEM_SPRITE) {
            sun++;
        }
        lefts[pass] = sun->sprite.left;
    }
    assert_near(lefts[0] - lefts[1], 200, 1);
    studio_close(set);
}

/* Whatever is worked out a segment at a time would jump as the camera or the car enters a new one.
 */
static void the_pass_has_no_hole_and_nothing_pops(void **state)
{
    (void)state;
    const int widths[] = {120, 320};
    for (int shape = 0; shape < LS_COUNT(widths); shape++) {
        ls_error error;
        studio *set = studio_open(ls_course_load_built_in(embedded_content(), "high-pass", &error),
                                  0, widths[shape], 90);
        set->view.tilt = true;
        uint32_t before[320 * 90];
        studio_project(set);
        for (int segment = 5 + shape * 20; segment < set->course->stages[0].written_segments;
             segment += 41) {
            const double z =
                segment * LS_SEGMENT_LENGTH + (segment % 2) * set->road.camera.subject_z;
            studio_place(set, 0, z - 0.01, 0);
            studio_paint(set);
            assert_int_equal(count_pixels(set, LS_BLACK), 0);
            memcpy(before, set->canvas.pixels, sizeof *before * (size_t)widths[shape] * 90);
            studio_place(set, 0, z + 0.01, 0);
            studio_paint(set);
            if (difference_from(set, before) > 0.5) {
                fail_msg("segment %d: %.2f", segment, difference_from(set, before));
            }
        }
        studio_close(set);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scenery_that_is_too_dense_gives_way_from_the_far_end),
        cmocka_unit_test(what_is_solid_and_has_no_image_gets_a_stand_in),
        cmocka_unit_test(the_tour_fits_in_a_quarter_of_the_picture),
        cmocka_unit_test(a_wall_that_goes_down_paints_over_neither_road_nor_ground),
        cmocka_unit_test(a_wall_takes_the_light_of_its_theme),
        cmocka_unit_test(the_valley_shows_beside_a_drop_and_nowhere_else),
        cmocka_unit_test(a_hairpin_leaves_the_side_of_a_picture_of_any_shape),
        cmocka_unit_test(a_hairpin_sweeps_the_sun_half_way_round),
        cmocka_unit_test(the_pass_has_no_hole_and_nothing_pops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
