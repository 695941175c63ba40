/* What dress.c, props.c and walls.c share while a stage gets its scenery. */
#ifndef LS_COURSE_DRESSER_H
#define LS_COURSE_DRESSER_H

#include "course/plan.h"

/* A row, applied to the segments from `from` up to `to`. */
typedef struct ls_run {
    const ls_row *row;
    int from, to;
    bool by_course; /* and not by the theme, which only dresses what is left bare */
} ls_run;

/* Segments from one prop to the next. A row with every=0 places just one. */
static inline int ls_run_spacing(ls_run run)
{
    return run.row->every > 0 ? run.row->every : run.to - run.from;
}

/* Props are placed twice: once to count each segment's, and once to store them. */
typedef struct ls_dresser {
    ls_stage *stage;
    int stage_index;
    bool storing;
} ls_dresser;

/* props.c */
void ls_place_run(const ls_dresser *dresser, ls_run run);
void ls_place_signs(const ls_dresser *dresser);

/* walls.c */
void ls_build_wall(const ls_dresser *dresser, ls_run run);
void ls_measure_walls(ls_stage *stage);
const ls_wall *ls_tunnel_at(const ls_stage *stage, int segment);

static inline bool ls_row_has_side(const ls_row *row, ls_side side)
{
    return row->sides == LS_ON_BOTH || row->sides == (int)side;
}

#endif
