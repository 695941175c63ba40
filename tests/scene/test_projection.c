/* The formulas of docs/road.md, and the faults of their textbook form. */
#include "scene/studio.h"

static const char bends_and_hills[] =
    "theme plain\ncurve 120 bend=6\nhill 100 height=3000 bend=-4\nstraight 30\n";

static void a_point_lands_where_the_formula_says(void **state)
{
    (void)state;
    studio *set = studio_open(course_from("theme plain\nstraight 500"), 0, 1280, 720);
    studio_place(set, 0, 5000, 700);
    studio_project(set);
    for (int step = 1; step < 20; step++) {
        const double z = 970.0 * step;
        const double scale = 0.84 / z;
        const ls_edge edge = ls_edge_at(&set->road, ls_stretch_at(&set->road, z), z);
        assert_near(edge.screen_x, 640 + scale * -700 * 480, 1e-9);
        assert_near(edge.screen_y, 360 - scale * -1000 * 360, 1e-9);
        assert_near(ls_screen_x(&edge, 2000) - edge.screen_x, scale * 2000 * 480, 1e-9);
    }
    assert_near(set->road.stretches[set->road.count - 1].far.z, 100 * 200, 1e-9);
    studio_close(set);
}

static void a_bend_is_summed_from_near_to_far(void **state)
{
    (void)state;
    studio *set = studio_open(course_from("theme plain\ncurve 2000 bend=3"), 0, 640, 480);
    studio_place(set, 0, 200 * 800, 0);
    studio_project(set);
    const ls_stretch *stretches = set->road.stretches;
    for (int index = 1; index < 90; index++) {
        const double slope = stretches[index].far.x - stretches[index].near.x;
        assert_near(stretches[index + 1].far.x - stretches[index + 1].near.x, slope + 3, 1e-9);
    }
    studio_close(set);
}

static void nothing_nearer_than_the_near_plane_is_projected(void **state)
{
    (void)state;
    studio *set = studio_open(course_from(bends_and_hills), 0, 640, 360);
    for (int step = 0; step < 2000; step++) {
        studio_place(set, 0, step * 25.0, 0);
        studio_project(set);
        assert_true(set->road.stretches[0].near.z >= LS_NEAR_PLANE);
        assert_true(set->road.stretches[0].near.screen_y >= 360);
        assert_int_equal(set->road.stretches[0].bottom_row, 360);
    }
    studio_close(set);
}

/* Moves the car a hair's breadth over `z`, and measures how far the picture of the road moves. */
static double jump_at(studio *set, double z, double x, ls_branch before, ls_branch after)
{
    double places[2][8][3];
    for (int side = 0; side < 2; side++) {
        studio_place(set, 0, z + (side == 0 ? -0.01 : 0.01), x);
        set->race.cars[0].place.branch = side == 0 ? before : after;
        studio_project(set);
        for (int sample = 0; sample < 8; sample++) {
            const double distance = 1500 + 2400.0 * sample;
            const ls_edge edge =
                ls_edge_at(&set->road, ls_stretch_at(&set->road, distance), distance);
            places[side][sample][0] = ls_screen_x(&edge, ls_road_edge(&edge.slice, LS_LEFT));
            places[side][sample][1] = ls_screen_x(&edge, ls_road_edge(&edge.slice, LS_RIGHT));
            places[side][sample][2] = edge.screen_y;
        }
    }
    double jump = 0;
    for (int index = 0; index < 8 * 3; index++) {
        jump =
            ls_max(jump, fabs(places[0][index / 3][index % 3] - places[1][index / 3][index % 3]));
    }
    return jump;
}

static void the_road_never_jumps_at_a_segment_or_the_lap_line(void **state)
{
    (void)state;
    studio *set = studio_open(course_from(bends_and_hills), 0, 1920, 1080);
    set->view.tilt = true;
    studio_project(set);
    const double behind = set->road.camera.subject_z;
    for (int segment = 10; segment < 300; segment++) {
        assert_true(jump_at(set, segment * 200.0 + behind, 0, 0, 0) < 0.05);
        assert_true(jump_at(set, segment * 200.0, 0, 0, 0) < 0.05);
        assert_true(set->road.count >= 100);
    }
    studio_close(set);
}

static void the_camera_does_not_snap_when_a_branch_is_taken(void **state)
{
    (void)state;
    studio *set = studio_open(course_from("theme plain\nstage a\nstraight 50\nnext b c\nstage b\n"
                                          "straight 50\ngoal\nstage c\nstraight 50\ngoal"),
                              0, 1920, 1080);
    const double commit = set->course->stages[0].commit_segment * 200.0;
    assert_true(jump_at(set, commit, -3000, LS_BRANCH_UNDECIDED, LS_BRANCH_LEFT) < 0.05);
    assert_true(jump_at(set, commit, 3000, LS_BRANCH_UNDECIDED, LS_BRANCH_RIGHT) < 0.05);
    studio_close(set);
}

static void each_row_belongs_to_one_stretch(void **state)
{
    (void)state;
    studio *set = studio_open(course_from(bends_and_hills), 0, 640, 360);
    for (int step = 0; step < 250; step++) {
        studio_place(set, 0, step * 199.0, 0);
        studio_project(set);
        for (int index = 1; index < set->road.count; index++) {
            assert_int_equal(set->road.stretches[index].bottom_row,
                             set->road.stretches[index - 1].top_row);
        }
    }
    studio_close(set);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_point_lands_where_the_formula_says),
        cmocka_unit_test(a_bend_is_summed_from_near_to_far),
        cmocka_unit_test(nothing_nearer_than_the_near_plane_is_projected),
        cmocka_unit_test(the_road_never_jumps_at_a_segment_or_the_lap_line),
        cmocka_unit_test(the_camera_does_not_snap_when_a_branch_is_taken),
        cmocka_unit_test(each_row_belongs_to_one_stretch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
