/* How hairpins turn the road out of the picture. An ordinary bend is a parabola, which never comes
 * to run across the view. A hairpin keeps a true angle, summed from the camera. */
#ifndef LS_SCENE_SWING_H
#define LS_SCENE_SWING_H

#include "scene/projection.h"

/* Starts zeroed, at the camera. */
typedef struct ls_swing {
    double turns;      /* from the line of sight */
    double slope;      /* sideways, for each segment forward */
    double widening;   /* as in ls_edge */
    double climb_lost; /* the share of the road's rise that no longer comes toward the horizon */
    bool drops[2];     /* on the outside of a hairpin so far */
} ls_swing;

/* Walks over a segment of a hairpin. */
void ls_swing_round(ls_swing *swing, const ls_traits *traits, double bend);

/* Shapes the edge that the walk has reached. */
void ls_swing_edge(const ls_swing *swing, ls_edge *edge);

#endif
