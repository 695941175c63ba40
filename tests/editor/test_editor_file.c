/* Neither the editor's changes nor another program's are lost. */
#include "desk.h"

#define FIRST "theme plain\nstraight 100\ngoal\n"
#define OURS "theme plain\nstraight 100\nstraight 180\ngoal\n"
#define THEIRS "theme plain\nstraight 999\ngoal\n"

static void add_straight(void)
{
    assert_true(ls_editor_add_part(&editor, LS_PART_STRAIGHT, LS_LEFT, &refusal));
}

static ls_keeping keep(void)
{
    return ls_editor_keep(&editor, LS_IN_PASSING, &refusal);
}

static void a_new_road_is_written_at_its_first_edit(void **state)
{
    (void)state;
    desk_open_blank();
    assert_int_equal(keep(), LS_IN_STEP);
    assert_null(desk_file(DESK_FILE));
    add_straight();
    assert_int_equal(keep(), LS_SAVED);
    assert_string_equal(desk_file(DESK_FILE), desk_text());
}

static void a_new_road_gives_way_to_a_file_that_has_taken_its_name(void **state)
{
    (void)state;
    desk_open_blank();
    add_straight();
    desk_write(DESK_FILE, ls_bytes_of_text(THEIRS));
    assert_int_equal(keep(), LS_SAVED);
    assert_string_equal(desk_file(DESK_FILE), THEIRS);
    assert_string_equal(desk_file("road-2.course"), desk_text());
}

static void an_outside_edit_is_a_step_that_can_be_undone(void **state)
{
    (void)state;
    desk_open(FIRST);
    add_straight();
    assert_int_equal(keep(), LS_SAVED);
    desk_write(DESK_FILE, ls_bytes_of_text("theme pl"));
    assert_int_equal(keep(), LS_IN_STEP);
    desk_write(DESK_FILE, ls_bytes_of_text(THEIRS));
    assert_int_equal(keep(), LS_IN_STEP);
    assert_int_equal(keep(), LS_TOOK_THEIRS);
    assert_int_equal(editor.course->stages[0].written_segments, 999);
    assert_true(ls_editor_undo(&editor));
    assert_int_equal(keep(), LS_SAVED);
    assert_string_equal(desk_file(DESK_FILE), OURS);
}

static void when_both_have_changed_both_are_kept(void **state)
{
    (void)state;
    desk_open(FIRST);
    add_straight();
    desk_write(DESK_FILE, ls_bytes_of_text(THEIRS));
    assert_int_equal(ls_editor_keep(&editor, LS_AT_ONCE, &refusal), LS_KEPT_BOTH);
    assert_string_equal(refusal.file, "road-2.course");
    assert_string_equal(desk_file("road-2.course"), OURS);
    assert_string_equal(desk_file(DESK_FILE), THEIRS);
    assert_string_equal(desk_text(), THEIRS);
}

static void a_mistake_from_outside_is_shown_and_never_written_over(void **state)
{
    (void)state;
    desk_open(FIRST);
    desk_write(DESK_FILE, ls_bytes_of_text("cruve 5\n"));
    assert_int_equal(ls_editor_keep(&editor, LS_AT_ONCE, &refusal), LS_TOOK_THEIRS);
    assert_true(editor.broken);
    assert_int_equal(editor.fault.line, 1);
    assert_int_equal(editor.course->stages[0].written_segments, 100);
    assert_false(ls_editor_add_fork(&editor, &refusal));
    assert_int_equal(keep(), LS_IN_STEP);
    desk_write(DESK_FILE, ls_bytes_of_text(THEIRS));
    assert_int_equal(ls_editor_keep(&editor, LS_AT_ONCE, &refusal), LS_TOOK_THEIRS);
    assert_false(editor.broken);
}

static void a_failed_save_is_told_and_tried_again(void **state)
{
    (void)state;
    desk_open(FIRST);
    add_straight();
    disk_is_full = true;
    assert_int_equal(keep(), LS_NOT_KEPT);
    assert_contains(refusal.message, "full");
    disk_is_full = false;
    assert_int_equal(keep(), LS_SAVED);
    assert_string_equal(desk_file(DESK_FILE), OURS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(a_new_road_is_written_at_its_first_edit),
        DESK_TEST(a_new_road_gives_way_to_a_file_that_has_taken_its_name),
        DESK_TEST(an_outside_edit_is_a_step_that_can_be_undone),
        DESK_TEST(when_both_have_changed_both_are_kept),
        DESK_TEST(a_mistake_from_outside_is_shown_and_never_written_over),
        DESK_TEST(a_failed_save_is_told_and_tried_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
