/* Hairpins, drops, ramps, surfaces, looks and mirrors: what the text makes of each. */
#include "base/maths.h"
#include "course/generate.h"
#include "course/segment.h"
#include "embed/content.h"
#include "support/support.h"

#include <string.h>

static ls_place at(double segment)
{
    return ls_place_at(0, segment * LS_SEGMENT_LENGTH);
}

static ls_margins margins_at(const ls_course *course, ls_place place)
{
    const ls_slice slice = ls_road_at(course, place);
    return ls_margins_at(course, place, &slice);
}

static ls_hash hash_of(const char *text)
{
    ls_course *course = course_from(text);
    const ls_hash hash = course->hash;
    ls_course_destroy(course);
    return hash;
}

static int count_props(const ls_stage *stage, const char *name, int from, int to)
{
    int count = 0;
    for (uint32_t prop = stage->segments[from].first_prop; prop < stage->segments[to].first_prop;
         prop++) {
        count += strcmp(ls_kind_of(stage, &stage->props[prop])->name, name) == 0;
    }
    return count;
}

static void released_courses_keep_their_hashes(void **state)
{
    (void)state;
    const char *const names[] = {"tour", "classic"};
    const ls_hash hashes[] = {0x665e60a2fd3b3a0cU, 0xdf44846f17f78becU};
    for (int index = 0; index < LS_COUNT(names); index++) {
        ls_error error;
        ls_course *course = ls_course_load_built_in(embedded_content(), names[index], &error);
        assert_int_equal(course->hash, hashes[index]);
        assert_int_equal(course->modern_only.line, 0);
        ls_course_destroy(course);
    }
}

static void a_course_describes_itself_without_changing_its_hash(void **state)
{
    (void)state;
    ls_course *course =
        course_from("author \"A. Maker\"\nabout \"Up, then down\"\nsong Costa-Clara.song\n"
                    "laps 4\nmode Race\nhandling modern\nmedals 50 55.5 60\nstraight 90");
    const ls_billing *billing = &course->billing;
    assert_string_equal(billing->author, "A. Maker");
    assert_string_equal(billing->about, "Up, then down");
    assert_string_equal(billing->song, "costa-clara");
    assert_string_equal(billing->mode, "race");
    assert_true(billing->modern && billing->laps == 4 && billing->medals[1] == 55.5);
    assert_int_equal(course->hash, hash_of("straight 90"));
    ls_course_destroy(course);
}

static void metres_and_angles_come_out_as_written(void **state)
{
    (void)state;
    ls_course *course = course_from("straight 500m\ncurve 200 angle=-90\nhairpin right\ngoal");
    const ls_segment *segments = course->stages[0].segments;
    assert_int_equal(course->stages[0].written_segments, 360 + 200 + 100);
    assert_near(360 * LS_TURNS_FOR_HEADING * segments[560].heading, -90, 0.1);
    assert_near(360 * LS_TURNS_FOR_HEADING * segments[660].heading, 90, 0.1);
    assert_near(segments[660].turn, 0.5, 0.001);
    ls_course_destroy(course);
}

static void each_feature_changes_the_hash_and_says_if_it_needs_modern_handling(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"straight 100", NULL},
        {"tunnel 100", NULL},
        {"straight 100 cliff=left", NULL},
        {"look glacier-run\nstraight 100", NULL},
        {"hairpin left", "a hairpin"},
        {"ramp 100 height=300", "a ramp"},
        {"bridge 100", "a high bridge"},
        {"straight 100 drop=left", "a drop"},
        {"straight 100 drop=left rail=no", "a drop"},
        {"straight 100 bank=9", "a banked road"},
        {"straight 100 surface=ice", "ice"},
        {"straight 100 surface=wet", "a wet road"},
        {"straight 100 oncoming=1", "oncoming lanes"},
        {"straight 100 lanes=1", "a single lane"},
        {"scenery cone offset=-500\nstraight 100", "cones"},
        {"checkpoint time=9\nstraight 100", "a checkpoint"},
    };
    ls_hash hashes[LS_COUNT(cases)];
    for (int index = 0; index < LS_COUNT(cases); index++) {
        ls_buffer text = {0};
        ls_buffer_print(&text, "theme plain\nstraight 200\n%s\ngoal", cases[index][0]);
        ls_course *course = course_from((const char *)text.data);
        assert_int_equal(course->modern_only.line, cases[index][1] != NULL ? 3 : 0);
        assert_contains(course->modern_only.message,
                        cases[index][1] != NULL ? cases[index][1] : "");
        hashes[index] = course->hash;
        for (int other = 0; other < index; other++) {
            assert_true(hashes[other] != course->hash);
        }
        ls_course_destroy(course);
        ls_buffer_free(&text);
    }
}

