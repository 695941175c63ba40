#include "run/moments.h"

void ls_moments_note(ls_moments moments[LS_MAX_PLAYERS], const ls_race *race,
                     const ls_events *events)
{
    for (const ls_event *event = events->list; event < events->list + events->count; event++) {
        if (event->value == 0) {
            continue;
        }
        if (event->kind == LS_EVENT_CHECKPOINT) {
            moments[event->car].checkpoint = (ls_moment){race->tick, event->value};
        } else if (event->kind == LS_EVENT_PASS) {
            moments[event->car].points = (ls_moment){race->tick, event->value};
        } else if (event->kind == LS_EVENT_CONTACT) {
            moments[event->car].points = (ls_moment){race->tick, -event->value};
        }
    }
}
