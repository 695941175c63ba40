/* The bench's buttons: how they look, what they do, and the keys that stand for them. */
#include "screens/workshop/bench.h"

#include "screens/chrome.h"

#include <string.h>

#define BUTTON_ZOOM 1.6
#define TILE_TOP 0xff3a4e9aU
#define TILE_BOTTOM 0xff26346eU

enum { KEY_MINUS = 45, KEY_EQUALS = 46, LEFT_CONTROL = 224, RIGHT_CONTROL = 228 };

typedef struct tool {
    int id;
    const char *icon, *label;
} tool;

/* In the order that keys go through them: the tools, and then the bar. */
static const tool tools[] = {
    {LS_ROW_DRAW, "draw", LS_MARK_IN("with a pencil", "Draw")},
    {LS_ROW_ADD, "add", LS_MARK("Add")},
    {LS_ROW_CHANGE, "change", LS_MARK_IN("verb", "Change")},
    {LS_ROW_SCENERY, "scenery", LS_MARK("Scenery")},
    {LS_ROW_PLACE, "place", LS_MARK_IN("landscape", "Place")},
    {LS_ROW_REMOVE, "remove", LS_MARK("Remove")},
    {LS_ROW_UNDO, "undo", LS_MARK("Undo")},
    {LS_ROW_REDO, "redo", LS_MARK("Redo")},
    {LS_ROW_DETAILS, "course", LS_MARK("Road")},
    {LS_ROW_SHARE, "share", LS_MARK("Share")},
    {LS_ROW_DRIVE, "drive", LS_MARK("Drive")},
};
enum { TOOL_COUNT = 6, UNDO_COUNT = 2 };

void ls_tools_add_rows(const ls_screen_context *context, ls_menu *menu)
{
    for (int index = 0; index < LS_COUNT(tools); index++) {
        ls_menu_add(menu, tools[index].id, LS_MARKED(context, tools[index].label), "");
    }
}

static bool is_useless(const ls_editor *editor, int id)
{
    switch (id) {
    case LS_ROW_UNDO:
        return !ls_document_can_undo(&editor->document);
    case LS_ROW_REDO:
        return !ls_document_can_redo(&editor->document);
    case LS_ROW_DRIVE:
        return false;
    default:
        return editor->broken || (id == LS_ROW_REMOVE && editor->layout.part_count == 1);
    }
}

/* Draws the tile and takes its taps. Returns the colour for what goes on it. */
static ls_colour draw_tile(const ls_screen_context *context, const ls_ui *ui, ls_box box, int index,
                           bool on_page)
{
    const int id = tools[index].id;
    const ls_workshop *workshop = context->workshop;
    const bool touched = ls_controls_source_of(context->controls, 0) == LS_SOURCE_TOUCH;
    const bool lit = !on_page && !touched && context->cursor->row == index;
    const bool in_hand = id == LS_ROW_DRAW && workshop->pen.ready;
    const ls_box tile = {box.x + 7, box.y + 9, box.width - 14, box.height - 18};
    if (on_page) {
        ls_spots_add_pick(context->spots, ui, box, id);
    } else {
        ls_spots_add(context->spots, ui, box, index, LS_MENU_ACCEPT);
    }
    if (lit) {
        ls_ui_shaded_panel(ui, (ls_box){tile.x - 6, tile.y - 6, tile.width + 12, tile.height + 12},
                           LS_YELLOW, LS_CORAL);
    }
    if (id == LS_ROW_DRIVE || in_hand) {
        ls_ui_shaded_panel(ui, tile, in_hand ? 0xff8af5e8U : 0xffffde6aU,
                           in_hand ? LS_TURQUOISE : LS_YELLOW);
        return LS_NAVY;
    }
    ls_ui_shaded_panel(ui, tile, TILE_TOP, TILE_BOTTOM);
    return is_useless(&workshop->editor, id) ? 0x60a9b4dcU : lit ? LS_YELLOW : LS_CREAM;
}

