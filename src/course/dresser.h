/* What dress.c and the files below share while a stage gets its scenery. */
#ifndef LS_COURSE_DRESSER_H
#define LS_COURSE_DRESSER_H

#include "course/plan.h"

/* A row, applied to the segments from `from` up to `to`. */
typedef struct ls_run {
    const ls_row *row;
    int theme; /* the one that has its sprite or wall */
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
    int structures; /* the course's theme of that name */
    bool storing;
} ls_dresser;

/* props.c */
void ls_add_prop(const ls_dresser *dresser, int segment, ls_prop prop);
void ls_place_run(const ls_dresser *dresser, ls_run run);

/* load.c */
void ls_weigh_scenery(ls_stage *stage);

/* signs.c */
void ls_place_signs(const ls_dresser *dresser);

/* structures.c */
void ls_build_structures(const ls_dresser *dresser);
void ls_place_pylons(const ls_dresser *dresser);

/* How far out from the road's edge the course's own structures leave no room for a theme's. */
double ls_room_taken(const ls_segment *segment, ls_side side);

/* Names the sprite in `prop`, from the theme at that segment or else the structures'. */
bool ls_find_sprite(const ls_dresser *dresser, int segment, const char *name, ls_prop *prop);

/* walls.c */
void ls_add_wall(const ls_stage *stage, ls_wall_slot slots[LS_WALLS_A_SIDE], int theme, int wall);
void ls_build_wall(const ls_dresser *dresser, ls_run run);
void ls_measure_walls(ls_stage *stage);
const ls_wall_slot *ls_tunnel_at(const ls_stage *stage, int segment); /* or NULL */

static inline bool ls_row_has_side(const ls_row *row, ls_side side)
{
    return row->sides == LS_ON_BOTH || row->sides == (int)side;
}

#endif
