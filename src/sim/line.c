/* Finding a way through other cars: try a few lines, and take the one that costs least.
 * Only cars ahead and alongside count, so a driver never moves to block one behind. */
#include "sim/line.h"

#include "sim/step.h"

#define WHEEL_LAG_SECONDS 0.12
#define REACH_USED 0.7
#define WIDE_BERTH 260.0 /* the room that the calmest driver leaves, and the boldest */
#define NARROW_BERTH 110.0
#define NOSE_ROOM 260.0
#define FOLLOWING_ROOM 1200.0 /* left when boxed in, so that there is a way out */
#define BRAKING_USED 0.6
#define CRAWL (45 * LS_KMH) /* a car steers only while it moves */
#define NO_LIMIT (2 * LS_TOP_SPEED)
#define TOW_RANGE (34 * LS_SEGMENT_LENGTH)

/* Costs are in units of distance from the favourite line. */
#define COST_OF_MOVING 0.6
#define COST_OF_DEAD_END 30000.0 /* a line that ends behind a car, once the driver is held up */
#define COST_OF_HITTING 9000.0   /* a second from now; more if sooner */

enum { LINES = 9, MOST_OBSTACLES = 16 };

typedef struct obstacle {
    double from, until; /* the seconds between which the bodies are level */
    double left, right; /* the range of x that would touch it */
    double safe_speed;  /* from which the car can still slow to follow it */
    bool holds_up;      /* the car has had to slow down behind it */
} obstacle;

typedef struct survey {
    const ls_car *car;
    const ls_road_sense *road;
    double favourite;
    int count;
    obstacle obstacles[MOST_OBSTACLES];
} survey;

static void consider(survey *seen, const ls_car *other, ls_offset offset, double berth,
                     double braking)
{
    const ls_car *car = seen->car;
    const double gap = offset.ahead - car->length - NOSE_ROOM;
    const double closing = ls_max(car->speed - other->speed, CRAWL / 4);
    if (gap > closing * seen->road->foresight || seen->count == MOST_OBSTACLES) {
        return;
    }
    const double x = car->x + offset.right;
    const double to_go =
        other->indicator ? other->errand.lane_x - other->x : other->sideways * WHEEL_LAG_SECONDS;
    const double reach = (car->width + other->width) / 2 + berth;
    obstacle *added = &seen->obstacles[seen->count++];
    *added = (obstacle){
        .from = ls_max(gap, 0) / closing,
        .until =
            ls_min((offset.ahead + other->length + NOSE_ROOM) / closing, seen->road->foresight),
        .left = x + ls_min(to_go, 0) - reach,
        .right = x + ls_max(to_go, 0) + reach,
        .safe_speed = NO_LIMIT,
    };
    if (offset.ahead >= car->length) {
        added->safe_speed = other->speed + sqrt(2 * braking * ls_max(gap, 0)) - CRAWL / 8;
        added->holds_up = other->role == LS_ROLE_TRAFFIC && closing < CRAWL && gap < FOLLOWING_ROOM;
    }
    if (added->holds_up) {
        added->safe_speed = other->speed + gap - FOLLOWING_ROOM;
    }
}

static void look(survey *seen, const ls_race *race, const ls_course *course,
                 const ls_driver *driver)
{
    const ls_handling *handling = ls_race_rules(race)->handling;
    const double berth = ls_mix(WIDE_BERTH, NARROW_BERTH, driver->temper);
    const ls_car *car = seen->car;
    double nearest_tow = handling->slipstream ? TOW_RANGE * driver->temper : 0;
    for (const ls_car *other = race->cars; other < race->cars + race->car_count; other++) {
        ls_offset offset;
        if (other == car || !other->active || !ls_car_offset(course, car, other, &offset) ||
            offset.ahead < -other->length - NOSE_ROOM) {
            continue;
        }
        consider(seen, other, offset, berth, handling->braking * BRAKING_USED);
        if (other->role != LS_ROLE_TRAFFIC && offset.ahead > 2 * car->length &&
            offset.ahead < nearest_tow && other->speed > 0.9 * car->speed) {
            nearest_tow = offset.ahead;
            seen->favourite = car->x + offset.right;
        }
    }
}

/* Where the car will be after some seconds of making for `line`. */
static double x_after(const survey *seen, double line, double seconds)
{
    const ls_car *car = seen->car;
    const double start = car->x + car->sideways * ls_min(seconds, WHEEL_LAG_SECONDS);
    const double reach = seen->road->reach[line < start ? LS_LEFT : LS_RIGHT] * REACH_USED;
    return ls_approach(start, line, reach * ls_max(seconds - WHEEL_LAG_SECONDS, 0));
}

/* Returns the line's cost and sets the speed that is safe on it, or gives up at `too_dear`. */
static double try_line(const survey *seen, ls_line_choice *line, double too_dear)
{
    const ls_car *car = seen->car;
    double cost = fabs(line->x - seen->favourite) +
                  COST_OF_MOVING * fabs(line->x - car->x - 2 * WHEEL_LAG_SECONDS * car->sideways);
    line->speed = NO_LIMIT;
    for (const obstacle *other = seen->obstacles;
         other < seen->obstacles + seen->count && cost < too_dear; other++) {
        const double first = x_after(seen, line->x, other->from);
        const double last = x_after(seen, line->x, other->until / REACH_USED + WHEEL_LAG_SECONDS);
        const double depth =
            ls_min(ls_max(first, last) - other->left, other->right - ls_min(first, last));
        const double ends_inside = ls_min(line->x - other->left, other->right - line->x);
        if (depth > 0) {
            const double badness = ls_min(depth / car->width, 1) + (ends_inside > 0 ? 1 : 0.2);
            cost += COST_OF_HITTING * badness / (other->from + 0.3);
            cost += other->holds_up && ends_inside > 0 ? COST_OF_DEAD_END : 0;
            line->speed = ls_min(line->speed, ls_max(other->safe_speed, CRAWL));
        }
    }
    return cost;
}

ls_line_choice ls_choose_line(const ls_race *race, const ls_course *course, int index,
                              const ls_driver *driver, const ls_road_sense *road)
{
    survey seen;
    seen.car = &race->cars[index];
    seen.road = road;
    seen.favourite = road->favourite;
    seen.count = 0;
    look(&seen, race, course, driver);
    seen.favourite = ls_clamp(seen.favourite, road->left, road->right);

    ls_line_choice best = {.x = seen.favourite};
    double least_cost = try_line(&seen, &best, HUGE_VAL);
    for (int step = 0; step < LINES && seen.count > 0; step++) {
        ls_line_choice line = {.x = ls_mix(road->left, road->right, step / (LINES - 1.0))};
        const double cost = try_line(&seen, &line, least_cost);
        if (cost < least_cost) {
            least_cost = cost;
            best = line;
        }
    }
    return best;
}