static void each_misuse_of_a_feature_has_its_mend(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"hairpin up", "use one of: left, right"},
        {"hairpin left length=20", "use at least 78"},
        {"curve 50 angle=180", "use at least 155, or a hairpin"},
        {"curve 200 angle=30 bend=2", "keep one"},
        {"straight 1km", "is not a number"},
        {"ramp 2 height=900", "at least 9 segments"},
        {"straight 9 lanes=2 oncoming=2", "use oncoming=1"},
        {"straight 9 lanes=4 median=500 oncoming=1", "use oncoming=2"},
        {"straight 9 drop=both cliff=left", "opposite sides"},
        {"tunnel 90 bank=5", "remove bank="},
        {"straight 9 surface=gravle", "did you mean \"gravel\""},
        {"checkpoint time=9\nstraight 9", "no road since"},
        {"straight 9\ncheckpoint time=9\ngoal", ":2:1: this checkpoint has no road after it"},
        {"straight 9\ngoal\nlook plain", "has already ended"},
        {"medals 60 50 70", "put gold, the shortest, first"},
    };
    for (int index = 0; index < LS_COUNT(cases); index++) {
        assert_contains(course_refusal(cases[index][0]), cases[index][1]);
    }
}

static void the_terrain_holds_from_each_key_to_the_next(void **state)
{
    (void)state;
    ls_course *course =
        course_from("theme plain\nstraight 100 surface=ice drop=right rail=no oncoming=1\n"
                    "curve 100 bend=-3 bank=20\nramp 10 height=400 drop=none\nlook glacier-run\n"
                    "straight 100 surface=tarmac oncoming=0\ngoal");
    const ls_terrain bend = ls_terrain_at(course, at(150));
    assert_true(bend.surface == LS_ICE && bend.oncoming == 1 && bend.grip == 1);
    assert_near(bend.bank, -0.364, 0.001);
    const ls_margins edge = margins_at(course, at(150));
    assert_true(edge.brinks[LS_LEFT] == -LS_NO_WALL && edge.brinks[LS_RIGHT] == 2500);
    assert_true(ls_road_at(course, at(50)).walls[LS_RIGHT] == LS_NO_WALL);
    assert_true(ls_road_at(course, at(150)).walls[LS_RIGHT] < edge.brinks[LS_RIGHT]);
    assert_near(ls_terrain_at(course, at(207.5)).ramp, 300, 0.01);
    const ls_terrain after = ls_terrain_at(course, at(210));
    assert_true(after.surface == LS_TARMAC && after.ramp == 0 && after.oncoming == 0 &&
                after.grip == 0.85);
    assert_int_equal(count_props(course->stages, "spruces", 0, 200), 0);
    assert_true(count_props(course->stages, "spruces", 210, 310) > 0);
    ls_course_destroy(course);
}

static void hazards_are_signed_two_seconds_ahead(void **state)
{
    (void)state;
    const char *const cases[][2] = {{"straight 90 surface=ice", "sign-ice"},
                                    {"hairpin left", "sign-hairpin"},
                                    {"ramp 9 height=99", "sign-ramp"},
                                    {"straight 90 oncoming=1", "sign-oncoming"}};
    for (int index = 0; index < LS_COUNT(cases); index++) {
        ls_buffer text = {0};
        ls_buffer_print(&text, "straight 400\n%s\ngoal", cases[index][0]);
        ls_course *course = course_from((const char *)text.data);
        assert_int_equal(count_props(course->stages, cases[index][1], 220, 280), 2);
        ls_course_destroy(course);
        ls_buffer_free(&text);
    }
}

static void only_modern_handling_meets_surf_and_the_legs_of_a_gantry(void **state)
{
    (void)state;
    ls_course *course = course_from("theme palm-strand\nstraight 300\ngoal");
    ls_solid solids[LS_MAX_SOLIDS];
    const int released = ls_solids_at(course, at(300), solids);
    assert_int_equal(ls_all_solids_at(course, at(300), solids), released + 2);
    assert_near(solids[released + 1].x, 2800, 1);
    const ls_margins edge = margins_at(course, at(100));
    assert_true(edge.shores[LS_LEFT] == -4000 && edge.shores[LS_RIGHT] == LS_NO_WALL);
    ls_course_destroy(course);
}

