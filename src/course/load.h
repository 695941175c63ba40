/* How much scenery there is to draw, for the scene to ration and for `check` to warn of. */
#ifndef LS_COURSE_LOAD_H
#define LS_COURSE_LOAD_H

#include "course/segment.h"

/* The sprites, shadows and faces of walls that one picture has room for. */
#define LS_SCENERY_BUDGET 22000.0

/* At most how many of those a segment adds. */
double ls_scenery_load(const ls_stage *stage, const ls_segment *segment);

#endif
