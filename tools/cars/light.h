/* The one light that every car stands in: a high sun to the left, a bright sky, a dark land. */
#ifndef LS_CARS_LIGHT_H
#define LS_CARS_LIGHT_H

#include "decal.h"

#define SUN_DIRECTION ((vector){-0.42F, 0.82F, -0.39F})

/* What a pixel holds. Every field is premultiplied by `alpha`. */
typedef struct shade {
    vector colour; /* as it looks with black paint */
    float paint;   /* how much of the paint's colour to add */
    float brake;   /* how much of it is brake light */
    float alpha;
} shade;

/* Works out how much sky and sun reach each vertex. */
void light_find_shadows(model *car);

/* `normal` and `to_eye` are unit vectors in the world, where the car has been posed. */
shade light_surface(const surface *spot, vector normal, vector to_eye);

/* How dark the ground is at a place under the car, from 0 to 1. */
float light_ground_shadow(const model *car, float x, float z);

/* No ground shadow lies further than this from the body. */
#define GROUND_SHADOW_REACH 19.0F

#endif
