/* The road that a course's text makes. */
#include "base/maths.h"
#include "course/segment.h"
#include "embed/content.h"
#include "support/support.h"

static ls_slice slice_at(const ls_course *course, int stage, double segment)
{
    return ls_road_at(course, ls_place_at(stage, segment * LS_SEGMENT_LENGTH));
}

static void a_curve_eases_in_and_out_over_a_quarter(void **state)
{
    (void)state;
    ls_course *course = course_from("theme plain\ncurve 100 bend=4");
    assert_near(slice_at(course, 0, 12).bend, 2, 1e-12);
    assert_near(slice_at(course, 0, 87).bend, 2, 1e-12);
    assert_true(slice_at(course, 0, 25).bend == 4 && slice_at(course, 0, 74).bend == 4);
    assert_true(slice_at(course, 0, 24).bend < 4 && slice_at(course, 0, 0).bend < 0.01);
    ls_course_destroy(course);
}

static void a_hill_is_a_whole_cosine(void **state)
{
    (void)state;
    ls_course *course = course_from("theme plain\nhill 100 height=1500");
    for (int segment = 0; segment <= 100; segment++) {
        const double expected = 750 * (1 - cos(2 * LS_PI * segment / 100));
        assert_near(slice_at(course, 0, segment).height, expected, 1e-9);
    }
    ls_course_destroy(course);
}

static void height_and_slope_are_continuous_over_the_lap_line_too(void **state)
{
    (void)state;
    ls_course *course = course_from("theme plain\nhill 100 height=1500 rise=300\n"
                                    "curve 100 bend=2 rise=500\nhill 100 height=-1500");
    /* The most that a cosine of this height and length turns in one segment. */
    const double smoothest = (750 + 150) * pow(2 * LS_PI / 100, 2) / LS_SEGMENT_LENGTH;
    ls_place place = ls_place_at(0, 0);
    for (int step = 0; step < 700; step++) {
        const ls_slice here = ls_road_at(course, place);
        place = ls_place_moved(course, place, LS_SEGMENT_LENGTH);
        const ls_slice next = ls_road_at(course, place);
        assert_near(next.height, here.height + here.slope * LS_SEGMENT_LENGTH, 1e-9);
        assert_near(next.slope, here.slope, smoothest);
    }
    ls_course_destroy(course);
}

static void lanes_taper_and_a_median_parts_them(void **state)
{
    (void)state;
    ls_course *course = course_from("theme plain\nstraight 10\nstraight 100 lanes=6\n"
                                    "straight 100 median=1000\ngoal");
    assert_near(slice_at(course, 0, 10).ribbons[0].half_width, 2000, 1e-9);
    assert_near(slice_at(course, 0, 40).ribbons[0].half_width, 3000, 1e-9);
    assert_near(slice_at(course, 0, 100).ribbons[0].half_width, 4000, 1e-9);
    const ls_slice parted = slice_at(course, 0, 200);
    assert_near(ls_off_road(&parted, 0), 500, 1e-9);
    assert_near(ls_off_road(&parted, -2500), -2000, 1e-9);
    assert_near(ls_off_road(&parted, 4600), 100, 1e-9);
    ls_course_destroy(course);
}

static void each_branch_of_a_fork_leads_smoothly_to_its_stage(void **state)
{
    (void)state;
    ls_course *course =
        course_from("theme plain\nstage a\nstraight 50 lanes=5\nnext b c\n"
                    "stage b\nstraight 50 lanes=2\ngoal\nstage c\nstraight 50\ngoal");
    const ls_stage *fork = &course->stages[0];
    assert_true(fork->segment_count - fork->commit_segment >= LS_MAX_DRAW_SEGMENTS);
    assert_int_equal(ls_place_moved(course, ls_place_at(0, 0), 1e6).stage, 0);
    for (ls_side side = LS_LEFT; side <= LS_RIGHT; side++) {
        ls_place place = ls_place_at(0, 0);
        place.branch = side == LS_LEFT ? LS_BRANCH_LEFT : LS_BRANCH_RIGHT;
        ls_ribbon last = ls_road_at(course, place).ribbons[side];
        for (int step = 0; step < fork->segment_count + 20; step++) {
            place = ls_place_moved(course, place, LS_SEGMENT_LENGTH);
            const ls_ribbon ribbon = ls_road_at(course, place).ribbons[side];
            assert_near(ribbon.centre, last.centre, 35);
            assert_near(ribbon.half_width, last.half_width, 35);
            last = ribbon;
        }
        assert_int_equal(place.stage, 1 + side);
        const ls_place back = ls_place_moved(course, place, -30 * LS_SEGMENT_LENGTH);
        double gap = 0;
        assert_int_equal(back.stage, 0);
        assert_true(ls_place_gap(course, place, back, &gap));
        assert_near(gap, -30 * LS_SEGMENT_LENGTH, 1e-9);
    }
    ls_course_destroy(course);
}

static bool has_chevron(const ls_stage *stage, int from, int to, bool pointing_left)
{
    const int chevron = ls_theme_find_kind(stage->theme, "chevron");
    for (uint32_t number = stage->segments[from].first_prop;
         number < stage->segments[to].first_prop; number++) {
        if (stage->props[number].kind == chevron &&
            stage->props[number].mirrored == pointing_left) {
            return true;
        }
    }
    return false;
}

static void on_the_tour_hard_bends_are_signed_and_nothing_solid_is_on_the_road(void **state)
{
    (void)state;
    ls_error error;
    ls_course *tour = ls_course_load_built_in(embedded_content(), "Tour", &error);
    assert_non_null(tour);
    int hard_bends = 0;
    int solid_count = 0;
    for (int index = 0; index < tour->stage_count; index++) {
        const ls_stage *stage = &tour->stages[index];
        for (int segment = 1; segment < stage->segment_count; segment++) {
            const double bend = stage->segments[segment].bend;
            if (fabs(bend) >= LS_HARD_BEND &&
                fabs(stage->segments[segment - 1].bend) < LS_HARD_BEND) {
                assert_true(segment >= 140 &&
                            has_chevron(stage, segment - 140, segment - 120, bend < 0));
                hard_bends++;
            }
            const ls_slice slice = slice_at(tour, index, segment);
            assert_true(ls_off_road(&slice, slice.walls[LS_LEFT]) >= 0);
            ls_solid solids[LS_MAX_SOLIDS];
            const ls_place place = ls_place_at(index, segment * LS_SEGMENT_LENGTH);
            for (int solid = ls_solids_at(tour, place, solids); solid-- > 0; solid_count++) {
                assert_true(ls_off_road(&slice, solids[solid].x) >=
                            solids[solid].half_width - 0.01);
            }
        }
    }
    assert_true(hard_bends > 15 && solid_count > 1000);
    ls_course_destroy(tour);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_curve_eases_in_and_out_over_a_quarter),
        cmocka_unit_test(a_hill_is_a_whole_cosine),
        cmocka_unit_test(height_and_slope_are_continuous_over_the_lap_line_too),
        cmocka_unit_test(lanes_taper_and_a_median_parts_them),
        cmocka_unit_test(each_branch_of_a_fork_leads_smoothly_to_its_stage),
        cmocka_unit_test(on_the_tour_hard_bends_are_signed_and_nothing_solid_is_on_the_road),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
