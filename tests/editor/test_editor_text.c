/* The text stays the source. LONGSHORE_EDITS=N makes N random edits to each course that is tried.
 */
#include "base/compare.h"
#include "base/pack.h"
#include "base/random.h"
#include "desk.h"
#include "embed/content.h"

#include <stdlib.h>
#include <string.h>

enum { USUAL_EDITS = 40 };

static void step(ls_property_id id, int way)
{
    assert_true(ls_property_step(&editor, (ls_property_at){id}, way, &refusal));
}

static void type_in(ls_property_id id, const char *typed)
{
    assert_true(ls_property_type(&editor, (ls_property_at){id}, typed, &refusal));
}

static void opening_and_saving_a_built_in_course_changes_no_byte(void **state)
{
    (void)state;
    int count = 0;
    ls_bytes rest = embedded_content();
    for (ls_record record; ls_pack_next(&rest, &record);) {
        if (ls_is_course_name(record.name)) {
            desk_open_blank();
            assert_true(ls_editor_open(&editor, "copy.course", record.bytes, &refusal));
            ls_editor_draft(&editor);
            assert_true(ls_editor_commit(&editor, &refusal));
            assert_int_equal(ls_editor_keep(&editor, LS_EVEN_UNCHANGED, &refusal), LS_SAVED);
            assert_true(ls_same_bytes(ls_bytes_of_text(desk_file("copy.course")), record.bytes));
            desk_clear(NULL);
            count++;
        }
    }
    assert_true(count >= 63);
}

static void an_edit_keeps_the_spelling_of_all_that_it_does_not_change(void **state)
{
    (void)state;
    desk_open("\xef\xbb\xbf# mine\r\nCourse \xe2\x80\x9cOld\xe2\x80\x9d # name\r\nTHEME plain\r\n"
              "\tCurve  250m   Bend = +2  rise=100 # the long one\r\n\r\n\tstraight 40\r\ngoal");
    type_in(LS_SET_LENGTH, "500 m");
    type_in(LS_SET_RISE, "0");
    step(LS_SET_LANES, 1);
    type_in(LS_SET_TITLE, "A \"new\" one");
    assert_true(ls_editor_add_part(&editor, LS_PART_TUNNEL, LS_LEFT, &refusal));
    assert_true(ls_editor_add_stage(&editor, &refusal));
    assert_string_equal(
        desk_text(), "\xef\xbb\xbf# mine\r\nCourse \"A \"\"new\"\" one\" # name\r\nTHEME plain\r\n"
                     "\tCurve  500m   Bend = 1 lanes=4 # the long one\r\n\ttunnel 180\r\n\r\n"
                     "\tstraight 40\r\nnext stage-2\r\n\r\nstage stage-2 title=\"Stage 2\"\r\n"
                     "theme plain\r\nstraight 250\r\ngoal\r\n");
}

static void a_part_changes_its_kind_as_it_is_pulled(void **state)
{
    (void)state;
    desk_open("theme plain\nstraight 120\ngoal\n");
    type_in(LS_SET_TURN, "-40");
    assert_string_equal(desk_text(), "theme plain\ncurve 120 angle=-40\ngoal\n");
    type_in(LS_SET_TURN, "-170");
    assert_string_equal(desk_text(),
                        "handling modern\ntheme plain\nhairpin left angle=170 length=120\ngoal\n");
    type_in(LS_SET_TURN, "0");
    type_in(LS_SET_HEIGHT, "12,5");
    assert_string_equal(desk_text(), "handling modern\ntheme plain\nhill 120 height=1800\ngoal\n");
    assert_false(ls_property_type(&editor, (ls_property_at){LS_SET_LENGTH}, "long", &refusal));
    assert_contains(refusal.message, "Type a number from 5");
}

