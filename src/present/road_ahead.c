#include "present/road_ahead.h"

#include "base/maths.h"
#include "course/segment.h"

/* The least bend of each grade, on dry tarmac. */
#define FAST_BEND 2.0
#define DRIFT_BEND 3.4
#define BRAKE_BEND 5.2
#define SLIPPERY 1.12 /* a bend on any other surface counts as this much sharper */

enum { LONGEST_BEND = 400 }; /* segments */

/* True if it had to choose a branch. */
static bool go_on(const ls_course *course, ls_place *place, double distance, ls_side side)
{
    const ls_stage *stage = &course->stages[place->stage];
    const bool forks = stage->exit_count == 2 && place->branch == LS_BRANCH_UNDECIDED &&
                       place->z + distance >= stage->commit_segment * LS_SEGMENT_LENGTH;
    if (forks) {
        place->branch = side == LS_LEFT ? LS_BRANCH_LEFT : LS_BRANCH_RIGHT;
    }
    ls_place_move(course, place, distance);
    return forks;
}

static ls_bend_grade grade_at(const ls_course *course, ls_place place)
{
    const ls_stage *stage = &course->stages[place.stage];
    const int segment = ls_least(ls_most(ls_place_segment(place), 0), stage->segment_count - 1);
    const ls_traits *traits = &stage->segments[segment].traits;
    const double bend =
        fabs(ls_bend_at(course, &place)) * (traits->surface == LS_TARMAC ? 1 : SLIPPERY);
    if (traits->hairpin && bend >= FAST_BEND) {
        return LS_HAIRPIN_BEND;
    }
    return (ls_bend_grade)((bend >= FAST_BEND) + (bend >= DRIFT_BEND) + (bend >= BRAKE_BEND));
}

/* -1 or 1 in a bend that is worth a call, and otherwise 0. */
static int turn_at(const ls_course *course, ls_place place)
{
    if (grade_at(course, place) == LS_NO_BEND) {
        return 0;
    }
    return ls_bend_at(course, &place) < 0 ? -1 : 1;
}

static ls_bend_grade sharpest_part(const ls_course *course, ls_place place, ls_side side)
{
    const int turn = turn_at(course, place);
    ls_bend_grade sharpest = LS_NO_BEND;
    for (int step = 0; step < LONGEST_BEND && turn_at(course, place) == turn; step++) {
        const ls_bend_grade grade = grade_at(course, place);
        sharpest = grade > sharpest ? grade : sharpest;
        go_on(course, &place, LS_SEGMENT_LENGTH, side);
    }
    return sharpest;
}

ls_bend_call ls_next_bend(const ls_course *course, const ls_car *car)
{
    const ls_side side = car->x > 0 ? LS_RIGHT : LS_LEFT;
    double distance = -LS_CALL_LINGERS - fmod(car->place.z, LS_SEGMENT_LENGTH);
    ls_place place = ls_place_moved(course, car->place, distance + LS_SEGMENT_LENGTH / 2);
    int last_turn = turn_at(course, place);
    while (distance < LS_CALL_DISTANCE) {
        go_on(course, &place, LS_SEGMENT_LENGTH, side);
        distance += LS_SEGMENT_LENGTH;
        const int turn = turn_at(course, place);
        if (turn != 0 && turn != last_turn) {
            return (ls_bend_call){sharpest_part(course, place, side), turn < 0 ? LS_LEFT : LS_RIGHT,
                                  distance};
        }
        last_turn = turn;
    }
    return (ls_bend_call){LS_NO_BEND};
}

ls_road_plan ls_plan_road(const ls_course *course, ls_place place, ls_side side)
{
    const double stride = LS_PLAN_STEP * LS_SEGMENT_LENGTH;
    ls_road_plan plan = {.count = 1};
    double heading = 0;

    /* The points are fixed to the road and not to the car, or they would crawl along it. */
    double step = stride * (1 - ls_fraction(place.z / stride));
    while (plan.count < LS_PLAN_POINTS && !plan.ends) {
        const ls_stage *stage = &course->stages[place.stage];
        const double to_goal = stage->goal_segment * LS_SEGMENT_LENGTH - place.z;
        plan.ends = stage->exit_count == 0 && to_goal <= step;
        step = plan.ends ? ls_max(to_goal, 0) : step;
        plan.forks |= go_on(course, &place, step, side);

        const double segments = step / LS_SEGMENT_LENGTH;
        const double turn = ls_bend_at(course, &place) * segments * LS_TURNS_FOR_HEADING;
        const ls_plan_point *last = &plan.points[plan.count - 1];
        plan.points[plan.count++] = (ls_plan_point){
            last->right + segments * ls_sine(heading + turn / 2),
            last->ahead + segments * ls_cosine(heading + turn / 2),
            last->distance + step,
            grade_at(course, place),
        };
        heading += turn;
        step = stride;
    }
    return plan;
}
