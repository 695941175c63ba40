#include "run/test_track.h"

#include "base/maths.h"

ls_car_figures ls_test_car(ls_test_track *track, ls_bytes content, const ls_car_spec *car,
                           ls_handling_kind handling)
{
    for (int index = 0; index < ls_least(track->count, LS_COUNT(track->tested)); index++) {
        const struct ls_tested_car *tested = &track->tested[index];
        if (tested->handling == handling && ls_specs_drive_alike(&tested->car, car)) {
            return tested->figures;
        }
    }
    struct ls_tested_car *tested = &track->tested[track->count++ % LS_COUNT(track->tested)];
    *tested = (struct ls_tested_car){*car, handling};
    ls_error unused;
    ls_prove_car(content, car, handling, &tested->figures, &unused);
    return tested->figures;
}
