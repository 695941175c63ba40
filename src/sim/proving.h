/* Honest figures for a car: the expert drives it down a straight and round a bend, with no boost.
 */
#ifndef LS_SIM_PROVING_H
#define LS_SIM_PROVING_H

#include "sim/setup.h"

enum { LS_SPRINT_KMH = 160 }; /* which the slowest car that can be written reaches */

typedef struct ls_car_figures {
    double top_kmh;
    double sprint_seconds; /* from rest to LS_SPRINT_KMH */
    double bend_kmh;       /* the mean through a long, hard bend */
} ls_car_figures;

/* Takes a few milliseconds, and allocates: call it once for a car, and not while drawing.
 * `content` is the built-in pack. */
bool ls_prove_car(ls_bytes content, const ls_car_spec *car, ls_handling_kind handling,
                  ls_car_figures *figures, ls_error *error);

#endif