/* The label goes beside the icon if there is room, and otherwise under it. */
static void draw_button(const ls_screen_context *context, const ls_ui *ui, ls_box box, int index,
                        bool on_page)
{
    const ls_colour colour = draw_tile(context, ui, box, index, on_page);
    const char *label = LS_MARKED(ui, tools[index].label);
    const ls_vector middle = {box.x + box.width / 2, box.y + box.height / 2};
    if (index >= TOOL_COUNT && index < TOOL_COUNT + UNDO_COUNT) {
        ls_ui_sprite(ui, "workshop/undo", middle.x, middle.y, 46,
                     (ls_sprite){.tint = colour, .mirrored = tools[index].id == LS_ROW_REDO});
    } else if (box.width >= 2 * box.height && box.height < 1.5 * LS_TARGET) {
        const ls_type type = {LS_TEXT_BODY - 2, colour, .width = box.width - 96};
        const double left = middle.x - (ls_ui_text_width(ui, type, label) + 58) / 2;
        ls_draw_icon(ui, tools[index].icon, left + 22, middle.y, 44, colour);
        ls_ui_text(ui, left + 58, middle.y, type, "%s", label);
    } else {
        const double size = box.height * 0.38;
        const ls_type type = {box.height > 1.5 * LS_TARGET ? LS_TEXT_SMALL + 2 : LS_TEXT_LEAST + 1,
                              colour, LS_ALIGN_CENTRE, box.width - 24,
                              .as_typed = box.height < 1.5 * LS_TARGET};
        ls_draw_icon(ui, tools[index].icon, middle.x + 3, middle.y - size * 0.38, size, colour);
        ls_ui_text(ui, middle.x - 5, middle.y + size * 0.62, type, "%s", label);
    }
}

static void draw_bar(const ls_screen_context *context, const ls_ui *ui, ls_box bar,
                     const char *page)
{
    const double wide = ui->shape == LS_UPRIGHT ? (bar.width - 3.0 * LS_TARGET) / 3 : 256;
    double right = bar.x + bar.width;
    for (int index = LS_COUNT(tools) - 1; index >= TOOL_COUNT; index--) {
        const double width = index < TOOL_COUNT + UNDO_COUNT ? LS_TARGET : wide;
        right -= width;
        draw_button(context, ui, (ls_box){right, bar.y, width, bar.height}, index, page != NULL);
    }
    const double y = bar.y + bar.height / 2;
    ls_ui_panel(ui, (ls_box){bar.x + 7, bar.y + 9, LS_TARGET - 14, bar.height - 18}, LS_FAINT);
    ls_ui_arrow(ui, bar.x + LS_TARGET / 2.0 + 3, y, 22, LS_LEFTWARD, LS_CREAM);
    ls_spots_add(context->spots, ui, (ls_box){bar.x, bar.y, LS_TARGET, bar.height}, LS_NO_ROW,
                 LS_MENU_BACK);
    if (ui->shape != LS_UPRIGHT) {
        const double left = bar.x + LS_TARGET + 30;
        const ls_ui small = ls_ui_scaled(ui, 0.8);
        ls_draw_heading(&small, left / 0.8, (y - 4) / 0.8, (right - left - 30) / 0.8,
                        page && ui->shape == LS_SIDEWAYS
                            ? page
                            : LS_CONTENT(ui, context->workshop->editor.course->title));
    }
}

static void draw_round_button(const ls_screen_context *context, const ls_ui *ui, ls_vector corner,
                              const char *icon, ls_colour colour, int id)
{
    const double size = ui->shape == LS_ROOMY ? 76 : LS_TARGET;
    const ls_box box = {corner.x - size, corner.y - size, size, size};
    ls_ui_disc(ui, box.x + size / 2, box.y + size / 2, size * 0.42, TILE_TOP);
    ls_draw_icon(ui, icon, box.x + size / 2, box.y + size / 2, size * 0.44, colour);
    ls_spots_add_pick(context->spots, ui, box, id);
}

