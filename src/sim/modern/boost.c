/* The boost meter, and the chain of feats that fills it faster. */
#include "sim/modern/parts.h"

#define FULL_METER_SECONDS 4.0
#define CHAIN_GAIN 0.2   /* on all earnings, for each link up to LS_FULL_CHAIN */
#define TOW_EARNING 0.07 /* each second, in a full slipstream */
#define EARNING_TOW 0.6

enum {
    BURST_TICKS = 24, /* the shortest boost, so that there is nothing to gain by drumming the key */
    TOW_FEAT_TICKS = 60,
    LONGEST_CHAIN = 999,
    FEAT_POINTS = 200,
};

void ls_earn(ls_car *car, double share)
{
    const double gain = 1 + CHAIN_GAIN * ls_least(car->chain, LS_FULL_CHAIN);
    car->meter = ls_min(car->meter + share * gain, 1);
}

void ls_add_feat(const ls_step *step, int index, ls_feat feat)
{
    ls_car *car = &step->race->cars[index];
    ls_racer *racer = &step->race->racers[index];
    if (racer->outcome != LS_RUNNING) {
        return;
    }
    car->chain = ls_least(car->chain + 1, LONGEST_CHAIN);
    car->chain_ticks = LS_CHAIN_TICKS;
    racer->feats[feat]++;
    racer->best_chain = ls_most(racer->best_chain, car->chain);
    racer->score += (int64_t)FEAT_POINTS * ls_least(car->chain, LS_FULL_CHAIN);
    ls_raise(step, (ls_event){LS_EVENT_CHAIN, index, -1, car->chain, .feat = feat});
}

void ls_break_chain(const ls_step *step, int index)
{
    ls_car *car = &step->race->cars[index];
    if (car->chain > 0) {
        ls_raise_value(step, LS_EVENT_CHAIN_BROKEN, index, car->chain);
    }
    car->chain = car->chain_ticks = car->tow_ticks = 0;
}

/* One tow is one feat, however long it lasts. */
static void take_tow(const ls_step *step, int index)
{
    ls_car *car = &step->race->cars[index];
    if (car->slipstream < EARNING_TOW) {
        car->tow_ticks = 0;
        return;
    }
    ls_earn(car, TOW_EARNING * car->slipstream * LS_TICK_SECONDS);
    if (car->tow_ticks < TOW_FEAT_TICKS && ++car->tow_ticks == TOW_FEAT_TICKS) {
        ls_add_feat(step, index, LS_FEAT_SLIPSTREAM);
    }
}

/* The chain waits for a feat that is under way. */
static void age_chain(ls_car *car)
{
    const bool busy = car->flair > 0 || car->air_ticks > 0;
    if (car->chain_ticks > 0 && !busy && --car->chain_ticks == 0) {
        car->chain = 0;
    }
}

static void spend(const ls_step *step, int index, const ls_levers *controls)
{
    ls_car *car = &step->race->cars[index];
    const bool may_run = controls->brake == 0 && !ls_car_helpless(car);
    const bool launching = car->launch_ticks > 0;
    car->launch_ticks -= launching;
    if (!may_run || launching) {
        car->burst_ticks = 0;
        car->boosting = may_run;
        return;
    }
    if (controls->boost && !car->boosting && car->meter >= LS_LEAST_BOOST) {
        car->boosting = true;
        car->burst_ticks = BURST_TICKS;
        ls_raise_value(step, LS_EVENT_BOOST, index, 0);
    }
    car->boosting = car->boosting && car->meter > 0 && (controls->boost || car->burst_ticks > 0);
    car->burst_ticks -= car->burst_ticks > 0;
    if (car->boosting) {
        car->meter = ls_max(car->meter - LS_TICK_SECONDS / FULL_METER_SECONDS, 0);
    }
}

void ls_run_meter(const ls_step *step, int index, const ls_levers *controls)
{
    take_tow(step, index);
    age_chain(&step->race->cars[index]);
    spend(step, index, controls);
}
