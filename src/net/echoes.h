/* Sees that nothing is heard twice. A rollback runs ticks again, and most of what happened in them
 * happens again, perhaps a few ticks sooner or later: such an event is only an echo. */
#ifndef LS_NET_ECHOES_H
#define LS_NET_ECHOES_H

#include "sim/events.h"

#include <stdbool.h>

enum { LS_EVENTS_KEPT = 256, LS_ECHO_TICKS = 30 };

/* Start it zeroed. */
typedef struct ls_echoes {
    int next;
    struct ls_told_event {
        ls_event event;
        int tick;    /* ls_race.tick after its step; 0 in an unused entry */
        bool undone; /* by a rollback, so it may be echoed */
    } told[LS_EVENTS_KEPT];
} ls_echoes;

/* All that came after that tick is to be run again. */
void ls_echoes_undo(ls_echoes *echoes, int tick);

/* Adds to `news` those events of a step that have not been told, unless they are stale by `now`. */
void ls_echoes_sift(ls_echoes *echoes, const ls_events *events, int tick, int now, ls_events *news);

#endif
