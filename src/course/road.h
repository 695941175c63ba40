/* Places on a course, and the road there. Physics, traffic and projection all move along the road
 * with ls_place_moved, so none of them knows where one stage ends and the next begins. */
#ifndef LS_COURSE_ROAD_H
#define LS_COURSE_ROAD_H

#include "course/course.h"

typedef enum ls_side { LS_LEFT, LS_RIGHT } ls_side;
typedef enum ls_branch { LS_BRANCH_UNDECIDED, LS_BRANCH_LEFT, LS_BRANCH_RIGHT } ls_branch;

typedef struct ls_place {
    double z; /* units from the start of the stage */
    int stage;
    ls_branch branch;   /* of this stage's fork: set it on reaching the commit segment */
    int previous_stage; /* -1 if there is none; lets a camera look back over the boundary */
    ls_branch previous_branch;
} ls_place;

/* One carriageway. Lanes are counted from its left edge. */
typedef struct ls_ribbon {
    double centre, half_width;
} ls_ribbon;

#define LS_NO_WALL 1e9

/* The road across one place. Sideways distances are world units, positive to the right. */
typedef struct ls_slice {
    double height;        /* above the start of the stage */
    double slope;         /* rise for each unit forward */
    double bend;          /* positive is right; constant along a segment */
    ls_ribbon ribbons[2]; /* left and right; equal on an ordinary road */

    /* Past a commit, x is measured along the branch taken, and the other ribbon veers away.
     * x + shift is the same for a point whichever branch it is seen from. 0 elsewhere. */
    double shift;

    double walls[2]; /* the x that a body cannot pass on each side, or -/+ LS_NO_WALL */
    bool tunnel;
} ls_slice;

/* A trunk or a post, standing at the near edge of a segment. */
typedef struct ls_solid {
    double x, half_width;
} ls_solid;

/* A cone or a sign, which scatters when it is hit. */
typedef struct ls_loose {
    double x, half_width;
    int prop; /* names it within its stage */
} ls_loose;

enum { LS_MAX_SOLIDS = 16 };

typedef enum ls_surface { LS_TARMAC, LS_GRAVEL, LS_ICE, LS_WET } ls_surface;

/* What Modern handling meets at a place, beyond its slice. */
typedef struct ls_terrain {
    ls_surface surface;
    double grip; /* of the theme there */
    double bank; /* rise for each unit to the left, so a positive one helps in a right bend */

    /* A ramp stands on the slice's height, covers only the road, and ends in a sheer lip. */
    double ramp, ramp_slope;

    int oncoming; /* lanes that run the other way, counted from the edge on `oncoming_side` */
    ls_side oncoming_side;
} ls_terrain;

/* The x on each side at which the ground ends, and at which water starts; or -/+ LS_NO_WALL. */
typedef struct ls_margins {
    double brinks[2], shores[2];
} ls_margins;

ls_place ls_place_at(int stage, double z);

static inline double ls_stage_length(const ls_stage *stage)
{
    return stage->segment_count * LS_SEGMENT_LENGTH;
}

/* Forward or back, across stages. It stops at the end of a goal's run-out and of an undecided
 * fork. Going back it crosses one boundary at most; with no stage behind, z goes below zero. */
ls_place ls_place_moved(const ls_course *course, ls_place place, double distance);

/* The same in place, and quick for the usual small step that stays on its stage. */
static inline void ls_place_move(const ls_course *course, ls_place *place, double distance)
{
    const double z = place->z + distance;
    if (z >= 0 && z < ls_stage_length(&course->stages[place->stage])) {
        place->z = z;
    } else {
        *place = ls_place_moved(course, *place, distance);
    }
}

/* How far `to` is ahead of `from` (negative if behind), if they are on one stage or on stages that
 * join on the way they took. On a circuit it is the shorter way round. Ignores which branch of a
 * shared fork each is on. False if they are not so near. */
bool ls_place_gap(const ls_course *course, ls_place from, ls_place to, double *gap);

int ls_place_segment(ls_place place);
ls_slice ls_road_at(const ls_course *course, ls_place place);

/* For drivers, who ask often and need less: that slice without its walls, and its bend alone. */
void ls_tarmac_at(const ls_course *course, const ls_place *place, ls_slice *slice);
double ls_bend_at(const ls_course *course, const ls_place *place);

/* The ribbon whose centre is nearer to x. */
ls_side ls_nearest_ribbon(const ls_slice *slice, double x);

/* How far x is outside the nearest tarmac; zero or less when on it. */
double ls_off_road(const ls_slice *slice, double x);

/* Lists the solids of the segment that holds `place`, and returns their count. */
int ls_solids_at(const ls_course *course, ls_place place, ls_solid solids[LS_MAX_SOLIDS]);

ls_terrain ls_terrain_at(const ls_course *course, ls_place place);

/* `slice` is that of the place. */
ls_margins ls_margins_at(const ls_course *course, ls_place place, const ls_slice *slice);

/* Those solids, and the legs of the arches and gantries that Vintage handling drives through. */
int ls_all_solids_at(const ls_course *course, ls_place place, ls_solid solids[LS_MAX_SOLIDS]);
int ls_loose_at(const ls_course *course, ls_place place, ls_loose loose[LS_MAX_SOLIDS]);

#endif
