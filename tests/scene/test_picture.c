/* What ends up in the picture. */
#include "host/course_file.h"
#include "scene/studio.h"

#include <string.h>

static const char straight[] = "theme plain\nstraight 500";

static bool is_grey(uint32_t pixel)
{
    return (pixel & 255) == (pixel >> 8 & 255) && (pixel & 255) == (pixel >> 16 & 255);
}

static bool is_green(uint32_t pixel)
{
    return (pixel >> 8 & 255) > 2 * (pixel & 255) && (pixel >> 8 & 255) > 2 * (pixel >> 16 & 255);
}

static void the_road_is_as_wide_as_the_formula_says_at_any_shape(void **state)
{
    (void)state;
    const int widths[] = {480, 640, 840, 1280};
    for (int index = 0; index < LS_COUNT(widths); index++) {
        studio *set = studio_open(course_from(straight), 0, widths[index], 360);
        studio_paint(set);
        const double scale = (215.5 - 180) / 180 / 1000;
        const double half_width = scale * 2000 * 240;
        for (int side = -1; side <= 1; side += 2) {
            assert_true(
                is_grey(studio_pixel(set, widths[index] / 2.0 + side * 0.88 * half_width, 215)));
            assert_true(
                is_green(studio_pixel(set, widths[index] / 2.0 + side * 1.2 * half_width, 215)));
        }
        const ls_sprite *car = &studio_car_sprite(set, 0)->sprite;
        assert_near(car->width / car->height,
                    (double)ls_image_width(car->image) / ls_image_height(car->image), 0.01);
        studio_close(set);
    }
}

static void a_car_scales_as_the_road_does(void **state)
{
    (void)state;
    studio *set = studio_open(course_from(straight), 1, 1280, 720);
    double widths[2];
    for (int index = 0; index < 2; index++) {
        studio_place(set, 1, 6000 * (index + 1), 0);
        studio_paint(set);
        const double body = 1000 * 0.84 / (6000 * (index + 1) + set->road.camera.subject_z) * 480;
        widths[index] = studio_car_sprite(set, 1)->sprite.width / body;
        assert_in_range(100 * widths[index], 100, 150); /* the image has its shadow round it */
    }
    assert_near(widths[0], widths[1], 0.02);
    studio_close(set);
}

static void the_car_is_seen_to_leave_the_road_where_it_does(void **state)
{
    (void)state;
    studio *set = studio_open(course_from(straight), 0, 640, 360);
    studio_place(set, 0, 4000, 0.7 * 2000);
    studio_paint(set);
    const ls_edge tail =
        ls_edge_at(&set->road, ls_stretch_at(&set->road, set->road.camera.subject_z),
                   set->road.camera.subject_z);
    const ls_sprite *car = &studio_car_sprite(set, 0)->sprite;
    assert_near(ls_screen_x(&tail, 1400), 320, 1e-6);
    assert_near(car->left + car->width / 2, 320, 0.06 * car->width);
    studio_place(set, 0, 4000, 2000);
    studio_paint(set);
    assert_true(is_grey(studio_pixel(set, 200, 355)));
    assert_true(is_green(studio_pixel(set, 440, 355)));
    studio_close(set);
}

static void a_crest_clips_what_is_behind_it_and_no_more(void **state)
{
    (void)state;
    studio *set = studio_open(
        course_from("theme plain\nstraight 20\nhill 60 height=3000\nstraight 300"), 2, 640, 360);
    studio_place(set, 1, 46 * 200, 0); /* high on the near slope */
    studio_place(set, 2, 54 * 200, 0); /* just over the top */
    studio_paint(set);
    const ls_item *near = studio_car_sprite(set, 1);
    assert_non_null(near);
    assert_true(near->sprite.top + near->sprite.height < 180);
    assert_true((float)near->clip.bottom >= near->sprite.top + near->sprite.height);

    double crest = HUGE_VAL;
    for (int segment = 20; segment <= 54; segment++) {
        const double height = 1500 * (1 - cos(2 * LS_PI * (segment - 20) / 60));
        const double z = segment * 200 + set->road.camera.subject_z;
        crest = ls_min(crest, 180 - 0.84 / z * (height - 1000) * 180);
    }
    const ls_item *far = studio_car_sprite(set, 2);
    assert_non_null(far);
    assert_near(far->clip.bottom, crest, 0.5);
    assert_true(far->sprite.top < crest && far->sprite.top + far->sprite.height > crest);
    studio_place(set, 2, 85 * 200, 0);
    studio_paint(set);
    assert_null(studio_car_sprite(set, 2));
    studio_close(set);
}

