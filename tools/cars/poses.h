/* The frames that a vehicle is baked in. */
#ifndef LS_CARS_POSES_H
#define LS_CARS_POSES_H

#include "render.h"

enum { MAX_POSES = 64 };

typedef struct frame_plan {
    pose stance;
    ls_attitude attitude; /* what the game asks for to get it */
    bool reversible;
    bool driving; /* has brake lights, and is always made for 4K */
} frame_plan;

/* Returns how many there are. The one seen most comes first, since they load in this order. */
int plan_frames(const model *car, frame_plan plans[MAX_POSES]);

#endif
