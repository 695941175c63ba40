#include "course/segment.h"

#include "base/maths.h"

enum { VANISHING_SEGMENTS = 40 };

/* -1 where the road does not go on, or it is not yet known how. */
static int stage_after(const ls_course *course, ls_place place)
{
    const ls_stage *stage = &course->stages[place.stage];
    if (stage->exit_count == 0 || (stage->exit_count == 2 && place.branch == LS_BRANCH_UNDECIDED)) {
        return -1;
    }
    return stage->exits[place.branch == LS_BRANCH_RIGHT];
}

ls_place ls_place_at(int stage, double z)
{
    return (ls_place){.z = z, .stage = stage, .previous_stage = -1};
}

ls_place ls_place_moved(const ls_course *course, ls_place place, double distance)
{
    place.z += distance;
    while (place.z >= ls_stage_length(&course->stages[place.stage])) {
        const double length = ls_stage_length(&course->stages[place.stage]);
        const int next = stage_after(course, place);
        if (next < 0) {
            place.z = length - 1;
            return place;
        }
        place = (ls_place){place.z - length, next, LS_BRANCH_UNDECIDED, place.stage, place.branch};
    }
    while (place.z < 0) {
        const bool circles = place.previous_stage < 0 &&
                             ls_stage_is_circuit(&course->stages[place.stage], place.stage);
        const int behind = circles ? place.stage : place.previous_stage;
        if (behind < 0) {
            break;
        }
        place = (ls_place){place.z + ls_stage_length(&course->stages[behind]), behind,
                           place.previous_branch, -1};
    }
    return place;
}

/* An undecided fork leads to both its exits. */
static bool leads_to(const ls_course *course, ls_place place, int next)
{
    const ls_stage *stage = &course->stages[place.stage];
    return stage->exit_count > 0 &&
           ((place.branch != LS_BRANCH_RIGHT && stage->exits[LS_LEFT] == next) ||
            (place.branch != LS_BRANCH_LEFT && stage->exits[LS_RIGHT] == next));
}

bool ls_place_gap(const ls_course *course, ls_place from, ls_place to, double *gap)
{
    const double within = to.z - from.z;
    const double ahead = within + ls_stage_length(&course->stages[from.stage]);
    const double behind = within - ls_stage_length(&course->stages[to.stage]);

    double nearest = from.stage == to.stage ? within : HUGE_VAL;
    if (ahead < fabs(nearest) && leads_to(course, from, to.stage)) {
        nearest = ahead;
    }
    if (-behind < fabs(nearest) && leads_to(course, to, from.stage)) {
        nearest = behind;
    }
    *gap = nearest;
    return nearest != HUGE_VAL;
}

int ls_place_segment(ls_place place)
{
    return place.z > 0 ? (int)(place.z / LS_SEGMENT_LENGTH) : 0;
}

double ls_road_edge(const ls_slice *slice, ls_side side)
{
    const ls_ribbon *ribbon = &slice->ribbons[side];
    return ribbon->centre + (side == LS_LEFT ? -ribbon->half_width : ribbon->half_width);
}

double ls_road_middle(const ls_slice *slice)
{
    return (slice->ribbons[LS_LEFT].centre + slice->ribbons[LS_RIGHT].centre) / 2;
}

double ls_overhead_size(const ls_slice *slice)
{
    return ls_max(1, (ls_road_edge(slice, LS_RIGHT) - ls_road_middle(slice)) / LS_ROAD_HALF_WIDTH);
}

double ls_wall_x(const ls_slice *slice, const ls_wall *wall, ls_side side, double point_x)
{
    const double outward = ls_outward(side);
    if (wall->tunnel) {
        return ls_road_middle(slice) + outward * point_x * ls_overhead_size(slice);
    }
    return ls_road_edge(slice, side) + outward * (wall->offset + point_x);
}

static void find_walls(const ls_stage *stage, const ls_segment *segment, ls_slice *slice)
{
    for (ls_side side = LS_LEFT; side <= LS_RIGHT; side++) {
        for (int slot = 0; slot < LS_WALLS_A_SIDE && segment->walls[side][slot].wall != 0; slot++) {
            const ls_wall *wall = ls_wall_of(stage, segment->walls[side][slot]);
            slice->tunnel |= wall->tunnel;
            if (wall->solid) {
                const double foot =
                    wall->tunnel ? ls_max(wall->points[0].x, LS_ROAD_HALF_WIDTH) : 0;
                const double x = ls_wall_x(slice, wall, side, foot);
                slice->walls[side] = (side == LS_LEFT ? ls_max : ls_min)(slice->walls[side], x);
            }
        }
    }
}

static const double turns[] = {[LS_BRANCH_LEFT] = -1, [LS_BRANCH_RIGHT] = 1};

