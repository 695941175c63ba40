/* Traffic that suits the place. It is chosen when drawing, so it never enters a race's rules. */
#ifndef LS_SCENE_VEHICLE_LOCALS_H
#define LS_SCENE_VEHICLE_LOCALS_H

#include "art/art.h"
#include "sim/race.h"

/* May give a car of Modern's traffic another model, from the theme of the stage where it joined
 * the road or from a theme which that one extends. */
void ls_dress_as_local(ls_car *car, ls_art *art, const ls_course *course);

#endif
