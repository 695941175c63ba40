/* The rivals. They are computer drivers in the players' own cars, with no other help. */
#include "sim/driver.h"
#include "sim/step.h"

/* A good or a bad day moves a rival's pace over this range; under Modern, its skill too. */
#define FORM_RANGE 0.05
#define MODERN_FORM_RANGE 0.03
#define SKILL_FORM_RANGE 0.3
#define MOST_LAPSES 0.2
#define LEAST_LAPSES 0.02

/* It defends against a faster racer this far behind, which leaves that one time to answer. */
#define NEAREST_CHALLENGER (8 * LS_SEGMENT_LENGTH)
#define FURTHEST_CHALLENGER (20 * LS_SEGMENT_LENGTH)
#define CHALLENGE_SPEED (8 * LS_KMH)
#define WIDEST_GUARD (1.3 * LS_LANE_WIDTH)
#define GUARDING_TEMPER 0.4

enum { DECISION_TICKS = 4, GUARD_TICKS = 2 * LS_TICKS_PER_SECOND };

ls_driver ls_rival_driver(const ls_race *race, int rival)
{
    const ls_setup *setup = &race->setup;
    const ls_rival *who = &setup->rivals[rival];
    const ls_challenge *challenge = &ls_race_rules(race)->challenges[setup->difficulty];
    const bool modern = setup->handling == LS_MODERN;
    const double form = ls_noise(setup->seed, -1 - rival) - 0.5;
    const double skill =
        ls_clamp(who->skill * challenge->rival_skill + form * SKILL_FORM_RANGE, 0, 1);
    return (ls_driver){
        .skill = modern ? skill : who->skill,
        .temper = who->temper,
        .pace =
            (who->pace + form * (modern ? MODERN_FORM_RANGE : FORM_RANGE)) * challenge->rival_pace,
        .seed = setup->seed * 1000 + (uint64_t)rival * 100,
        .lapses = ls_mix(MOST_LAPSES, LEAST_LAPSES, skill),
    };
}

/* It moves once, to where the challenger is now, and holds that line whatever the other does. */
static void watch_mirror(const ls_step *step, int index)
{
    const ls_car *car = &step->race->cars[index];
    ls_racer *racer = &step->race->racers[index];
    const ls_car *behind = &step->race->cars[ls_race_racer_in_place(step->race, racer->place + 1)];
    ls_offset offset;
    if (racer->place < step->race->racer_count &&
        ls_car_offset(step->course, car, behind, &offset) && offset.ahead < -NEAREST_CHALLENGER &&
        offset.ahead > -FURTHEST_CHALLENGER && fabs(offset.right) < WIDEST_GUARD &&
        behind->speed > car->speed + CHALLENGE_SPEED) {
        racer->guard_x = car->x + offset.right;
        racer->guard_ticks = GUARD_TICKS + LS_GUARD_REST_TICKS;
    }
}

ls_input ls_rival_input(const ls_step *step, int index)
{
    ls_race *race = step->race;
    ls_racer *racer = &race->racers[index];
    const bool modern = step->handling->modern;
    racer->guard_ticks -= racer->guard_ticks > 0;

    /* Modern's rivals take turns to think, which is what lets twenty race cheaply. */
    if (!modern || (race->tick + index) % DECISION_TICKS == 0) {
        const ls_driver driver = ls_rival_driver(race, index - race->setup.player_count);
        if (modern && racer->guard_ticks == 0 && driver.temper >= GUARDING_TEMPER) {
            watch_mirror(step, index);
        }
        racer->held = ls_drive(race, step->course, index, &driver);
    }
    return racer->held;
}
