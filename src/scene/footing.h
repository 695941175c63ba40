/* What a car's tyres are on, and so what they throw up, how they sound and how they feel. */
#ifndef LS_SCENE_FOOTING_H
#define LS_SCENE_FOOTING_H

#include "sim/car.h"

typedef enum ls_footing { LS_ON_TARMAC, LS_ON_EARTH, LS_ON_ICE, LS_ON_WET, LS_IN_WATER } ls_footing;

ls_footing ls_footing_of(const ls_course *course, const ls_car *car);

#endif
