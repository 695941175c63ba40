/* The cards beside the garage's menu. Each is drawn in the pane that ls_draw_page returns. */
#ifndef LS_GAME_SHOWROOM_H
#define LS_GAME_SHOWROOM_H

#include "game/inside.h"

const char *ls_colour_title(int colour);

void ls_show_chosen_car(const ls_game *game, const ls_ui *pane);
void ls_show_radio(const ls_game *game, const ls_ui *pane);
void ls_show_road(const ls_game *game, const ls_ui *pane);

#endif
