/* The pseudo-3D projection: which segments the camera sees, and where each lands in the picture.
 * docs/road.md explains the technique. */
#ifndef LS_SCENE_PROJECTION_H
#define LS_SCENE_PROJECTION_H

#include "course/segment.h"
#include "raster/draw_list.h"

/* Nothing nearer than this is projected, so nothing is divided by zero. */
#define LS_NEAR_PLANE 60.0

typedef struct ls_camera {
    ls_place place;
    double x;      /* across the road at `subject_z` */
    double height; /* above the road at `subject_z` */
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
    int crest_row;           /* what stands on it is hidden from this row down */
} ls_stretch;

typedef struct ls_projection {
    ls_camera camera;
    double centre_x, centre_y, height; /* of the viewport */
    double horizon;                    /* the row that level ground reaches at infinity */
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

static inline double ls_screen_x(const ls_edge *edge, double x)
{
    return edge->screen_x + x * edge->unit;
}

#endif
