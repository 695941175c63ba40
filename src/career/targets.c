/* An event's targets come from the computer's own drives, so they follow any change to a track, a
 * car or the handling. Alone, the three drivers mark out a scale on which the level places the
 * stars. Among rivals the targets are fixed, and the field is eased until the expert meets them. */
#include "career/heat.h"

#include "base/maths.h"

#include <stdlib.h>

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

/* The cuts are spread over the time that the expert takes alone. */
static void space_cuts(ls_heat *heat, const ls_course *course, ls_setup setup)
{
    ls_heat alone = *heat;
    int ticks;
    alone.event.discipline = LS_CUP_TIME_ATTACK;
    const int cuts = ls_most(setup.rival_count, 1);
    setup.rival_count = 0;
    ls_heat_rehearse(&alone, course, &setup, LS_DRIVER_EXPERT, &ticks);
    heat->cut_ticks = ls_most(ticks / cuts, 1);
}

bool ls_heat_plan(ls_heat *heat, const ls_cup_event *event, int level, const ls_course *course,
                  const ls_roster *roster, const ls_car_spec *car, ls_error *error)
{
    const ls_entrant entrant = {*car};
    *heat = (ls_heat){*event, level};
    ls_setup setup = ls_heat_setup(heat, course, roster, &entrant, 1);
    bool finished = false;
    if (ls_discipline_def_of(event->discipline)->racers == 0) {
        finished = plan_alone(heat, course, setup);
    } else {
        for (int star = 0; star < LS_STARS; star++) {
            heat->targets[star] = fixed_targets[event->discipline][star];
        }
        if (event->discipline == LS_CUP_ELIMINATION) {
            space_cuts(heat, course, setup);
        }
        for (;; heat->easing++) {
            int ticks;
            setup = ls_heat_setup(heat, course, roster, &entrant, 1);
            const ls_showing result =
                ls_heat_rehearse(heat, course, &setup, LS_DRIVER_EXPERT, &ticks);
            finished = result.finished;
            if (!finished || result.stars == LS_STARS || heat->easing == LS_MOST_EASING) {
                break;
            }
        }
    }
    return finished || ls_fail(error, course->file, 0, 0,
                               "the computer cannot finish this event in half an hour; give it "
                               "fewer laps, or check the course");
}
