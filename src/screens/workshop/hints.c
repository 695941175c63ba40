/* The line over the plan: what is wrong here, or else what to do next. */
#include "screens/workshop/bench.h"

#include "course/segment.h"

#define UNFAIR_CLOCK LS_MARK("The clock does not suit this road. Set fair times, under Road.")

static const char *const flaws[LS_FLAW_COUNT] = {
    [LS_FLAW_TOO_SHARP] = LS_MARK("This bend is too sharp. Make it longer, or a hairpin."),
    [LS_FLAW_UNSIGNED] = LS_MARK("There is no room for a sign. Add a straight before this."),
    [LS_FLAW_HIDDEN] = LS_MARK("A hill hides what is coming. Lower it, or add a straight."),
    [LS_FLAW_BLIND_LANDING] = LS_MARK("Cars fly here and land blind. Add a level straight."),
    [LS_FLAW_TOO_DENSE] = LS_MARK("There is too much scenery to draw. Remove some."),
    [LS_FLAW_TIME_UP] = UNFAIR_CLOCK,
    [LS_FLAW_STUCK] = LS_MARK("A car gets stuck here. Ease the bend, or clear the way."),
    [LS_FLAW_TIGHT_CLOCK] = UNFAIR_CLOCK,
    [LS_FLAW_SLACK_CLOCK] = UNFAIR_CLOCK,
};

static const ls_finding *finding_here(const ls_editor *editor)
{
    const ls_finding *found = NULL;
    for (const ls_finding *finding = editor->findings;
         finding < editor->findings + editor->finding_count; finding++) {
        const ls_mark mark = {finding->stage, finding->segment};
        if (ls_layout_part_at(&editor->layout, mark) == ls_editor_part(editor) &&
            (!found || mark.segment == editor->cursor.segment)) {
            found = finding;
        }
    }
    return found;
}

static const char *advice_on_drawing(const ls_workshop *workshop, ls_source source)
{
    if (ls_is_device_source(source)) {
        return LS_MARK("Steer the pencil with the stick. Press A to finish.");
    }
    if (workshop->pen.stroke.count > 0) {
        return LS_MARK("Steer the pencil with the arrows. Press Enter to finish.");
    }
    return source == LS_SOURCE_TOUCH || workshop->pointing
               ? LS_MARK("Draw a line, and it becomes a road.")
               : LS_MARK("Draw a line with the mouse, or steer it with the arrows.");
}

/* Each step from a line to a shared road is named until it has been taken. A mouse counts as the
 * keyboard, so they are told apart by the last press. */
static const char *advice(const ls_screen_context *context)
{
    const ls_workshop *workshop = context->workshop;
    const ls_source source = ls_controls_source_of(context->controls, 0);
    const bool points =
        source == LS_SOURCE_TOUCH || (workshop->pointing && !ls_is_device_source(source));
    const bool shaped = workshop->has_pulled || workshop->editor.document.done > 2;
    if (workshop->pen.ready) {
        return advice_on_drawing(workshop, source);
    }
    if (points && shaped && !workshop->has_driven) {
        return LS_MARK("Press Drive to try your road.");
    }
    if (points && shaped && !workshop->has_shared) {
        return LS_MARK("Happy with it? Press Share.");
    }
    return points ? LS_MARK("Pull the road to bend it, or its height for a hill.")
                  : LS_MARK("Up and down pick a piece. Left and right pick a tool.");
}

void ls_draw_hint(const ls_screen_context *context, const ls_ui *ui, ls_box plan, const char *help)
{
    const ls_workshop *workshop = context->workshop;
    const ls_editor *editor = &workshop->editor;
    const ls_finding *finding = workshop->pen.ready ? NULL : finding_here(editor);
    const bool warns = editor->broken || workshop->said_unsaved || finding;
    char fault[LS_ERROR_TEXT_SIZE];
    ls_phrase told;
    const char *text = help ? help : LS_MARKED(ui, advice(context));
    if (editor->broken) {
        ls_error shown = editor->fault;
        ls_copy_text(shown.file, sizeof shown.file, ls_file_name(editor->fault.file));
        ls_error_text(&shown, fault);
        told = ls_retell(ui->language, fault);
        text = told.text;
    } else if (workshop->said_unsaved) {
        text = LS_MARKED(ui, LS_MARK("This road cannot be saved. Share it to keep a copy."));
    } else if (finding) {
        told = ls_retell(ui->language, finding->error.message);
        text = flaws[finding->flaw] ? LS_MARKED(ui, flaws[finding->flaw]) : told.text;
    }
    ls_spots_outline(context->spots, NULL, text);
    if (workshop->gesture.kind > LS_PRESSING || !text[0]) {
        return;
    }
    const double indent = warns ? 84 : 36;
    const ls_type type = {LS_TEXT_SMALL + 1, .width = plan.width - indent - 70, .as_typed = true};
    ls_ui unseen = *ui;
    unseen.opacity = 0;
    const ls_box box = {plan.x + 22, plan.y + 14, ls_ui_text_width(ui, type, text) + indent + 26,
                        ls_ui_paragraph(&unseen, 0, 0, type, text) + 20};
    ls_ui_plate(ui, box, warns ? LS_CORAL : LS_TURQUOISE);
    if (warns) {
        ls_draw_icon(ui, "warning", box.x + 48, box.y + box.height / 2, 40, LS_YELLOW);
    }
    ls_ui_paragraph(ui, box.x + indent, box.y + 10, type, text);
}
