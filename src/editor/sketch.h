/* A line drawn by hand, turned into straights, curves and hairpins. */
#ifndef LS_EDITOR_SKETCH_H
#define LS_EDITOR_SKETCH_H

#include "editor/layout.h"

enum { LS_MAX_STROKE_POINTS = 1024, LS_MAX_SKETCH_PARTS = 64 };

/* Start it zeroed. */
typedef struct ls_stroke {
    int count;
    ls_vector points[LS_MAX_STROKE_POINTS];
} ls_stroke;

/* A full stroke drops every other point, so it can be of any length. */
void ls_stroke_add(ls_stroke *stroke, ls_vector point);
double ls_stroke_length(const ls_stroke *stroke);

/* The road from `start` to the stroke, and along it. With `meet`, it then joins that pose. Returns
 * how many parts there are: none, for a stroke too short to be a road. */
int ls_sketch(const ls_stroke *stroke, ls_pose start, const ls_pose *meet,
              ls_part parts[LS_MAX_SKETCH_PARTS]);

#endif
