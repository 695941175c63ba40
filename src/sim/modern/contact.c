/* Contact under Modern handling. Nothing rebounds: two cars that meet take a common speed in the
 * direction that they met, and are eased apart. Traffic keeps its lane whatever hits it. */
#include "sim/modern/parts.h"

#define GLANCING_OVERLAP 260.0 /* catching less of a car than this is a brush along its side */
#define BRUSH_LOSS 0.07        /* of the closing speed */
#define BRUSH_SPEED_KEPT 0.99
#define PARTING_SPEED (4 * LS_KMH)
#define SLIDE_OFF 16.0   /* each tick, that a car moves toward the nearer corner of one it pushes */
#define MOST_EASING 70.0 /* each tick, of two cars side by side */
#define TRAFFIC_WEIGHT 0.4 /* of a car 600 long; a lorry is heavier in step with its length */
#define HEAD_ON_SPEED_KEPT 0.4

/* In a race a little speed is many places, so the car behind loses no more than the greater of: */
#define MOST_LOSS_IN_A_PACK (15 * LS_KMH)
#define LEAST_SHARE 0.09 /* of the closing speed */

static double weight_of(const ls_race *race, int index)
{
    return index < race->racer_count ? ls_race_tune(race, index)->weight
                                     : TRAFFIC_WEIGHT * race->cars[index].length / 600;
}

/* Traffic's timetable sets its speed, so a knock is kept as a difference from that. */
static void change_speed(ls_car *car, double change)
{
    const double speed = ls_clamp(car->speed + change, 0, LS_FASTEST);
    if (car->role == LS_ROLE_TRAFFIC) {
        car->errand.haste += speed - car->speed;
    }
    car->speed = speed;
}

/* Nobody is put off the road by a nudge, or further off it. */
static void nudge(const ls_course *course, ls_car *car, double move)
{
    ls_slice slice;
    ls_tarmac_at(course, &car->place, &slice);
    if (ls_off_road(&slice, car->x + move) <= ls_max(ls_off_road(&slice, car->x), 0)) {
        car->x += move;
    }
}

/* `yield` is the racer's share of any change: the lighter car gives way. */
static void meet_end_on(const ls_step *step, ls_car *car, ls_car *other, const ls_meeting *met,
                        double yield)
{
    const int ahead = ls_sign(met->after.ahead);
    const double closing = (car->speed - other->speed) * ahead + PARTING_SPEED;
    if (closing > 0) {
        const double share = closing * (ahead > 0 ? yield : 1 - yield);
        const double lost = step->rules->rivals > 0
                                ? ls_min(share, ls_max(MOST_LOSS_IN_A_PACK, closing * LEAST_SHARE))
                                : share;
        change_speed(ahead > 0 ? car : other, -lost);
        change_speed(ahead > 0 ? other : car, closing - lost);
    }
    const int side = ls_sign(met->after.right == 0 ? car->x : met->after.right);
    if (ahead > 0 || other->role == LS_ROLE_TRAFFIC) {
        nudge(step->course, car, -side * SLIDE_OFF);
    } else {
        nudge(step->course, other, side * SLIDE_OFF);
    }
}

static void meet_side_on(const ls_course *course, ls_car *car, ls_car *other, const ls_meeting *met,
                         double yield)
{
    const int side = ls_sign(met->after.right);
    const double easing = side * ls_clamp(-met->clearance, 0, MOST_EASING);
    const double closing = side * ls_max((car->sideways - other->sideways) * side, 0);
    nudge(course, car, -easing * yield);
    car->sideways -= closing * yield;
    nudge(course, other, easing * (1 - yield));
    other->sideways += closing * (1 - yield);
}

static void lose_speed_in_brush(ls_car *car, double closing)
{
    if (car->role != LS_ROLE_TRAFFIC) {
        car->speed = ls_max(car->speed * BRUSH_SPEED_KEPT - BRUSH_LOSS * ls_max(closing, 0), 0);
    }
}

static bool pass_clear(const ls_car *car, const ls_car *other)
{
    return ls_car_helpless(car) || ls_car_helpless(other) ||
           fabs(car->altitude - other->altitude) > LS_CAR_HEIGHT;
}

static bool note(const ls_step *step, const ls_meeting *met)
{
    const bool is_new = ls_note_contact(step, met);
    ls_break_chain(step, met->index);
    return is_new;
}

void ls_modern_touch(const ls_step *step, const ls_meeting *met)
{
    ls_race *race = step->race;
    ls_car *car = met->car;
    ls_car *other = &race->cars[met->other_index];
    if (met->other_index < met->index || pass_clear(car, other)) {
        return; /* two racers meet once, when the first of them looks */
    }
    const bool is_new = note(step, met);
    const bool is_traffic = other->role == LS_ROLE_TRAFFIC;
    if (!is_traffic) {
        note(step, &(ls_meeting){met->other_index, met->index, .after.right = -met->after.right,
                                 .closing = met->closing});
    }
    const double weight = weight_of(race, met->other_index);
    const double yield = weight / (weight + weight_of(race, met->index));
    const bool square = -met->clearance > GLANCING_OVERLAP;
    if (square && other->oncoming && is_new && car->shield_ticks == 0) {
        car->speed *= HEAD_ON_SPEED_KEPT;
        ls_crash_begin(step, met->index, LS_CRASH_SPIN, -ls_sign(met->after.right),
                       met->other_index);
    } else if (square && !other->oncoming) {
        meet_end_on(step, car, other, met, yield);
    } else {
        meet_side_on(step->course, car, other, met, is_traffic ? 1 : yield);
        if (is_new) {
            lose_speed_in_brush(car, met->closing);
            lose_speed_in_brush(other, -met->closing);
        }
    }
}
