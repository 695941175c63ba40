#include "editor/editor.h"

#include "editor/headings.h"

#include <string.h>

ls_bytes ls_editor_text(const ls_editor *editor)
{
    return ls_buffer_bytes(&editor->document.text);
}

static bool fail_for_memory(const ls_editor *editor, ls_error *error)
{
    return ls_fail(error, editor->path, 0, 0, "out of memory");
}

static void note_finding(void *context, const ls_finding *finding)
{
    ls_editor *editor = context;
    if (editor->finding_count < LS_MAX_FINDINGS) {
        editor->findings[editor->finding_count++] = *finding;
    }
}

static void start_check(ls_editor *editor)
{
    const ls_course *course = editor->course;
    for (int index = 0; index < course->warning_count; index++) {
        const ls_error *warning = &course->warnings[index];
        const ls_part *part = ls_layout_part_below(&editor->layout, warning->line);
        note_finding(editor, &(ls_finding){LS_FLAW_IN_TEXT, part->stage, part->from, *warning});
    }
    ls_finding refusal = {LS_FLAW_IN_TEXT};
    editor->proof =
        ls_proof_create(&(ls_proof_desc){course, note_finding, .context = editor}, &refusal.error);
    if (!editor->proof) {
        note_finding(editor, &refusal);
    }
}

bool ls_editor_check(ls_editor *editor, int ticks)
{
    if (editor->proof && !ls_proof_work(editor->proof, ticks)) {
        ls_proof_destroy(editor->proof);
        editor->proof = NULL;
    }
    return editor->proof != NULL;
}

/* Takes over the course, which was loaded from `text`, also when it fails. */
static bool show(ls_editor *editor, ls_course *course, ls_bytes text, bool rough)
{
    if (!ls_layout_make(&editor->layout, course, text)) {
        ls_course_destroy(course);
        return false;
    }
    ls_course *before = editor->course;
    const int selected = editor->selected;
    editor->course = course;
    editor->previewing = rough;
    editor->broken = false;
    ls_editor_go_to(editor, editor->cursor);
    ls_editor_select(editor, selected);

    ls_proof_destroy(editor->proof);
    editor->proof = NULL;
    editor->finding_count = 0;
    if (!rough) {
        editor->needs_modern = course->modern_only.line > 0;
        start_check(editor);
    }
    if (editor->course_changed) {
        editor->course_changed(editor->context);
    }
    ls_course_destroy(before);
    return true;
}

static ls_course *load(const ls_editor *editor, const char *path, const ls_buffer *text,
                       ls_error *error)
{
    if (text->failed) {
        fail_for_memory(editor, error);
        return NULL;
    }
    return editor->files.load(editor->files.context, path, ls_buffer_bytes(text), error);
}

bool ls_editor_open(ls_editor *editor, const char *path, ls_bytes text, ls_error *error)
{
    ls_document document = {0};
    ls_text_assign(&document.text, text);
    ls_course *course = load(editor, path, &document.text, error);
    if (course) {
        editor->layout.origin = (ls_pose){{0, 0}, 0};
    }
    if (!course || !(show(editor, course, text, false) || fail_for_memory(editor, error))) {
        ls_document_free(&document);
        return false;
    }
    ls_document_free(&editor->document);
    editor->document = document;
    ls_copy_text(editor->path, sizeof editor->path, path);
    ls_text_assign(&editor->filed, ls_editor_text(editor));
    editor->has_file = false;
    ls_editor_go_to(editor, (ls_mark){0, 0});
    return true;
}

void ls_editor_free(ls_editor *editor)
{
    ls_proof_destroy(editor->proof);
    ls_layout_free(&editor->layout);
    ls_course_destroy(editor->course);
    ls_document_free(&editor->document);
    ls_buffer_free(&editor->draft);
    ls_buffer_free(&editor->clipboard);
    ls_buffer_free(&editor->filed);
}

ls_buffer *ls_editor_draft(ls_editor *editor)
{
    ls_text_assign(&editor->draft, ls_editor_text(editor));
    return &editor->draft;
}

