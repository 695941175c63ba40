#include "host/pacing.h"

#include "base/bytes.h"
#include "base/maths.h"

/* Shares of a refresh: how far off a frame may be and count as on time, and how much of what is
 * owed each frame pays back. */
#define JITTER 0.25
#define PAY_BACK 0.05

/* Shares of the budget. The gap between them keeps the scale from hunting up and down. */
#define SLOW 0.95
#define ROOMY 0.7

#define SPELL_SECONDS 0.75
enum { LEAST_SPELL_FRAMES = 8, SPELLS_BEFORE_RAISING = 4 };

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

double scaler_share(const scaler *scale)
{
    return shares[scale->level];
}

static void end_spell(scaler *scale)
{
    const bool slow = scale->slow_frames * 2 > scale->frames;
    const bool roomy = scale->roomy_frames * 10 >= scale->frames * 9;
    *scale = (scaler){scale->level, .roomy_spells = roomy ? scale->roomy_spells + 1 : 0};
    if (slow && scale->level + 1 < LS_COUNT(shares)) {
        scale->level++;
    } else if (scale->roomy_spells == SPELLS_BEFORE_RAISING) {
        *scale = (scaler){scale->level - 1};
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
