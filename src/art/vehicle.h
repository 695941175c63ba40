/* Chooses the picture of a vehicle to draw, and those to make ahead of need. */
#ifndef LS_ART_VEHICLE_H
#define LS_ART_VEHICLE_H

#include "art/art.h"
#include "coach/frame.h"

/* Keeps a copy of a model's text under that name, in place of any other. The text has passed
 * ls_car_file_read. Call it between frames. Fails only for want of room. */
bool ls_vehicle_add(ls_art *art, const char *name, ls_bytes text, ls_error *error);

/* Nothing below allocates. */

bool ls_vehicle_exists(ls_art *art, const char *model);

/* The model that takes the place of that kind of traffic in that theme, or NULL for none. `ticket`
 * is the car's own random number, and gives the kind itself as good a chance as each local. */
const char *ls_vehicle_local(ls_art *art, const char *kind, const char *theme, unsigned ticket);

/* Each has its own set of poses. */
typedef enum ls_vehicle_role {
    LS_SEEN_RACING,
    LS_SEEN_IN_TRAFFIC,
    LS_SEEN_ONCOMING,
    LS_SEEN_ON_TURNTABLE,
} ls_vehicle_role;

typedef struct ls_vehicle_wish {
    const char *model;
    int livery;
    ls_vehicle_role role;
    ls_attitude attitude;
    float bank;    /* of the road under it, in degrees; positive has the left side high */
    bool jumping;  /* a racer that is clear of the ground, and upright */
    float pixels;  /* across the body */
    bool in_front; /* it is stared at, so it comes first and is never magnified */
} ls_vehicle_wish;

/* The images are good for as long as those of ls_art_image. */
typedef struct ls_vehicle_picture {
    const ls_image *image;
    const ls_image *lamps;  /* or NULL */
    bool mirrored;          /* draw both images so */
    ls_vehicle_frame frame; /* with its places and angles already mirrored */
} ls_vehicle_picture;

/* Asks for the frame nearest to the wish, and gives the nearest that has been made. False if the
 * model is unknown or has none yet. */
bool ls_vehicle_pick(ls_art *art, const ls_vehicle_wish *wish, ls_vehicle_picture *picture);

typedef enum ls_frame_set {
    LS_FRAMES_NEAREST, /* the one that would be picked */
    LS_FRAMES_ALL,     /* a racer's steering, slopes, jumps and crashes */
} ls_frame_set;

/* Has frames made before they are picked, and kept while this is repeated. */
void ls_vehicle_expect(ls_art *art, const ls_vehicle_wish *wish, ls_frame_set set);

#endif
