/* What a car throws up behind it: tyre smoke, dust, spray and sparks.
 *
 * Nothing is stored. Particle number N is born at a fixed time and takes its shape from noise, so
 * the same wake at the same time always looks the same, at any frame rate. */
#ifndef LS_SCENE_WAKE_H
#define LS_SCENE_WAKE_H

#include "art/art.h"
#include "raster/draw_list.h"

typedef struct ls_wake {
    ls_point tyres[2]; /* where the left and right rear ones meet the road, in pixels */
    double width;      /* of the car, in pixels */
    double seconds;
    uint64_t seed; /* differs from car to car */
    double pace;   /* its speed over a racer's top speed */
    double slide;  /* -1 to 1: the side that the wake trails to */

    /* How much of each, from 0 to 1. */
    double smoke, dust, spray;
    double sparks[2]; /* on the left and the right */

    ls_colour ground;    /* what the dust is made of */
    ls_colour tint, fog; /* as for a sprite */
} ls_wake;

void ls_draw_wake(ls_draw_list *list, ls_art *art, const ls_wake *wake);

/* Keeps the images loaded, so that the first puff is not late. */
void ls_wake_expect(ls_art *art);

#endif
