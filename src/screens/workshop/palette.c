#include "screens/workshop/palette.h"

void ls_draw_caption(const ls_ui *card, const ls_menu_row *row, bool lit)
{
    const ls_type type = {LS_TEXT_SMALL, lit ? LS_YELLOW : LS_CREAM, LS_ALIGN_CENTRE,
                          card->width - 20, .as_typed = true};
    ls_ui_text(card, card->width / 2, card->height - LS_CAPTION_HEIGHT / 2, type, "%s", row->label);
}

void ls_draw_palette(const ls_screen_context *context, const ls_ui *ui, const char *heading,
                     const char *detail, double card_height, ls_card_painter *paint)
{
    const ls_ui sheet = ls_draw_sheet(context, ui, heading, detail);
    ls_draw_cards(context, &sheet, card_height, paint);
    ls_draw_card_prompts(context, &sheet);
}

ls_move ls_close_after_edit(const ls_screen_context *context, bool done, const ls_error *error)
{
    ls_move move = ls_after_edit(context, done, error);
    move.pops = done;
    return move;
}
