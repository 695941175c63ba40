/* The HUD's part in an event of a cup. Both need the frame to have a heat. */
#ifndef LS_PRESENT_HUD_GOAL_H
#define LS_PRESENT_HUD_GOAL_H

#include "present/hud.h"

/* Draws at the origin, as wide as the area, and moves it down for the next. */
void ls_hud_goal(ls_ui *ui, const ls_hud *hud);

/* Takes the whole area. */
void ls_hud_cut_warning(const ls_ui *ui, const ls_hud *hud);

#endif
