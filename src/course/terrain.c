/* What Modern handling meets beyond the slice: surfaces, banks, ramps, brinks and loose things. */
#include "course/plan.h"

#include "base/maths.h"

/* A drop opens over LS_FULL_RISE segments, as the land draws in from out of sight to a ledge. */
#define WIDEST_LEDGE 220000.0
#define NARROWEST_LEDGE 500.0
#define DECK_LEDGE 480.0
#define GALLERY_HALF_WIDTH 2850.0 /* on three lanes or fewer */

double ls_ledge_at(const ls_segment *segment, ls_side side)
{
    if (!segment->traits.drop[side]) {
        return LS_NO_WALL;
    }
    double narrowest = segment->traits.structure == LS_BRIDGE ? DECK_LEDGE : NARROWEST_LEDGE;
    if (segment->traits.structure == LS_GALLERY) {
        const double half_width = segment->spread + segment->half_width;
        narrowest = GALLERY_HALF_WIDTH * ls_max(1, half_width / LS_ROAD_HALF_WIDTH) - half_width;
    }
    const double land = 1 - (double)segment->exposure[side] / LS_FULL_RISE;
    return narrowest + WIDEST_LEDGE * land * land * land * land * land;
}

/* The exposure at an edge is how many segments with a drop there are on its shorter side. */
static void measure_exposure(ls_stage *stage, ls_side side, bool is_circuit)
{
    const int count = stage->segment_count;
    const int overlap = is_circuit ? LS_FULL_RISE : 0;
    int run = 0;
    for (int step = 0; step < count + overlap; step++) {
        ls_segment *segment = &stage->segments[step % count];
        segment->exposure[side] = (uint8_t)ls_least(run, LS_FULL_RISE);
        run = segment->traits.drop[side] ? run + 1 : 0;
    }
    run = 0;
    for (int step = count + overlap - 1; step >= 0; step--) {
        ls_segment *segment = &stage->segments[step % count];
        run = segment->traits.drop[side] ? run + 1 : 0;
        if (step < count) {
            segment->exposure[side] = (uint8_t)ls_least(run, segment->exposure[side]);
        }
    }
    ls_segment *end = &stage->segments[count];
    end->exposure[side] = is_circuit ? stage->segments[0].exposure[side] : 0;
    end->traits = end[-1].traits;
}

void ls_survey_drops(ls_stage *stage, bool is_circuit)
{
    bool any = false;
    for (int index = 0; index < stage->segment_count; index++) {
        const bool *drop = stage->segments[index].traits.drop;
        any |= drop[LS_LEFT] || drop[LS_RIGHT];
    }
    if (!any) {
        return;
    }
    measure_exposure(stage, LS_LEFT, is_circuit);
    measure_exposure(stage, LS_RIGHT, is_circuit);
    double east = 0;
    double north = 0;
    for (int index = 0; index < stage->segment_count; index++) {
        ls_segment *segment = &stage->segments[index];
        east += LS_SEGMENT_LENGTH * ls_sine(segment->heading * LS_TURNS_FOR_HEADING);
        north += LS_SEGMENT_LENGTH * ls_cosine(segment->heading * LS_TURNS_FOR_HEADING);
        segment[1].east = (float)east;
        segment[1].north = (float)north;
    }
}

/* How far from the road's edge the nearest water is. A structure has ground of its own. */
static double shore_at(const ls_theme *theme, const ls_segment *segment, ls_side side)
{
    const ls_passage *ground = ls_ground_of(theme, segment->passage, side);
    for (int index = 0; index < ground->band_count[side]; index++) {
        const ls_band *band = &ground->bands[side][index];
        if (band->water && segment->traits.structure == LS_OPEN_ROAD) {
            return index == 0 ? 0 : band->from;
        }
    }
    return LS_NO_WALL;
}

