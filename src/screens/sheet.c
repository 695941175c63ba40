/* A sheet: a heading, a body and a foot, over the middle of the road. */
#include "screens/chrome.h"

#define BAND_MARGIN 50.0
#define CARD_GAP 20.0

static const struct {
    double width, height;
    double heading_y, rule_y;
    ls_box body, foot;
} layouts[LS_SHAPE_COUNT] = {
    [LS_ROOMY] = {LS_SHEET_WIDTH, 1080, 92, 166, {100, 200, 1240, 730}, {90, 950, 1260, 72}},
    [LS_SIDEWAYS] = {1600, 790, 58, 116, {30, 136, 1540, 524}, {30, 674, 1540, LS_TARGET}},
    [LS_UPRIGHT] = {900, 1540, 76, 200, {30, 226, 840, 1170}, {30, 1414, 840, LS_TARGET}},
};

ls_box ls_sheet_body(const ls_ui *sheet)
{
    return layouts[sheet->shape].body;
}

ls_box ls_sheet_foot(const ls_ui *sheet)
{
    return layouts[sheet->shape].foot;
}

/* A leaning band behind a sheet, with the road showing on both sides if there is room. */
static void draw_band(const ls_ui *ui)
{
    const double above = ui->top / ui->scale;
    const double height = ui->list->height / ui->scale;
    const double lean = (ui->shape == LS_ROOMY ? height - layouts[LS_ROOMY].height : height / 2);
    const double half = layouts[ui->shape].width / 2 + BAND_MARGIN + lean * LS_SLANT;
    const ls_ui middle = ls_ui_moved(ui, ui->width / 2, -above);
    ls_ui_shaded_panel(&middle, (ls_box){-half, 0, 2 * half, height}, LS_NAVY, LS_DUSK);
    for (int side = -1; side <= 1; side += 2) {
        ls_ui_shaded_panel(&middle, (ls_box){side * (half + 10) - 12, 0, 24, height}, LS_YELLOW,
                           LS_CORAL);
        ls_ui_panel(&middle, (ls_box){side * (half + 36) - 4, 0, 8, height}, LS_TURQUOISE);
    }
}

static void draw_head(const ls_ui *head, const char *heading, const char *detail)
{
    const ls_box foot = layouts[head->shape].foot;
    const double y = layouts[head->shape].heading_y;
    const double rule = layouts[head->shape].rule_y;
    const bool upright = head->shape == LS_UPRIGHT;
    const double taken = ls_draw_heading(head, foot.x + 10, y, upright ? 820 : 680, heading);
    if (upright) {
        const ls_type type = {LS_TEXT_BODY - 2, LS_TURQUOISE, .width = foot.width - 10};
        ls_ui_text(head, foot.x + 6, rule - 36, type, "%s", detail);
    } else {
        const ls_type type = {LS_TEXT_BODY - 2, LS_TURQUOISE, LS_ALIGN_RIGHT,
                              .width = foot.width - 70 - taken};
        ls_ui_text(head, foot.x + foot.width, y + 20, type, "%s", detail);
    }
    const double right = foot.x + foot.width;
    ls_ui_panel(head, (ls_box){foot.x, rule, foot.width - 360, 6}, LS_CORAL);
    ls_ui_panel(head, (ls_box){right - 350, rule, 230, 6}, LS_YELLOW);
    ls_ui_panel(head, (ls_box){right - 110, rule, 110, 6}, LS_TURQUOISE);
}

ls_ui ls_draw_sheet(const ls_screen_context *context, const ls_ui *ui, const char *heading,
                    const char *detail)
{
    ls_spots_outline(context->spots, heading, detail);
    draw_band(ui);
    const ls_ui sheet = ls_ui_centred(ui, layouts[ui->shape].width, layouts[ui->shape].height);
    const ls_ui head = ls_ui_arriving(&sheet, ls_arrival(ls_screen_age(context), 0), -80, 0);
    draw_head(&head, heading, detail);
    if (context->columns == 0) {
        ls_menu_draw_buttons(&sheet, context->menu, context->cursor, ls_sheet_foot(&sheet),
                             context->spots);
    }
    return sheet;
}

