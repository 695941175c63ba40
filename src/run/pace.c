#include "run/pace.h"

#include "base/maths.h"

#define FIRST_SPACING (4 * LS_SEGMENT_LENGTH)

void ls_pace_start(ls_pace *pace, const ls_race *race)
{
    const ls_car *car = &race->cars[0];
    *pace = (ls_pace){car->place.z, car->place.z - car->distance, FIRST_SPACING, .count = 1};
    pace->points[0].stage = (int16_t)car->place.stage;
}

static void thin_out(ls_pace *pace)
{
    pace->count = LS_PACE_POINTS / 2;
    pace->spacing *= 2;
    for (int index = 1, kept = 2; index < pace->count; index++, kept += 2) {
        pace->points[index] = pace->points[kept];
    }
}

void ls_pace_note(ls_pace *pace, const ls_race *before, const ls_race *race)
{
    if (before->racers[0].outcome != LS_RUNNING || pace->count == 0) {
        return;
    }
    const double from = before->cars[0].distance + pace->origin - pace->start;
    const double to = race->cars[0].distance + pace->origin - pace->start;
    pace->count = (int)ls_clamp(floor(from / pace->spacing) + 1, 1, pace->count);
    while (pace->count * pace->spacing <= to) {
        if (pace->count == LS_PACE_POINTS) {
            thin_out(pace);
        }
        const double share = ls_share(pace->count * pace->spacing, from, to);
        pace->points[pace->count++] = (ls_pace_point){
            (float)ls_mix(before->racers[0].time, race->racers[0].time, share),
            (int16_t)race->cars[0].place.stage,
            (int16_t)ls_least(race->racers[0].forks, LS_ROUTE_SIZE),
        };
    }
}

bool ls_pace_valid(const ls_pace *pace)
{
    const double far = 1e12;
    bool valid = pace->count >= 0 && pace->count <= LS_PACE_POINTS && fabs(pace->start) < far &&
                 fabs(pace->origin) < far && pace->spacing < far &&
                 (pace->count == 0 || pace->spacing >= FIRST_SPACING);
    for (int index = 0; valid && index < pace->count; index++) {
        valid = fabsf(pace->points[index].time) < far && pace->points[index].forks >= 0;
    }
    return valid;
}