static void every_property_can_be_set_and_read_back(void **state)
{
    (void)state;
    for (ls_property_id id = 0; id < LS_PROPERTY_COUNT; id++) {
        desk_open(
            "medals 10 20 30\nstage a time=9\ntheme red-mesa\nstraight 300 lanes=4 drop=left\n"
            "scenery sage from=50 to=200 chance=0.5\ncheckpoint time=5\ngallery 100\nnext b\n"
            "stage b\nstraight 200\ngoal\n");
        const ls_property_at setting = {id, id == LS_SET_CHECKPOINT ? 6 : 5};
        ls_editor_go_to_line(&editor, id == LS_SET_OPEN ? 7 : id == LS_SET_EXIT ? 10 : 4);
        const ls_phrase before = ls_property_text(&editor, setting);
        if (ls_properties[id].unit == LS_IN_TEXT) {
            type_in(id, "Typed # text");
            assert_string_equal(ls_property_text(&editor, setting).text, "Typed # text");
        } else if (id != LS_SET_HANDLING) { /* which a drop rules out */
            assert_true(ls_property_step(&editor, setting, 1, &refusal));
            assert_string_not_equal(ls_property_text(&editor, setting).text, before.text);
        }
    }
}

static void an_edit_that_the_course_cannot_take_changes_nothing(void **state)
{
    (void)state;
    static const char text[] = "theme plain\nstraight 100\ngoal\n";
    desk_open(text);
    assert_false(ls_editor_retype(&editor, 2, "cruve 100", &refusal));
    assert_contains(refusal.message, "did you mean \"curve\"?");
    assert_false(ls_editor_remove(&editor, &refusal));
    assert_string_equal(desk_text(), text);
    assert_false(ls_editor_undo(&editor));
}

static void a_fork_is_added_and_taken_away_again(void **state)
{
    (void)state;
    desk_open("theme plain\nstraight 100\ngoal # the end\n");
    assert_true(ls_editor_add_fork(&editor, &refusal));
    assert_int_equal(editor.course->stages[0].exit_count, 2);
    assert_int_equal(editor.cursor.stage, 1);
    assert_true(ls_editor_remove(&editor, &refusal));
    assert_int_equal(editor.course->stages[0].exit_count, 1);
    ls_editor_go_to(&editor, (ls_mark){1, 0});
    assert_true(ls_editor_remove(&editor, &refusal));
    assert_string_equal(desk_text(), "theme plain\nstraight 100\ngoal # the end\n");
}

static void parts_are_copied_with_their_comments_even_to_another_road(void **state)
{
    (void)state;
    desk_open("theme plain\n  curve 90 bend=2 # in\n  hill 50 height=9 # out\n  straight 10\n");
    ls_editor_select(&editor, 2);
    ls_editor_copy(&editor);
    desk_open("theme plain\nstraight 1\ngoal\n");
    assert_true(ls_editor_paste(&editor, &refusal));
    assert_string_equal(
        desk_text(),
        "theme plain\nstraight 1\ncurve 90 bend=2 # in\nhill 50 height=9 # out\ngoal\n");
    assert_int_equal(editor.selected, 2);
}

static void another_place_drops_only_the_scenery_that_it_lacks(void **state)
{
    (void)state;
    desk_open("handling modern\ntheme red-mesa\nstraight 100\ngoal\n");
    assert_int_equal(ls_editor_add_scenery(&editor, "saguaro", &refusal), 4);
    assert_int_equal(ls_editor_add_scenery(&editor, "cone", &refusal), 4);
    assert_true(ls_editor_set_theme(&editor, "glacier-run", &refusal));
    assert_string_equal(desk_text(), "handling modern\ntheme glacier-run\nstraight 100\n"
                                     "scenery cone from=0 to=99 offset=-700\ngoal\n");
}

static void drag_somewhere(ls_random *random)
{
    const ls_part old = *ls_editor_part(&editor);
    const ls_pose start = ls_layout_pose(&editor.layout, ls_part_start(&old), LS_RIGHT);
    const ls_vector end = ls_pose_offset(start, ls_random_between(random, -200, 400),
                                         ls_random_between(random, -300, 300));
    const ls_part part = ls_part_reaching(old, start, end);
    ls_editor_reshape(&editor, &old, &part);
    if (!ls_editor_preview(&editor) || !ls_editor_commit(&editor, &refusal)) {
        ls_editor_reload(&editor);
    }
}

