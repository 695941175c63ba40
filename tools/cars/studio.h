/* A picture in the making. It lasts for one call of render. */
#ifndef LS_CARS_STUDIO_H
#define LS_CARS_STUDIO_H

#include "render.h"
#include "scan.h"

enum { SAMPLES_ACROSS = 2 };

typedef struct studio {
    const model *car;
    const pose *stance;
    placement chassis;
    placement mounts[MAX_PARTS][2]; /* for each part's left and right */
    float pixels_per_centimetre;
    vector *projected;
    scan_grid grid;
    picture result;
} studio;

static inline const placement *mount_of(const studio *set, const vertex *point)
{
    return &set->mounts[point->part][point->position.x > 0];
}

static inline void accumulate(shade *sum, shade part_of_it, float share)
{
    sum->colour = advance(sum->colour, part_of_it.colour, share);
    sum->paint += part_of_it.paint * share;
    sum->brake += part_of_it.brake * share;
    sum->alpha += part_of_it.alpha * share;
}

shade shade_pixel(const studio *set, int column, int row);

#endif
