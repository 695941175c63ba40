/* The frames of the club's screens: a sheet with tools and a listing, its cards, and a page. */
#include "present/postcard.h"
#include "screens/online/parts.h"

#define PADDING 16.0
#define TOOL_WIDTH 420.0
#define TOOL_GAP 12.0
#define ROOMY_TOOLS 80.0
#define ROOMY_LINE 65.0
#define CARD_GAP 20.0

/* A quick answer comes with no flicker of waiting. */
#define PATIENCE_SECONDS 0.25

void ls_add_tool(const ls_screen_context *context, ls_menu *menu, int id, const char *label,
                 bool current)
{
    ls_menu_add(menu, id, label, current ? LS_SAY(context, "On") : "");
}

ls_move ls_list_press(const ls_screen_context *context, const ls_press *press, ls_listing_kind kind,
                      int tools)
{
    const int down = (press->menu == LS_MENU_DOWN) - (press->menu == LS_MENU_UP);
    if (down == 0) {
        return ls_ignore();
    }
    const int count = context->club->listings[kind].count;
    const int columns = context->columns;
    const int item = context->cursor->row - tools;
    int next = context->cursor->row;
    if (item < 0) {
        next = down > 0 && count > 0 ? tools : next;
    } else if (down < 0) {
        next = item >= columns ? next - columns : (tools > 0 && !press->repeated ? 0 : next);
    } else if (item / columns < (count - 1) / columns) {
        next = tools + ls_least(item + columns, count - 1);
    }
    const bool moves = next != context->cursor->row;
    context->cursor->held = false;
    ls_cursor_move(context->cursor, next, ls_screen_age(context));
    return moves ? ls_stay() : ls_silent(ls_stay());
}

void ls_list_place_cursor(const ls_screen_context *context, ls_listing_kind kind, int *placed,
                          int row)
{
    const ls_listing *listing = &context->club->listings[kind];
    if (!*placed && listing->count > 0) {
        *context->cursor = ls_cursor_at(row);
    }
    *placed |= listing->arrived;
}

ls_move ls_list_tick(const ls_screen_context *context, ls_listing_kind kind, int tools)
{
    const int in_view = ls_cursor_in_view(context->cursor, context->columns);
    ls_listing_look_at(context->club, kind, in_view - tools);
    return ls_await_fetch(NULL, context);
}

/* Three stripes that light in turn, about the origin. */
static void draw_waiting(const ls_screen_context *context, const ls_ui *ui, double size)
{
    static const ls_colour colours[] = {LS_CORAL, LS_YELLOW, LS_TURQUOISE};
    for (int stripe = 0; stripe < LS_COUNT(colours); stripe++) {
        ls_ui lit = *ui;
        lit.opacity *= 0.25 + 0.75 * ls_pulse(ls_age(context, 0) - stripe * 0.15, 0.9);
        ls_ui_panel(&lit, (ls_box){(stripe - 1.3) * size * 0.7, -size / 2, size * 0.45, size},
                    colours[stripe]);
    }
}

/* Rising bars, struck through, above the origin. */
static void draw_no_signal(const ls_ui *ui)
{
    enum { BARS = 4 };
    for (int bar = 1; bar <= BARS; bar++) {
        const double height = 32.0 * bar;
        ls_ui_panel(ui, (ls_box){-128 + 42 * bar + height / 2 * LS_SLANT, -40 - height, 28, height},
                    LS_MIST);
    }
    ls_ui_line(ui, -70, -170, 96, -30, 14, LS_CORAL);
}

/* A long label gets more of the strip than a short one. */
static double share_of(const ls_ui *sheet, const char *label)
{
    const ls_type type = {LS_TEXT_SMALL + 2, .width = TOOL_WIDTH};
    return ls_ui_text_width(sheet, type, label) + 1;
}

