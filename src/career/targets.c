/* An event's targets come from the computer's own drives, so they follow any change to a track, a
 * car or the handling. Alone, the three drivers mark out a scale on which the level places the
 * stars. Among rivals the targets are places, and the same scale sets the pace of those who hold
 * them; the field is then eased, if need be, until the expert takes every star. */
#include "career/heat.h"

#include "base/maths.h"

#include <stdlib.h>

#define SLOW_PACE 0.8

/* Rivals tow one another, and the player has to pass them, so they are given less pace than their
 * lone times call for. A duel has less of both. */
static const double pack_allowances[LS_STARS] = {0.075, 0.045, 0.03};
#define DUEL_SHARE 0.4
#define TOP_LEVEL_SHARE 0.6

enum {
    LONGEST_TICKS = 30 * 60 * LS_TICKS_PER_SECOND,
    TICKS_PER_TENTH = LS_TICKS_PER_SECOND / 10,
    ROUND_POINTS = 50,
};

/* Where the stars lie at the lowest level and the highest, if the novice is at 0, the steady driver
 * at 1 and the expert at 2. */
static const double scale_marks[LS_STARS][2] = {{-0.5, 0.6}, {0.4, 1.3}, {1.2, 2}};

static const int fixed_targets[LS_DISCIPLINE_COUNT][LS_STARS] = {
    [LS_CUP_RACE] = {10, 3, 1},
    [LS_CUP_DUEL] = {-5 * LS_TICKS_PER_SECOND, 1, 2 * LS_TICKS_PER_SECOND},
    [LS_CUP_ELIMINATION] = {5, 3, 1},
};

ls_showing ls_heat_rehearse(const ls_heat *heat, const ls_course *course, const ls_setup *setup,
                            ls_driver_level level, int *ticks)
{
    ls_error unused; /* a heat's setup fits its course */
    ls_race *race = malloc(sizeof *race);
    ls_showing result = {0};
    *ticks = 0;
    if (race && ls_race_start(race, course, setup, &unused)) {
        const ls_driver driver = ls_driver_of(level);
        ls_heat driven = *heat;
        ls_heat_begin(&driven);
        while (!ls_heat_over(&driven, race) && race->tick < LONGEST_TICKS) {
            const ls_input input = ls_drive(race, course, 0, &driver);
            ls_events events;
            ls_race_step(race, course, &input, &events);
            ls_heat_note(&driven, race, course, &events);
        }
        result = ls_heat_showing(&driven, race);
        *ticks = race->racers[0].time;
    }
    free(race);
    return result;
}

/* Figures as merits, of which more is always better. The same turns a merit back. */
static double merit_of(ls_measure measure, double figure)
{
    return measure == LS_BY_TICKS ? -figure : figure;
}

/* Keeps the drivers apart on a road too plain to tell them apart. */
static double step_below(ls_measure measure, double merit)
{
    return measure == LS_BY_TICKS ? merit * 1.025 : merit * 0.75;
}

static void place_stars(ls_heat *heat, const ls_showing results[LS_DRIVER_EXPERT + 1])
{
    const ls_measure measure = ls_discipline_def_of(heat->event.discipline)->measure;
    double merits[LS_DRIVER_EXPERT + 1];
    merits[LS_DRIVER_EXPERT] = merit_of(measure, results[LS_DRIVER_EXPERT].figure);
    for (int driver = LS_DRIVER_STEADY; driver >= 0; driver--) {
        const double most = step_below(measure, merits[driver + 1]);
        merits[driver] = results[driver].finished
                             ? ls_min(merit_of(measure, results[driver].figure), most)
                             : most;
    }
    const int unit = measure == LS_BY_TICKS    ? TICKS_PER_TENTH
                     : measure == LS_BY_POINTS ? ROUND_POINTS
                                               : 1;
    double above = INFINITY;
    for (int star = LS_STARS - 1; star >= 0; star--) {
        const double mark = ls_mix(scale_marks[star][0], scale_marks[star][1],
                                   (double)heat->level / LS_HIGHEST_LEVEL);
        const int below = mark >= 1;
        double merit = ls_mix(merits[below], merits[below + 1], mark - below);
        if (measure != LS_BY_TICKS) { /* the novice may score nothing, which earns no star */
            merit = ls_max(merit, merits[LS_DRIVER_STEADY] * (star + 1) / (LS_STARS + 1));
        }
        above = ls_min(floor(merit / unit) * unit, above - unit);
        heat->targets[star] =
            (int)merit_of(measure, measure == LS_BY_TICKS ? above : ls_max(above, 0));
    }
}

