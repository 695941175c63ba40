/* Chooses among the baked pictures of a vehicle. Nothing here allocates. */
#ifndef LS_ART_VEHICLE_H
#define LS_ART_VEHICLE_H

#include "art/art.h"
#include "art/vehicle_frame.h"

/* The images are good for as long as those of ls_art_image. */
typedef struct ls_vehicle_picture {
    const ls_image *image;
    const ls_image *lamps;  /* or NULL */
    bool mirrored;          /* draw both images so */
    ls_vehicle_frame frame; /* with its places and angles already mirrored */
} ls_vehicle_picture;

/* Asks for the frame nearest to the attitude, and gives the nearest that is loaded. False if the
 * model is unknown or has none loaded. */
bool ls_vehicle_pick(ls_art *art, const char *model, ls_attitude wanted,
                     ls_vehicle_picture *picture);

typedef enum ls_frame_set { LS_FRAMES_STRAIGHT, LS_FRAMES_LEVEL, LS_FRAMES_ALL } ls_frame_set;

/* Keeps some of a model's frames loaded. The others load when picked, while one of these stands in.
 */
void ls_vehicle_expect(ls_art *art, const char *model, ls_frame_set set);

#endif
