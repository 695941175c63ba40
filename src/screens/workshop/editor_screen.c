/* The editor with no page open: its menu is the tools, and its panel tells of the selection. */
#include "screens/workshop/bench.h"

static ls_move go_along(const ls_screen_context *context, int step)
{
    ls_editor *editor = &context->workshop->editor;
    if (ls_shift_held(context)) {
        ls_editor_select(editor, editor->selected + step);
        return ls_stay();
    }
    return ls_editor_step(editor, step) ? ls_stay() : ls_silent(ls_stay());
}

static ls_move press(void *state, const ls_screen_context *context, const ls_press *pressed)
{
    (void)state;
    ls_move move = ls_gesture_press(context, pressed);
    move = move.used ? move : ls_pen_steer(context, pressed);
    move = move.used ? move : ls_tools_press(context, pressed);
    if (!move.used && (pressed->menu == LS_MENU_UP || pressed->menu == LS_MENU_DOWN)) {
        return go_along(context, pressed->menu == LS_MENU_UP ? 1 : -1);
    }
    return move;
}

static void rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    ls_tools_add_rows(context, menu);
}

static ls_move choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)state;
    (void)step;
    return ls_use_tool(context, id);
}

static void draw_figures(const ls_editor *editor, const ls_ui *panel)
{
    static const ls_property_id figures[] = {LS_SET_LENGTH, LS_SET_TURN,  LS_SET_HEIGHT,
                                             LS_SET_RISE,   LS_SET_LANES, LS_SET_SURFACE};
    const double across = (panel->width - 60) / 3;
    int count = 0;
    for (int index = 0; index < LS_COUNT(figures); index++) {
        const ls_property_at setting = {figures[index]};
        if (ls_property_applies(editor, setting)) {
            const int line = count / 3;
            const ls_ui cell = ls_ui_moved(panel, 36 + count++ % 3 * across, 176 + line * 104);
            ls_ui_text(&cell, 0, 0, (ls_type){LS_TEXT_LEAST, LS_MIST, .width = across - 20}, "%s",
                       LS_MARKED(panel, ls_properties[setting.id].label));
            ls_ui_text(
                &cell, 0, 42,
                (ls_type){LS_TEXT_BODY, LS_TURQUOISE, .width = across - 20, .as_typed = true}, "%s",
                ls_property_text(editor, setting).text);
        }
    }
}

static void draw_check(const ls_editor *editor, const ls_ui *panel)
{
    const int count = editor->finding_count;
    const double y = panel->height - 46;
    const ls_type type = {LS_TEXT_SMALL, count > 0 ? LS_YELLOW : LS_MIST,
                          .width = panel->width - 130, .as_typed = true};
    ls_ui_fill(panel, (ls_box){30, y - 46, panel->width - 60, 2}, LS_FAINT, LS_FAINT);
    if (count > 0) {
        ls_draw_icon(panel, "warning", 56, y, 38, LS_YELLOW);
        ls_ui_text(panel, 92, y, type, "%s",
                   LS_SAY_COUNT(panel, "%d warning", "%d warnings", count));
    } else if (!editor->proof && !editor->previewing && !editor->broken) {
        ls_draw_icon(panel, "tick", 56, y, 34, LS_TURQUOISE);
        ls_ui_text(panel, 92, y, type, "%s", LS_SAY(panel, "The computer can drive it."));
    }
}

static void draw_selection(const ls_screen_context *context, const ls_ui *ui, ls_box box)
{
    const ls_editor *editor = &context->workshop->editor;
    const ls_part *part = ls_editor_part(editor);
    const ls_trace *trace = &editor->layout.traces[part->stage];
    ls_ui panel = ls_ui_moved(ui, box.x, box.y);
    panel.width = box.width;
    panel.height = box.height;
    ls_ui_fill(ui, box, LS_BENCH_TOP, LS_NAVY);
    ls_ui_disc(&panel, 78, 76, 46, LS_YELLOW);
    ls_ui_sprite(&panel, ls_say(NULL, "workshop/%s", ls_part_keywords[part->kind]).text, 78, 76, 56,
                 (ls_sprite){.tint = LS_NAVY, .mirrored = part->angle < 0});
    ls_ui_text(&panel, 146, 58, (ls_type){LS_TEXT_BODY + 6, .width = box.width - 180}, "%s",
               LS_MARKED(ui, ls_part_names[part->kind]));
    ls_phrase where = {""};
    ls_caption_add(&where, LS_CONTENT(ui, editor->course->stages[part->stage].title));
    ls_caption_add(&where, LS_SAY(ui, "Piece %d of %d",
                                  (int)(part - editor->layout.parts) - trace->first_part + 1,
                                  trace->part_count));
    ls_ui_text(&panel, 144, 102,
               (ls_type){LS_TEXT_SMALL, LS_MIST, .width = box.width - 180, .as_typed = true}, "%s",
               where.text);
    draw_figures(editor, &panel);
    draw_check(editor, &panel);
    ls_spots_add_pick(context->spots, ui, box, LS_ROW_CHANGE);
    if (editor->finding_count > 0) {
        ls_spots_add_pick(context->spots, &panel, (ls_box){0, box.height - 92, box.width, 92},
                          LS_ROW_WARNINGS);
    }
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    const ls_panes panes = ls_bench_draw(context, ui, NULL, NULL);
    if (ui->shape == LS_ROOMY) {
        draw_selection(context, ui, panes.panel);
    }
}

const ls_screen ls_editor_screen = {
    "editor",
    .fits = ls_never_fits,
    .show = ls_bench_show,
    .press = press,
    .rows = rows,
    .choose = choose,
    .tick = ls_bench_tick,
    .draw = draw,
    .view = ls_bench_view,
};
