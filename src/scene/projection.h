/* The pseudo-3D projection: which segments the camera sees, and where each lands in the picture.
 * docs/road.md explains the technique. */
#ifndef LS_SCENE_PROJECTION_H
#define LS_SCENE_PROJECTION_H

#include "base/maths.h"
#include "course/segment.h"
#include "raster/draw_list.h"

/* Nothing nearer than this is projected, so nothing is divided by zero. */
#define LS_NEAR_PLANE 60.0

/* What stands on the road has one scale across and upward. The road's own heights have a smaller.
 */
#define LS_HEIGHT_FOR_LIFT (4.0 / 3)

enum { LS_CLIFF_PANEL = 4 }; /* segments */

typedef struct ls_camera {
    ls_place place;
    double x;      /* across the road at `subject_z` */
    double height; /* above the road at `subject_z`, or above its bank there */
    double depth;
    double subject_z; /* how far ahead the car that it follows is */
    double tilt;      /* the slope that it looks along; that car stays where it is in the picture */
    int draw_segments;
    ls_rect viewport;
} ls_camera;

/* A line across the road, at one distance from the camera. */
typedef struct ls_edge {
    double z;
    double x, y;  /* of the road's x = 0, from the camera */
    double along; /* in segments from the start of its stage */
    ls_slice slice;
    double bank;         /* as in ls_terrain */
    double ledges[2];    /* the width of the ground beside the road, or LS_NO_WALL */
    double held_back[2]; /* 0 to 1: how far what is beside the road is drawn in, past a hairpin */
    double widening;     /* a road that runs across the picture is this share wider along a row */
    double screen_x, screen_y; /* of the road's x = 0 */
    double unit;               /* pixels for one world unit, sideways */
} ls_edge;

/* One segment in view: the trapezoid between two edges. */
typedef struct ls_stretch {
    const ls_stage *stage;
    const ls_stage *previous_stage; /* or NULL */
    int segment;                    /* negative behind the start line */
    ls_edge near, far;
    int top_row, bottom_row; /* the rows that show it, `bottom_row` excluded; often none */
    bool starts_layer;       /* nearer ground, which has gaps, may be in front of it */
    int crest_row;           /* what stands on it is hidden from this row down */
} ls_stretch;

typedef struct ls_projection {
    ls_camera camera;
    double centre_x, centre_y, height; /* of the viewport */
    double horizon;                    /* the row that level ground reaches at infinity */
    int land_top;                      /* from this row down, the ground has no gaps */
    bool has_drop;
    int count;
    ls_stretch stretches[LS_MAX_DRAW_SEGMENTS + 1]; /* near to far */
} ls_projection;

void ls_project_road(ls_projection *projection, const ls_course *course, const ls_camera *camera);

/* Sets an edge's screen_x, screen_y and unit from its x, y and z. */
void ls_project_edge(const ls_projection *projection, ls_edge *edge);

/* The edge at distance z inside a stretch. */
ls_edge ls_edge_at(const ls_projection *projection, const ls_stretch *stretch, double z);

/* The stretch that holds distance z, or NULL if that is out of view. */
const ls_stretch *ls_stretch_at(const ls_projection *projection, double z);

/* Pixels along a row for one unit across the road. */
static inline double ls_across(const ls_edge *edge)
{
    return edge->unit * (1 + edge->widening);
}

static inline double ls_screen_x(const ls_edge *edge, double x)
{
    return edge->screen_x + x * ls_across(edge);
}

/* The point that is `lift` above the ground at x. */
static inline ls_point ls_screen_point(const ls_edge *edge, double x, double lift)
{
    return (ls_point){(float)ls_screen_x(edge, x), (float)(edge->screen_y - lift * edge->unit)};
}

/* How far a bank raises the road at x. It rises from the low kerb to the wall on the high side. */
double ls_bank_lift(const ls_edge *edge, double x);

#define LS_KERB_WIDTH 230.0
#define LS_BANK_SHOULDER 640.0 /* from the road's high edge to the back of its wall */

static inline bool ls_has_drop(const ls_stretch *stretch, ls_side side)
{
    return stretch->near.ledges[side] < LS_NO_WALL && stretch->far.ledges[side] < LS_NO_WALL;
}

/* The column at which the ground ends, on a side with a drop. */
static inline double ls_rim_column(const ls_edge *edge, ls_side side)
{
    return ls_screen_x(edge,
                       ls_road_edge(&edge->slice, side) + ls_outward(side) * edge->ledges[side]);
}

/* Behind the start and past the end, the nearest segment stands in. */
static inline const ls_segment *ls_segment_of(const ls_stage *stage, int segment)
{
    return &stage->segments[ls_least(ls_most(segment, 0), stage->segment_count - 1)];
}

/* How far a ramp raises the road at an edge inside that stretch. */
static inline double ls_ramp_lift(const ls_stretch *stretch, const ls_edge *edge)
{
    const ls_segment *segment = ls_segment_of(stretch->stage, stretch->segment);
    return segment->ramp + segment->ramp_rise * ls_clamp(edge->along - stretch->segment, 0, 1);
}

#endif
