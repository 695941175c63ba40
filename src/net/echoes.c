#include "net/echoes.h"

#include <stdlib.h>

typedef struct ls_told_event told_event;

void ls_echoes_undo(ls_echoes *echoes, int tick)
{
    for (told_event *told = echoes->told; told < echoes->told + LS_EVENTS_KEPT; told++) {
        told->undone = told->undone || told->tick > tick;
    }
}

/* The earliest that it could be an echo of, or NULL. */
static told_event *source_of(ls_echoes *echoes, const ls_event *event, int tick)
{
    told_event *source = NULL;
    for (told_event *told = echoes->told; told < echoes->told + LS_EVENTS_KEPT; told++) {
        if (told->undone && told->event.kind == event->kind && told->event.car == event->car &&
            told->event.other == event->other && abs(told->tick - tick) <= LS_ECHO_TICKS &&
            (!source || told->tick < source->tick)) {
            source = told;
        }
    }
    return source;
}

void ls_echoes_sift(ls_echoes *echoes, const ls_events *events, int tick, int now, ls_events *news)
{
    for (const ls_event *event = events->list; event < events->list + events->count; event++) {
        told_event *told = source_of(echoes, event, tick);
        if (!told) {
            told = &echoes->told[echoes->next];
            echoes->next = (echoes->next + 1) % LS_EVENTS_KEPT;
            if (now - tick <= LS_ECHO_TICKS && news->count < LS_MAX_EVENTS) {
                news->list[news->count++] = *event;
            }
        }
        *told = (told_event){*event, tick};
    }
}
