/* The public header's events: those of the sim that another game can use, under fixed numbers. */
#include "library/handles.h"

#include <math.h>

static const struct {
    ls_event_kind own;
    bool has_value, has_speed;
} kinds[] = {
    [LONGSHORE_ON_COUNTDOWN] = {LS_EVENT_COUNTDOWN, .has_value = true},
    [LONGSHORE_ON_GO] = {LS_EVENT_GO},
    [LONGSHORE_ON_SHIFT] = {LS_EVENT_SHIFT, .has_value = true},
    [LONGSHORE_ON_DRIFT] = {LS_EVENT_DRIFT},
    [LONGSHORE_ON_PASS] = {LS_EVENT_PASS, .has_value = true, .has_speed = true},
    [LONGSHORE_ON_CONTACT] = {LS_EVENT_CONTACT, .has_value = true, .has_speed = true},
    [LONGSHORE_ON_WALL] = {LS_EVENT_WALL, .has_speed = true},
    [LONGSHORE_ON_CRASH] = {LS_EVENT_CRASH, .has_speed = true},
    [LONGSHORE_ON_LANDING] = {LS_EVENT_LANDING, .has_speed = true},
    [LONGSHORE_ON_CHECKPOINT] = {LS_EVENT_CHECKPOINT, .has_value = true},
    [LONGSHORE_ON_LAP] = {LS_EVENT_LAP, .has_value = true},
    [LONGSHORE_ON_PLACE] = {LS_EVENT_PLACE, .has_value = true},
    [LONGSHORE_ON_TIME_UP] = {LS_EVENT_TIME_UP},
    [LONGSHORE_ON_GOAL] = {LS_EVENT_GOAL},
    [LONGSHORE_ON_NEAR_MISS] = {LS_EVENT_NEAR_MISS, .has_speed = true},
    [LONGSHORE_ON_CHAIN] = {LS_EVENT_CHAIN, .has_value = true},
    [LONGSHORE_ON_BOOST] = {LS_EVENT_BOOST},
};

/* -1 for a kind that is not public. */
static int public_kind(const ls_event *event)
{
    int kind = LS_COUNT(kinds) - 1;
    while (kind >= 0 && kinds[kind].own != event->kind) {
        kind--;
    }
    return kind;
}

int library_event_count(const longshore_race *race)
{
    int count = 0;
    for (int index = 0; index < race->events.count; index++) {
        count += public_kind(&race->events.list[index]) >= 0;
    }
    return count;
}

static const ls_event *public_event(const ls_events *events, int number)
{
    for (const ls_event *event = events->list; event < events->list + events->count; event++) {
        if (public_kind(event) >= 0 && number-- == 0) {
            return event;
        }
    }
    return NULL;
}

double longshore_read_event(const longshore_race *race, int event, longshore_event_reading reading)
{
    const ls_event *found = event >= 0 ? public_event(&race->events, event) : NULL;
    const int kind = found != NULL ? public_kind(found) : -1;
    if (kind < 0) {
        return NAN;
    }
    switch (reading) {
    case LONGSHORE_EVENT_KIND:
        return kind;
    case LONGSHORE_EVENT_CAR:
        return found->car >= 0 ? (double)found->car : NAN;
    case LONGSHORE_EVENT_OTHER_CAR:
        return found->other >= 0 ? (double)found->other : NAN;
    case LONGSHORE_EVENT_VALUE:
        return kinds[kind].has_value ? (double)found->value : NAN;
    case LONGSHORE_EVENT_SPEED:
        return kinds[kind].has_speed ? found->speed : NAN;
    }
    return NAN;
}
