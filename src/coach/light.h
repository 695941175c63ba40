/* The one light that every car stands in: a high sun to the left, a bright sky, a dark land. */
#ifndef LS_COACH_LIGHT_H
#define LS_COACH_LIGHT_H

#include "coach/decal.h"

#define SUN_DIRECTION ((vector){-0.42F, 0.82F, -0.39F})

/* What four pixels hold. Every field is premultiplied by `alpha`. */
typedef struct shades {
    vectors colour; /* as it looks with black paint */
    lanes paint;    /* how much of the paint's colour to add */
    lanes brake;    /* how much of it is brake light */
    lanes alpha;
} shades;

/* `normal` and `to_eye` are unit vectors in the world, where the car has been posed. */
shades ls_light_spots(const spots *here, const vectors *normal, const vectors *to_eye);

/* How dark the ground is at places under the car, from 0 to 1. */
lanes ls_light_ground(const model *car, lanes x, lanes z);

/* A place where the ground's shadow has just faded out, `turns` of the way round it. */
vector ls_light_shadow_edge(const model *car, float turns);

#endif
