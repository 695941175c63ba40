#include "career/passenger.h"

#include "base/maths.h"

#define DRIFTING_BEND 4.0
#define OPEN_BEND 3.0
#define ASKED_SPEED 0.95 /* of the car's best */

enum {
    STRETCH_SEGMENTS = 540,
    SAMPLE_SEGMENTS = 20,
    NOTICE_SEGMENTS = 100, /* a bend nearer than this comes before the request has been read */
    MOST_COUNT = 1 << 30,
};

static double stretches_of(const ls_car *car)
{
    return ls_clamp(car->distance / (STRETCH_SEGMENTS * LS_SEGMENT_LENGTH), 0, MOST_COUNT - 1);
}

double ls_stretch_share(const ls_car *car)
{
    return stretches_of(car) - floor(stretches_of(car));
}

static double sharpest_bend(const ls_course *course, const ls_car *car)
{
    double sharpest = 0;
    ls_place place = car->place;
    for (int ahead = 0; ahead < STRETCH_SEGMENTS - NOTICE_SEGMENTS; ahead += SAMPLE_SEGMENTS) {
        if (ahead >= NOTICE_SEGMENTS) {
            sharpest = ls_max(sharpest, fabs(ls_road_at(course, place).bend));
        }
        place = ls_place_moved(course, place, SAMPLE_SEGMENTS * LS_SEGMENT_LENGTH);
    }
    return sharpest;
}

static bool is_fair(ls_request request, const ls_race *race, const ls_car *car, double bend)
{
    switch (request) {
    case LS_ASK_PASSES:
    case LS_ASK_NEAR_MISSES:
        return race->setup.traffic != 0;
    case LS_ASK_DRIFT:
        return bend >= DRIFTING_BEND;
    case LS_ASK_BOOST:
        return car->meter >= 2 * LS_LEAST_BOOST;
    case LS_ASK_SPEED:
        return bend < OPEN_BEND;
    default:
        return true;
    }
}

/* The requests go round, passing over any that the road ahead does not allow. */
static void ask(ls_passenger *passenger, const ls_race *race, const ls_course *course, int player)
{
    const ls_car *car = &race->cars[player];
    const int speed = (int)(ASKED_SPEED * ls_race_tune(race, player)->top_speed / LS_KMH) / 10 * 10;
    const int wanted[LS_REQUEST_COUNT] = {
        [LS_ASK_PASSES] = 5,      [LS_ASK_CLEAN] = 1, [LS_ASK_DRIFT] = LS_TICKS_PER_SECOND,
        [LS_ASK_NEAR_MISSES] = 2, [LS_ASK_BOOST] = 1, [LS_ASK_SPEED] = speed,
    };
    const double bend = sharpest_bend(course, car);
    ls_request request = passenger->asked == 0 ? LS_ASK_PASSES : passenger->request;
    do {
        request = (ls_request)((request + 1) % LS_REQUEST_COUNT);
    } while (!is_fair(request, race, car, bend));
    *passenger = (ls_passenger){(int)stretches_of(car) + 1, passenger->met, request,
                                wanted[request], .changed_tick = race->tick};
}

static void settle(ls_passenger *passenger, const ls_race *race, ls_mood mood)
{
    passenger->mood = mood;
    passenger->met += mood == LS_PLEASED;
    passenger->changed_tick = race->tick;
}

static int count_events(const ls_events *events, int player, ls_event_kind kind)
{
    int count = 0;
    for (int index = 0; index < events->count; index++) {
        count += events->list[index].car == player && events->list[index].kind == kind;
    }
    return count;
}

static int done_by_now(const ls_passenger *passenger, const ls_car *car, int player,
                       const ls_events *events)
{
    switch (passenger->request) {
    case LS_ASK_PASSES:
        return passenger->done + count_events(events, player, LS_EVENT_PASS);
    case LS_ASK_NEAR_MISSES:
        return passenger->done + count_events(events, player, LS_EVENT_NEAR_MISS);
    case LS_ASK_DRIFT:
        return car->drift_direction != 0 ? passenger->done + 1 : 0;
    case LS_ASK_BOOST:
        return car->boosting;
    case LS_ASK_SPEED:
        return (int)(car->speed / LS_KMH);
    default:
        return 0;
    }
}

void ls_passenger_note(ls_passenger *passenger, const ls_race *race, const ls_course *course,
                       int player, const ls_events *events)
{
    const ls_car *car = &race->cars[player];
    const bool moves_on = (int)stretches_of(car) >= passenger->asked;
    if (passenger->asked > 0 && passenger->mood == LS_WAITING) {
        const bool stays_clean = passenger->request == LS_ASK_CLEAN;
        const int knocks = count_events(events, player, LS_EVENT_CONTACT) +
                           count_events(events, player, LS_EVENT_WALL) +
                           count_events(events, player, LS_EVENT_CRASH);
        const bool at_end = moves_on || race->racers[player].outcome == LS_GOAL;
        passenger->done = done_by_now(passenger, car, player, events);
        if (stays_clean && knocks > 0) {
            settle(passenger, race, LS_LET_DOWN);
        } else if (stays_clean ? at_end : passenger->done >= passenger->wanted) {
            settle(passenger, race, LS_PLEASED);
        }
    }
    if (moves_on) {
        ask(passenger, race, course, player);
    }
}

static bool is_count(int value)
{
    return value >= 0 && value <= MOST_COUNT;
}

bool ls_passenger_valid(const ls_passenger *passenger)
{
    return is_count(passenger->asked) && is_count(passenger->met) &&
           (unsigned)passenger->request < LS_REQUEST_COUNT && is_count(passenger->wanted) &&
           is_count(passenger->done) && (unsigned)passenger->mood <= LS_LET_DOWN &&
           is_count(passenger->changed_tick);
}
