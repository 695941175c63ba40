/* Sketches, drags, the live check and fair times. */
#include "base/random.h"
#include "course/segment.h"
#include "desk.h"
#include "editor/slack.h"
#include "sim/driver.h"

#include <stdlib.h>

#define REACH 80.0

static ls_vector end_of_road(void)
{
    return ls_layout_pose(&editor.layout, ls_layout_end(&editor.layout, 0), LS_RIGHT).at;
}

/* Sketches it, and gives how far the road strays from it. */
static double sketch(const ls_stroke *stroke)
{
    double farthest = 0;
    ls_mark unused;
    assert_true(ls_editor_sketch(&editor, 0, stroke, REACH, &refusal));
    for (int index = 0; index < stroke->count; index++) {
        farthest = ls_max(farthest,
                          ls_layout_nearest(&editor.layout, stroke->points[index], 0, 0, &unused));
    }

    return farthest;
}

static void finish_check(void)
{
    while (ls_editor_check(&editor, 1000)) {
    }
}

static void a_shaky_wave_becomes_a_few_bends_that_follow_it(void **state)
{
    (void)state;
    ls_stroke stroke = {0};
    for (int x = 0; x < 1500; x += 6) {
        const double tremor = 6 * ls_noise(1, x);
        ls_stroke_add(&stroke, (ls_vector){400 + x, 300 + 200 * ls_sine(x / 750.0) + tremor});
    }
    desk_open_blank();
    assert_true(sketch(&stroke) < 35);
    assert_in_range(editor.layout.part_count, 5, 12);
    assert_true(ls_distance(end_of_road(), stroke.points[stroke.count - 1]) < 5);
    finish_check();
    assert_int_equal(editor.finding_count, 0);
}

static void a_line_that_doubles_back_becomes_a_hairpin(void **state)
{
    (void)state;
    const ls_stroke stroke = {5, {{150, 0}, {700, 0}, {725, 30}, {700, 60}, {200, 60}}};
    desk_open_blank();
    assert_true(sketch(&stroke) < 35);
    assert_contains(desk_text(), "hairpin right");
}

static void a_loop_becomes_a_circuit_whose_ends_meet(void **state)
{
    (void)state;
    ls_stroke stroke = {0};
    for (int step = 0; step < 2940; step++) {
        ls_stroke_add(&stroke,
                      (ls_vector){500 * ls_cosine(step / 3000.0), 280 * ls_sine(step / 3000.0)});
    }
    desk_open_blank();
    assert_true(sketch(&stroke) < 45);
    assert_true(ls_stage_is_circuit(editor.course->stages, 0));
    assert_true(ls_distance(end_of_road(), editor.layout.origin.at) < 5);
    const ls_pose end = ls_layout_pose(&editor.layout, ls_layout_end(&editor.layout, 0), LS_RIGHT);
    assert_near(end.heading - editor.layout.origin.heading, 1, 0.005);
}

static void any_scribble_gives_a_road_that_loads(void **state)
{
    (void)state;
    ls_random random = {1};
    for (int count = 0; count < 24; count++) {
        ls_stroke stroke = {0};
        for (int index = 0; index < count * count / 4; index++) {
            ls_stroke_add(&stroke, (ls_vector){ls_random_between(&random, 0, 40 * (count % 8)),
                                               ls_random_between(&random, 0, 40 * (count % 5))});
        }
        desk_open("theme plain\nstraight 150\ngoal\n");
        assert_true(ls_editor_sketch(&editor, 0, &stroke, REACH, &refusal));
    }
}

static void the_end_of_a_dragged_part_follows_the_pointer(void **state)
{
    (void)state;
    static const ls_vector targets[] = {{300, 0}, {200, -150}, {100, 250}, {0, 80}, {-60, -200}};
    desk_open("theme plain\ncurve 200 bend=1\ngoal\n");
    const ls_part old = *ls_editor_part(&editor);
    for (int index = 0; index < LS_COUNT(targets); index++) {
        const ls_part part = ls_part_reaching(old, editor.layout.origin, targets[index]);
        ls_editor_reshape(&editor, &old, &part);
        assert_true(ls_editor_preview(&editor));
        assert_true(ls_distance(end_of_road(), targets[index]) < 3);
    }
    assert_true(ls_editor_commit(&editor, &refusal));
    assert_int_equal(editor.document.done, 1);
}

static void a_drag_that_makes_a_hairpin_asks_for_modern_handling(void **state)
{
    (void)state;
    desk_open("theme plain\ncurve 200 bend=1\ngoal\n");
    const ls_part old = *ls_editor_part(&editor);
    const ls_part part = ls_part_reaching(old, editor.layout.origin, (ls_vector){0, 80});
    ls_editor_reshape(&editor, &old, &part);
    assert_true(ls_editor_preview(&editor) && ls_editor_commit(&editor, &refusal));
    assert_contains(desk_text(), "handling modern\ntheme plain\nhairpin right");
}

static void a_run_up_makes_room_for_a_sign(void **state)
{
    (void)state;
    desk_open("handling modern\ntheme plain\nstage a\nstraight 99\nnext b\nstage b\nhairpin "
              "left\ngoal\n");
    ls_editor_step(&editor, 1);
    finish_check();
    assert_int_equal(editor.findings[0].flaw, LS_FLAW_UNSIGNED);
    assert_true(editor.finding_count > 0 && ls_editor_add_run_up(&editor, &refusal));
    finish_check();
    assert_int_equal(editor.finding_count, 0);
}

#define CORNER "straight 300\ncurve 240 angle=60\n"
#define HEXAGON "theme plain\n" CORNER CORNER CORNER CORNER CORNER CORNER

