#include "net/pacer.h"

#include "base/maths.h"

#define PACE_A_TICK 0.03 /* of gain that is wanted */
#define SLOWEST_PACE 0.95
#define FASTEST_PACE 1.1

/* Shares of each report that are believed. Being late is worse than being early, and one stall
 * must not send the client far ahead. */
#define HASTE 0.7
#define PATIENCE 0.06
#define MOST_HASTE_TICKS 2.0

double ls_pacer_pace(const ls_pacer *pacer)
{
    return ls_clamp(1 + (pacer->wanted_gain - pacer->gain) * PACE_A_TICK, SLOWEST_PACE,
                    FASTEST_PACE);
}

void ls_pacer_step(ls_pacer *pacer, int tick)
{
    pacer->gain += 1 - 1 / ls_pacer_pace(pacer);
    pacer->gain_at[tick % LS_PACER_MEMORY] = (float)pacer->gain;
}

void ls_pacer_leap(ls_pacer *pacer, int tick)
{
    pacer->wanted_gain = pacer->gain;
    pacer->since = tick;
}

/* A report is a round trip old, so it is held against the gain at which that input was sent. */
void ls_pacer_hear(ls_pacer *pacer, ls_timing timing)
{
    if (timing.known && timing.tick >= pacer->since) {
        const double needed = (double)pacer->gain_at[timing.tick % LS_PACER_MEMORY] +
                              (LS_SAFETY_TICKS - timing.margin);
        const double lack = needed - pacer->wanted_gain;
        pacer->wanted_gain += lack > 0 ? ls_min(lack * HASTE, MOST_HASTE_TICKS) : lack * PATIENCE;
    }
}
