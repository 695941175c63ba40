/* Turns a rendered picture into the images that the game draws. */
#ifndef LS_CARS_STORE_H
#define LS_CARS_STORE_H

#include "base/bytes.h"
#include "poses.h"

/* Adds the frame's images to the pack, as `name` and perhaps `name`-lamps, and describes them. */
ls_vehicle_frame store_frame(ls_buffer *pack, const char *name, const frame_plan *plan,
                             const picture *shot);

#endif
