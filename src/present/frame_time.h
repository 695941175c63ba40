/* What a frame cost, as its host measured it. */
#ifndef LS_PRESENT_FRAME_TIME_H
#define LS_PRESENT_FRAME_TIME_H

#include <stdbool.h>

typedef struct ls_frame_time {
    double seconds;         /* from the start of the frame before */
    double work_seconds;    /* advancing and drawing */
    double present_seconds; /* handing the picture over, with any wait for the display */
    bool on_gpu;
} ls_frame_time;

#endif
