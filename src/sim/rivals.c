/* The seven rivals. They are computer drivers in the players' own cars, with no other help. */
#include "sim/driver.h"
#include "sim/step.h"

#define FORM_RANGE 0.05 /* a good or a bad day moves a rival's pace over this range */

/* In grid order. */
static const struct rival {
    const char *name;
    ls_model model;
    double skill, temper, pace;
} rivals[LS_MAX_RIVALS] = {
    {"Kestrel", LS_MODEL_ROADSTER, 0.92, 0.55, 1.000},
    {"Marlin", LS_MODEL_COUPE, 0.70, 0.90, 0.985},
    {"Vixen", LS_MODEL_SPRINT, 0.88, 0.80, 1.020},
    {"Heron", LS_MODEL_ROADSTER, 0.95, 0.10, 0.975},
    {"Hornet", LS_MODEL_COUPE, 0.45, 1.00, 0.975},
    {"Otter", LS_MODEL_SPRINT, 0.65, 0.40, 0.990},
    {"Puffin", LS_MODEL_ROADSTER, 0.50, 0.25, 0.945},
};

const char *ls_rival_name(int rival)
{
    return rivals[rival].name;
}

ls_model ls_rival_model(int rival)
{
    return rivals[rival].model;
}

ls_driver ls_rival_driver(const ls_race *race, int rival)
{
    const struct rival *who = &rivals[rival];
    const ls_setup *setup = &race->setup;
    const double form = (ls_noise(setup->seed, -1 - rival) - 0.5) * FORM_RANGE;
    return (ls_driver){
        .skill = who->skill,
        .temper = who->temper,
        .pace = (who->pace + form) * ls_race_rules(race)->challenges[setup->difficulty].rival_pace,
        .seed = setup->seed * 1000 + (uint64_t)rival * 100,
    };
}
