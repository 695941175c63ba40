#include "scene/footing.h"

#include "scene/projection.h"

ls_footing ls_footing_of(const ls_course *course, const ls_car *car)
{
    static const ls_footing footings[] = {[LS_TARMAC] = LS_ON_TARMAC,
                                          [LS_GRAVEL] = LS_ON_EARTH,
                                          [LS_ICE] = LS_ON_ICE,
                                          [LS_WET] = LS_ON_WET};
    if (car->off_road) {
        return car->wading ? LS_IN_WATER : LS_ON_EARTH;
    }
    const ls_stage *stage = &course->stages[car->place.stage];
    const int segment = ls_place_segment(car->place);
    const int surface = ls_segment_of(stage, segment)->traits.surface;
    const bool rains = ls_theme_at(stage, segment)->wet && !ls_road_at(course, car->place).tunnel;
    return surface == LS_TARMAC && rains ? LS_ON_WET : footings[surface];
}
