/* The order of a race, as a list that fits twenty in any box. */
#ifndef LS_SCREENS_STANDINGS_H
#define LS_SCREENS_STANDINGS_H

#include "sim/race.h"
#include "ui/ui.h"

/* `age` is in seconds, for the lines to slide in. */
void ls_draw_standings(const ls_ui *sheet, ls_box box, const ls_race *race, double age);

typedef struct ls_live_order {
    int seat, seats;   /* of the people at this screen */
    bool over;         /* or else those who have not finished still may */
    const int *points; /* over the series, by racer; or NULL */
} ls_live_order;

void ls_draw_live_standings(const ls_ui *sheet, ls_box box, const ls_race *race,
                            const ls_live_order *live, double age);

#endif
