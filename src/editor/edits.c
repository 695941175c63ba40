/* Adding and removing road. */
#include "editor/edits.h"

#include "editor/slack.h"

enum { BLANK_LENGTH = 150, MOST_DROPPED_LINES = 64 };

void ls_write_blank_course(ls_buffer *text, const char *title, const char *author)
{
    ls_buffer_print(text, "format 1\ncourse %s\n", ls_spell_quoted(title).text);
    if (author[0]) {
        ls_buffer_print(text, "author %s\n", ls_spell_quoted(author).text);
    }
    ls_buffer_print(text,
                    "handling modern\nmode trial\n\nstage main\ntheme palm-strand\n"
                    "straight %d\ngoal\n",
                    BLANK_LENGTH);
}

bool ls_editor_is_blank(const ls_editor *editor)
{
    const ls_part *part = editor->layout.parts;
    return editor->layout.part_count == 1 && part->kind == LS_PART_STRAIGHT &&
           part->length == BLANK_LENGTH;
}

static const ls_part *last_selected(const ls_editor *editor)
{
    return ls_editor_part(editor) + editor->selected - 1;
}

static const ls_part *last_of_stage(const ls_editor *editor, int stage)
{
    return ls_layout_part_at(&editor->layout, ls_layout_end(&editor->layout, stage));
}

/* An edit may move lines and segments, so a part is found again by its number. */
static void go_to_part(ls_editor *editor, int stage, int number)
{
    const ls_trace *trace = &editor->layout.traces[stage];
    const int last = trace->first_part + trace->part_count - 1;
    ls_editor_go_to(editor, ls_part_start(&editor->layout.parts[ls_least(number, last)]));
}

bool ls_editor_add_lines(ls_editor *editor, const char *lines, ls_error *error)
{
    const ls_part after = *last_selected(editor);
    const int number = (int)(last_selected(editor) - editor->layout.parts);
    const ls_slack slack = ls_slack_after(editor, last_selected(editor), 1);
    ls_buffer *draft = ls_editor_draft(editor);
    ls_take_up_slack(editor, &slack, ls_lines_exit(lines, slack.from));
    ls_text_insert(draft, after.line + 1, after.line, lines);
    if (!ls_editor_commit_without(editor, "scenery", error)) {
        return false;
    }
    go_to_part(editor, after.stage, number + 1);
    return true;
}

bool ls_editor_commit_without(ls_editor *editor, const char *keyword, ls_error *error)
{
    for (int dropped = 0; !ls_editor_commit(editor, error); dropped++) {
        ls_line line;
        if (editor->broken || dropped == MOST_DROPPED_LINES || error->line == 0 ||
            !ls_text_words(ls_buffer_bytes(&editor->draft), error->line, &line) ||
            !(ls_word_is(line.keyword, keyword) || ls_word_is(line.keyword, "scenery"))) {
            return false;
        }
        ls_text_remove(&editor->draft, error->line, error->line);
    }
    return true;
}

/* A checkpoint or a look needs some road after it. */
const char *ls_editor_road_to_follow(const ls_editor *editor)
{
    return last_selected(editor) == last_of_stage(editor, editor->cursor.stage) ? "straight 200\n"
                                                                                : "";
}

bool ls_editor_add_part(ls_editor *editor, ls_part_kind kind, ls_side side, ls_error *error)
{
    static const char *const lines[LS_PART_KINDS][2] = {
        [LS_PART_STRAIGHT] = {"straight 180"},
        [LS_PART_CURVE] = {"curve 180 angle=-60", "curve 180 angle=60"},
        [LS_PART_HILL] = {"hill 216 height=2304"},
        [LS_PART_HAIRPIN] = {"hairpin left", "hairpin right"},
        [LS_PART_RAMP] = {"ramp 12 height=400\nstraight 144"},
        [LS_PART_TUNNEL] = {"tunnel 180"},
        [LS_PART_GALLERY] = {"gallery 180"},
        [LS_PART_BRIDGE] = {"bridge 360"},
    };
    return ls_editor_add_lines(editor, lines[kind][lines[kind][side] ? side : LS_LEFT], error);
}

bool ls_editor_add_checkpoint(ls_editor *editor, ls_error *error)
{
    return ls_editor_add_lines(
        editor, ls_say(NULL, "checkpoint time=20\n%s", ls_editor_road_to_follow(editor)).text,
        error);
}

bool ls_editor_add_run_up(ls_editor *editor, ls_error *error)
{
    const int line = ls_editor_part(editor)->line;
    const ls_mark start = ls_part_start(ls_editor_part(editor));
    ls_text_insert(ls_editor_draft(editor), line, line, "straight 120");
    if (!ls_editor_commit(editor, error)) {
        return false;
    }
    ls_editor_go_to(editor, start);
    return true;
}