static void draw_plan_buttons(const ls_screen_context *context, const ls_ui *ui, ls_box plan)
{
    const ls_workshop *workshop = context->workshop;
    const double pitch = ui->shape == LS_ROOMY ? 76 : LS_TARGET;
    const ls_vector corner = {plan.x + plan.width - 4, plan.y + plan.height - 4};

    /* Fingers pinch, and on a phone these would lie over the end of the road. */
    const bool zooms = !ls_has_only_fingers(context);
    if (zooms) {
        draw_round_button(context, ui, corner, "less", LS_CREAM, LS_ROW_ZOOM_OUT);
        draw_round_button(context, ui, (ls_vector){corner.x, corner.y - pitch}, "add", LS_CREAM,
                          LS_ROW_ZOOM_IN);
    }
    if (!workshop->framed) {
        draw_round_button(context, ui, (ls_vector){corner.x, corner.y - (zooms ? 2 * pitch : 0)},
                          "fit", LS_CREAM, LS_ROW_FIT);
    }
    if (workshop->editor.finding_count > 0) {
        draw_round_button(context, ui, (ls_vector){plan.x + 4 + pitch, corner.y}, "warning",
                          LS_YELLOW, LS_ROW_WARNINGS);
    }
}

void ls_tools_draw(const ls_screen_context *context, const ls_ui *ui, const ls_panes *panes,
                   const char *page)
{
    const int columns = ui->shape == LS_ROOMY ? TOOL_COUNT : TOOL_COUNT / 2;
    const ls_box all = panes->tools;
    const ls_vector size = {all.width / columns, all.height * columns / TOOL_COUNT};
    for (int index = 0; index < TOOL_COUNT && (!page || ui->shape == LS_ROOMY); index++) {
        const int line = index / columns;
        draw_button(
            context, ui,
            (ls_box){all.x + index % columns * size.x, all.y + line * size.y, size.x, size.y},
            index, page != NULL);
    }
    draw_bar(context, ui, panes->bar, page);
    draw_plan_buttons(context, ui, panes->plan);
}

static void go_to_next_finding(ls_editor *editor)
{
    int next = 0;
    for (int index = 0; index < editor->finding_count; index++) {
        const ls_finding *finding = &editor->findings[index];
        const bool here =
            finding->stage == editor->cursor.stage && finding->segment == editor->cursor.segment;
        next = here ? (index + 1) % editor->finding_count : next;
    }
    if (editor->finding_count > 0) {
        ls_editor_go_to(editor,
                        (ls_mark){editor->findings[next].stage, editor->findings[next].segment});
    }
}

/* What changes nothing in the road. */
static ls_move look_about(ls_workshop *workshop, int id)
{
    const ls_editor *editor = &workshop->editor;
    if (id == LS_ROW_WARNINGS) {
        go_to_next_finding(&workshop->editor);
    } else if (id == LS_ROW_FIT) {
        workshop->goal = ls_plan_framing(workshop);
        workshop->framed = true;
    } else if (workshop->view.zoom > 0) {
        ls_plan_zoom(workshop, id == LS_ROW_ZOOM_IN ? BUTTON_ZOOM : 1 / BUTTON_ZOOM,
                     id == LS_ROW_ZOOM_IN
                         ? ls_layout_pose(&editor->layout, editor->cursor, LS_RIGHT).at
                         : workshop->goal.centre);
    }
    return ls_stay();
}

ls_move ls_use_tool(const ls_screen_context *context, int id)
{
    ls_workshop *workshop = context->workshop;
    ls_editor *editor = &workshop->editor;
    ls_error error;
    if (id >= LS_ROW_ZOOM_IN && id <= LS_ROW_WARNINGS) {
        return look_about(workshop, id);
    }
    if (is_useless(editor, id)) {
        return ls_sounding(ls_stay(), LS_MENU_BACK);
    }
    workshop->pen.ready = id == LS_ROW_DRAW && (!workshop->pen.ready || ls_editor_is_blank(editor));
    workshop->pen.stroke.count = 0;
    switch (id) {
    case LS_ROW_ADD:
        return ls_push(&ls_pieces_screen, 0);
    case LS_ROW_CHANGE:
    case LS_ROW_DETAILS:
        return ls_open_details(id == LS_ROW_CHANGE ? LS_TOPIC_PART : LS_TOPIC_COURSE, 0);
    case LS_ROW_SCENERY:
        return ls_push(&ls_scenery_screen, 0);
    case LS_ROW_PLACE:
        return ls_push(&ls_places_screen, false);
    case LS_ROW_REMOVE:
        return ls_after_edit(context, ls_editor_remove(editor, &error), &error);
    case LS_ROW_UNDO:
    case LS_ROW_REDO:
        (id == LS_ROW_UNDO ? ls_editor_undo : ls_editor_redo)(editor);
        workshop->pen.ready = ls_editor_is_blank(editor);
        return ls_after_edit(context, true, NULL);
    case LS_ROW_COPY:
        ls_editor_copy(editor);
        ls_notices_inform(context->profile->notices, LS_SAY(context, "Copied. Paste it from Add."));
        return ls_stay();
    case LS_ROW_PASTE:
        return ls_after_edit(context, ls_editor_paste(editor, &error), &error);
    case LS_ROW_SHARE:
        workshop->has_shared = true;
        return ls_push(&ls_share_road_screen, 0);
    case LS_ROW_DRIVE:
        workshop->has_driven = true;
        return ls_push(&ls_test_drive_screen, false);
    default:
        return ls_stay();
    }
}

