/* The solids that parts are made of. Each adds a surface to the model's last part. */
#ifndef LS_COACH_SHAPES_H
#define LS_COACH_SHAPES_H

#include "coach/model.h"

/* The right half of a cut across the body, from the bottom up. A point's z is its rounding. */
typedef struct section {
    float z, radius;
    vector points[MAX_POINTS];
} section;

/* Sculpts one end of a loft. */
typedef struct loft_end {
    float bow;   /* how far the corners sweep toward the middle, a metre from the centre line */
    float reach; /* the length over which the sculpting fades out; 0 for none */
    float radius;
    vector profile[MAX_POINTS]; /* from the bottom up: x is a height, y how far it is set in */
    int profile_count;
} loft_end;

typedef struct loft {
    section sections[MAX_SECTIONS]; /* from the tail forward */
    int section_count, point_count;
    loft_end tail, nose;
} loft;

typedef struct tube {
    vector path[MAX_POINTS];
    int count;
    float radius, end_radius;
    float rounding; /* of the path's corners */
    float flatten;  /* its height over its width */
    float tone;
} tube;

typedef struct wheel {
    vector centre; /* of the right wheel's outer face; its height is the tyre's radius */
    float width, rim_radius;
    int spokes;
    bool steers;
    material rim, tyre;
} wheel;

typedef struct hair {
    vector size; /* of the head that it lies on */
    vector wind; /* what pulls on a lock, weight included */
    float length, thickness;
    int locks;
} hair;

void ls_shape_loft(model *car, const loft *body);

/* Centred on the origin. `taper` is the top's width over the bottom's. */
void ls_shape_box(model *car, vector size, float rounding, float taper, float bow);
void ls_shape_ball(model *car, vector size);

/* Turns a profile about the z axis. A point's x is a radius, its y a place along the axis. */
void ls_shape_lathe(model *car, const vector *profile, int count, float rounding);
void ls_shape_tube(model *car, const tube *pipe);
void ls_shape_hair(model *car, const hair *style);

enum { PARTS_PER_AXLE = 4 };

/* Adds whole parts of its own: both wheels of an axle. */
void ls_shape_axle(model *car, const wheel *right);

#endif
