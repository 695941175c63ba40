/* Modern's computer driver getting out of a box: traffic ahead, and more of it between the car and
 * open road. No line leads out of that, so it drops back and crosses behind them. */
#include "sim/modern/parts.h"

#define BOXED_SPEED (175 * LS_KMH) /* a little over the traffic's */
#define BOX_LENGTH (14 * LS_SEGMENT_LENGTH)
#define ONCOMING_SIGHT (120 * LS_SEGMENT_LENGTH)
#define SIDE_ROOM 280.0
#define END_ROOM 120.0
#define MOMENTUM_SECONDS 0.25

/* Against the speed of a car that it must get behind, and of one that it is crossing behind. */
#define DROPPING_BACK (-45 * LS_KMH)
#define CROSSING (10 * LS_KMH)

typedef struct blocker {
    double left, right; /* the range of x that would come too near it */
    double speed;
    bool is_level;
} blocker;

typedef struct box {
    int count;
    blocker cars[LS_MAX_CARS];
} box;

static bool covers(const blocker *other, double x)
{
    return x > other->left && x < other->right;
}

/* False if nothing is in the car's way; or if a car is coming the other way, as the open road may
 * then be its lane. */
static bool find_box(box *found, const ls_race *race, const ls_course *course, const ls_car *car)
{
    uint8_t near[LS_MAX_CARS];
    const int count = ls_cars_near(race, course, car, LS_LONGEST_CAR, ONCOMING_SIGHT, near);
    bool held_up = false;
    found->count = 0;
    for (int at = 0; at < count; at++) {
        const ls_car *other = &race->cars[near[at]];
        ls_offset offset;
        if (other->role != LS_ROLE_TRAFFIC || !ls_car_offset(course, car, other, &offset) ||
            offset.ahead < -other->length) {
            continue;
        }
        if (other->oncoming && offset.ahead < ONCOMING_SIGHT) {
            return false;
        }
        if (offset.ahead < BOX_LENGTH) {
            const double x = car->x + offset.right;
            const double reach = (car->width + other->width) / 2 + SIDE_ROOM;
            const blocker added = {x - reach, x + reach, other->speed,
                                   offset.ahead < car->length + END_ROOM};
            held_up = held_up || (!added.is_level && covers(&added, car->x));
            found->cars[found->count++] = added;
        }
    }
    return held_up;
}

static bool is_clear(const box *around, double x)
{
    for (int index = 0; index < around->count; index++) {
        if (covers(&around->cars[index], x)) {
            return false;
        }
    }
    return true;
}

/* The x with no car in its way that is nearest to where the car is heading; or else the car's. */
static double nearest_gap(const box *around, const ls_prospect *road, const ls_car *car)
{
    const double heading_for = car->x + car->sideways * MOMENTUM_SECONDS;
    double nearest = car->x;
    double least = HUGE_VAL;
    for (int edge = 0; edge < 2 * around->count; edge++) {
        const blocker *other = &around->cars[edge / 2];
        const double x = edge % 2 == 0 ? other->left : other->right;
        if (x >= road->left && x <= road->right && is_clear(around, x) &&
            fabs(x - heading_for) < least) {
            nearest = x;
            least = fabs(x - heading_for);
        }
    }
    return nearest;
}

void ls_leave_box(const ls_race *race, const ls_course *course, const ls_car *car,
                  const ls_prospect *road, ls_way_through *way)
{
    box around;
    if (car->speed > BOXED_SPEED || !ls_has_traffic(race) ||
        !find_box(&around, race, course, car)) {
        return;
    }
    const double gap = nearest_gap(&around, road, car);
    bool must_wait = false;
    for (const blocker *other = around.cars; other < around.cars + around.count; other++) {
        const double middle = (other->left + other->right) / 2;
        const bool is_between = (middle - car->x) * (gap - middle) > 0;
        if (is_between) {
            const double speed = other->speed + (other->is_level ? DROPPING_BACK : CROSSING);
            must_wait = must_wait || other->is_level;
            way->x = must_wait ? car->x : gap;
            way->speed = ls_min(way->speed, ls_max(speed, LS_CRAWL));
        }
    }
}
