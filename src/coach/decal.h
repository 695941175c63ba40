/* Details projected on to a part: lamps, grilles, windows, shut lines and holes. */
#ifndef LS_COACH_DECAL_H
#define LS_COACH_DECAL_H

#include "coach/lanes.h"
#include "coach/model.h"

/* The fields of four materials. */
typedef struct materials {
    vectors colour;
    lanes paint, gloss, metal, sheen, glow, brake, opacity;
} materials;

/* Four spots on one part of the model at rest. */
typedef struct spots {
    vectors position, normal;
    materials material;
    lanes sky, sun;
    lanes facing;          /* the cosine of the angle between the normal and the eye */
    whole_lanes intricate; /* changes too fast here for one sample to stand for a pixel */
} spots;

static inline materials spread_material(const material *finish)
{
    return (materials){spread_vector(finish->colour), spread(finish->paint),  spread(finish->gloss),
                       spread(finish->metal),         spread(finish->sheen),  spread(finish->glow),
                       spread(finish->brake),         spread(finish->opacity)};
}

/* Gives a decal to the model's last part. False if memory runs out. */
bool ls_decal_add(model *car, const decal *detail);

/* Lays a part's decals over its spots. `pixel` is the size of one, for smooth edges. Returns how
 * many edges it had to measure from, which is what takes the time. */
int ls_decal_apply(const model *car, const part *owner, int livery, spots *here, float pixel);

#endif