void ls_draw_sheet_prompts(const ls_screen_context *context, const ls_ui *sheet, const char *accept)
{
    const ls_box foot = ls_sheet_foot(sheet);
    const double y = foot.y + foot.height / 2 + (sheet->shape == LS_ROOMY ? 4 : 0);
    const double gap = sheet->shape == LS_ROOMY ? 48 : 14;
    const double taken =
        ls_draw_prompt(context, sheet, foot.x, y, LS_MENU_BACK, LS_SAY(sheet, "Back"));
    if (accept) {
        ls_draw_prompt(context, sheet, foot.x + taken + gap, y, LS_MENU_ACCEPT, accept);
    }
}

void ls_draw_card_prompts(const ls_screen_context *context, const ls_ui *sheet)
{
    const bool selects = sheet->shape == LS_ROOMY && context->menu->count > 0;
    ls_draw_sheet_prompts(context, sheet, selects ? LS_SAY(sheet, "Select") : NULL);
}

/* The lines of cards that are above the top. Unless it is held, it follows the cursor. */
static double scroll_of(const ls_screen_context *context, int skipped, double in_view, double most)
{
    const ls_cursor *cursor = context->cursor;
    ls_cursor by_line = *cursor;
    by_line.row = (cursor->row - skipped) / context->columns;
    by_line.from = floor((cursor->from - skipped) / context->columns);
    const double shown = ls_cursor_shown(&by_line, ls_screen_age(context));
    return ls_clamp(cursor->held ? cursor->scroll : shown - (in_view - 1) / 2, 0, most);
}

static void draw_card_ground(const ls_ui *card, bool lit)
{
    if (lit) {
        ls_ui_fill(card, (ls_box){-7, -7, card->width + 14, card->height + 14}, LS_YELLOW,
                   LS_CORAL);
    }
    ls_ui_fill(card, (ls_box){0, 0, card->width, card->height}, 0xff34468cU, LS_NAVY);
}

void ls_draw_grid(const ls_screen_context *context, const ls_ui *sheet, const ls_grid *grid)
{
    const ls_box body = grid->body;
    const ls_rect clip = sheet->list->clip;
    const int columns = context->columns;
    const int lines = (context->menu->count - grid->skipped + columns - 1) / columns;
    const double across = (body.width + grid->gap) / columns;
    const double pitch = grid->height + grid->gap;
    const double in_view = (body.height + grid->gap) / pitch;
    ls_spots *spots = context->spots;
    spots->pitch = pitch * sheet->scale / sheet->list->height;
    spots->most_scroll = ls_max(lines - in_view, 0);
    spots->scroll = scroll_of(context, grid->skipped, in_view, spots->most_scroll);

    sheet->list->clip =
        ls_ui_pixels(sheet, (ls_box){0, body.y - 8, sheet->width, body.height + 16});
    const ls_menu_row *row;
    for (int index = ls_most(context->menu->first, grid->skipped);
         (row = ls_menu_row_at(context->menu, index)); index++) {
        const int line = (index - grid->skipped) / columns;
        const int column = (index - grid->skipped) % columns;
        const double y = body.y + (line - spots->scroll) * pitch;
        const double top = ls_max(y, body.y);
        const double seen = ls_min(y + grid->height, body.y + body.height) - top;
        const ls_box box = {body.x + column * across, top, across - grid->gap, seen};
        if (seen >= ls_min(LS_TARGET, grid->height) - 1e-6) {
            ls_spots_add(spots, sheet, box, index, LS_MENU_ACCEPT);
        }
        if (seen > 0) {
            const bool lit = index == context->cursor->row;
            const double delay = 0.03 * (column + line - spots->scroll);
            ls_ui card = ls_ui_moved(sheet, box.x, y);
            card = ls_ui_arriving(&card, ls_arrival(ls_screen_age(context), delay), 0, 40);
            card.width = box.width;
            card.height = grid->height;
            if (!grid->bare) {
                draw_card_ground(&card, lit);
            }
            grid->paint(context, &card, row, lit);
        }
    }
    sheet->list->clip = clip;
    const ls_ui bar = ls_ui_moved(sheet, body.x + body.width + 13, body.y);
    ls_draw_scroll_bar(context, &bar, body.height, 0, lines);
}

void ls_draw_cards(const ls_screen_context *context, const ls_ui *sheet, double card_height,
                   ls_card_painter *paint)
{
    ls_draw_grid(context, sheet,
                 &(ls_grid){ls_sheet_body(sheet), 0, card_height, CARD_GAP, false, paint});
}
