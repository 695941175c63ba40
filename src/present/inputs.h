/* What the driver of a watched run is doing. */
#ifndef LS_PRESENT_INPUTS_H
#define LS_PRESENT_INPUTS_H

#include "run/run.h"
#include "ui/ui.h"

/* The wheel, pedals and boost of the racer that is followed, at the right of the area. */
void ls_draw_inputs(const ls_ui *ui, const ls_run *run);

#endif
