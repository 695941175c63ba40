/* The cards beside the garage's menu. Each is drawn in the pane that ls_draw_page returns. */
#ifndef LS_SCREENS_SHOWROOM_H
#define LS_SCREENS_SHOWROOM_H

#include "screens/screen.h"

/* `age` is the seconds since it was chosen. */
void ls_show_chosen_car(const ls_screen_context *context, const ls_ui *pane, double age);

/* Three lines down from the origin, each the size of `line`. The bars are `grown`, from 0 to 1. */
void ls_show_car_figures(const ls_screen_context *context, const ls_ui *ui, const ls_car_spec *car,
                         const ls_setup *setup, ls_box line, double grown);

void ls_show_radio(const ls_screen_context *context, const ls_ui *pane);
void ls_show_road(const ls_screen_context *context, const ls_ui *pane);

#endif