void ls_editor_reshape(ls_editor *editor, const ls_part *old, const ls_part *part)
{
    ls_part_rewrite(ls_editor_draft(editor), old, part);
}

/* Lays the blank road's straight over the start of the stroke, and returns the rest. */
static ls_stroke move_blank_to(ls_editor *editor, const ls_stroke *stroke)
{
    const ls_vector start = stroke->points[0];
    ls_stroke rest = {0};
    for (int index = 0; index < stroke->count; index++) {
        if (rest.count > 0 || ls_distance(start, stroke->points[index]) >= BLANK_LENGTH) {
            ls_stroke_add(&rest, stroke->points[index]);
        }
    }
    if (rest.count > 0) {
        const ls_vector toward = rest.points[0];
        ls_editor_place(
            editor, (ls_pose){start, atan2(toward.y - start.y, toward.x - start.x) / (2 * LS_PI)});
    }
    return rest;
}

bool ls_editor_sketch(ls_editor *editor, int stage, const ls_stroke *stroke, double reach,
                      ls_error *error)
{
    const ls_layout *layout = &editor->layout;
    const ls_mark end = ls_layout_end(layout, stage);
    ls_stroke drawn = *stroke;
    if (drawn.count > 0 && ls_editor_is_blank(editor) &&
        ls_distance(drawn.points[0], ls_layout_pose(layout, end, LS_RIGHT).at) > reach) {
        drawn = move_blank_to(editor, stroke);
    }
    const bool closes = drawn.count > 0 && editor->course->stage_count == 1 &&
                        ls_stroke_length(&drawn) > 3 * reach &&
                        ls_distance(drawn.points[drawn.count - 1], layout->origin.at) < reach;
    ls_part parts[LS_MAX_SKETCH_PARTS];
    const int count = ls_sketch(&drawn, ls_layout_pose(layout, end, LS_RIGHT),
                                closes ? &layout->origin : NULL, parts);
    if (count == 0) {
        return true;
    }
    ls_buffer lines = {0};
    for (int index = 0; index < count; index++) {
        ls_part_write(&lines, &parts[index]);
    }
    const int line = last_of_stage(editor, stage)->line;
    ls_buffer *draft = ls_editor_draft(editor);
    if (closes) {
        ls_draft_exits(editor, stage, stage, LS_NO_EXIT);
    }
    ls_text_insert_printed(draft, line + 1, line, &lines);
    if (!ls_editor_commit(editor, error)) {
        return false;
    }
    ls_editor_go_to(editor, end);
    return true;
}

bool ls_editor_remove(ls_editor *editor, ls_error *error)
{
    const ls_part first = *ls_editor_part(editor);
    const int number = (int)(ls_editor_part(editor) - editor->layout.parts);
    if (editor->selected == editor->layout.traces[first.stage].part_count) {
        return ls_editor_remove_stage(editor, error);
    }
    const ls_slack slack = ls_slack_after(editor, ls_editor_part(editor), editor->selected);
    ls_buffer *draft = ls_editor_draft(editor);
    ls_take_up_slack(editor, &slack,
                     ls_layout_pose(&editor->layout, ls_part_start(&first), LS_RIGHT));
    for (int index = editor->selected - 1; index >= 0; index--) {
        const int line = ls_editor_part(editor)[index].line;
        ls_text_remove(draft, line, line);
    }
    if (!ls_editor_commit_without(editor, "checkpoint", error)) {
        return false;
    }
    go_to_part(editor, first.stage, number);
    return true;
}

void ls_editor_copy(ls_editor *editor)
{
    ls_buffer_free(&editor->clipboard);
    for (int index = 0; index < editor->selected && !editor->broken; index++) {
        const ls_bytes line =
            ls_text_line(ls_editor_text(editor), ls_editor_part(editor)[index].line);
        ls_buffer_add(&editor->clipboard, line.data, line.size);
        ls_buffer_add(&editor->clipboard, "\n", 1);
    }
}

bool ls_editor_paste(ls_editor *editor, ls_error *error)
{
    const int before = editor->layout.part_count;
    if (editor->clipboard.size == 0) {
        return true;
    }
    if (!ls_editor_add_lines(editor, (const char *)editor->clipboard.data, error)) {
        return false;
    }
    ls_editor_select(editor, editor->layout.part_count - before);
    return true;
}

bool ls_editor_retype(ls_editor *editor, int line, const char *typed, ls_error *error)
{
    if (typed) {
        ls_text_replace(ls_editor_draft(editor), line, typed);
        return ls_editor_commit(editor, error);
    }
    ls_text_remove(ls_editor_draft(editor), line, line);
    return ls_editor_commit_without(editor, "scenery", error);
}
