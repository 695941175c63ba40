#include "course/cones.h"

#include "base/maths.h"
#include "course/segment.h"

#define MOST_SHARE (1.0 / 3) /* of the road's width */

enum { WARNING_SEGMENTS = 70, PASSING_SEGMENTS = 2 };

static void close_edge(ls_stage *stage, int segment, ls_side side, double reach)
{
    const int last = ls_least(segment + PASSING_SEGMENTS, stage->segment_count);
    for (int index = ls_most(segment - WARNING_SEGMENTS, 0); index <= last; index++) {
        uint16_t *coned = &stage->segments[index].coned[side];
        *coned = (uint16_t)ls_most(*coned, ls_round(reach));
    }
}

void ls_survey_cones(ls_course *course, int stage)
{
    for (int segment = 0; segment < course->stages[stage].written_segments; segment++) {
        const ls_place place = ls_place_at(stage, segment * LS_SEGMENT_LENGTH);
        ls_loose things[LS_MAX_SOLIDS];
        const int count = ls_loose_at(course, place, things);
        for (const ls_loose *thing = things; thing < things + count; thing++) {
            const ls_slice slice = ls_road_at(course, place);
            const double left = ls_road_edge(&slice, LS_LEFT);
            const double right = ls_road_edge(&slice, LS_RIGHT);
            const double reach = ls_min(thing->x - left, right - thing->x) + thing->half_width;
            if (reach > 0 && reach <= MOST_SHARE * (right - left)) {
                const ls_side side = thing->x < (left + right) / 2 ? LS_LEFT : LS_RIGHT;
                close_edge(&course->stages[stage], segment, side, reach);
            }
        }
    }
}

double ls_coned_off(const ls_course *course, ls_place place, ls_side side)
{
    const ls_stage *stage = &course->stages[place.stage];
    return stage->segments[ls_least(ls_place_segment(place), stage->segment_count)].coned[side];
}
