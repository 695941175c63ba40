/* Particles with nothing stored. Number N of a stream is born at a fixed time and takes its shape
 * from noise, so the same moment always looks the same, at any frame rate. */
#ifndef LS_SCENE_PARTICLE_H
#define LS_SCENE_PARTICLE_H

#include "raster/draw_list.h"

typedef struct ls_particle {
    uint64_t stream;
    int64_t number;
    double age; /* 0 to 1 */
} ls_particle;

/* Of `count` that are alive, the index'th youngest. `lives` is the time, in lifetimes. */
ls_particle ls_particle_at(uint64_t stream, double lives, int index, int count);

/* One of its eight traits, which it keeps all its life. */
double ls_particle_trait(ls_particle particle, int trait, double least, double most);

/* A sliver that is widest at its head. */
void ls_draw_streak(ls_draw_list *list, ls_point tail, ls_point head, double thickness,
                    ls_colour colour);

ls_sprite ls_sprite_about(const ls_image *image, ls_point middle, double width, double height);

#endif
