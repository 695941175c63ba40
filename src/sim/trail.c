#include "sim/trail.h"

#include "base/maths.h"
#include "sim/state_fields.h"

#define BRAKING_SKID 0.45
#define LAUNCH_SKID 0.7
#define SKIDDING_SPEED (40 * LS_KMH)
#define WIDE 1e6f

static double skid_of(const ls_car *car)
{
    if (car->air_ticks > 0 || car->crash >= LS_CRASH_FLIP) {
        return 0;
    }
    const double sliding = car->crash == LS_CRASH_SPIN ? 1 : ls_share(fabs(car->drift), 0.1, 0.7);
    const double braking = BRAKING_SKID * ls_share(car->brake_pressure, 0.7, 1);
    const double moving = ls_share(car->speed, 0, SKIDDING_SPEED);
    return ls_max(moving * ls_max(sliding, braking), car->launch_ticks > 0 ? LAUNCH_SKID : 0);
}

void ls_trail_add(ls_trail *trail, const ls_car *car)
{
    trail->newest = (trail->newest + 1) % LS_TRAIL_POINTS;
    trail->points[trail->newest] =
        (ls_trail_point){car->distance, (float)car->x, (float)car->drift, (float)skid_of(car),
                         car->off_road, car->boosting, car->air_ticks > 0};
}

bool ls_trail_valid(const ls_trail *trail)
{
    bool valid = trail->newest >= 0 && trail->newest < LS_TRAIL_POINTS;
    for (int index = 0; index < LS_TRAIL_POINTS; index++) {
        const ls_trail_point *point = &trail->points[index];
        valid = valid && fabs(point->distance) <= LS_FAR && fabsf(point->x) <= WIDE &&
                fabsf(point->drift) <= 1 && point->skid >= 0 && point->skid <= 1 &&
                point->off_road >= 0 && point->off_road <= 1 && point->boosting >= 0 &&
                point->boosting <= 1;
    }
    return valid;
}
