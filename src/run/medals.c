#include "run/medals.h"

#include "base/maths.h"

static bool is_as_billed(const ls_billing *billing, const ls_setup *setup)
{
    return (setup->handling == LS_MODERN) == billing->modern && !setup->single_stage &&
           setup->start_stage == 0 && setup->start_segment == 0 && setup->laps == billing->laps;
}

bool ls_medals_to_beat(const ls_course *course, const ls_setup *setup, ls_medals *medals)
{
    const double *seconds = course->billing.medals;
    if (seconds[0] == 0 || !is_as_billed(&course->billing, setup)) {
        return ls_medals_for(course, setup, medals);
    }
    *medals = (ls_medals){ls_round(seconds[0] * LS_TICKS_PER_SECOND),
                          ls_round(seconds[1] * LS_TICKS_PER_SECOND),
                          ls_round(seconds[2] * LS_TICKS_PER_SECOND)};
    return true;
}
