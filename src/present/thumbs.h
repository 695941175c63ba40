/* The touch controls, drawn where the controls have laid them out. */
#ifndef LS_PRESENT_THUMBS_H
#define LS_PRESENT_THUMBS_H

#include "controls/controls.h"
#include "ui/ui.h"

/* `meter` is the share of boost in hand. */
void ls_thumbs_draw(const ls_ui *ui, const ls_controls *controls, bool slider, double meter);

#endif
