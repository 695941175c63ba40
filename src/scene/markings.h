/* What is painted and spread on the road, whether it is drawn by rows or, on a bank, by faces. */
#ifndef LS_SCENE_MARKINGS_H
#define LS_SCENE_MARKINGS_H

#include "scene/frame.h"

typedef struct ls_marking {
    double x, half_width;
    ls_colour colour;
    double opacity;
    bool dashed;
} ls_marking;

enum { LS_MAX_MARKINGS = 12 };

/* Lists the lines of one ribbon across an edge, and returns their count. */
int ls_list_markings(const ls_frame *frame, const ls_stretch *stretch, const ls_edge *edge,
                     const ls_road_look *look, ls_side ribbon,
                     ls_marking markings[LS_MAX_MARKINGS]);

static inline int ls_ribbon_count(const ls_slice *slice)
{
    return slice->ribbons[LS_LEFT].centre < slice->ribbons[LS_RIGHT].centre ? 2 : 1;
}

/* These two are for any surface but tarmac. */
static inline ls_material ls_material_of(ls_surface surface)
{
    return (ls_material)(LS_OF_GRAVEL + (int)surface - LS_GRAVEL);
}

static inline double ls_surface_opacity(ls_surface surface)
{
    static const double opacities[] = {[LS_GRAVEL] = 1, [LS_ICE] = 0.8, [LS_WET] = 0.6};
    return opacities[surface];
}

#endif