static void draw_tools(const ls_screen_context *context, const ls_ui *sheet, ls_box strip,
                       const ls_menu *tools)
{
    const double room = ls_min(TOOL_WIDTH * tools->count, strip.width + TOOL_GAP);
    double shares = 0;
    for (int index = 0; index < tools->count; index++) {
        shares += share_of(sheet, tools->rows[index].label);
    }
    const double inset = sheet->shape == LS_ROOMY ? 0 : 8;
    for (int index = 0; index < tools->count; index++) {
        const ls_menu_row *row = &tools->rows[index];
        const double spare = room - tools->count * (LS_TARGET + TOOL_GAP);
        const double width = LS_TARGET + spare * share_of(sheet, row->label) / shares;
        const ls_box spot = {strip.x, strip.y, width, strip.height};
        strip.x += width + TOOL_GAP;
        const ls_box box = {spot.x, spot.y + inset, spot.width, spot.height - 2 * inset};
        const bool lit = index == context->cursor->row;
        const bool current = row->value[0];
        ls_ui_panel(sheet, box, lit ? LS_YELLOW : (current ? LS_FAINT : LS_ROW));
        if (current) {
            const ls_box line = {box.x - (box.height / 2 - 3) * LS_SLANT, box.y + box.height - 6,
                                 box.width, 6};
            ls_ui_panel(sheet, line, lit ? LS_CORAL : LS_TURQUOISE);
        }
        const ls_colour unlit = current ? LS_TURQUOISE : LS_CREAM;
        ls_ui_text(sheet, box.x + box.width / 2, box.y + box.height / 2,
                   (ls_type){LS_TEXT_SMALL + 2, lit ? LS_NAVY : unlit, LS_ALIGN_CENTRE,
                             .width = box.width - 28},
                   "%s", row->label);
        ls_spots_add(context->spots, sheet, spot, index, LS_MENU_ACCEPT);
    }
}

/* Returns what is left for the list. A phone on its side has room for the tools only at the foot.
 */
static ls_box place_tools(const ls_screen_context *context, const ls_ui *sheet,
                          const ls_menu *tools)
{
    ls_box body = ls_sheet_body(sheet);
    const ls_box foot = ls_sheet_foot(sheet);
    if (tools->count > 0 && sheet->shape == LS_SIDEWAYS) {
        draw_tools(context, sheet, (ls_box){foot.x + 300, foot.y, foot.width - 300, foot.height},
                   tools);
    } else if (tools->count > 0) {
        const double taken = sheet->shape == LS_ROOMY ? ROOMY_TOOLS : LS_TARGET + 16;
        const double height = sheet->shape == LS_ROOMY ? 58 : LS_TARGET;
        draw_tools(context, sheet, (ls_box){body.x, body.y - 6, body.width, height}, tools);
        body.y += taken;
        body.height -= taken;
    }
    return body;
}

static void draw_nothing(const ls_screen_context *context, const ls_ui *sheet, ls_box body,
                         const ls_list_desc *desc)
{
    const ls_call *call = desc->call ? desc->call : &context->club->listings[desc->kind].call;
    const ls_ui middle = ls_ui_moved(sheet, sheet->width / 2, body.y + body.height / 2);
    if (call->state == LS_CALL_WAITING) {
        const double share = ls_arrival(ls_screen_age(context), PATIENCE_SECONDS);
        const ls_ui sign = ls_ui_arriving(&middle, share, 0, 0);
        draw_waiting(context, &sign, 70);
        return;
    }
    const ls_phrase fault = ls_call_fault(call, context->language);
    const char *text = fault.text[0] ? fault.text : desc->if_empty;
    ls_spots_outline(context->spots, NULL, text);
    if (fault.text[0]) {
        draw_no_signal(&middle);
    } else {
        ls_ui_image(&middle, "ui/flag", 0, -110, 150, LS_FAINT);
    }
    ls_ui_paragraph(&middle, 0, 30,
                    (ls_type){34, LS_CREAM, LS_ALIGN_CENTRE, .width = ls_min(body.width, 1100)},
                    text);
}

