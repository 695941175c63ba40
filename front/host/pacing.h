/* Decides when to draw and how finely. It only does sums on the times that it is given. */
#ifndef HOST_PACING_H
#define HOST_PACING_H

#include <stdbool.h>

/* Start each zeroed. */
typedef struct pacer {
    double due;  /* when the next frame may start */
    double owed; /* real time that the game has not been given yet; may be negative */
} pacer;

/* How long to sleep at `now`, so that frames come every `period` seconds at the most. */
double pacer_rest(pacer *pace, double now, double period);

/* The time to advance the game by. A frame is shown on a refresh however late it started, so the
 * jitter in `elapsed` is evened out, with no time gained or lost. */
double pacer_step(pacer *pace, double elapsed, double refresh);

typedef struct scaler {
    int level; /* 0 is the window's own size */
    int frames, slow_frames, roomy_frames;
    double seconds;
    int roomy_spells;
} scaler;

/* Lowers the scale when most frames' work is over `budget`, and raises it again once there has
 * long been room. A stall now and then changes nothing. */
void scaler_note(scaler *scale, double work_seconds, double budget);
double scaler_share(const scaler *scale);

#endif