static bool plan_alone(ls_heat *heat, const ls_course *course, ls_setup setup)
{
    ls_showing results[LS_DRIVER_EXPERT + 1];
    int ticks;
    setup.no_clock = true;
    for (int driver = 0; driver < LS_COUNT(results); driver++) {
        results[driver] = ls_heat_rehearse(heat, course, &setup, (ls_driver_level)driver, &ticks);
    }
    place_stars(heat, results);
    return results[LS_DRIVER_EXPERT].finished;
}

/* A rival's time at that pace, with the road to itself; or 0. */
static int time_rival(const ls_heat *heat, const ls_course *course, ls_setup setup, double pace)
{
    ls_error unused;
    ls_race *race = malloc(sizeof *race);
    int time = 0;
    setup.rival_count = 1;
    setup.rivals[0] = (ls_rival){setup.players[0].car, ls_heat_skill(heat), .pace = pace, "Probe"};
    if (race && ls_race_start(race, course, &setup, &unused)) {
        while (race->racers[1].outcome == LS_RUNNING && race->tick < LONGEST_TICKS) {
            ls_race_step(race, course, &(ls_input){0}, NULL);
        }
        time = race->racers[1].time;
    }
    free(race);
    return time;
}

/* Finds the stars' times as for a time attack, and then the paces at which a rival takes as long.
 * A time goes nearly as one over the pace. */
static bool set_paces(ls_heat *heat, const ls_course *course, ls_setup setup)
{
    ls_heat alone = *heat;
    const int cuts = ls_most(setup.rival_count, 1);
    alone.event.discipline = LS_CUP_TIME_ATTACK;
    setup.rival_count = 0;
    setup.traffic = 0;
    if (!plan_alone(&alone, course, setup)) {
        return false;
    }
    const int quick = time_rival(heat, course, setup, 1);
    const int slow = ls_most(time_rival(heat, course, setup, SLOW_PACE), quick + 1);
    const double allowed = (heat->event.discipline == LS_CUP_DUEL ? DUEL_SHARE : 1) *
                           ls_mix(1, TOP_LEVEL_SHARE, (double)heat->level / LS_HIGHEST_LEVEL);
    for (int star = 0; star < LS_STARS; star++) {
        const double share = (double)(alone.targets[star] - quick) / (slow - quick);
        heat->paces[star] =
            1 / ls_clamp(ls_mix(1, 1 / SLOW_PACE, share), 1 / LS_MOST_PACE, 1 / LS_LEAST_PACE);
        heat->paces[star] -= pack_allowances[star] * allowed;
    }
    heat->cut_ticks = ls_most(alone.targets[LS_STARS - 1] / cuts, 1);
    return true;
}

static bool plan_among_rivals(ls_heat *heat, const ls_course *course, const ls_roster *roster,
                              const ls_entrant *entrant)
{
    for (int star = 0; star < LS_STARS; star++) {
        heat->targets[star] = fixed_targets[heat->event.discipline][star];
    }
    if (!set_paces(heat, course, ls_heat_setup(heat, course, roster, entrant, 1))) {
        return false;
    }
    for (; heat->easing < LS_MOST_EASING; heat->easing++) {
        const ls_setup setup = ls_heat_setup(heat, course, roster, entrant, 1);
        int ticks;
        if (ls_heat_rehearse(heat, course, &setup, LS_DRIVER_EXPERT, &ticks).stars == LS_STARS) {
            break;
        }
    }
    return true;
}

bool ls_heat_plan(ls_heat *heat, const ls_cup_event *event, int level, const ls_course *course,
                  const ls_roster *roster, const ls_car_spec *car, ls_error *error)
{
    const ls_entrant entrant = {*car};
    const ls_discipline_def *def = ls_discipline_def_of(event->discipline);
    *heat = (ls_heat){*event, level};
    const bool finished =
        def->racers > 0
            ? plan_among_rivals(heat, course, roster, &entrant)
            : plan_alone(heat, course, ls_heat_setup(heat, course, roster, &entrant, 1));
    if (!finished) {
        return ls_fail(error, course->file, 0, 0,
                       "the computer cannot finish this event in half an hour; give it fewer laps, "
                       "or check the course");
    }
    return def->measure != LS_BY_POINTS || heat->targets[0] > 0 ||
           ls_fail(error, course->file, 0, 0,
                   "it has no bend worth a drift; give the drift contest another course");
}
