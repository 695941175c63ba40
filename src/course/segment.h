/* How a stage's road and scenery are stored. The sim asks road.h; the scene reads this too. */
#ifndef LS_COURSE_SEGMENT_H
#define LS_COURSE_SEGMENT_H

#include "course/road.h"
#include "theme/theme.h"

enum { LS_WALLS_A_SIDE = 3, LS_FULL_RISE = 32 };

/* A bend of this or more is signed with chevrons. */
#define LS_HARD_BEND 4.5

typedef struct ls_wall_slot {
    uint8_t wall; /* the theme's wall, counted from 1; 0 if the slot is free */
    uint8_t rise; /* segments to the nearer end of its run, up to LS_FULL_RISE */
} ls_wall_slot;

/* The road at a segment's near edge, and what stands along it. */
typedef struct ls_segment {
    double height;
    double bend;   /* past a commit, that of the right branch; the left is its mirror image */
    double spread; /* the two ribbons' centres are at -spread and +spread */
    double half_width;
    double shift;        /* past a commit, that of the right branch */
    float heading;       /* the bends before it, summed; past a commit, those of the right branch */
    uint32_t first_prop; /* its props end where the next segment's begin */
    uint8_t passage;
    bool claimed[2];                        /* by the course's own scenery, on each side */
    ls_wall_slot walls[2][LS_WALLS_A_SIDE]; /* outermost first */
} ls_segment;

/* What a prop's offset is measured from. The inner edges are those between the two ribbons. */
typedef enum ls_anchor {
    LS_AT_LEFT_EDGE,
    LS_AT_RIGHT_EDGE,
    LS_AT_INNER_LEFT_EDGE, /* the left edge of the right ribbon */
    LS_AT_INNER_RIGHT_EDGE,
    LS_OVER_ROAD,
} ls_anchor;

/* One sprite standing in the world. */
typedef struct ls_prop {
    float offset; /* outward */
    float size;
    float solid; /* the width that cars hit */
    uint8_t kind;
    uint8_t anchor;
    bool mirrored;
} ls_prop;

double ls_road_edge(const ls_slice *slice, ls_side side);
double ls_road_middle(const ls_slice *slice);
double ls_prop_x(const ls_slice *slice, const ls_prop *prop);

/* The rise of that wall among one side's slots, or -1 if it is not there. */
int ls_wall_rise(const ls_wall_slot slots[LS_WALLS_A_SIDE], uint8_t wall);

/* How much gantries and tunnels grow so as to span this road. */
double ls_overhead_size(const ls_slice *slice);

/* The x of a point of a wall's cross-section. */
double ls_wall_x(const ls_slice *slice, const ls_wall *wall, ls_side side, double point_x);

#endif
