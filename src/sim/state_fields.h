/* Every field of a race, with its range. One list serves both the hash and the validity check, so
 * that neither sees padding, and a field cannot be in one and missing from the other.
 *
 * Each row of the rules names a recipe for the hash, and each field the first recipe that covers
 * it. So a new field, marked with a new recipe, leaves the hashes of the older rows as they were.
 * Private to the sim. */
#ifndef LS_SIM_STATE_FIELDS_H
#define LS_SIM_STATE_FIELDS_H

#include "sim/race.h"

#define LS_FAR 1e12

enum { LS_IN_NO_RECIPE = 1000 }; /* for `since`: the field is checked, and not hashed with these */

typedef enum ls_state_type {
    LS_FLAG_FIELD,
    LS_WHOLE_FIELD,
    LS_NUMBER_FIELD,
    LS_MODEL_FIELD,  /* a name, hashed as its number in ls_model */
    LS_COLOUR_FIELD, /* hashed within LS_CAR_COLOURS, which is all that version 1 had */
} ls_state_type;

typedef struct ls_state_field {
    size_t offset;
    ls_state_type type;
    double least, most;
    int since; /* 0 is every recipe */
} ls_state_field;

/* The fields of one kind of struct. */
typedef struct ls_state_table {
    const ls_state_field *fields;
    int count;
} ls_state_table;

extern const ls_state_table ls_car_table, ls_racer_table, ls_entrant_table, ls_knocked_table,
    ls_race_table;

#endif
