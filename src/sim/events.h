/* What happened during one tick, for sound, rumble and the HUD. The sim only writes these.
 * What goes on for a while (revs, drift, gravel, scraping) is in ls_car instead. */
#ifndef LS_SIM_EVENTS_H
#define LS_SIM_EVENTS_H

typedef enum ls_event_kind {
    LS_EVENT_COUNTDOWN,  /* a start light; `value` is 3, 2 or 1. `car` is -1 */
    LS_EVENT_GO,         /* `car` is -1 */
    LS_EVENT_SHIFT,      /* `value` is 1 up or -1 down */
    LS_EVENT_DRIFT,      /* the tail steps out; `side` is the way the car turns. `value` is 1
 if it was swung over from the last drift */
    LS_EVENT_PASS,       /* level with `other`, which is `side` units to the right. `speed` is
                            this car's less the other's; `value` is the points won */
    LS_EVENT_CONTACT,    /* touched `other`, to the left or right as `side` is -1 or 1, closing at
                            `speed`; `value` is the points lost */
    LS_EVENT_WALL,       /* met a wall on `side`, at `speed` */
    LS_EVENT_CRASH,      /* `value` is the ls_crash; struck on `side` at `speed`. `other` is the
                            car that caused it, or -1 for scenery */
    LS_EVENT_LANDING,    /* a car strikes the ground in a flip, or at `speed` after a jump */
    LS_EVENT_RECOVERED,  /* a spin or a flip is over */
    LS_EVENT_FORK,       /* `value` is the ls_branch taken */
    LS_EVENT_CHECKPOINT, /* entered a stage, or passed a checkpoint within one; `value` is the ticks
                            put on the clock, or 0 */
    LS_EVENT_LAP,        /* `value` is the lap's ticks */
    LS_EVENT_PLACE,      /* `value` is the places gained, or lost if negative */
    LS_EVENT_LOW_TIME,   /* `value` is the seconds left: each of 10 down to 0 */
    LS_EVENT_TIME_UP,    /* rolled to a halt with an empty clock */
    LS_EVENT_GOAL,       /* `value` is the points won for the time left */

    /* Under Modern only. */
    LS_EVENT_NEAR_MISS,    /* passed close by `other`, on `side`, closing at `speed` */
    LS_EVENT_CHAIN,        /* `feat` has made the chain `value` long */
    LS_EVENT_CHAIN_BROKEN, /* by a contact, a wall or a crash; it was `value` long */
    LS_EVENT_BOOST,        /* one starts */
    LS_EVENT_LAUNCH,       /* the revs were right at the green light */
    LS_EVENT_GOOD_SHIFT,   /* a well-timed change up into the gear `value` */
    LS_EVENT_DRIFT_END,    /* `value` is the ls_drift_quality */
    LS_EVENT_SPLASH,       /* drove into water on `side`, at `speed` */
    LS_EVENT_KNOCK,        /* scattered a cone or a sign on `side`, at `speed` */
} ls_event_kind;

enum { LS_EVENT_KINDS = LS_EVENT_KNOCK + 1 };

/* What adds a link to a chain. */
typedef enum ls_feat { LS_FEAT_DRIFT, LS_FEAT_NEAR_MISS, LS_FEAT_SLIPSTREAM, LS_FEAT_JUMP } ls_feat;

enum { LS_FEAT_COUNT = 4 };

typedef enum ls_drift_quality {
    LS_DRIFT_SPOILED, /* by the verge, a wall or a crash, or by running out of speed */
    LS_DRIFT_IDLE,    /* the road had little need of it */
    LS_DRIFT_CLEAN,   /* this and the next are feats, and give back some speed */
    LS_DRIFT_GREAT,
} ls_drift_quality;

typedef struct ls_event {
    ls_event_kind kind;
    int car;   /* a player's index in ls_race.cars; rivals and traffic raise no events */
    int other; /* another car's, or -1 */
    int value;
    double side;
    double speed; /* units a second */
    ls_feat feat;
} ls_event;

enum { LS_MAX_EVENTS = 64, LS_LOW_TIME_SECONDS = 10 };

typedef struct ls_events {
    int count;
    ls_event list[LS_MAX_EVENTS];
} ls_events;

#endif
