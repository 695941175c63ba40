/* Stages, and the forks between them. */
#include "editor/edits.h"

#include "course/segment.h"

#include <stdio.h>

enum { NEW_STAGE_SECONDS = 15 };

/* A lone circuit may have no such line yet. */
static void write_exits(ls_editor *editor, int stage, const char *left, const char *right)
{
    ls_buffer *draft = &editor->draft;
    const ls_trace *trace = &editor->layout.traces[stage];
    int line = trace->exit_line;
    if (line == 0) {
        const int last = editor->layout.parts[trace->first_part + trace->part_count - 1].line;
        line =
            ls_most(last, ls_text_find(ls_editor_text(editor), "look", last, trace->last_line)) + 1;
        ls_text_insert(draft, line, last, "goal");
    }
    ls_text_set_value(draft, line, LS_KEYWORD, left ? "next" : "goal");
    ls_text_set_value(draft, line, 1, NULL);
    ls_text_set_value(draft, line, 0, left ? ls_spell_name(left).text : NULL);
    ls_text_set_value(draft, line, 1, right ? ls_spell_name(right).text : NULL);
}

static const char *name_of(const ls_editor *editor, int stage)
{
    return stage == LS_NO_EXIT ? NULL : editor->course->stages[stage].name;
}

void ls_draft_exits(ls_editor *editor, int stage, int left, int right)
{
    write_exits(editor, stage, name_of(editor, left), name_of(editor, right));
}

int ls_draft_stage_line(ls_editor *editor, int stage)
{
    const int line = editor->layout.traces[stage].stage_line;
    if (line > 0) {
        return line;
    }
    ls_text_insert(&editor->draft, editor->course->stages[stage].line, 1, "stage main");
    return editor->course->stages[stage].line;
}

static int exit_of(const ls_stage *stage, ls_side side)
{
    return stage->exit_count > 0 ? stage->exits[side] : LS_NO_EXIT;
}

static const char *theme_name_at(const ls_stage *stage, int segment)
{
    return ls_theme_at(stage, segment)->files[0].name;
}

/* Adds a stage at the end of the draft, which leads where `side` of the cursor's stage did. */
static void append_stage(ls_editor *editor, const char *stem, const char *title, ls_side side,
                         char name[LS_NAME_SIZE])
{
    const ls_stage *from = &editor->course->stages[editor->cursor.stage];
    int number = editor->course->stage_count;
    do {
        snprintf(name, LS_NAME_SIZE, "%s-%d", stem, ++number);
    } while (ls_course_find_stage(editor->course, name) >= 0);

    ls_buffer lines = {0};
    ls_buffer_print(&lines, "\nstage %s title=%s", name, ls_spell_quoted(title).text);
    if (from->seconds > 0) {
        ls_buffer_print(&lines, " time=%d", NEW_STAGE_SECONDS);
    }
    ls_buffer_print(&lines, "\ntheme %s\nstraight 250\n",
                    ls_spell_name(theme_name_at(from, from->written_segments - 1)).text);
    const char *next = name_of(editor, exit_of(from, side));
    if (next) {
        ls_buffer_print(&lines, "next %s", ls_spell_name(next).text);
    } else {
        ls_buffer_print(&lines, "goal");
    }
    ls_text_insert_printed(&editor->draft, LS_PAST_THE_END, LS_PAST_THE_END, &lines);
}

static bool commit_to_new_stage(ls_editor *editor, ls_error *error)
{
    const int first_new = editor->course->stage_count;
    if (!ls_editor_commit(editor, error)) {
        return false;
    }
    ls_editor_go_to(editor, (ls_mark){first_new, 0});
    return true;
}

bool ls_editor_add_fork(ls_editor *editor, ls_error *error)
{
    char left[LS_NAME_SIZE];
    char right[LS_NAME_SIZE];
    ls_editor_draft(editor);
    append_stage(editor, "left", LS_SAY(editor, "Left fork"), LS_LEFT, left);
    append_stage(editor, "right", LS_SAY(editor, "Right fork"), LS_RIGHT, right);
    write_exits(editor, editor->cursor.stage, left, right);
    return commit_to_new_stage(editor, error);
}

/* Before a fork, it goes on the left branch. */
bool ls_editor_add_stage(ls_editor *editor, ls_error *error)
{
    const ls_stage *from = &editor->course->stages[editor->cursor.stage];
    char name[LS_NAME_SIZE];
    ls_editor_draft(editor);
    append_stage(editor, "stage", LS_SAY(editor, "Stage %d", editor->course->stage_count + 1),
                 LS_LEFT, name);
    write_exits(editor, editor->cursor.stage, name,
                from->exit_count == 2 ? name_of(editor, from->exits[LS_RIGHT]) : NULL);
    return commit_to_new_stage(editor, error);
}

/* A fork keeps its other branch. Any other stage leads on to wherever the one that goes did. */
static void bypass(ls_editor *editor, int index, int gone)
{
    const ls_stage *stage = &editor->course->stages[index];
    const ls_stage *skipped = &editor->course->stages[gone];
    const int left = exit_of(stage, LS_LEFT);
    const int right = exit_of(stage, LS_RIGHT);
    if (left != right && (left == gone || right == gone)) {
        ls_draft_exits(editor, index, left == gone ? right : left, LS_NO_EXIT);
    } else if (left == gone) {
        const int onward = exit_of(skipped, LS_LEFT);
        ls_draft_exits(editor, index, onward == gone ? LS_NO_EXIT : onward,
                       skipped->exit_count == 2 ? skipped->exits[LS_RIGHT] : LS_NO_EXIT);
    }
}

/* The stage below may have been living on this one's theme. */
static void keep_theme_below(ls_editor *editor, int gone)
{
    const ls_trace *below = &editor->layout.traces[gone + 1];
    if (gone + 1 < editor->course->stage_count &&
        !ls_text_find(ls_editor_text(editor), "theme", below->first_line, below->last_line)) {
        const ls_spelling name = ls_spell_name(theme_name_at(&editor->course->stages[gone + 1], 0));
        ls_text_insert(&editor->draft, below->first_line + 1, below->first_line + 1,
                       ls_say(NULL, "theme %s", name.text).text);
    }
}

bool ls_editor_remove_stage(ls_editor *editor, ls_error *error)
{
    static const char *const may_follow_exit[] = {"scenery", "theme"};
    const int gone = editor->cursor.stage;
    const ls_trace *trace = &editor->layout.traces[gone];
    if (editor->course->stage_count == 1) {
        return ls_fail(error, "", 0, 0, "%s", LS_SAY(editor, "A road needs at least one piece."));
    }
    const int before = ls_most(ls_course_stage_before(editor->course, gone), 0);
    ls_buffer *draft = ls_editor_draft(editor);
    for (int index = 0; index < editor->course->stage_count; index++) {
        bypass(editor, index, gone);
    }
    keep_theme_below(editor, gone);
    int first = editor->course->stages[gone].line;
    int last = trace->exit_line;
    for (int index = 0; index < LS_COUNT(may_follow_exit); index++) {
        last = ls_most(last, ls_text_find(ls_editor_text(editor), may_follow_exit[index], first,
                                          trace->last_line));
    }
    if (first > 1 && ls_text_line(ls_editor_text(editor), first - 1).size == 0) {
        first--; /* the blank line above it */
    }
    ls_text_remove(draft, first, last);
    if (!ls_editor_commit(editor, error)) {
        return false;
    }
    ls_editor_go_to(editor, (ls_mark){before > gone ? before - 1 : before, LS_MAX_SEGMENTS});
    return true;
}
