#include "modes/lessons.h"

#include "base/maths.h"
#include "base/pack.h"
#include "text/message.h"

#include <assert.h>
#include <stdio.h>

#define LEAST_BEND 1.5
#define LEAST_TOW 0.6
#define TUTOR_PACE 0.96

/* The cars to follow are steady and a little slow, and the tutor is content to stay behind them. */
#define LEADER_SKILL 0.3
#define LEADER_PACE 0.95
#define FOLLOWING_PACE 0.89

enum { APEX_TICKS = 50 }; /* in the inside lane of one bend */

static const ls_lesson_def lessons[LS_LESSONS] = {
    [LS_LESSON_LINE] = {"line", LS_MARK("The line"),
                        LS_MARK("The inside of a bend is the shortest way round, and leaves you "
                                "the whole road to slide across."),
                        LS_MARK("Inside lines"),
                        LS_MARK("The car has weight. Cross to the inside on the straight, before "
                                "the bend begins, and stay in that lane."),
                        .goal = 4},
    [LS_LESSON_DRIFT] = {"drift", LS_MARK("The drift"),
                         LS_MARK("A drift turns the car harder than its tyres can, and a clean one "
                                 "gives you speed on the way out."),
                         LS_MARK("Clean drifts"),
                         LS_MARK("Steer first, then tap the brake and get back on the throttle. "
                                 "Ease the steering to widen the line, and keep off the verge."),
                         .goal = 3},
    [LS_LESSON_CHAIN] = {"chain", LS_MARK("The chain"),
                         LS_MARK("Drifts, near misses and slipstreams that follow each other make "
                                 "a chain, which fills the boost meter faster."),
                         LS_MARK("Chain"),
                         LS_MARK("Each link gives you five seconds to find the next. Pass close by "
                                 "the traffic between bends, but touch nothing."),
                         .goal = 4, .traffic = 5},
    [LS_LESSON_SLIPSTREAM] = {"slipstream", LS_MARK("The slipstream"),
                              LS_MARK("Close behind another car, you go faster than your engine "
                                      "can, and the boost meter fills."),
                              LS_MARK("Tow time"),
                              LS_MARK(
                                  "Line up straight behind a car until the HUD says Slipstream. "
                                  "Pull out to pass at the last moment, and find the next."),
                              .goal = 8, .rivals = 4},
    [LS_LESSON_BOOST] = {"boost", LS_MARK("The boost"),
                         LS_MARK("Earn it in the bends, and spend it on the straights. Into a "
                                 "bend, it only throws you wide."),
                         LS_MARK("Boost time"),
                         LS_MARK("Drift through the bends to fill the meter. Boost counts only on "
                                 "a straight, so wait for the exit and then hold it."),
                         .goal = 3},
};

const ls_lesson_def *ls_lesson_def_of(ls_lesson lesson)
{
    return &lessons[lesson];
}

ls_course *ls_lesson_course(ls_lesson lesson, ls_bytes content, ls_error *error)
{
    char file[LS_RECORD_NAME_SIZE];
    snprintf(file, sizeof file, "school/%s.course", lessons[lesson].name);
    ls_course_desc desc = {.file = file, .content = content};
    const bool found = ls_pack_find(content, file, &desc.text);
    assert(found);
    (void)found;
    return ls_course_load(&desc, error);
}

ls_setup ls_lesson_setup(ls_lesson lesson)
{
    ls_setup setup = ls_setup_for(lessons[lesson].rivals > 0 ? LS_MODE_RACE : LS_MODE_ARCADE);
    setup.handling = LS_MODERN;
    setup.traffic = lessons[lesson].traffic;
    setup.rival_count = lessons[lesson].rivals;
    for (int rival = 0; rival < setup.rival_count; rival++) {
        ls_rival *leader = &setup.rivals[rival];
        leader->car = setup.players[0].car;
        leader->skill = LEADER_SKILL;
        leader->temper = 0;
        leader->pace = LEADER_PACE;
    }
    return setup;
}

ls_driver ls_lesson_tutor(ls_lesson lesson)
{
    ls_driver tutor = ls_driver_expert();
    tutor.pace = lesson == LS_LESSON_SLIPSTREAM ? FOLLOWING_PACE : TUTOR_PACE;
    tutor.never_boosts =
        lesson == LS_LESSON_LINE || lesson == LS_LESSON_DRIFT || lesson == LS_LESSON_SLIPSTREAM;
    tutor.never_drifts = lesson == LS_LESSON_LINE;
    tutor.temper = lesson == LS_LESSON_SLIPSTREAM ? 1 : tutor.temper;
    return tutor;
}

static void note_line(ls_attempt *attempt, const ls_car *car, const ls_slice *road)
{
    if (fabs(road->bend) < LEAST_BEND) {
        attempt->spell = 0;
        return;
    }
    const ls_ribbon *tarmac = &road->ribbons[LS_LEFT];
    const double inward = road->bend > 0 ? car->x - tarmac->centre : tarmac->centre - car->x;
    if (!car->off_road && inward > tarmac->half_width - LS_LANE_WIDTH) {
        attempt->count += ++attempt->spell == APEX_TICKS;
    }
}

static void count_seconds(ls_attempt *attempt, bool counts)
{
    attempt->spell += counts;
    attempt->count = attempt->spell / LS_TICKS_PER_SECOND;
}

void ls_attempt_note(ls_attempt *attempt, const ls_race *race, const ls_course *course)
{
    const ls_racer *racer = &race->racers[0];
    const ls_car *car = &race->cars[0];
    const ls_slice road = ls_road_at(course, car->place);
    if (racer->outcome != LS_RUNNING || ls_attempt_passes(attempt)) {
        return;
    }
    switch (attempt->lesson) {
    case LS_LESSON_LINE:
        note_line(attempt, car, &road);
        break;
    case LS_LESSON_DRIFT:
        attempt->count = racer->feats[LS_FEAT_DRIFT];
        break;
    case LS_LESSON_CHAIN:
        attempt->count = racer->best_chain;
        break;
    case LS_LESSON_SLIPSTREAM:
        count_seconds(attempt, car->slipstream >= LEAST_TOW);
        break;
    case LS_LESSON_BOOST:
        count_seconds(attempt,
                      car->boosting && car->launch_ticks == 0 && fabs(road.bend) < LEAST_BEND);
        break;
    }
}

bool ls_attempt_passes(const ls_attempt *attempt)
{
    return attempt->count >= lessons[attempt->lesson].goal;
}