static ls_course *with_handling_that_fits(ls_editor *editor, ls_course *course, ls_error *error)
{
    const bool classic = strcmp(course->billing.mode, "classic") == 0;
    if (course->modern_only.line == 0 || (course->billing.modern && !classic)) {
        return course;
    }
    ls_course_destroy(course);
    ls_set_heading(&editor->draft, "handling", "modern");
    if (classic) {
        ls_set_heading(&editor->draft, "mode", "arcade");
    }
    return load(editor, editor->path, &editor->draft, error);
}

bool ls_editor_commit(ls_editor *editor, ls_error *error)
{
    if (editor->broken) {
        *error = editor->fault;
        return false;
    }
    const ls_mark cursor = editor->cursor;
    ls_course *course = load(editor, editor->path, &editor->draft, error);
    if (course && !editor->needs_modern) {
        course = with_handling_that_fits(editor, course, error);
    }
    if (!course) {
        return false;
    }
    const ls_bytes text = ls_buffer_bytes(&editor->draft);
    if (!show(editor, course, text, false) ||
        !ls_document_change(&editor->document, text, cursor)) {
        ls_editor_reload(editor);
        return fail_for_memory(editor, error);
    }
    return true;
}

bool ls_editor_preview(ls_editor *editor)
{
    const ls_course_desc desc = {
        editor->path, ls_buffer_bytes(&editor->draft), editor->content,
        .rough = {editor->course, editor->cursor.stage, editor->cursor.segment}};
    ls_error unused;
    ls_course *course =
        editor->broken || editor->draft.failed ? NULL : ls_course_load(&desc, &unused);
    return course && show(editor, course, desc.text, true);
}

void ls_editor_reload(ls_editor *editor)
{
    ls_course *course = load(editor, editor->path, &editor->document.text, &editor->fault);
    editor->broken = !course || !(show(editor, course, ls_editor_text(editor), false) ||
                                  fail_for_memory(editor, &editor->fault));
}

/* A broken text keeps the last course, which the cursor must still be on. */
static bool after_change(ls_editor *editor, bool changed)
{
    if (changed) {
        ls_editor_reload(editor);
        ls_editor_go_to(editor, editor->cursor);
    }
    return changed;
}

bool ls_editor_take_text(ls_editor *editor, ls_bytes text)
{
    return after_change(editor, ls_document_change(&editor->document, text, editor->cursor));
}

bool ls_editor_undo(ls_editor *editor)
{
    return after_change(editor, ls_document_undo(&editor->document, &editor->cursor));
}

bool ls_editor_redo(ls_editor *editor)
{
    return after_change(editor, ls_document_redo(&editor->document, &editor->cursor));
}

const ls_part *ls_editor_part(const ls_editor *editor)
{
    return ls_layout_part_at(&editor->layout, editor->cursor);
}

void ls_editor_go_to(ls_editor *editor, ls_mark mark)
{
    const int stage = (int)ls_clamp(mark.stage, 0, editor->course->stage_count - 1);
    const int last = editor->course->stages[stage].written_segments - 1;
    editor->cursor = (ls_mark){stage, (int)ls_clamp(mark.segment, 0, last)};
    editor->selected = 1;
}

void ls_editor_go_to_line(ls_editor *editor, int line)
{
    ls_editor_go_to(editor, ls_part_start(ls_layout_part_below(&editor->layout, line)));
}

bool ls_editor_step(ls_editor *editor, int step)
{
    const ls_layout *layout = &editor->layout;
    const int index = (int)(ls_editor_part(editor) - layout->parts) + step;
    if (index < 0 || index >= layout->part_count) {
        return false;
    }
    ls_editor_go_to(editor, ls_part_start(&layout->parts[index]));
    return true;
}

void ls_editor_select(ls_editor *editor, int count)
{
    const ls_trace *trace = &editor->layout.traces[editor->cursor.stage];
    const int first = (int)(ls_editor_part(editor) - editor->layout.parts);
    editor->selected = (int)ls_clamp(count, 1, trace->first_part + trace->part_count - first);
}

void ls_editor_place(ls_editor *editor, ls_pose origin)
{
    const ls_pose before = editor->layout.origin;
    editor->layout.origin = origin;
    if (editor->broken ||
        !ls_layout_make(&editor->layout, editor->course, ls_editor_text(editor))) {
        editor->layout.origin = before;
    }
}
