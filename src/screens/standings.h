/* The order of a race, as a list that fits twenty in any box. */
#ifndef LS_SCREENS_STANDINGS_H
#define LS_SCREENS_STANDINGS_H

#include "sim/race.h"
#include "ui/ui.h"

/* `age` is in seconds, for the lines to slide in. */
void ls_draw_standings(const ls_ui *sheet, ls_box box, const ls_race *race, double age);

#endif
