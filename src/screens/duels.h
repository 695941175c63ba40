/* How a finished run stands against its ghosts: who won, by how much, and where. */
#ifndef LS_SCREENS_DUELS_H
#define LS_SCREENS_DUELS_H

#include "screens/screen.h"

/* "You win", or "Ana wins"; empty if nothing was decided. */
ls_phrase ls_duels_heading(const ls_screen_context *context);

/* "You beat Ana by 0.42 s", of the ghost that matters most; it too may be empty. */
ls_phrase ls_duels_summary(const ls_screen_context *context);

/* The player and the ghosts in their order, from the origin down, as wide as the area. */
void ls_draw_duels(const ls_screen_context *context, ls_ui list);

/* gap_graph.c: the player's lead over each ghost along the road, under a caption. */
void ls_draw_gap_graph(const ls_ui *ui, ls_box box, const ls_run *run, const char *caption,
                       double age);

#endif
