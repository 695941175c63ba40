/* A stretch of road on the plan, as a row of points that are in sight and a few units apart. */
#ifndef LS_SCREENS_WORKSHOP_RIBBON_H
#define LS_SCREENS_WORKSHOP_RIBBON_H

#include "course/segment.h"
#include "screens/workshop/bench.h"

typedef struct ls_ribbon_point {
    ls_vector at, across; /* in units; `across` is one long, and to the right */
    double half_width;
    int number; /* of its segment */
    const ls_segment *segment;
} ls_ribbon_point;

/* Give the first six, and then call ls_ribbon_next until it is false. */
typedef struct ls_ribbon_walk {
    const ls_workshop *workshop;
    int stage;
    ls_side branch;
    int next, end, step;
    ls_ribbon_point from, to;
} ls_ribbon_walk;

/* The segments between points that are `units` apart; more, where much road is in sight. */
int ls_ribbon_step(const ls_workshop *workshop, double units);

ls_ribbon_point ls_ribbon_point_at(const ls_workshop *workshop, ls_mark mark, ls_side branch);
bool ls_ribbon_next(ls_ribbon_walk *walk);

/* Fills the present step from `left` to `right`, in half widths, and `grown` units more each way.
 */
void ls_ribbon_fill(const ls_ui *ui, const ls_ribbon_walk *walk, double left, double right,
                    double grown, ls_colour colour);

#endif
