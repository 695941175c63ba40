#include "present/rumble.h"

#include "base/maths.h"
#include "scene/footing.h"

#define GRAVEL_RUMBLE 0.25
#define SHORT_SECONDS 0.12
#define CRASH_SECONDS 0.5

#define HARD_LANDING (80 * LS_KMH)

enum { STEADY_TICKS = 6 }; /* what goes on for a while is started again this often */

static ls_rumble rumble_of_event(const ls_event *event, const ls_car *car)
{
    switch (event->kind) {
    case LS_EVENT_CRASH:
        return (ls_rumble){1, 0.6, CRASH_SECONDS};
    case LS_EVENT_LANDING:
        if (car->crash == LS_CRASH_FLIP) {
            return (ls_rumble){1, 0.6, CRASH_SECONDS};
        }
        return (ls_rumble){ls_mix(0.4, 1, ls_share(event->speed, 0, HARD_LANDING)), 0.3,
                           2 * SHORT_SECONDS};
    case LS_EVENT_BOOST:
    case LS_EVENT_LAUNCH:
    case LS_EVENT_SPLASH:
        return (ls_rumble){0.7, 0.4, 2 * SHORT_SECONDS};
    case LS_EVENT_GOOD_SHIFT:
    case LS_EVENT_KNOCK:
        return (ls_rumble){0.35, 0.5, SHORT_SECONDS};
    case LS_EVENT_NEAR_MISS:
    case LS_EVENT_CHAIN:
        return (ls_rumble){0, 0.6, SHORT_SECONDS};
    case LS_EVENT_CONTACT:
    case LS_EVENT_WALL:
        return (ls_rumble){0.6, 0.6, 2 * SHORT_SECONDS};
    case LS_EVENT_SHIFT:
        return (ls_rumble){0, 0.4, SHORT_SECONDS};
    default:
        return (ls_rumble){0};
    }
}

/* The heavy motor has the ground and the boost, and the light one the tyres. */
static ls_rumble steady_rumble(const ls_course *course, const ls_car *car, bool modern)
{
    static const ls_rumble footings[] = {
        [LS_ON_EARTH] = {0.12, 0.2}, [LS_ON_ICE] = {0, 0.06}, [LS_ON_WET] = {0.05, 0}};
    if (car->speed == 0 || car->crash != LS_CRASH_NONE || car->air_ticks > 0) {
        return (ls_rumble){0};
    }
    if (car->off_road || car->scraping) {
        return (ls_rumble){car->wading ? 2 * GRAVEL_RUMBLE : GRAVEL_RUMBLE, GRAVEL_RUMBLE,
                           SHORT_SECONDS};
    }
    const ls_rumble ground = modern ? footings[ls_footing_of(course, car)] : (ls_rumble){0};
    const double heavy = ls_max(ground.heavy, car->boosting ? 0.22 : 0);
    const double light =
        ls_max(ground.light, modern ? 0.3 * ls_share(fabs(car->drift), 0.1, 1) : 0);
    return (ls_rumble){heavy, light, heavy + light > 0 ? SHORT_SECONDS : 0};
}

ls_rumble ls_rumble_of(const ls_race *race, const ls_course *course, const ls_events *events,
                       int player)
{
    const ls_car *car = &race->cars[player];
    ls_rumble strongest = {0};
    if (race->tick % STEADY_TICKS == 0) {
        strongest = steady_rumble(course, car, ls_race_rules(race)->kind == LS_MODERN);
    }
    for (const ls_event *event = events->list; event < events->list + events->count; event++) {
        const ls_rumble rumble = rumble_of_event(event, car);
        if (event->car == player &&
            rumble.heavy + rumble.light > strongest.heavy + strongest.light) {
            strongest = rumble;
        }
    }
    return strongest;
}