static void assert_mirrored_at(const ls_course *course, const ls_course *mirror, ls_place place)
{
    ls_place opposite = place;
    opposite.branch = place.branch == LS_BRANCH_LEFT ? LS_BRANCH_RIGHT : LS_BRANCH_UNDECIDED;
    const ls_slice slices[] = {ls_road_at(course, place), ls_road_at(mirror, opposite)};
    assert_true(slices[0].bend == -slices[1].bend && slices[0].height == slices[1].height);
    assert_true(slices[0].walls[LS_LEFT] == -slices[1].walls[LS_RIGHT]);
    const ls_terrain terrains[] = {ls_terrain_at(course, place), ls_terrain_at(mirror, opposite)};
    assert_true(terrains[0].bank == -terrains[1].bank &&
                terrains[0].oncoming_side != terrains[1].oncoming_side);
    const ls_margins edges[] = {margins_at(course, place), margins_at(mirror, opposite)};
    assert_true(edges[0].brinks[LS_LEFT] == -edges[1].brinks[LS_RIGHT]);
    assert_true(edges[0].shores[LS_LEFT] == -edges[1].shores[LS_RIGHT]);
    ls_solid solids[2][LS_MAX_SOLIDS];
    const int count = ls_solids_at(course, place, solids[0]);
    assert_int_equal(ls_solids_at(mirror, opposite, solids[1]), count);
    double balance = 0;
    for (int index = 0; index < count; index++) {
        balance += solids[0][index].x + solids[1][index].x;
    }
    assert_near(balance, 0, 1e-6);
}

static void a_mirror_exchanges_left_and_right_and_is_its_own_course(void **state)
{
    (void)state;
    ls_buffer text = {0};
    ls_generate_journey(3, LS_TRIP_STAGES, &text);
    ls_error error;
    ls_course *courses[] = {course_from((const char *)text.data),
                            course_from("theme plain\nstraight 9"),
                            ls_course_load_built_in(embedded_content(), "tour", &error)};
    for (int index = 0; index < LS_COUNT(courses); index++) {
        ls_course *course = courses[index];
        ls_course *mirror = ls_course_mirrored(course, &error);
        for (int number = 0; number < course->stage_count; number++) {
            const ls_stage *stage = &course->stages[number];
            assert_true(stage->exit_count < 2 ||
                        mirror->stages[number].exits[LS_LEFT] == stage->exits[LS_RIGHT]);
            for (int segment = 0; segment < stage->segment_count; segment += 3) {
                ls_place place = ls_place_at(number, segment * LS_SEGMENT_LENGTH);
                const bool committed = stage->exit_count == 2 && segment >= stage->commit_segment;
                place.branch = committed ? LS_BRANCH_LEFT : LS_BRANCH_UNDECIDED;
                assert_mirrored_at(course, mirror, place);
            }
        }
        ls_course *back = ls_course_mirrored(mirror, &error);
        ls_course *kept[] = {ls_course_load_sources(ls_buffer_bytes(&mirror->sources), &error),
                             ls_course_load_sources(ls_buffer_bytes(&back->sources), &error)};
        assert_true(mirror->hash != course->hash && back->hash == course->hash);
        assert_true(kept[0]->hash == mirror->hash && kept[1]->hash == course->hash);
        ls_course_destroy(kept[0]);
        ls_course_destroy(kept[1]);
        ls_course_destroy(back);
        ls_course_destroy(mirror);
        ls_course_destroy(course);
    }
    ls_buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(released_courses_keep_their_hashes),
        cmocka_unit_test(a_course_describes_itself_without_changing_its_hash),
        cmocka_unit_test(metres_and_angles_come_out_as_written),
        cmocka_unit_test(each_feature_changes_the_hash_and_says_if_it_needs_modern_handling),
        cmocka_unit_test(each_misuse_of_a_feature_has_its_mend),
        cmocka_unit_test(the_terrain_holds_from_each_key_to_the_next),
        cmocka_unit_test(hazards_are_signed_two_seconds_ahead),
        cmocka_unit_test(only_modern_handling_meets_surf_and_the_legs_of_a_gantry),
        cmocka_unit_test(a_mirror_exchanges_left_and_right_and_is_its_own_course),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
