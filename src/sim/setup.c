#include "sim/setup.h"

#include "base/maths.h"
#include "sim/released.h"

#include <string.h>

ls_setup ls_setup_for(ls_mode mode)
{
    ls_setup setup = {.mode = mode,
                      .seed = 1,
                      .traffic = LS_USUAL_TRAFFIC,
                      .player_count = 1,
                      .rival_count = LS_USUAL_RIVALS};
    for (int player = 0; player < LS_MAX_PLAYERS; player++) {
        setup.players[player].colour = player;
        setup.players[player].car = ls_released_car(LS_MODEL_ROADSTER);
    }
    for (int rival = 0; rival < LS_RELEASED_RIVALS; rival++) {
        setup.rivals[rival] = ls_released_rival(rival);
    }
    return setup;
}

ls_setup ls_setup_for_course(const ls_course *course, int mode, int handling, ls_mode usual)
{
    const bool modern = handling < 0 ? course->billing.modern : handling == LS_MODERN;
    ls_setup setup = ls_setup_for(modern ? LS_MODE_ARCADE : usual);
    for (int known = 0; known < LS_MODE_COUNT; known++) {
        if (mode < 0 ? strcmp(course->billing.mode, ls_mode_names[known]) == 0 : mode == known) {
            setup.mode = (ls_mode)known;
        }
    }
    setup.handling = modern ? LS_MODERN : LS_VINTAGE;
    setup.laps = course->billing.laps;
    return setup;
}

bool ls_setup_assisted(const ls_setup *setup)
{
    const bool modern = ls_rules_row(ls_setup_rules(setup))->kind == LS_MODERN;
    bool assisted = setup->no_clock;
    for (int player = 0; player < setup->player_count; player++) {
        const ls_entrant *entrant = &setup->players[player];
        assisted = assisted || entrant->auto_throttle ||
                   (modern && (entrant->steering_assist || entrant->drift_assist));
    }
    return assisted;
}

int ls_setup_countdown(const ls_setup *setup, int rules)
{
    return setup->no_countdown ? 0 : ls_rules_row(rules)->countdown_ticks;
}

int ls_setup_rules(const ls_setup *setup)
{
    return ls_rules_for(setup->mode, setup->handling);
}

/* How many rivals there are, and room for. */
static int most_rivals(const ls_setup *setup)
{
    int count = 0;
    while (count < LS_MAX_RACERS - setup->player_count && setup->rivals[count].name[0] != '\0') {
        count++;
    }
    return count;
}

int ls_setup_rivals(const ls_setup *setup, int rules)
{
    return setup->rival_count != LS_USUAL_RIVALS
               ? setup->rival_count
               : ls_least(ls_rules_row(rules)->rivals, most_rivals(setup));
}

bool ls_rivals_alike(const ls_rival *first, const ls_rival *second)
{
    return first->skill == second->skill && first->temper == second->temper &&
           first->pace == second->pace;
}

static bool check_range(ls_error *error, const char *what, int value, int least, int most)
{
    return (value >= least && value <= most) ||
           ls_fail(error, "", 0, 0, "%s must be from %d to %d, not %d", what, least, most, value);
}

static bool rival_valid(const ls_rival *rival)
{
    return memchr(rival->name, 0, sizeof rival->name) && ls_spec_valid(&rival->car) &&
           rival->skill >= 0 && rival->skill <= 1 && rival->temper >= 0 && rival->temper <= 1 &&
           rival->pace >= LS_LEAST_PACE && rival->pace <= LS_MOST_PACE;
}

static bool check_rivals(const ls_setup *setup, ls_error *error)
{
    for (int rival = 0; rival < most_rivals(setup); rival++) {
        if (!rival_valid(&setup->rivals[rival])) {
            return ls_fail(error, "", 0, 0, "rival %d has no car, or is out of range", rival + 1);
        }
    }
    if (setup->rival_count > 0 && ls_rules_row(ls_setup_rules(setup))->rivals == 0) {
        return ls_fail(error, "", 0, 0, "the %s mode has no rivals; choose the race mode",
                       ls_mode_names[setup->mode]);
    }
    return setup->rival_count == LS_USUAL_RIVALS ||
           check_range(error, "the number of rivals", setup->rival_count, 0, most_rivals(setup));
}

bool ls_setup_check(const ls_setup *setup, const ls_course *course, ls_error *error)
{
    const bool in_range =
        check_range(error, "the mode", (int)setup->mode, 0, LS_MODE_COUNT - 1) &&
        check_range(error, "the handling", (int)setup->handling, 0, LS_HANDLING_COUNT - 1) &&
        check_range(error, "the difficulty", (int)setup->difficulty, 0, LS_DIFFICULTY_COUNT - 1) &&
        (setup->traffic == LS_USUAL_TRAFFIC ||
         check_range(error, "the traffic", setup->traffic, 0, LS_MAX_TRAFFIC)) &&
        check_range(error, "the number of players", setup->player_count, 1, LS_MAX_PLAYERS) &&
        check_range(error, "the number of laps", setup->laps, 0, LS_MAX_LAPS) &&
        check_range(error, "the start stage", setup->start_stage, 0, course->stage_count - 1) &&
        check_range(error, "the start segment", setup->start_segment, 0,
                    course->stages[setup->start_stage].segment_count - 1);
    if (!in_range) {
        return false;
    }
    for (int player = 0; player < setup->player_count; player++) {
        const ls_entrant *entrant = &setup->players[player];
        if (!ls_spec_valid(&entrant->car)) {
            return ls_fail(error, "", 0, 0, "a player's car is out of range");
        }
        if (!memchr(setup->names[player], 0, sizeof setup->names[player])) {
            return ls_fail(error, "", 0, 0, "a player's name is too long");
        }
        if (!check_range(error, "a player's colour", entrant->colour, 0, LS_RACER_COLOURS - 1)) {
            return false;
        }
    }
    if (!memchr(setup->route, 0, sizeof setup->route) || setup->route[strspn(setup->route, "LR")]) {
        return ls_fail(error, "", 0, 0, "a route is a letter for each fork, L or R, as in LRRL");
    }
    return check_rivals(setup, error);
}
