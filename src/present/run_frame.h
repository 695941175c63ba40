/* From a run to the frame that shows it. */
#ifndef LS_PRESENT_RUN_FRAME_H
#define LS_PRESENT_RUN_FRAME_H

#include "present/race_frame.h"
#include "run/run.h"

/* The run as it stands, through its own lens. `settings` may be NULL. */
ls_race_frame ls_run_frame(const ls_run *run, const ls_settings *settings);

#endif
