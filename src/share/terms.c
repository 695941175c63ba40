/* Holds a run to the terms of a contest. */
#include "share/contest.h"

#include "modes/modes.h"
#include "modes/routes.h"
#include "sim/released.h"

#include <string.h>

static bool is_a_route(const ls_course *course, const char *route)
{
    for (int number = 0; number < ls_route_count(course); number++) {
        char name[LS_ROUTE_SIZE];
        ls_route_name(course, number, name);
        if (strcmp(name, route) == 0) {
            return true;
        }
    }
    return false;
}

static bool set_road(ls_setup *setup, const ls_contest *contest, const ls_course *course,
                     ls_error *error)
{
    setup->single_stage = contest->stage[0] != '\0';
    setup->start_stage = setup->single_stage ? ls_course_find_stage(course, contest->stage) : 0;
    if (setup->start_stage < 0) {
        ls_speller speller;
        return ls_fail(error, "", 0, 0, "there is no stage \"%s\"; %s", contest->stage,
                       ls_course_stage_hint(course, contest->stage, &speller));
    }
    ls_copy_text(setup->route, sizeof setup->route, contest->route);
    if (setup->route[0] != '\0' && (setup->single_stage || !is_a_route(course, setup->route))) {
        return ls_fail(error, "", 0, 0,
                       "the route %s is not one of \"%s\"; give L or R for each fork", setup->route,
                       course->title);
    }
    return (setup->handling == LS_MODERN && !ls_mode_def_of(setup->mode)->simple) ||
           course->modern_only.line == 0 ||
           ls_fail(error, "", 0, 0,
                   "\"%s\" needs the modern handling, and a mode other than classic",
                   course->title);
}

static bool set_up(ls_setup *setup, const ls_contest *contest, const ls_course *course,
                   const ls_roster *roster, ls_error *error)
{
    const ls_car_spec *car = ls_roster_find_car(roster, contest->car, error);
    if (!car) {
        return false;
    }
    *setup = ls_setup_for_course(course, contest->mode, contest->handling, LS_MODE_TRIAL);
    setup->seed = (uint64_t)contest->seed;
    setup->rival_count = contest->rivals;
    setup->players[0].car = *car;
    if (ls_mode_def_of(setup->mode)->harder) {
        setup->difficulty = (ls_difficulty)contest->difficulty;
    }
    ls_roster_enter_rivals(roster, setup);
    return set_road(setup, contest, course, error) && ls_setup_check(setup, course, error);
}

bool ls_terms_of_contest(ls_terms *terms, const ls_contest *contest, const ls_course *course,
                         const ls_roster *roster, ls_error *error)
{
    ls_error cause;
    *terms = (ls_terms){course->hash, .opens = contest->opens, .closes = contest->closes};
    return set_up(&terms->setup, contest, course, roster, &cause) ||
           ls_fail(error, contest->file, 0, 0, "%s", cause.message);
}

ls_terms ls_terms_of_run(const ls_replay *replay, const ls_race *race, const ls_roster *roster)
{
    ls_terms terms = {replay->course->hash, replay->setup, .open_field = true};
    terms.setup.route[0] = '\0';
    if (!ls_mode_def_of(terms.setup.mode)->ranks_by_score && !terms.setup.single_stage &&
        !ls_course_has_laps(replay->course)) {
        ls_route_driven(&race->racers[0], terms.setup.route, sizeof terms.setup.route);
    }
    ls_roster_enter_rivals(roster, &terms.setup);
    return terms;
}

/* Format 1 only names its cars and rivals, which are then those of that release. */
static bool is_released(const ls_replay *replay, int rivals)
{
    return ls_rules_row(replay->rules)->kind != LS_MODERN &&
           ls_cast_is_released(&replay->setup, rivals);
}

static const char *breach_by_car(const ls_terms *terms, const ls_replay *replay,
                                 const ls_roster *roster)
{
    const ls_rules *rules = ls_rules_row(replay->rules);
    const ls_car_spec *car = &replay->setup.players[0].car;
    const ls_car_spec *wanted = &terms->setup.players[0].car;
    const bool allowed = terms->open_field ? rules->one_tune || car->car_class == wanted->car_class
                                           : strcmp(car->name, wanted->name) == 0;
    if (!allowed) {
        return "Another car";
    }
    const ls_car_spec *namesake = ls_roster_find_car(roster, car->name, NULL);
    const bool built_in =
        is_released(replay, 0) || (namesake && ls_specs_drive_alike(car, namesake));
    return built_in ? NULL : "The car is not a built-in one";
}

/* A replay carries its rivals, who might have been slowed down. */
static bool has_its_rivals(const ls_terms *terms, const ls_replay *replay, const ls_roster *roster)
{
    const int count = ls_setup_rivals(&replay->setup, replay->rules);
    ls_setup usual = replay->setup;
    ls_roster_enter_rivals(roster, &usual);
    bool same = true;
    for (int index = 0; same && index < count; index++) {
        const ls_rival *rival = &replay->setup.rivals[index];
        same = ls_rivals_alike(rival, &usual.rivals[index]) &&
               ls_specs_drive_alike(&rival->car, &usual.rivals[index].car);
    }
    return (same || is_released(replay, count)) &&
           count == ls_setup_rivals(&terms->setup, replay->rules);
}

static const char *breach_by_rules(const ls_terms *terms, const ls_replay *replay)
{
    const ls_setup *setup = &replay->setup;
    if (replay->course->hash != terms->course) {
        return "Another course";
    }
    if (setup->mode != terms->setup.mode) {
        return "Another mode";
    }
    if (replay->rules != ls_setup_rules(&terms->setup)) {
        return "Another handling";
    }
    if (ls_mode_def_of(setup->mode)->harder && setup->difficulty != terms->setup.difficulty) {
        return "Another difficulty";
    }
    return terms->open_field || setup->seed == terms->setup.seed ? NULL : "Another seed";
}

static const char *breach_by_way(const ls_terms *terms, const ls_replay *replay,
                                 const ls_race *race)
{
    char route[LS_ROUTE_SIZE];
    ls_route_driven(&race->racers[0], route, sizeof route);
    if (replay->setup.single_stage != terms->setup.single_stage ||
        replay->setup.start_stage != terms->setup.start_stage) {
        return "Another stage";
    }

    /* A score stands though the clock ran out on the way. */
    const size_t forks =
        strlen(route) < strlen(terms->setup.route) ? strlen(route) : strlen(terms->setup.route);
    if (strncmp(route, terms->setup.route, forks) != 0) {
        return "Another route";
    }
    const int date = replay->credits.date;
    if (date != 0 && date < terms->opens) {
        return "Driven before the contest opened";
    }
    return terms->closes != 0 && date > terms->closes ? "Driven after the contest closed" : NULL;
}

const char *ls_terms_breach(const ls_terms *terms, const ls_replay *replay, const ls_race *race,
                            const ls_roster *roster)
{
    const ls_bar bar = ls_judge_replay(replay, race).bar;
    const char *breach = breach_by_rules(terms, replay);
    breach = breach || bar == LS_ELIGIBLE ? breach : ls_bar_message(bar);
    breach = breach ? breach : breach_by_car(terms, replay, roster);
    if (!breach && !has_its_rivals(terms, replay, roster)) {
        breach = "Other rivals";
    }
    return breach ? breach : breach_by_way(terms, replay, race);
}
