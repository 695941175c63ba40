/* What happened during one tick, for sound, rumble and the HUD. The sim only writes these.
 * What goes on for a while (revs, drift, gravel, scraping) is in ls_car instead. */
#ifndef LS_SIM_EVENTS_H
#define LS_SIM_EVENTS_H

typedef enum ls_event_kind {
    LS_EVENT_COUNTDOWN,  /* a start light; `value` is 3, 2 or 1. `car` is -1 */
    LS_EVENT_GO,         /* `car` is -1 */
    LS_EVENT_SHIFT,      /* `value` is 1 up or -1 down */
    LS_EVENT_DRIFT,      /* the tail steps out; `side` is the way the car turns */
    LS_EVENT_PASS,       /* level with `other`, which is `side` units to the right. `speed` is
                            this car's less the other's; `value` is the points won */
    LS_EVENT_CONTACT,    /* touched `other`, to the left or right as `side` is -1 or 1, closing at
                            `speed`; `value` is the points lost */
    LS_EVENT_WALL,       /* met a wall on `side`, at `speed` */
    LS_EVENT_CRASH,      /* `value` is the ls_crash; struck on `side` at `speed`. `other` is the
                            car that caused it, or -1 for scenery */
    LS_EVENT_LANDING,    /* a flipping car strikes the ground */
    LS_EVENT_RECOVERED,  /* a spin or a flip is over */
    LS_EVENT_FORK,       /* `value` is the ls_branch taken */
    LS_EVENT_CHECKPOINT, /* entered a stage; `value` is the ticks put on the clock, or 0 */
    LS_EVENT_LAP,        /* `value` is the lap's ticks */
    LS_EVENT_PLACE,      /* `value` is the places gained, or lost if negative */
    LS_EVENT_LOW_TIME,   /* `value` is the seconds left: each of 10 down to 0 */
    LS_EVENT_TIME_UP,    /* rolled to a halt with an empty clock */
    LS_EVENT_GOAL,       /* `value` is the points won for the time left */
} ls_event_kind;

typedef struct ls_event {
    ls_event_kind kind;
    int car;   /* a player's index in ls_race.cars; rivals and traffic raise no events */
    int other; /* another car's, or -1 */
    int value;
    double side;
    double speed; /* units a second */
} ls_event;

enum { LS_MAX_EVENTS = 48, LS_LOW_TIME_SECONDS = 10 };

typedef struct ls_events {
    int count;
    ls_event list[LS_MAX_EVENTS];
} ls_events;

#endif
