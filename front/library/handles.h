/* What the public header's handles are inside. */
#ifndef LIBRARY_HANDLES_H
#define LIBRARY_HANDLES_H

#include "present/race_frame.h"
#include "sim/driver.h"

#include <longshore/longshore.h>

struct longshore_course {
    ls_course *course, *mirrored;
    ls_mode usual_mode;
};

typedef struct library_body library_body;

struct longshore_race {
    const ls_course *course;
    library_body *body; /* NULL for a built-in car */
    ls_driver adviser;
    ls_race race;
    ls_input inputs[LS_MAX_PLAYERS];
    ls_moments moments[LS_MAX_PLAYERS];
    ls_input stepped_with[LS_MAX_PLAYERS]; /* the controls, and the events, of the last step */
    ls_events events;
};

/* Each fills `error`, which may be NULL, and returns NULL. */
void *library_fail(longshore_error *error, const ls_error *cause);
void *library_out_of_memory(longshore_error *error);

/* How many of the race's events are of kinds that the header names. */
int library_event_count(const longshore_race *race);

/* A body starts with one user, and is freed with the last. NULL is allowed. */
library_body *library_body_load(const char *path, ls_error *error);
void library_body_hold(library_body *body);
void library_body_release(library_body *body);

/* Gives its shape to the art. False if there is no room. */
bool library_body_show(const library_body *body, ls_art *art);

/* Fills `setup`, and the race's course, body and adviser. */
bool library_read_options(const longshore_course *course, const char *options, ls_setup *setup,
                          longshore_race *race, ls_error *error);

#endif
