/* The lines of a board, or of a season's table. */
#ifndef LS_SCREENS_ONLINE_TABLE_H
#define LS_SCREENS_ONLINE_TABLE_H

#include "screens/online/online.h"

ls_figure ls_standing_figure(const ls_screen_context *context, const ls_board *board,
                             const ls_ranking *standing);

/* `index` is its own in the listing. */
void ls_add_standing(ls_menu *menu, int index, const ls_ranking *standing, const char *figure);

/* The index of the player's own, or else 0. */
int ls_own_line(const ls_club *club);

/* Fills the area's width and height. */
void ls_draw_standing(const ls_screen_context *context, const ls_ui *ui, const ls_ranking *standing,
                      const char *figure, const char *detail, bool lit);

#endif
