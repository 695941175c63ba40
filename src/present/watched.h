/* Pictures of a run that is watched. */
#ifndef LS_PRESENT_WATCHED_H
#define LS_PRESENT_WATCHED_H

#include "present/painter.h"
#include "run/run.h"

/* The run as it stands, through its own lens. `settings` may be NULL. */
ls_race_frame ls_watched_frame(const ls_run *run, const ls_settings *settings);

/* The wheel, pedals and boost of the racer that is followed, at the right of the area. */
void ls_draw_inputs(const ls_ui *ui, const ls_run *run);

/* Paints the frame, and adds it to `png`. It spoils the painter's list. False if memory runs out.
 */
bool ls_take_photo(ls_painter *painter, const ls_race_frame *frame, int width, int height,
                   const ls_jobs *jobs, ls_buffer *png);

#endif
