/* Soft shadows: the car is seen from many directions, and each vertex counts those that see it. */
#ifndef LS_COACH_SHADOWS_H
#define LS_COACH_SHADOWS_H

#include "coach/coach.h"
#include "coach/scan.h"

typedef struct survey {
    model *car;
    scan_grid grid;
    vector low, high; /* bound the model */
    float cell;       /* centimetres from sample to sample */
    scan_point *projected;
    lanes *tallies, *spare; /* for each vertex: the sky that it gets and could get, then the sun */
    int looks_done;
    int triangles_scanned; /* in the look that is under way */
    int passes_done;       /* of smoothing */
} survey;

/* False if memory runs out. Either way, end it. */
bool ls_survey_begin(survey *work, model *car);
void ls_survey_end(survey *work);

/* True once every vertex has its `sky` and `sun`. */
bool ls_survey_step(survey *work, ls_effort *effort);

#endif
