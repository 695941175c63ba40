/* Cars' figures, kept once they have been measured. Start it zeroed. */
#ifndef LS_RUN_TEST_TRACK_H
#define LS_RUN_TEST_TRACK_H

#include "sim/proving.h"
#include "sim/roster.h"

typedef struct ls_test_track {
    int count;
    struct ls_tested_car {
        ls_car_spec car;
        ls_handling_kind handling;
        ls_car_figures figures;
    } tested[LS_MAX_ROSTER_CARS];
} ls_test_track;

/* The first call for a car is as slow as ls_prove_car. The figures are zero if that fails. */
ls_car_figures ls_test_car(ls_test_track *track, ls_bytes content, const ls_car_spec *car,
                           ls_handling_kind handling);

#endif
