/* The garage's rows about the road: which one, which way round, and in what mode. */
#ifndef LS_SCREENS_GARAGE_ROAD_H
#define LS_SCREENS_GARAGE_ROAD_H

#include "screens/screen.h"

void ls_add_road_rows(const ls_screen_context *context, ls_menu *menu);
void ls_add_mirror_row(const ls_screen_context *context, ls_menu *menu);
void ls_choose_road(ls_outing *outing, int id, int step);

/* Has the computer drive the chosen road behind the menu. */
void ls_preview_road(ls_outing *outing);

/* A marked message: "Road trip" or "Journey". */
const char *ls_trip_title(ls_trip_kind kind);

/* The row by which the settings remember that kind. */
int ls_trip_row(ls_trip_kind kind);

#endif
