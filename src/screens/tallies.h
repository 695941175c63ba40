/* The figures of a run that has ended, as leaning lists. Each is drawn from the origin, as wide as
 * the area. */
#ifndef LS_SCREENS_TALLIES_H
#define LS_SCREENS_TALLIES_H

#include "screens/screen.h"

/* One line, which slides in by `age`. It moves the origin down, and the age back, for the next. */
void ls_draw_tally(ls_ui *ui, double *age, const char *label, const char *value, ls_colour colour);

/* Of the outing's run: its medals' times or its counts; and the times of its laps or stages. */
void ls_draw_tallies(const ls_screen_context *context, ls_ui ui);
void ls_draw_splits(const ls_screen_context *context, ls_ui ui);

#endif
