/* The vehicles' models, and the frames that have been made of them.
 *
 * A frame is made when it is first asked for, the most urgent first, and is then kept until its
 * room is needed. The art store owns a fleet and drives it; vehicle.h chooses what to ask for. */
#ifndef LS_ART_FLEET_H
#define LS_ART_FLEET_H

#include "base/jobs.h"
#include "coach/coach.h"

typedef struct ls_fleet ls_fleet;
typedef struct ls_fleet_model ls_fleet_model;

/* Each size is the square root of two wider than the last. */
enum { LS_FRAME_SIZES = 9 };

/* Across the body. */
float ls_frame_pixels(int size);

typedef struct ls_frame_key {
    int pose; /* from coach/poses.h */
    int bank; /* in steps of LS_BANK_DEGREES */
    int livery;
    int size;
} ls_frame_key;

typedef enum ls_urgency {
    LS_NEEDED_AS_STOPGAP, /* its model has nothing else to show */
    LS_NEEDED_IN_FRONT,   /* is drawn, and stared at */
    LS_NEEDED_TO_STEER,   /* will be the moment that the wheel turns */
    LS_NEEDED_IN_VIEW,    /* is drawn */
    LS_NEEDED_SOON,
    LS_NEEDED_SOME_TIME,
} ls_urgency;

/* NULL if memory runs out. */
ls_fleet *ls_fleet_create(void);
void ls_fleet_destroy(ls_fleet *fleet);

/* Each replaces any model of that name, with its frames. The first borrows the text for good, and
 * the second copies it. False if there is no room. */
bool ls_fleet_lend(ls_fleet *fleet, const char *name, ls_bytes text);
bool ls_fleet_give(ls_fleet *fleet, const char *name, ls_bytes text);

/* Nothing from here to ls_fleet_work allocates. Portraits are good until that is next called. */

/* NULL if there is none. */
ls_fleet_model *ls_fleet_find(ls_fleet *fleet, const char *name);

/* As ls_vehicle_local. */
const char *ls_fleet_local(const ls_fleet *fleet, const char *kind, const char *theme,
                           unsigned ticket);

/* NULL until it has been made. It is worked on only while it is asked for in every frame. */
const ls_portrait *ls_fleet_ask(ls_fleet *fleet, ls_fleet_model *model, ls_frame_key key,
                                ls_urgency urgency);

/* How badly a frame would serve. Infinite if it would not. */
typedef float ls_misfit(const void *context, ls_frame_key key);

/* The best of those that have been made, and its key. NULL if none will serve. */
const ls_portrait *ls_fleet_stand_in(ls_fleet *fleet, ls_fleet_model *model, ls_misfit *misfit,
                                     const void *context, ls_frame_key *key);

/* Spends about `effort` on each thread, on all that is asked for or only on what is being drawn.
 * True while some of that remains. */
bool ls_fleet_work(ls_fleet *fleet, const ls_jobs *jobs, ls_effort effort, bool only_drawn);
bool ls_fleet_lacks_drawn(ls_fleet *fleet);

/* True once after memory has run out. */
bool ls_fleet_take_shortage(ls_fleet *fleet);

/* Ends a frame of the game, and frees the oldest of what lies idle beyond `idle_bytes`. */
void ls_fleet_age(ls_fleet *fleet, size_t idle_bytes);

#endif