static void traffic_is_seen_across_the_lap_line(void **state)
{
    (void)state;
    studio *set = studio_open(course_from(straight), 1, 640, 360);
    float tops[2];
    for (int lap_line = 0; lap_line < 2; lap_line++) {
        const double z = lap_line ? 490 * 200 : 100 * 200;
        studio_place(set, 0, z, 0);
        studio_place(set, 1, z + 6000, 1200);
        studio_paint(set);
        tops[lap_line] = studio_car_sprite(set, 1)->sprite.top;
    }
    assert_near(tops[0], tops[1], 1e-3);
    studio_close(set);
}

static void edges_move_by_less_than_a_pixel_and_far_stripes_hold_still(void **state)
{
    (void)state;
    studio *set = studio_open(course_from(straight), 0, 640, 360);
    studio_paint(set);
    uint32_t row[640];
    memcpy(row, &set->canvas.pixels[240 * 640], sizeof row);
    const uint32_t far_grass = studio_pixel(set, 5, 185);
    studio_place(set, 0, 0, 3); /* a quarter of a pixel, on that row */
    studio_paint(set);
    assert_memory_not_equal(row, &set->canvas.pixels[240 * 640], 200 * sizeof row[0]);
    for (int step = 1; step < 8; step++) {
        studio_place(set, 0, step * 190, 0);
        studio_paint(set);
        assert_int_equal(studio_pixel(set, 5, 185), far_grass);
    }
    studio_close(set);
}

static void fog_grows_with_distance_and_follows_the_setting(void **state)
{
    (void)state;
    scratch_write_text("misty.theme", "extend plain\nfog colour=ff0000 density=2\n");
    ls_error error;
    studio *set = studio_open(
        course_file_load(scratch_write_text("a.course", "theme misty\nstraight 500"), &error), 0,
        640, 360);
    studio_paint(set);
    assert_true((studio_pixel(set, 2, 190) >> 16 & 255) >
                (studio_pixel(set, 2, 230) >> 16 & 255) + 60);
    set->view.fog = 0;
    studio_paint(set);
    assert_true(is_green(studio_pixel(set, 2, 190)));
    studio_close(set);
}

static void a_users_png_is_drawn_where_the_course_puts_it(void **state)
{
    (void)state;
    ls_buffer png = read_whole_file(LS_SOURCE_DIR "/tests/fixtures/courses/post.png");
    scratch_write("post.png", ls_buffer_bytes(&png));
    ls_buffer_free(&png);
    scratch_write_text("posts.theme", "extend plain\nsprite post width=1000\n");
    const char *path = scratch_write_text(
        "b.course",
        "theme posts\nstraight 500\nscenery post from=20 every=0 side=right offset=500");
    ls_error error;
    studio *set = studio_open(course_file_load(path, &error), 0, 640, 360);
    studio_paint(set);
    const double scale = 0.84 / (4000 + set->road.camera.subject_z);
    const double top = 180 + scale * 1000 * 180 - scale * 2000 * 240;
    assert_int_equal(studio_pixel(set, 320 + scale * 2500 * 240, top + 4), 0xffff00ff);
    assert_int_not_equal(studio_pixel(set, 320 + scale * 2500 * 240, top - 4), 0xffff00ff);
    assert_int_not_equal(studio_pixel(set, 320 + scale * 3100 * 240, top + 4), 0xffff00ff);
    studio_close(set);
}

static void every_stage_covers_a_very_wide_picture_from_end_to_end(void **state)
{
    (void)state;
    ls_error error;
    studio *set = studio_open(course_file_load("tour", &error), 0, 320, 90);
    set->view.draw_distance = 3;
    set->view.tilt = true;
    for (int stage = 0; stage < set->course->stage_count; stage++) {
        for (int segment = 0; segment < set->course->stages[stage].segment_count; segment += 131) {
            set->race.cars[0].place = ls_place_at(stage, segment * 200.0);
            set->race.cars[0].place.branch = LS_BRANCH_RIGHT;
            studio_paint(set);
            int uncovered = 0;
            for (int index = 0; index < 320 * 90; index++) {
                uncovered += set->canvas.pixels[index] == LS_BLACK;
            }
            assert_in_range(uncovered, 0, 20);
        }
    }
    studio_close(set);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_road_is_as_wide_as_the_formula_says_at_any_shape),
        cmocka_unit_test(a_car_scales_as_the_road_does),
        cmocka_unit_test(the_car_is_seen_to_leave_the_road_where_it_does),
        cmocka_unit_test(a_crest_clips_what_is_behind_it_and_no_more),
        cmocka_unit_test(traffic_is_seen_across_the_lap_line),
        cmocka_unit_test(edges_move_by_less_than_a_pixel_and_far_stripes_hold_still),
        cmocka_unit_test(fog_grows_with_distance_and_follows_the_setting),
        cmocka_unit_test(a_users_png_is_drawn_where_the_course_puts_it),
        cmocka_unit_test(every_stage_covers_a_very_wide_picture_from_end_to_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
