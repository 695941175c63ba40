#include "host/pacing.h"

#include "base/bytes.h"
#include "base/maths.h"

#include <stdlib.h>
#include <string.h>

/* Shares of a refresh: how far off a frame may be and count as on time, and how much of what is
 * owed each frame pays back. */
#define JITTER 0.25
#define PAY_BACK 0.05

/* Shares of the budget. The gap between them keeps the scale from hunting up and down. */
#define SLOW 0.95
#define ROOMY 0.7

#define SPELL_SECONDS 0.75
enum { LEAST_SPELL_FRAMES = 8, SPELLS_BEFORE_RAISING = 4, MOST_FAILED_TRIALS = 5 };

/* A frame is given its recent worst work and a little more, and then time to be handed over. */
#define WORK_ALLOWANCE 1.25
#define HANDOVER_SECONDS 0.003
#define PEAK_MEMORY_SECONDS 2.0
#define CAUTION_MEMORY_SECONDS 120.0
#define CAUTION_A_MISS 0.2 /* of a refresh */

#define SETTLING_SECONDS 1.0

/* A canvas or a window can lose its pixels without a word. */
#define REPAINT_SECONDS 2.0

static const double shares[] = {1, 0.85, 0.7, 0.6, 0.5};

double pacer_rest(pacer *pace, double now, double period)
{
    /* Counting from the last due time makes up for sleeps that run over, but not for a stall. */
    pace->due = ls_clamp(pace->due + period, now, now + period);
    return pace->due - now;
}

double pacer_step(pacer *pace, double elapsed, double refresh)
{
    const double refreshes = floor(elapsed / refresh + 0.5);
    if (refreshes < 1 || fabs(elapsed - refreshes * refresh) > JITTER * refresh) {
        return elapsed;
    }
    const double step = refreshes * refresh + pace->owed * PAY_BACK;
    pace->owed += elapsed - step;
    return step;
}

static int compare_times(const void *first, const void *second)
{
    const double difference = *(const double *)first - *(const double *)second;
    return (difference > 0) - (difference < 0);
}

/* The median leaves out frames that were missed. The mean of those near it is then finer than a
 * clock that counts whole milliseconds. */
double refresh_meter_note(refresh_meter *meter, double elapsed)
{
    meter->seconds[meter->next] = elapsed;
    meter->next = (meter->next + 1) % METER_FRAMES;
    double sorted[METER_FRAMES];
    memcpy(sorted, meter->seconds, sizeof sorted);
    qsort(sorted, METER_FRAMES, sizeof *sorted, compare_times);
    const double median = sorted[METER_FRAMES / 2];
    double sum = 0;
    int count = 0;
    for (int index = 0; index < METER_FRAMES; index++) {
        if (fabs(sorted[index] - median) <= JITTER * median) {
            sum += sorted[index];
            count++;
        }
    }
    return sum > 0 ? sum / count : 1.0 / 60;
}

double starter_delay(starter *start, double elapsed, double work_seconds, double refresh)
{
    start->peak_work = ls_max(start->peak_work * (1 - refresh / PEAK_MEMORY_SECONDS),
                              ls_min(work_seconds, refresh));
    start->caution *= 1 - refresh / CAUTION_MEMORY_SECONDS;
    if (ls_round(elapsed / refresh) == 2 && work_seconds < refresh) {
        start->caution = ls_min(start->caution + CAUTION_A_MISS * refresh, refresh);
    }
    return ls_max(refresh - WORK_ALLOWANCE * start->peak_work - HANDOVER_SECONDS - start->caution,
                  0);
}

void idler_stir(idler *idle)
{
    idle->still_seconds = 0;
}

bool idler_rests(const idler *idle)
{
    return idle->still_seconds >= SETTLING_SECONDS;
}

bool idler_should_look(idler *idle, double elapsed)
{
    idle->still_seconds += elapsed;
    idle->since_look += elapsed;
    idle->since_paint += elapsed;
    if (idler_rests(idle) && idle->since_look < IDLE_LOOK_SECONDS) {
        return false;
    }
    idle->since_look = 0;
    return true;
}

bool idler_should_paint(idler *idle, uint64_t digest)
{
    if (digest != idle->digest) {
        *idle = (idler){digest};
        return true;
    }
    if (idle->since_paint < REPAINT_SECONDS) {
        return false;
    }
    idle->since_paint = 0;
    return true;
}

double scaler_share(const scaler *scale)
{
    return shares[scale->level];
}

static void end_spell(scaler *scale)
{
    const bool slow = scale->slow_frames * 2 > scale->frames;
    const bool roomy = scale->roomy_frames * 10 >= scale->frames * 9;
    const int failed =
        ls_least(scale->failed_trials + (slow && scale->on_trial), MOST_FAILED_TRIALS);
    *scale = (scaler){scale->level, .roomy_spells = roomy ? scale->roomy_spells + 1 : 0,
                      .failed_trials = failed};
    if (slow && scale->level + 1 < LS_COUNT(shares)) {
        scale->level++;
    } else if (scale->roomy_spells == SPELLS_BEFORE_RAISING << failed) {
        *scale = (scaler){scale->level - 1, .on_trial = true, .failed_trials = failed};
    }
}

void scaler_note(scaler *scale, double work_seconds, double budget)
{
    scale->frames++;
    scale->seconds += ls_max(work_seconds, budget);
    scale->slow_frames += work_seconds > SLOW * budget ? 1 : 0;
    if (scale->level > 0) {
        const double growth = shares[scale->level - 1] / shares[scale->level];
        scale->roomy_frames += work_seconds * growth * growth < ROOMY * budget ? 1 : 0;
    }
    if (scale->seconds >= SPELL_SECONDS && scale->frames >= LEAST_SPELL_FRAMES) {
        end_spell(scale);
    }
}
