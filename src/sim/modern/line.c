/* Modern's computer driver finding a way through other cars. It tries its favourite line and one
 * that skims each side of each car ahead, and takes the one that costs least. */
#include "sim/modern/parts.h"

#define LAG_SECONDS 0.24 /* between deciding on a line and moving toward it */
#define REACH_USED 0.7
#define WIDE_BERTH 380.0 /* the room that the calmest driver leaves, and the boldest */
#define NARROW_BERTH 120.0
#define NOSE_ROOM 220.0
#define BRAKING_USED 0.75
#define LEAST_CLOSING (12 * LS_KMH)
#define TOW_RANGE (34 * LS_SEGMENT_LENGTH)
#define SOON_SECONDS 0.7
#define ONCOMING_SPEED (120 * LS_KMH) /* at most */

/* Costs are in units of distance from the favourite line. */
#define COST_OF_MOVING 0.5
#define COST_OF_HITTING 9000.0 /* a second from now; more if sooner */
#define COST_OF_HEAD_ON 60000.0
#define NEAR_MISS_PRIZE 1500.0

enum { MOST_OBSTACLES = 10 };

typedef struct obstacle {
    double from, until; /* the seconds between which the bodies are level */
    double left, right; /* the range of x that would come too near it */
    double safe_speed;  /* from which the car can still slow to follow it */
    bool is_traffic, is_oncoming;
} obstacle;

typedef struct survey {
    const ls_car *car;
    const ls_prospect *road;
    double favourite, berth, braking;
    int count;
    obstacle obstacles[MOST_OBSTACLES];
} survey;

/* Keeps the list in order of time, and drops the latest when it is full. */
static void insert(survey *seen, obstacle added)
{
    int at = seen->count;
    seen->count += seen->count < MOST_OBSTACLES;
    for (; at > 0 && seen->obstacles[at - 1].from > added.from; at--) {
        if (at < MOST_OBSTACLES) {
            seen->obstacles[at] = seen->obstacles[at - 1];
        }
    }
    if (at < MOST_OBSTACLES) {
        seen->obstacles[at] = added;
    }
}

static void consider(survey *seen, const ls_car *other, ls_offset offset)
{
    const ls_car *car = seen->car;
    const double gap = offset.ahead - car->length - NOSE_ROOM;
    const double closing = ls_max(car->speed - ls_car_velocity(other), LEAST_CLOSING);
    if (gap > closing * seen->road->foresight) {
        return;
    }
    const bool is_traffic = other->role == LS_ROLE_TRAFFIC;
    const double from = ls_max(gap, 0) / closing;
    const double until = ls_min((offset.ahead + other->length + NOSE_ROOM) / closing, from + 1);
    const double x = car->x + offset.right;
    const double first = x + other->sideways * (is_traffic ? from : 0);
    double last = x + other->sideways * (is_traffic ? until : LAG_SECONDS);
    if (other->indicator != 0 && fabs(other->sideways) < 1) {
        last += (other->errand.lane_x - other->x) * ls_min(until / 2, 1);
    }
    const double reach = (car->width + other->width) / 2 + seen->berth;
    const double following = ls_car_velocity(other) + sqrt(2 * seen->braking * ls_max(gap, 0));
    insert(seen, (obstacle){from, until, ls_min(first, last) - reach, ls_max(first, last) + reach,
                            offset.ahead >= car->length ? following - LEAST_CLOSING : LS_FASTEST,
                            is_traffic, other->oncoming});
}

static void look(survey *seen, const ls_race *race, const ls_course *course, double temper)
{
    const ls_car *car = seen->car;
    double nearest_tow = TOW_RANGE * temper;
    const double sight = ls_max((car->speed + ONCOMING_SPEED) * seen->road->foresight, TOW_RANGE);
    uint8_t near[LS_MAX_CARS];
    const int count = ls_cars_near(race, course, car, LS_LONGEST_CAR, sight + LS_LONGEST_CAR, near);
    for (int at = 0; at < count; at++) {
        const ls_car *other = &race->cars[near[at]];
        ls_offset offset;
        if (!ls_car_offset(course, car, other, &offset) ||
            offset.ahead < -other->length - NOSE_ROOM) {
            continue;
        }
        consider(seen, other, offset);
        if (other->role != LS_ROLE_TRAFFIC && offset.ahead > 2 * car->length &&
            offset.ahead < nearest_tow && other->speed > 0.9 * car->speed) {
            nearest_tow = offset.ahead;
            seen->favourite =
                ls_mix(seen->road->favourite, car->x + offset.right, seen->road->freedom);
        }
    }
}