static ls_vector start_of_part(int number)
{
    const ls_part *part = &editor.layout.parts[number % editor.layout.part_count];
    return ls_layout_pose(&editor.layout, ls_part_start(part), LS_RIGHT).at;
}

static void a_circuit_stays_closed_and_in_place_wherever_it_is_pulled(void **state)
{
    (void)state;
    for (int number = 0; number < 12; number++) {
        desk_open(HEXAGON);
        const ls_joint joint = ls_joint_after(&editor, &editor.layout.parts[number]);
        const ls_vector target = {joint.ahead.from.at.x + 60, joint.ahead.from.at.y - 90};
        const ls_vector far_side = start_of_part(number + 7);
        assert_true(ls_draft_joint(&editor, &joint, (ls_vector){60, -90}));
        assert_true(ls_editor_commit(&editor, &refusal));
        assert_true(ls_distance(start_of_part(number + 1), target) < 10);
        assert_true(ls_distance(start_of_part(number + 7), far_side) < 10);
        assert_true(ls_distance(end_of_road(), editor.layout.origin.at) < 10);
    }
}

static void a_circuit_stays_closed_as_parts_come_and_go(void **state)
{
    (void)state;
    desk_open(HEXAGON);
    ls_editor_go_to(&editor, ls_part_start(&editor.layout.parts[10]));
    assert_true(ls_editor_add_part(&editor, LS_PART_TUNNEL, LS_LEFT, &refusal));
    assert_int_equal(ls_editor_part(&editor)->kind, LS_PART_TUNNEL);
    assert_true(ls_distance(end_of_road(), editor.layout.origin.at) < 10);
    ls_editor_go_to(&editor, ls_part_start(&editor.layout.parts[2]));
    assert_true(ls_editor_remove(&editor, &refusal));
    assert_true(ls_distance(end_of_road(), editor.layout.origin.at) < 10);

    assert_true(ls_editor_undo(&editor) && ls_editor_undo(&editor));
    assert_string_equal(desk_text(), HEXAGON);
}

static void a_preview_has_the_scenery_that_will_be_there(void **state)
{
    (void)state;
    desk_open("theme red-mesa\nstraight 4000\ncurve 200 bend=3\nstraight 4000\ngoal\n");
    ls_course *whole = course_from(desk_text());
    ls_editor_go_to_line(&editor, 3);
    ls_editor_draft(&editor);
    assert_true(ls_editor_preview(&editor));
    const ls_stage *stages[] = {whole->stages, editor.course->stages};
    const ls_segment *seen[] = {stages[0]->segments + 3900, stages[1]->segments + 3900};
    const uint32_t count = seen[0][500].first_prop - seen[0]->first_prop;
    assert_int_equal(seen[1][500].first_prop - seen[1]->first_prop, count);
    assert_memory_equal(stages[0]->props + seen[0]->first_prop,
                        stages[1]->props + seen[1]->first_prop, count * sizeof(ls_prop));
    ls_course_destroy(whole);
}

static void the_check_marks_what_it_finds_and_fair_times_mend_the_clock(void **state)
{
    (void)state;
    desk_open("handling modern\nstage a time=3\ntheme plain\nstraight 600\ncheckpoint time=1\n"
              "curve 100 bend=10\nnext b c\nstage b\nstraight 200\nhairpin left\ngoal\n"
              "stage c time=500\nstraight 900\ngoal\n");
    finish_check();
    assert_int_equal(editor.finding_count, 2);
    assert_int_equal(editor.findings[0].flaw, LS_FLAW_TOO_SHARP);
    assert_in_range(editor.findings[0].segment, 600, 700);
    assert_int_equal(editor.findings[1].flaw, LS_FLAW_TIME_UP);

    assert_true(ls_editor_set_fair_times(&editor, &refusal));
    finish_check();
    assert_int_equal(editor.finding_count, 1);
    const double *medals = editor.course->billing.medals;
    assert_true(medals[0] > 10 && medals[0] < medals[1] && medals[1] < medals[2]);

    ls_race *race = malloc(sizeof *race);
    const ls_driver novice = ls_driver_of(LS_DRIVER_NOVICE);
    ls_setup setup = ls_proving_setup(editor.course);
    for (setup.seed = 1; setup.seed <= 4; setup.seed++) {
        setup.route[0] = "LR"[setup.seed % 2];
        assert_true(ls_race_start(race, editor.course, &setup, &refusal));
        ls_drive_until(race, editor.course, &novice, 100000);
        assert_int_equal(race->racers[0].outcome, LS_GOAL);
        assert_in_range(race->racers[0].clock, 1, 20 * LS_TICKS_PER_SECOND);
    }
    free(race);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(a_shaky_wave_becomes_a_few_bends_that_follow_it),
        DESK_TEST(a_line_that_doubles_back_becomes_a_hairpin),
        DESK_TEST(a_loop_becomes_a_circuit_whose_ends_meet),
        DESK_TEST(any_scribble_gives_a_road_that_loads),
        DESK_TEST(the_end_of_a_dragged_part_follows_the_pointer),
        DESK_TEST(a_drag_that_makes_a_hairpin_asks_for_modern_handling),
        DESK_TEST(a_circuit_stays_closed_and_in_place_wherever_it_is_pulled),
        DESK_TEST(a_circuit_stays_closed_as_parts_come_and_go),
        DESK_TEST(a_run_up_makes_room_for_a_sign),
        DESK_TEST(a_preview_has_the_scenery_that_will_be_there),
        DESK_TEST(the_check_marks_what_it_finds_and_fair_times_mend_the_clock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
