/* A racer's last second or so, read from its trail. With this, an effect can swell and die away
 * although drawing remembers nothing. */
#ifndef LS_SCENE_PAST_H
#define LS_SCENE_PAST_H

#include "scene/scene.h"

/* Zeroed, as it is for traffic and for a ghost, nothing has happened. */
typedef struct ls_past {
    const ls_trail *trail;
    double age; /* of the trail's newest point, in ticks, at the moment shown */
} ls_past;

/* `car` is any index in the race, or -1. */
ls_past ls_past_of(const ls_shot *shot, int car);

/* How hard the tyres were skidding that long ago, from 0 to 1. */
double ls_past_skid(ls_past past, double seconds);

/* From 0 to 1: it follows the boost smoothly, some tenths of a second behind. */
double ls_past_rush(ls_past past);

#define LS_LANDING_SECONDS 0.6

/* The share of LS_LANDING_SECONDS that has passed since a jump ended; 1 if none lately has. */
double ls_past_landing(ls_past past);

#endif
