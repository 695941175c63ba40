/* Briefing, entering and settling an event of a cup. */
#include "run/outing.h"

#include <string.h>

enum { MOST_STARS = LS_MAX_CUPS * LS_MAX_CUP_EVENTS * LS_STARS };

bool ls_outing_brief(ls_outing *outing, int cup_number, int event_number)
{
    ls_profile *profile = outing->profile;
    const ls_career *career = &profile->logbook.career;
    const ls_cup *cup = &career->cups[cup_number];
    const ls_cup_event *event = &cup->events[event_number];
    ls_cup_run briefed = {.cup = cup_number, .event = event_number, .car_class = cup->car_class};
    ls_copy_text(briefed.cup_name, sizeof briefed.cup_name, cup->name);

    ls_error error;
    const int slot = ls_profile_event_slot(profile, cup_number, event);
    if (slot == LS_NO_SLOT) {
        ls_notices_warn(
            profile->notices,
            ls_say(NULL, LS_MARK("The course \"%s\" is missing. Put it in your folder of courses."),
                   event->course)
                .text);
        return false;
    }
    ls_course *course = ls_shelf_load(&profile->shelf, slot, event->mirrored, &error);
    if (!course ||
        !ls_heat_plan(&briefed.heat, event, cup->level, course, &profile->roster,
                      ls_starter_car(career, &profile->roster, cup->car_class), &error)) {
        ls_notices_report(profile->notices, &error);
        ls_course_destroy(course);
        return false;
    }
    ls_outing_attract(outing, course, 0);
    ls_shelf_take_guest(&profile->shelf, course);
    outing->state.cup_run = briefed;
    return true;
}

ls_entrant ls_outing_cup_car(const ls_outing *outing, int player)
{
    const ls_profile *profile = outing->profile;
    const ls_choices *choices = &outing->state.choices;
    const ls_class car_class = outing->state.cup_run.car_class;
    ls_entrant entrant = choices->players > 1 ? ls_chosen_car(profile, choices->cars[player])
                                              : ls_first_car(profile);
    if (entrant.car.car_class != car_class) {
        entrant.car = *ls_starter_car(&profile->logbook.career, &profile->roster, car_class);
    }
    return entrant;
}

ls_setup ls_outing_cup_setup(const ls_outing *outing)
{
    ls_entrant players[LS_MAX_LOCAL_PLAYERS];
    const int count = outing->state.choices.players;
    for (int player = 0; player < count; player++) {
        players[player] = ls_outing_cup_car(outing, player);
    }
    ls_setup setup = ls_heat_setup(&outing->state.cup_run.heat, outing->run.course,
                                   &outing->profile->roster, players, count);
    setup.no_clock =
        outing->profile->settings.run.no_clock && ls_rules_row(ls_setup_rules(&setup))->clock;
    return setup;
}

void ls_outing_begin_heat(ls_outing *outing)
{
    ls_cup_run *cup_run = &outing->state.cup_run;
    const ls_career *career = &outing->profile->logbook.career;
    cup_run->driving = true;
    cup_run->best_before = ls_career_best(career, cup_run->cup_name, &cup_run->heat.event);
    cup_run->stars_before = ls_career_stars(career);
    cup_run->showing = (ls_showing){0};
    ls_heat_begin(&cup_run->heat);
}

void ls_outing_settle_heat(ls_outing *outing)
{
    ls_cup_run *cup_run = &outing->state.cup_run;
    ls_profile *profile = outing->profile;
    ls_error error;
    cup_run->showing = ls_heat_showing(&cup_run->heat, &outing->run.state.race);
    if (!ls_logbook_add(&profile->logbook, cup_run->cup_name, &cup_run->heat.event,
                        &cup_run->showing, &profile->storage, &error)) {
        ls_notices_report(profile->notices, &error);
    }
}

const ls_heat *ls_outing_heat(const ls_outing *outing)
{
    return outing->state.cup_run.driving ? &outing->state.cup_run.heat : NULL;
}

bool ls_outing_can_rewind(const ls_outing *outing)
{
    const ls_heat *heat = ls_outing_heat(outing);
    return outing->profile->settings.rewind &&
           !(heat && ls_discipline_def_of(heat->event.discipline)->tallied);
}

static bool showing_valid(const ls_showing *showing)
{
    return (unsigned)showing->stars <= LS_STARS &&
           memchr(showing->order, '\0', sizeof showing->order);
}

bool ls_cup_run_valid(const ls_cup_run *cup_run)
{
    return (unsigned)cup_run->cup < LS_MAX_CUPS && (unsigned)cup_run->event < LS_MAX_CUP_EVENTS &&
           memchr(cup_run->cup_name, '\0', sizeof cup_run->cup_name) &&
           (unsigned)cup_run->car_class < LS_CLASS_COUNT && ls_heat_valid(&cup_run->heat) &&
           showing_valid(&cup_run->best_before) && showing_valid(&cup_run->showing) &&
           (unsigned)cup_run->stars_before <= MOST_STARS;
}