/* Where the car will be after some seconds of making for `line`. */
static double x_after(const survey *seen, double line, double seconds)
{
    const ls_car *car = seen->car;
    const double start = car->x + car->sideways * ls_min(seconds, LAG_SECONDS);
    const double reach = seen->road->reach[line < start ? LS_LEFT : LS_RIGHT] * REACH_USED;
    return ls_approach(start, line, reach * ls_max(seconds - LAG_SECONDS, 0));
}

/* Returns the cost of the way's line, and fills in the rest of it. */
static double try_line(const survey *seen, ls_way_through *way)
{
    const ls_car *car = seen->car;
    double cost = fabs(way->x - seen->favourite) * (1 - seen->road->freedom / 2) +
                  COST_OF_MOVING * fabs(way->x - car->x - LAG_SECONDS * car->sideways);
    *way = (ls_way_through){way->x, seen->road->left, seen->road->right, LS_FASTEST};
    for (const obstacle *other = seen->obstacles; other < seen->obstacles + seen->count; other++) {
        const double first = x_after(seen, way->x, other->from);
        const double last = x_after(seen, way->x, other->until / REACH_USED + LAG_SECONDS);
        const double depth =
            ls_min(ls_max(first, last) - other->left, other->right - ls_min(first, last));
        const bool ends_inside = way->x > other->left + 1 && way->x < other->right - 1;
        if (depth > 1) {
            const double badness = ls_min(depth / car->width, 1) + (ends_inside ? 1 : 0);
            cost += (other->is_oncoming ? COST_OF_HEAD_ON : COST_OF_HITTING) * badness /
                    (other->from + 0.25);
        }
        if (depth > seen->berth) {
            way->speed = ls_min(way->speed, ls_max(other->safe_speed, LS_CRAWL));
        } else if (other->from < SOON_SECONDS && first < (other->left + other->right) / 2) {
            way->right = ls_min(way->right, other->left + seen->berth);
        } else if (other->from < SOON_SECONDS) {
            way->left = ls_max(way->left, other->right - seen->berth);
        }
    }
    return cost;
}

ls_way_through ls_find_way(const ls_race *race, const ls_course *course, int index,
                           const ls_driver *driver, const ls_prospect *road)
{
    const ls_handling *handling = ls_race_rules(race)->handling;
    survey seen;
    seen.car = &race->cars[index];
    seen.road = road;
    seen.favourite = road->favourite;
    seen.berth = ls_mix(WIDE_BERTH, NARROW_BERTH, driver->temper);
    seen.braking = handling->braking * BRAKING_USED;
    seen.count = 0;
    look(&seen, race, course, driver->temper);
    seen.favourite = ls_clamp(seen.favourite, road->left, road->right);

    ls_way_through best = {.x = seen.favourite};
    double least_cost = try_line(&seen, &best);
    const bool skims = seen.berth < handling->close_pass && !driver->never_boosts;
    for (int edge = 0; edge < 2 * seen.count; edge++) {
        const obstacle *other = &seen.obstacles[edge / 2];
        const double x = edge % 2 == 0 ? other->left : other->right;
        ls_way_through way = {.x = ls_clamp(x, road->left, road->right)};
        const bool earns =
            skims && edge < 2 && other->is_traffic && !other->is_oncoming && way.x == x;
        const double cost = try_line(&seen, &way) - (earns ? NEAR_MISS_PRIZE * road->freedom : 0);
        if (cost < least_cost) {
            least_cost = cost;
            best = way;
        }
    }
    ls_leave_box(race, course, seen.car, road, &best);
    return best;
}
