/* How a car carries itself in the picture. Each of these depends only on the view it is given. */
#ifndef LS_SCENE_VEHICLE_MOTION_H
#define LS_SCENE_VEHICLE_MOTION_H

#include "coach/frame.h"
#include "scene/vehicle_sprite.h"
#include "scene/wake.h"

ls_attitude ls_vehicle_attitude(const ls_vehicle_view *view);

/* Off the road's surface, in widths of the car. */
double ls_vehicle_lift(const ls_vehicle_view *view);

/* What it throws up. The caller adds where: the tyres, the pipes, the width and the yaw. */
ls_wake ls_vehicle_wake(const ls_vehicle_view *view);

#endif
