/* What a car leaves in the air behind it: tyre smoke, dust, spray, sparks and flame. */
#ifndef LS_SCENE_WAKE_H
#define LS_SCENE_WAKE_H

#include "art/art.h"
#include "scene/footing.h"
#include "scene/past.h"

typedef struct ls_wake {
    /* In pixels, and in pairs of left and right. */
    ls_point tyres[2]; /* where the rear ones meet the road */
    ls_point pipes[2];
    ls_point vanishing; /* of the road under it */
    double width;       /* of the car */

    double seconds;
    uint64_t seed; /* differs from car to car */
    double lag;    /* the share of the way to the camera that a puff falls back in its life */
    double slide;  /* -1 to 1: the side that the wake trails to */
    double yaw;    /* of the picture of the car, in degrees */

    /* How much of each, from 0 to 1. */
    double rolling; /* what any tyre throws up from a loose or a wet road */
    double slip;    /* tyres add their past skids to this */
    double flame;
    bool electric; /* its boost is a glow, as it has no pipes */
    double sparks[2];
    double landing; /* as ls_past_landing */
    ls_past past;

    ls_footing footing;
    ls_colour ground;    /* what dust is made of */
    ls_colour tint, fog; /* as for a sprite */
    double opacity;
    bool flickers;
} ls_wake;

void ls_draw_wake(ls_draw_list *list, ls_art *art, const ls_wake *wake);

/* flame.c */
void ls_draw_flames(ls_draw_list *list, ls_art *art, const ls_wake *wake);

/* Each keeps its images loaded, so that the first of them is not late. */
void ls_wake_expect(ls_art *art);
void ls_flames_expect(ls_art *art);

#endif
