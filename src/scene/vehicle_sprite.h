/* One car in the picture: its sprite, lamps and wake. */
#ifndef LS_SCENE_VEHICLE_SPRITE_H
#define LS_SCENE_VEHICLE_SPRITE_H

#include "scene/wake.h"

typedef struct ls_vehicle_view {
    const ls_car *car; /* as it is at the moment shown */
    int index;         /* in the race, or -1 for a ghost */
    double x, y;       /* in pixels: the ground under the middle of its tail */
    double unit;       /* pixels for one world unit there, across and upward */
    double horizon;    /* the row of the picture that it lies on */
    double z;          /* its distance from the camera */

    /* The tangent of the angle between the line of sight and the road under the car; positive
     * where the car is to the right, and so shows its left flank. */
    double sideways;
    double slope; /* of the road under it, as the camera sees it; positive is up */
    double bank;  /* the road's rise for each unit across; positive has the left side high */
    double air;   /* world units between it and the ground, where its shadow stays */

    ls_colour tint, fog;
    ls_colour dust; /* the loose ground under it */
    double opacity;
    double night; /* 0 to 1: how much its lamps show */
    double seconds;
    ls_past past;
    ls_footing footing;
    bool oncoming; /* it faces the camera, and `x` and `y` are under its nose */
    bool electric;
    bool followed; /* by this camera */
    bool flashes;  /* the comfort setting */
} ls_vehicle_view;

void ls_draw_vehicle(ls_draw_list *list, ls_art *art, const ls_vehicle_view *view);

/* The paint of a car whose `colour` is this. The first LS_CAR_COLOURS are plain; as many again
 * come with the model's first livery, and the rest with its second. */
ls_colour ls_car_paint(int colour);

/* A car outside any race, as in the garage. */
typedef struct ls_parked_car {
    const char *model;
    int colour;
    double yaw;   /* degrees; 0 shows its tail. Beyond 40 either way the frames are coarser */
    double x, y;  /* in pixels: the ground under it */
    double width; /* of its body, in pixels */
    ls_colour tint;
} ls_parked_car;

void ls_draw_parked_car(ls_draw_list *list, ls_art *art, const ls_parked_car *parked);

/* Has a small frame ready for each of this race's cars. */
void ls_expect_vehicles(ls_art *art, const ls_race *race);

#endif
