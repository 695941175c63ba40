/* Decides when to draw and how finely. It only does sums on the times that it is given. */
#ifndef HOST_PACING_H
#define HOST_PACING_H

#include <stdbool.h>
#include <stdint.h>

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

/* Finds the refresh from the frames themselves, since a browser does not tell it. */
enum { METER_FRAMES = 15 };

typedef struct refresh_meter {
    double seconds[METER_FRAMES];
    int next;
} refresh_meter;

/* Takes the time since the last frame, and gives the time between refreshes. */
double refresh_meter_note(refresh_meter *meter, double elapsed);

/* Where presenting waits for the display, a frame that starts at once is finished early, from
 * input that is then nearly a refresh old. This starts it just in time. */
typedef struct starter {
    double peak_work; /* of late */
    double caution;   /* more time in hand, since a refresh was missed */
} starter;

/* Takes the time from the last showing to this one, and this frame's work. Gives how long after
 * this showing the next frame should start. */
double starter_delay(starter *start, double elapsed, double work_seconds, double refresh);

/* Spares the work of a picture that is standing still. */
#define IDLE_LOOK_SECONDS 0.1

typedef struct idler {
    uint64_t digest; /* of the picture on the screen */
    double still_seconds, since_look, since_paint;
} idler;

/* For input, or anything else that may be about to change the picture. */
void idler_stir(idler *idle);

/* The picture has long been still, so it is composed only every IDLE_LOOK_SECONDS. */
bool idler_rests(const idler *idle);

/* Ask the first of each frame. If it is true, compose, and ask the second of the list's digest. */
bool idler_should_look(idler *idle, double elapsed);
bool idler_should_paint(idler *idle, uint64_t digest);

typedef struct scaler {
    int level; /* 0 is the window's own size */
    int frames, slow_frames, roomy_frames;
    double seconds;
    int roomy_spells;
    bool on_trial;     /* the scale has just been raised */
    int failed_trials; /* each doubles the wait for the next */
} scaler;

/* Lowers the scale when most frames' work is over `budget`, and raises it again once there has
 * long been room. A stall now and then changes nothing. */
void scaler_note(scaler *scale, double work_seconds, double budget);
double scaler_share(const scaler *scale);

#endif
