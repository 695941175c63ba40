#include "present/rumble.h"

#define GRAVEL_RUMBLE 0.25
#define SHORT_SECONDS 0.12
#define CRASH_SECONDS 0.5

enum { GRAVEL_TICKS = 6 };

static ls_rumble rumble_of_event(const ls_event *event)
{
    switch (event->kind) {
    case LS_EVENT_CRASH:
    case LS_EVENT_LANDING:
        return (ls_rumble){1, 0.6, CRASH_SECONDS};
    case LS_EVENT_CONTACT:
    case LS_EVENT_WALL:
        return (ls_rumble){0.6, 0.6, 2 * SHORT_SECONDS};
    case LS_EVENT_SHIFT:
        return (ls_rumble){0, 0.4, SHORT_SECONDS};
    default:
        return (ls_rumble){0};
    }
}

ls_rumble ls_rumble_of(const ls_race *race, const ls_events *events, int player)
{
    const ls_car *car = &race->cars[player];
    ls_rumble strongest = {0};
    if ((car->off_road || car->scraping) && car->speed > 0 && car->crash == LS_CRASH_NONE &&
        race->tick % GRAVEL_TICKS == 0) {
        strongest = (ls_rumble){GRAVEL_RUMBLE, GRAVEL_RUMBLE, SHORT_SECONDS};
    }
    for (const ls_event *event = events->list; event < events->list + events->count; event++) {
        const ls_rumble rumble = rumble_of_event(event);
        if (event->car == player &&
            rumble.heavy + rumble.light > strongest.heavy + strongest.light) {
            strongest = rumble;
        }
    }
    return strongest;
}