ls_ui ls_draw_listing(const ls_screen_context *context, const ls_ui *ui, const ls_list_desc *desc)
{
    const ls_ui sheet = ls_draw_sheet(context, ui, desc->heading, desc->detail);
    const ls_listing *listing = &context->club->listings[desc->kind];
    const ls_box body = place_tools(context, &sheet, desc->tools);
    if (context->menu->count <= desc->tools->count) {
        draw_nothing(context, &sheet, body, desc);
    } else {
        const double line = ui->shape == LS_ROOMY ? ROOMY_LINE : LS_TARGET;
        ls_draw_grid(context, &sheet,
                     &(ls_grid){body, desc->tools->count, desc->as_table ? line : LS_CARD_HEIGHT,
                                desc->as_table ? 0 : CARD_GAP, desc->as_table, desc->paint});
    }
    const bool selects = ui->shape == LS_ROOMY && context->menu->count > 0 && !desc->only_to_read;
    ls_draw_sheet_prompts(context, &sheet, selects ? LS_SAY(ui, "Select") : NULL);
    if (ls_is_waiting(context) || (listing->arrived && listing->call.state == LS_CALL_WAITING)) {
        const ls_box foot = ls_sheet_foot(&sheet);
        const ls_ui corner = ls_ui_moved(&sheet, foot.x + foot.width - 40, 34);
        draw_waiting(context, &corner, 34);
    }
    return sheet;
}

void ls_draw_club_card(const ls_ui *card, const ls_preview *preview, const char *title,
                       const char *detail, bool lit, double spare)
{
    const double width = card->width - 2 * PADDING - spare;
    ls_draw_vista(card, preview ? &preview->vista : NULL,
                  (ls_box){0, 0, card->width, LS_CARD_PICTURE});
    if (preview) {
        ls_draw_outline(card, preview, false, card->width - 58, 58, 50);
    }
    ls_ui_text(card, PADDING, LS_CARD_PICTURE + 28,
               (ls_type){LS_TEXT_SMALL + 2, lit ? LS_YELLOW : LS_CREAM, .width = width}, "%s",
               title);
    ls_ui_text(card, PADDING, LS_CARD_PICTURE + 66,
               (ls_type){LS_TEXT_LEAST, LS_MIST, .width = width, .as_typed = true}, "%s", detail);
}

void ls_draw_card_tag(const ls_ui *card, const char *icon, ls_colour colour, const char *text)
{
    const ls_type type = {LS_TEXT_LEAST, colour, .width = card->width - (icon ? 150 : 40)};
    const double left = icon ? 52 : 14;
    const ls_box box = {0, LS_CARD_PICTURE - 42, left + ls_ui_text_width(card, type, text) + 16,
                        42};
    ls_ui_fill(card, box, LS_GLASS, LS_GLASS);
    if (icon) {
        ls_ui_image(card, icon, 28, box.y + 21, 28, colour);
    }
    ls_ui_text(card, left, box.y + 21, type, "%s", text);
}

ls_ui ls_draw_club_page(const ls_screen_context *context, const ls_ui *ui, const char *heading)
{
    const ls_ui pane = ls_draw_page(context, ui, heading);
    if (ls_is_waiting(context)) {
        const ls_ui corner = ls_ui_moved(ui, ui->width - 110, ui->height - 70);
        ls_ui_panel(&corner, (ls_box){-66, -36, 132, 72}, LS_GLASS);
        draw_waiting(context, &corner, 40);
    }
    return pane;
}

ls_ui ls_draw_pane_picture(const ls_ui *pane, const ls_preview *preview)
{
    const double height = pane->shape == LS_ROOMY ? 300 : 220;
    const ls_box box = {36, 0, pane->width - 48, height};
    ls_ui_fill(pane, (ls_box){box.x - 7, -7, box.width + 14, height + 14}, LS_YELLOW, LS_CORAL);
    ls_draw_vista(pane, &preview->vista, box);
    ls_draw_outline(pane, preview, false, box.x + box.width - 100, 100, 86);
    return ls_ui_moved(pane, 0, height + 24);
}
