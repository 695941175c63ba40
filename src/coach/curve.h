/* A line through control points with its corners rounded off.
 *
 * A curve holds weights, not places, so that one curve serves every row of a surface. */
#ifndef LS_COACH_CURVE_H
#define LS_COACH_CURVE_H

#include "coach/model.h"

#include <stdint.h>

enum { MAX_CORNERS = 2 * MAX_POINTS, MAX_SAMPLES = 768 };

typedef struct curve_corner {
    float radius; /* how far from the corner its rounding starts; at most half an edge is used */
    float edge;   /* the distance to the next corner */
    float step;   /* the most that samples lie apart, from here to the next corner */
} curve_corner;

/* A corner, pulled toward its two neighbours by these shares. */
typedef struct curve_sample {
    uint8_t previous, corner, next;
    float toward_previous, toward_next;
} curve_sample;

typedef struct curve {
    int count;
    curve_sample samples[MAX_SAMPLES];
} curve;

/* Each corner has at least `corner_facets`. An open curve starts and ends exactly on its ends. */
void ls_curve_build(curve *line, const curve_corner *corners, int count, bool closed,
                    int corner_facets);

/* An open curve with one radius for every corner. */
void ls_curve_through(curve *line, const vector *points, int count, float radius, fineness cut);

static inline vector curve_point(curve_sample sample, const vector *points)
{
    const vector corner = points[sample.corner];
    const vector back = scale(subtract(points[sample.previous], corner), sample.toward_previous);
    const vector on = scale(subtract(points[sample.next], corner), sample.toward_next);
    return add(corner, add(back, on));
}

#endif
