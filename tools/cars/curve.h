/* A line through control points with its corners rounded off.
 *
 * A curve holds weights, not places, so that one curve serves every row of a surface. */
#ifndef LS_CARS_CURVE_H
#define LS_CARS_CURVE_H

#include "model.h"

enum { MAX_CORNERS = 2 * MAX_POINTS };

typedef struct curve_corner {
    float radius; /* how far from the corner its rounding starts; at most half an edge is used */
    float edge;   /* the distance to the next corner */
} curve_corner;

/* A corner, pulled toward its two neighbours by these shares. */
typedef struct curve_sample {
    int previous, corner, next;
    float toward_previous, toward_next;
} curve_sample;

typedef struct curve {
    curve_sample *samples; /* the caller frees them */
    int count;
} curve;

/* Samples lie at most `step` apart. An open curve starts and ends exactly on its ends. */
curve curve_build(const curve_corner *corners, int count, bool closed, float step);

/* As curve_build, with one radius for every corner. */
curve curve_through(const vector *points, int count, float radius, float step);

vector curve_point(curve_sample sample, const vector *points);

#endif
