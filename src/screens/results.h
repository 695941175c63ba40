/* What every screen at the end of a run offers: to drive it again, or to watch it. */
#ifndef LS_SCREENS_RESULTS_H
#define LS_SCREENS_RESULTS_H

#include "screens/screen.h"

void ls_add_again_rows(const ls_screen_context *context, ls_menu *menu);
ls_move ls_choose_again(const ls_screen_context *context, int id);

#endif
