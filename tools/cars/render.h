/* Takes one picture of a posed model. */
#ifndef LS_CARS_RENDER_H
#define LS_CARS_RENDER_H

#include "light.h"

/* Angles are degrees, as for turn_about. The film stays upright and square to the road wherever
 * the eye is, as it does in the game. */
typedef struct pose {
    float yaw, pitch, roll;
    float lean;    /* of the body on its springs */
    float steer;   /* of the front wheels */
    vector pivot;  /* what the car turns about; the ground below it is the picture's origin */
    vector eye;    /* from the origin */
    float pixels;  /* across the body's width, at the origin's distance */
    bool airborne; /* has no ground shadow */
} pose;

/* In pixels from the upper left. */
typedef struct picture_mark {
    float x, y;
    bool seen;
} picture_mark;

typedef struct picture {
    shade *pixels; /* the caller frees them */
    int width, height;
    float origin_x, origin_y;
    picture_mark marks[LS_MARK_KINDS][2]; /* the car's left, then its right */
} picture;

picture render(const model *car, const pose *stance);

#endif