/* Turns the symmetrical fork into the view from one of its branches. */
static void take_branch(ls_slice *slice, ls_branch branch, double shift, double segments_left)
{
    const double turn = turns[branch];
    slice->bend *= turn;
    slice->shift = turn * shift;
    slice->ribbons[LS_LEFT].centre -= slice->shift;
    slice->ribbons[LS_RIGHT].centre -= slice->shift;
    if (turn != 0) {
        /* By now the road not taken is far off to the side, and can end unseen. */
        ls_ribbon *other = &slice->ribbons[turn < 0 ? LS_RIGHT : LS_LEFT];
        other->half_width *= ls_share(segments_left, 0, VANISHING_SEGMENTS);
    }
}

static double segments_along(const ls_stage *stage, double z)
{
    return ls_clamp(z / LS_SEGMENT_LENGTH, 0, stage->segment_count);
}

static bool is_past_commit(const ls_stage *stage, int index)
{
    return stage->exit_count == 2 && index >= stage->commit_segment;
}

static int segment_under(const ls_stage *stage, double z)
{
    return ls_least((int)segments_along(stage, z), stage->segment_count - 1);
}

void ls_tarmac_at(const ls_course *course, const ls_place *place, ls_slice *slice)
{
    const ls_stage *stage = &course->stages[place->stage];
    const double along = segments_along(stage, place->z);
    const int index = segment_under(stage, place->z);
    const double share = along - index;
    const ls_segment *near = &stage->segments[index];
    const ls_segment *far = near + 1;

    const double spread = ls_mix(near->spread, far->spread, share);
    const double half_width = ls_mix(near->half_width, far->half_width, share);
    *slice = (ls_slice){
        .height = ls_mix(near->height, far->height, share),
        .slope = (far->height - near->height) / LS_SEGMENT_LENGTH,
        .bend = near->bend,
        .ribbons = {{-spread, half_width}, {spread, half_width}},
        .walls = {-LS_NO_WALL, LS_NO_WALL},
    };
    if (is_past_commit(stage, index)) {
        take_branch(slice, place->branch, ls_mix(near->shift, far->shift, share),
                    stage->segment_count - along);
    }
}

ls_slice ls_road_at(const ls_course *course, ls_place place)
{
    const ls_stage *stage = &course->stages[place.stage];
    ls_slice slice;
    ls_tarmac_at(course, &place, &slice);
    find_walls(stage, &stage->segments[segment_under(stage, place.z)], &slice);
    return slice;
}

double ls_bend_at(const ls_course *course, const ls_place *place)
{
    const ls_stage *stage = &course->stages[place->stage];
    const int index = segment_under(stage, place->z);
    return stage->segments[index].bend * (is_past_commit(stage, index) ? turns[place->branch] : 1);
}

ls_side ls_nearest_ribbon(const ls_slice *slice, double x)
{
    return x > ls_road_middle(slice) ? LS_RIGHT : LS_LEFT;
}

double ls_off_road(const ls_slice *slice, double x)
{
    const ls_ribbon *ribbon = &slice->ribbons[ls_nearest_ribbon(slice, x)];
    return fabs(x - ribbon->centre) - ribbon->half_width;
}

double ls_prop_x(const ls_slice *slice, const ls_prop *prop)
{
    const ls_ribbon *left = &slice->ribbons[LS_LEFT];
    const ls_ribbon *right = &slice->ribbons[LS_RIGHT];
    switch (prop->anchor) {
    case LS_AT_LEFT_EDGE:
        return left->centre - left->half_width - prop->offset;
    case LS_AT_RIGHT_EDGE:
        return right->centre + right->half_width + prop->offset;
    case LS_AT_INNER_LEFT_EDGE:
        return right->centre - right->half_width - prop->offset;
    case LS_AT_INNER_RIGHT_EDGE:
        return left->centre + left->half_width + prop->offset;
    default:
        return ls_road_middle(slice);
    }
}

int ls_add_legs(const ls_slice *slice, double legs, double width, ls_solid *solids, int count)
{
    const double size = ls_overhead_size(slice);
    const double reach = ls_max(legs, LS_ROAD_HALF_WIDTH + width / 2) * size;
    solids[count] = (ls_solid){ls_road_middle(slice) - reach, width / 2 * size};
    solids[count + 1] = (ls_solid){ls_road_middle(slice) + reach, width / 2 * size};
    return count + 2;
}

int ls_solids_at(const ls_course *course, ls_place place, ls_solid solids[LS_MAX_SOLIDS])
{
    const ls_stage *stage = &course->stages[place.stage];
    const int index = ls_place_segment(place);
    if (index >= stage->segment_count) {
        return 0;
    }
    place.z = index * LS_SEGMENT_LENGTH;
    const ls_segment *segment = &stage->segments[index];
    int count = 0;
    for (uint32_t number = segment[0].first_prop; number < segment[1].first_prop; number++) {
        const ls_prop *prop = &stage->props[number];
        if (prop->solid == 0 || count + 2 > LS_MAX_SOLIDS) {
            continue;
        }
        const ls_slice slice = ls_road_at(course, place);
        if (prop->anchor == LS_OVER_ROAD) {
            count = ls_add_legs(&slice, ls_kind_of(stage, prop)->legs * prop->size, prop->solid,
                                solids, count);
        } else {
            solids[count++] = (ls_solid){ls_prop_x(&slice, prop), prop->solid / 2.0};
        }
    }
    return count;
}
