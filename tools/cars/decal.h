/* Details projected on to a part: lamps, grilles, windows, shut lines and holes. */
#ifndef LS_CARS_DECAL_H
#define LS_CARS_DECAL_H

#include "model.h"

/* One spot on the model at rest. */
typedef struct surface {
    vector position, normal;
    material material;
    float sky, sun;
    bool intricate; /* changes too fast here for one sample to stand for a pixel */
} surface;

/* Gives a decal to the model's last part. The caller checks that there is room. */
void decal_add(model *car, const decal *detail);

/* Lays a part's decals over a spot. `pixel` is the size of one, for smooth edges. */
void decal_apply(const model *car, const part *owner, surface *spot, float pixel);

#endif
