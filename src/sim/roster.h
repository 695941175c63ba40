/* The cars that can be driven and the rivals who can be raced, as read from data/cars/ and
 * data/rivals.roster. The command line, the library and the garage all choose from one of these.
 * It is a plain value. */
#ifndef LS_SIM_ROSTER_H
#define LS_SIM_ROSTER_H

#include "sim/setup.h"

enum { LS_MAX_ROSTER_CARS = 96 };

typedef struct ls_roster {
    int car_count, rival_count;
    ls_car_spec cars[LS_MAX_ROSTER_CARS]; /* the roadster, the coupe and the sprint come first */
    ls_rival rivals[LS_MAX_RIVALS];       /* in grid order; a car with no name is any car */
} ls_roster;

/* From the records cars/NAME.car and *.roster of a pack. */
bool ls_roster_load(ls_roster *roster, ls_bytes content, ls_error *error);

/* Reads a car's lines (see spec.h) and passes over all others, so `text` may be a whole model. One
 * with no `tune` line is traffic, and is not listed. A car replaces any of the same name. */
bool ls_roster_add_car(ls_roster *roster, const char *name, const char *file, ls_bytes text,
                       ls_error *error);

/* The same for a car that has been read. False if the roster is full. */
bool ls_roster_put_car(ls_roster *roster, const ls_car_spec *car);

/* In any letter case. NULL if there is none; `error`, which may be NULL, then gives the mend. */
const ls_car_spec *ls_roster_find_car(const ls_roster *roster, const char *name, ls_error *error);

/* Enters the roster's rivals, in cars of the first player's class. Call it after choosing that. */
void ls_roster_enter_rivals(const ls_roster *roster, ls_setup *setup);

/* A line `rival "Name" car=NAME skill=0.9 temper=0.5 pace=1`, whose car is one of the roster's. */
bool ls_read_rival_line(const ls_roster *roster, const ls_line *line, ls_rival *rival);
void ls_write_rival_line(const ls_rival *rival, ls_buffer *text);

#endif
