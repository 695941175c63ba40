/* A course seen from above: its parts, and where each of its segments lies. Each stage carries on
 * from the first that leads to it. */
#ifndef LS_EDITOR_LAYOUT_H
#define LS_EDITOR_LAYOUT_H

#include "base/maths.h"
#include "course/road.h"
#include "editor/document.h"
#include "editor/part.h"

/* A stage's share of the layout, and of the text. */
typedef struct ls_trace {
    int first_part, part_count;
    int first_point;
    ls_pose start;
    int first_line, last_line;
    int stage_line, exit_line; /* 0 for none */
} ls_trace;

/* Start it zeroed. */
typedef struct ls_layout {
    const ls_course *course;
    ls_pose origin; /* of the first stage; it is no part of the course */
    int part_count, point_count;
    ls_part *parts;
    ls_vector *points;
    ls_trace traces[LS_MAX_STAGES];
} ls_layout;

/* `text` is the course's own. False, with nothing changed, if memory runs out. */
bool ls_layout_make(ls_layout *layout, const ls_course *course, ls_bytes text);
void ls_layout_free(ls_layout *layout);

/* At a segment's near edge. The branch matters only where a fork has parted. */
ls_pose ls_layout_pose(const ls_layout *layout, ls_mark mark, ls_side branch);

/* Where a stage's own road ends, and where that of a part starts and ends. */
ls_mark ls_layout_end(const ls_layout *layout, int stage);
ls_mark ls_part_start(const ls_part *part);
ls_mark ls_part_end(const ls_part *part);

/* The part that holds a segment, or the stage's last. */
const ls_part *ls_layout_part_at(const ls_layout *layout, ls_mark mark);

/* The first part at or below a line, or the very last. */
const ls_part *ls_layout_part_below(const ls_layout *layout, int line);

/* The segment of written road that is nearest a point, and how far off it is. Where stages lie
 * over each other, `favourite` wins by `favour`. */
double ls_layout_nearest(const ls_layout *layout, ls_vector point, int favourite, double favour,
                         ls_mark *nearest);

static inline double ls_distance(ls_vector from, ls_vector to)
{
    return hypot(to.x - from.x, to.y - from.y);
}

/* So far on, and so far to the right. */
ls_vector ls_pose_offset(ls_pose pose, double ahead, double aside);

#endif
