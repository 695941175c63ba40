/* A replay's timeline: a bar for the speed in each slice of it, with its crashes and its stages. */
#ifndef LS_PRESENT_TIMELINE_H
#define LS_PRESENT_TIMELINE_H

#include "run/run.h"
#include "ui/ui.h"

/* `at` is the tick that its mark stands on, and `reach` the last that is scouted. */
void ls_draw_timeline(const ls_ui *deck, ls_box box, const ls_replay *replay, int at, int reach);

#endif
