/* The plates of figures that hud.c draws, for hud_layout.c to place. */
#ifndef LS_PRESENT_HUD_PLATES_H
#define LS_PRESENT_HUD_PLATES_H

#include "present/hud.h"

#define LS_HUD_PLATE_HEIGHT 104.0
#define LS_HUD_LINE_HEIGHT 46.0
#define LS_HUD_LINE_PITCH 52.0
#define LS_HUD_PADDING 32.0

/* Each draws a column from the origin, as wide as the area, and returns the area below it. */
ls_ui ls_hud_standing(ls_ui ui, const ls_hud *hud);
ls_ui ls_hud_times(ls_ui ui, const ls_hud *hud);

/* Moves the origin down past one plate. */
void ls_hud_pass_plate(ls_ui *ui);

void ls_hud_clock(const ls_ui *ui, const ls_hud *hud);

#endif
