#include "scene/past.h"

#include "base/maths.h"

#define RUSH_TICKS 45.0

enum { POINTS_IN_A_JUMP = 3 }; /* fewer in the air are only a hop */

ls_past ls_past_of(const ls_shot *shot, int car)
{
    if (car < 0 || car >= shot->after->racer_count) {
        return (ls_past){0};
    }
    const int tick = shot->after->tick;
    const double shown = ls_mix(shot->before->tick, tick, shot->blend);
    return (ls_past){&shot->after->racers[car].trail, shown - (tick - tick % LS_TRAIL_TICKS)};
}

static double ticks_since(ls_past past, int point)
{
    return past.age + point * LS_TRAIL_TICKS;
}

double ls_past_skid(ls_past past, double seconds)
{
    if (!past.trail) {
        return 0;
    }
    const double points = ls_clamp((seconds * LS_TICKS_PER_SECOND - past.age) / LS_TRAIL_TICKS, 0,
                                   LS_TRAIL_POINTS - 2);
    return ls_mix(ls_trail_at(past.trail, (int)points)->skid,
                  ls_trail_at(past.trail, (int)points + 1)->skid, ls_fraction(points));
}

double ls_past_rush(ls_past past)
{
    if (!past.trail) {
        return 0;
    }
    /* A point's weight starts and ends at nothing, so the mean never jumps as points come and go.
     */
    double boosted = 0;
    double whole = 0;
    for (int point = 0; point < LS_TRAIL_POINTS; point++) {
        const double age = ls_share(ticks_since(past, point), 0, RUSH_TICKS);
        const double weight = age * (1 - age) * (1 - age) * (1 - age);
        boosted += weight * ls_trail_at(past.trail, point)->boosting;
        whole += weight;
    }
    return boosted / whole;
}

double ls_past_landing(ls_past past)
{
    int landed = -1; /* the point at which it was first on the ground again */
    for (int point = 0; past.trail && point < LS_TRAIL_POINTS; point++) {
        if (ls_trail_at(past.trail, point)->airborne == 0) {
            landed = point;
        } else if (landed >= 0 && point - landed >= POINTS_IN_A_JUMP) {
            return ls_share(ticks_since(past, landed) * LS_TICK_SECONDS, 0, LS_LANDING_SECONDS);
        }
    }
    return 1;
}
