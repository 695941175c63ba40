#include "net/easing.h"

#include "base/maths.h"

#define KEPT_A_TICK 0.86
#define FURTHEST_EASED (20 * LS_SEGMENT_LENGTH) /* a car that is further out jumps */
#define LEAST_CORRECTION 0.01                   /* units */
#define LARGE_CORRECTION 0.25                   /* of a car's width */

static ls_bearing bearing_of(const ls_car *car)
{
    return (ls_bearing){car->distance, car->x, car->heading, car->steering, car->drift};
}

static ls_bearing plus(ls_bearing sum, double times, ls_bearing more)
{
    return (ls_bearing){sum.distance + times * more.distance, sum.x + times * more.x,
                        sum.heading + times * more.heading, sum.steering + times * more.steering,
                        sum.drift + times * more.drift};
}

void ls_easing_before(ls_easing *easing, const ls_race *race)
{
    for (int index = 0; index < LS_MAX_CARS; index++) {
        const ls_car *car = &race->cars[index];
        easing->before[index].active = index < race->car_count && car->active;
        if (easing->before[index].active) {
            easing->before[index] =
                (ls_mistake){true, car->generation, car->place, bearing_of(car)};
        }
    }
}

/* False if it is no longer the same car on the same road. */
static bool find_error(const ls_mistake *before, const ls_car *car, const ls_course *course,
                       ls_bearing *error)
{
    *error = plus(before->bearing, -1, bearing_of(car));
    return before->active && car->active && before->generation == car->generation &&
           (before->place.stage != car->place.stage || before->place.branch == car->place.branch) &&
           ls_place_gap(course, car->place, before->place, &error->distance);
}

void ls_easing_after(ls_easing *easing, const ls_race *race, const ls_course *course)
{
    for (int index = 0; index < race->car_count; index++) {
        const ls_car *car = &race->cars[index];
        ls_bearing error;
        const bool found = find_error(&easing->before[index], car, course, &error);
        const double size = sqrt(error.distance * error.distance + error.x * error.x);
        if (index < race->racer_count && size >= LEAST_CORRECTION) {
            easing->corrections[index].count++;
            easing->corrections[index].large += size >= LARGE_CORRECTION * car->width;
        }
        easing->offsets[index] = found && size < FURTHEST_EASED
                                     ? plus(easing->offsets[index], 1, error)
                                     : (ls_bearing){0};
    }
}

void ls_easing_fade(ls_easing *easing, const ls_race *race)
{
    for (int index = 0; index < race->car_count; index++) {
        ls_bearing *offset = &easing->offsets[index];
        const bool shows = fabs(offset->distance) + fabs(offset->x) + fabs(offset->heading) +
                               fabs(offset->steering) + fabs(offset->drift) >
                           LEAST_CORRECTION;
        *offset =
            plus((ls_bearing){0}, shows && race->cars[index].active ? KEPT_A_TICK : 0, *offset);
    }
}

void ls_easing_apply(const ls_easing *easing, ls_race *shown, const ls_course *course)
{
    for (int index = 0; index < shown->car_count; index++) {
        const ls_bearing *offset = &easing->offsets[index];
        ls_car *car = &shown->cars[index];
        if (car->active && offset->distance != 0) {
            car->place = ls_place_moved(course, car->place, offset->distance);
        }
        car->distance += offset->distance;
        car->x += offset->x;
        car->heading += offset->heading;
        car->steering = ls_clamp(car->steering + offset->steering, -1, 1);
        car->drift = ls_clamp(car->drift + offset->drift, -1, 1);
    }
}
