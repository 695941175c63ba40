/* What the sheets of cards share, from which a piece, some scenery or a place is picked. */
#ifndef LS_SCREENS_WORKSHOP_PALETTE_H
#define LS_SCREENS_WORKSHOP_PALETTE_H

#include "screens/chrome.h"
#include "screens/workshop/bench.h"

#define LS_CAPTION_HEIGHT 58.0

void ls_draw_caption(const ls_ui *card, const ls_menu_row *row, bool lit);
void ls_draw_palette(const ls_screen_context *context, const ls_ui *ui, const char *heading,
                     const char *detail, double card_height, ls_card_painter *paint);

/* As ls_after_edit, and if it was done, closes the sheet. */
ls_move ls_close_after_edit(const ls_screen_context *context, bool done, const ls_error *error);

#endif