/* By the letter that is printed on it. A layout with no Latin letters has them in the US places. */
static char letter_of(const ls_screen_context *context, int key)
{
    char label[LS_LABEL_SIZE];
    ls_key_label(&context->host->keys, key, label);
    if (strlen(label) == 1) {
        return label[0];
    }
    return (char)(key >= LS_KEY_A && key <= LS_KEY_Z ? 'A' + key - LS_KEY_A : 0);
}

/* The letters work with Ctrl or without it, as a browser on a Mac keeps Command to itself. */
static int tool_of_key(const ls_screen_context *context, int key)
{
    switch (letter_of(context, key)) {
    case 'Z':
        return ls_shift_held(context) ? LS_ROW_REDO : LS_ROW_UNDO;
    case 'Y':
        return LS_ROW_REDO;
    case 'C':
        return LS_ROW_COPY;
    case 'V':
        return LS_ROW_PASTE;
    default:
        break;
    }
    if (key == KEY_EQUALS || key == LS_KEY_PAGE_UP || key == KEY_MINUS || key == LS_KEY_PAGE_DOWN) {
        return key == KEY_EQUALS || key == LS_KEY_PAGE_UP ? LS_ROW_ZOOM_IN : LS_ROW_ZOOM_OUT;
    }
    return key == LS_KEY_DELETE ? LS_ROW_REMOVE : key == LS_KEY_HOME ? LS_ROW_FIT : LS_NO_ROW;
}

int ls_tool_of(const ls_screen_context *context, const ls_press *press)
{
    const bool on_pad = ls_controls_scheme_of(context->controls, press->source) == LS_SCHEME_PAD;
    if (press->menu == LS_MENU_PICK || press->source == LS_SOURCE_TOUCH) {
        return press->menu == LS_MENU_PICK ? press->value : LS_NO_ROW;
    }
    if (press->action == LS_ACTION_PAUSE && (on_pad || press->menu == LS_MENU_NONE)) {
        return LS_ROW_DRIVE;
    }
    if (press->key != 0 || !on_pad) {
        return press->menu == LS_MENU_NONE ? tool_of_key(context, press->key) : LS_NO_ROW;
    }
    if (press->action == LS_ACTION_GEAR_UP || press->action == LS_ACTION_GEAR_DOWN) {
        return press->action == LS_ACTION_GEAR_UP ? LS_ROW_ZOOM_IN : LS_ROW_ZOOM_OUT;
    }
    return press->action == LS_ACTION_REWIND ? LS_ROW_UNDO : LS_NO_ROW;
}

ls_move ls_tools_press(const ls_screen_context *context, const ls_press *press)
{
    const bool control = ls_controls_key_held(context->controls, LEFT_CONTROL) ||
                         ls_controls_key_held(context->controls, RIGHT_CONTROL);
    if (control && press->key != 0 && letter_of(context, press->key) == 'S') {
        if (!press->repeated && ls_workshop_keep(context, LS_EVEN_UNCHANGED)) {
            ls_notices_inform(context->profile->notices,
                              LS_SAY(context, "Saved. Every change is saved as you make it."));
        }
        return ls_silent(ls_stay());
    }
    const int id = ls_tool_of(context, press);
    if (id == LS_NO_ROW) {
        return ls_ignore();
    }
    const ls_move move = ls_use_tool(context, id);
    return move.sound == LS_MENU_NONE ? ls_sounding(move, LS_MENU_ACCEPT) : move;
}