static void edit_at_random(ls_random *random)
{
    const ls_part *part = &editor.layout.parts[ls_random_below(random, editor.layout.part_count)];
    const ls_property_at setting = {(ls_property_id)ls_random_below(random, LS_SET_SIDE)};
    const int way = ls_random_below(random, 2);
    ls_editor_go_to(&editor, ls_part_start(part));
    ls_editor_select(&editor, 1 + way * ls_random_below(random, 3));
    switch (ls_random_below(random, 14)) { /* clang-format off */
    case 0: ls_editor_add_part(&editor, (ls_part_kind)ls_random_below(random, LS_PART_KINDS), (ls_side)way, &refusal); break;
    case 1: (way ? ls_editor_add_fork : ls_editor_add_stage)(&editor, &refusal); break;
    case 2: ls_editor_remove(&editor, &refusal); break;
    case 3: (way ? ls_editor_remove_stage : ls_editor_add_checkpoint)(&editor, &refusal); break;
    case 4: ls_editor_copy(&editor); ls_editor_paste(&editor, &refusal); break;
    case 5: (way ? ls_editor_set_theme : ls_editor_add_look)(&editor, "plain", &refusal); break;
    case 6: way ? ls_editor_add_scenery(&editor, "cone", &refusal) : ls_editor_add_run_up(&editor, &refusal); break;
    case 7: ls_editor_undo(&editor); break;
    case 8: case 9: drag_somewhere(random); break; /* clang-format on */
    default:
        if (ls_properties[setting.id].unit == LS_IN_TEXT) {
            type_in(setting.id, way ? "\"#\" \xd0\xb6" : "");
        } else if (ls_property_applies(&editor, setting)) {
            ls_property_step(&editor, setting, 2 * way - 1, &refusal);
        }
    }
    assert_false(editor.broken || editor.previewing);
}

static void random_edits_and_as_many_undos_give_back_the_same_text(void **state)
{
    (void)state;
    static const char *const names[] = {"courses/high-pass.course", "courses/classic.course",
                                        "courses/rush-hour-2.course"};
    const char *wanted = getenv("LONGSHORE_EDITS");
    const long edits = wanted ? strtol(wanted, NULL, 10) : USUAL_EDITS;
    for (int index = 0; index < LS_COUNT(names); index++) {
        ls_random random = {(uint64_t)index};
        ls_bytes first;
        ls_buffer last = {0};
        assert_true(ls_pack_find(embedded_content(), names[index], &first));
        desk_open_bytes(first);
        const ls_hash first_hash = editor.course->hash;
        for (long edit = 0; edit < edits; edit++) {
            edit_at_random(&random);
        }
        const int done = editor.document.done;
        assert_true(done > edits / 2);
        ls_text_assign(&last, ls_editor_text(&editor));
        for (int undone = 0; undone < done; undone++) {
            assert_true(ls_editor_undo(&editor));
        }
        assert_true(ls_same_bytes(ls_editor_text(&editor), first));
        assert_true(editor.course->hash == first_hash);
        for (int redone = 0; redone < done; redone++) {
            assert_true(ls_document_redo(&editor.document, &editor.cursor));
        }
        assert_true(ls_same_bytes(ls_editor_text(&editor), ls_buffer_bytes(&last)));
        ls_buffer_free(&last);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(opening_and_saving_a_built_in_course_changes_no_byte),
        DESK_TEST(an_edit_keeps_the_spelling_of_all_that_it_does_not_change),
        DESK_TEST(a_part_changes_its_kind_as_it_is_pulled),
        DESK_TEST(every_property_can_be_set_and_read_back),
        DESK_TEST(an_edit_that_the_course_cannot_take_changes_nothing),
        DESK_TEST(a_fork_is_added_and_taken_away_again),
        DESK_TEST(parts_are_copied_with_their_comments_even_to_another_road),
        DESK_TEST(another_place_drops_only_the_scenery_that_it_lacks),
        DESK_TEST(random_edits_and_as_many_undos_give_back_the_same_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
