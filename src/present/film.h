/* A replay as a film: a picture and a stretch of sound for each tick, with a title at the start and
 * the result at the end. Picture and sound are in step because both are made from the ticks. */
#ifndef LS_PRESENT_FILM_H
#define LS_PRESENT_FILM_H

#include "audio/mixer.h"
#include "present/painter.h"
#include "present/run_frame.h"

enum { LS_FILM_TICK_FRAMES = LS_MIX_RATE / LS_TICKS_PER_SECOND };

/* Start it zeroed but for the first four. It borrows them, and needs only `run` and `radio`.
 * It moves the run, and looks through its lens and its views. */
typedef struct ls_film {
    ls_run *run;
    ls_radio *radio;
    const ls_settings *settings;
    bool no_hud;

    int tick, length;
    ls_sound_cues cues;
    ls_mixer mixer;
} ls_film;

/* Goes to the start, also for a second pass. It will have `most_ticks` at most. */
void ls_film_begin(ls_film *film, int most_ticks);

/* Paints the picture of the present tick. `jobs` may be NULL. */
void ls_film_paint(const ls_film *film, ls_painter *painter, const ls_canvas *canvas,
                   const ls_jobs *jobs);

/* Goes on a tick, and unless `samples` is NULL gives it that tick's sound: LS_FILM_TICK_FRAMES
 * pairs of left and right, from -1 to 1. */
void ls_film_advance(ls_film *film, float *samples);

#endif
