#include "run/moments.h"

static void note(ls_moments *moments, const ls_event *event, int tick)
{
    switch (event->kind) {
    case LS_EVENT_CHECKPOINT:
        moments->checkpoint = (ls_moment){tick, event->value};
        break;
    case LS_EVENT_PASS:
        moments->points = (ls_moment){tick, event->value};
        break;
    case LS_EVENT_CONTACT:
        moments->points = (ls_moment){tick, -event->value};
        break;
    case LS_EVENT_DRIFT_END:
        if (event->value == LS_DRIFT_GREAT) {
            moments->news = (ls_moment){tick, LS_NEWS_GREAT_DRIFT};
        }
        break;
    case LS_EVENT_CHAIN:
        moments->link = (ls_moment){tick, event->value};
        if (moments->news.tick != tick) { /* a great drift has just been told */
            moments->news = (ls_moment){tick, (int)event->feat};
        }
        break;
    case LS_EVENT_GOOD_SHIFT:
        moments->news = (ls_moment){tick, LS_NEWS_GOOD_SHIFT};
        break;
    case LS_EVENT_CHAIN_BROKEN:
        moments->news = (ls_moment){tick, LS_NEWS_CHAIN_LOST};
        break;
    default:
        break;
    }
}

void ls_moments_note(ls_moments moments[LS_MAX_PLAYERS], const ls_race *race,
                     const ls_events *events)
{
    for (const ls_event *event = events->list; event < events->list + events->count; event++) {
        if (event->value != 0 && event->car >= 0) {
            note(&moments[event->car], event, race->tick);
        }
    }
}
