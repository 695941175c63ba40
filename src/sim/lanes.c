/* The road as drivers see it: carriageways, lanes, forks and each other. */
#include "sim/step.h"

/* Farther apart than this, cars have no need of each other's exact x. */
#define NEIGHBOURHOOD (150 * LS_SEGMENT_LENGTH)

#define WIDTH_SECONDS 0.8 /* how far ahead a driver heeds the road's width */
#define LEAST_WIDTH_SIGHT (10 * LS_SEGMENT_LENGTH)
#define LEAST_USABLE_WIDTH 840.0
#define FORK_WARNING (110 * LS_SEGMENT_LENGTH)

bool ls_slice_divided(const ls_slice *slice)
{
    const ls_ribbon *left = &slice->ribbons[LS_LEFT];
    const ls_ribbon *right = &slice->ribbons[LS_RIGHT];
    return left->centre + left->half_width + 1 < right->centre - right->half_width;
}

ls_carriageway ls_carriageway_at(const ls_slice *slice, ls_branch branch, double x)
{
    const ls_ribbon *left = &slice->ribbons[LS_LEFT];
    const ls_ribbon *right = &slice->ribbons[LS_RIGHT];
    if (branch != LS_BRANCH_UNDECIDED) {
        left = right = branch == LS_BRANCH_LEFT ? left : right;
    } else if (ls_slice_divided(slice)) {
        left = right = &slice->ribbons[ls_nearest_ribbon(slice, x)];
    }
    ls_carriageway way = {left->centre - left->half_width, right->centre + right->half_width, 1};

    /* Part of a lane is no lane, so that neighbours never come closer than a lane's width. */
    way.lanes = (int)ls_max((way.right - way.left) / LS_LANE_WIDTH + 0.01, 1);
    return way;
}

int ls_lane_at(const ls_carriageway *way, double x)
{
    return (int)ls_clamp((x - way->left) / (way->right - way->left) * way->lanes, 0,
                         way->lanes - 1);
}

double ls_lane_middle(const ls_carriageway *way, int lane)
{
    return ls_mix(way->left, way->right, (lane + 0.5) / way->lanes);
}

/* What is added to x on the branch that `place` has taken, to give x before the fork. */
static double branch_shift(const ls_course *course, ls_place place)
{
    return place.branch == LS_BRANCH_UNDECIDED ? 0 : ls_road_at(course, place).shift;
}

bool ls_any_car_offset(const ls_course *course, const ls_car *car, const ls_car *other,
                       ls_offset *offset)
{
    if (!ls_place_gap(course, car->place, other->place, &offset->ahead)) {
        return false;
    }
    offset->right = other->x - car->x;
    if (car->place.branch != other->place.branch && car->place.stage == other->place.stage &&
        fabs(offset->ahead) < NEIGHBOURHOOD) {
        offset->right += branch_shift(course, other->place) - branch_shift(course, car->place);
    }
    return true;
}

int ls_cars_near(const ls_race *race, const ls_course *course, const ls_car *car, double behind,
                 double ahead, uint8_t near[LS_MAX_CARS])
{
    const int stage = car->place.stage;
    const double first = car->place.z - behind;
    const double last = car->place.z + ahead;
    const bool spans_stages = first < 0 || last >= ls_stage_length(&course->stages[stage]);
    int count = 0;
    for (int index = 0; index < race->car_count; index++) {
        const ls_car *other = &race->cars[index];
        const bool within = fabs(2 * other->place.z - (first + last)) <= last - first;
        if ((spans_stages || (within && other->place.stage == stage)) && other->active &&
            other != car) {
            near[count++] = (uint8_t)index;
        }
    }
    return count;
}

void ls_commit(const ls_course *course, ls_car *car)
{
    const ls_slice slice = ls_road_at(course, car->place);
    car->place.branch = ls_branch_of(ls_nearest_ribbon(&slice, car->x));
}

void ls_look_ahead(const ls_course *course, ls_place *place, double distance, ls_side side)
{
    ls_place_move(course, place, distance);
    if (ls_must_commit(course, *place)) {
        place->branch = ls_branch_of(side);
    }
}

void ls_tarmac_ahead(const ls_course *course, const ls_car *car, double distance, ls_side side,
                     ls_slice *slice)
{
    ls_place place = car->place;
    ls_look_ahead(course, &place, distance, side);
    ls_tarmac_at(course, &place, slice);
}

double ls_bend_ahead(const ls_course *course, const ls_car *car, double distance, ls_side side)
{
    ls_place place = car->place;
    ls_look_ahead(course, &place, distance, side);
    return ls_bend_at(course, &place);
}

ls_carriageway ls_usable_road(const ls_course *course, const ls_car *car, const ls_slice *here,
                              ls_side side)
{
    const ls_stage *stage = &course->stages[car->place.stage];
    const ls_branch branch = car->place.branch;
    const bool fork_is_near =
        stage->exit_count == 2 && branch == LS_BRANCH_UNDECIDED &&
        car->place.z > stage->written_segments * LS_SEGMENT_LENGTH - FORK_WARNING;
    ls_slice slice;
    ls_tarmac_ahead(course, car, ls_max(car->speed * WIDTH_SECONDS, LEAST_WIDTH_SIGHT), side,
                    &slice);
    ls_carriageway way = ls_carriageway_at(here, branch, car->x);
    ls_carriageway ahead = ls_carriageway_at(&slice, branch, car->x);
    if (fork_is_near && (car->role == LS_ROLE_PLAYER || !ls_slice_divided(here))) {
        way = ls_carriageway_at(here, branch, here->ribbons[side].centre);
        ahead = ls_carriageway_at(&slice, branch, slice.ribbons[side].centre);
        if (car->place.z > stage->written_segments * LS_SEGMENT_LENGTH) {
            ahead = ls_carriageway_at(&slice, ls_branch_of(side), 0);
        }
    }
    const double left = ls_clamp(ahead.left, way.left, way.right - LEAST_USABLE_WIDTH);
    way.right = ls_clamp(ahead.right, left + LEAST_USABLE_WIDTH, way.right);
    way.left = left;
    return way;
}
