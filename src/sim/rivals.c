/* The rivals. They are computer drivers in the players' own cars, with no other help. */
#include "sim/driver.h"
#include "sim/step.h"

#define FORM_RANGE 0.05 /* a good or a bad day moves a rival's pace over this range */

ls_driver ls_rival_driver(const ls_race *race, int rival)
{
    const ls_setup *setup = &race->setup;
    const ls_rival *who = &setup->rivals[rival];
    const double form = (ls_noise(setup->seed, -1 - rival) - 0.5) * FORM_RANGE;
    return (ls_driver){
        .skill = who->skill,
        .temper = who->temper,
        .pace = (who->pace + form) * ls_race_rules(race)->challenges[setup->difficulty].rival_pace,
        .seed = setup->seed * 1000 + (uint64_t)rival * 100,
    };
}