static double beside_road(const ls_slice *slice, ls_side side, double distance)
{
    return ls_outward(side) * distance + (distance < LS_NO_WALL ? ls_road_edge(slice, side) : 0);
}

ls_terrain ls_terrain_at(const ls_course *course, ls_place place)
{
    const ls_stage *stage = &course->stages[place.stage];
    const int index = ls_least(ls_place_segment(place), stage->segment_count - 1);
    const double share = ls_clamp(place.z / LS_SEGMENT_LENGTH - index, 0, 1);
    const ls_segment *segment = &stage->segments[index];
    return (ls_terrain){
        .surface = (ls_surface)segment->traits.surface,
        .grip = ls_theme_at(stage, index)->grip,
        .bank = ls_mix(segment->bank, segment[1].bank, share),
        .ramp = segment->ramp + segment->ramp_rise * share,
        .ramp_slope = segment->ramp_rise / LS_SEGMENT_LENGTH,
        .oncoming = segment->traits.oncoming,
        .oncoming_side = course->mirrored ? LS_RIGHT : LS_LEFT,
    };
}

ls_margins ls_margins_at(const ls_course *course, ls_place place, const ls_slice *slice)
{
    const ls_stage *stage = &course->stages[place.stage];
    const int index = ls_least(ls_place_segment(place), stage->segment_count - 1);
    const ls_segment *segment = &stage->segments[index];
    const ls_theme *theme = ls_theme_at(stage, index);
    ls_margins margins;
    for (ls_side side = LS_LEFT; side <= LS_RIGHT; side++) {
        const double ledge = ls_ledge_at(segment, side);
        const double shore = shore_at(theme, segment, side);
        margins.brinks[side] = beside_road(slice, side, ledge);
        margins.shores[side] = beside_road(slice, side, shore < ledge ? shore : LS_NO_WALL);
    }
    return margins;
}

/* The props of the segment that holds `place`, which this moves to that segment's near edge. */
static const ls_prop *props_at(const ls_course *course, ls_place *place, const ls_prop **end)
{
    const ls_stage *stage = &course->stages[place->stage];
    const int index = ls_least(ls_place_segment(*place), stage->segment_count);
    place->z = index * LS_SEGMENT_LENGTH;
    *end = stage->props + stage->segments[ls_least(index + 1, stage->segment_count)].first_prop;
    return stage->props + stage->segments[index].first_prop;
}

int ls_all_solids_at(const ls_course *course, ls_place place, ls_solid solids[LS_MAX_SOLIDS])
{
    int count = ls_solids_at(course, place, solids);
    const ls_prop *end = NULL;
    for (const ls_prop *prop = props_at(course, &place, &end); prop < end; prop++) {
        const ls_kind *kind = ls_kind_of(&course->stages[place.stage], prop);
        const double width = ls_max(kind->piers, kind->solid) * prop->size;
        if (prop->anchor == LS_OVER_ROAD && prop->solid == 0 && width > 0 &&
            count + 2 <= LS_MAX_SOLIDS) {
            const ls_slice slice = ls_road_at(course, place);
            count = ls_add_legs(&slice, kind->legs * prop->size, width, solids, count);
        }
    }
    return count;
}

int ls_loose_at(const ls_course *course, ls_place place, ls_loose loose[LS_MAX_SOLIDS])
{
    const ls_stage *stage = &course->stages[place.stage];
    int count = 0;
    const ls_prop *end = NULL;
    for (const ls_prop *prop = props_at(course, &place, &end); prop < end && count < LS_MAX_SOLIDS;
         prop++) {
        const double width = ls_kind_of(stage, prop)->loose * prop->size;
        if (width > 0 && prop->solid == 0 && prop->anchor != LS_OVER_ROAD) {
            const ls_slice slice = ls_road_at(course, place);
            loose[count++] =
                (ls_loose){ls_prop_x(&slice, prop), width / 2, (int)(prop - stage->props)};
        }
    }
    return count;
}
