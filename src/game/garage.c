#include "game/garage.h"

#include "game/route.h"
#include "game/run.h"
#include "game/screen.h"

static const ls_difficulty difficulties[LS_DIFFICULTY_COUNT] = {LS_EASY, LS_NORMAL, LS_HARD};

/* The date as one number, such as 20260131, so that it is easy to pass on. */
uint32_t ls_todays_seed(const ls_game *game)
{
    return (uint32_t)ls_game_today(game);
}

ls_entrant ls_first_car(const ls_game *game)
{
    const ls_settings *settings = &game->state.settings;
    return (ls_entrant){game->roster.cars[settings->car], settings->colour, settings->manual_gears,
                        settings->auto_throttle};
}

bool ls_has_difficulty(ls_mode mode)
{
    return mode == LS_MODE_ARCADE || mode == LS_MODE_RACE;
}

bool ls_picks_stage(const ls_game *game)
{
    const ls_choices *choices = &game->state.choices;
    return (choices->mode == LS_MODE_TRIAL || choices->mode == LS_MODE_RACE) &&
           game->courses[choices->slot]->stage_count > 1;
}

ls_setup ls_garage_setup(const ls_game *game)
{
    const ls_choices *choices = &game->state.choices;
    const ls_settings *settings = &game->state.settings;
    ls_setup setup = ls_setup_for(choices->mode);
    if (ls_has_difficulty(choices->mode)) {
        setup.difficulty = difficulties[settings->difficulty];
    }
    setup.no_clock = settings->no_clock && ls_rules_row(ls_rules_newest(choices->mode))->clock;
    setup.player_count = choices->mode == LS_MODE_TRIAL ? 1 : choices->players;
    for (int player = 0; player < setup.player_count; player++) {
        setup.players[player] = setup.player_count > 1 ? choices->cars[player] : ls_first_car(game);
    }
    ls_roster_enter_rivals(&game->roster, &setup);
    if (ls_picks_stage(game) && choices->stage != LS_WHOLE_COURSE) {
        setup.start_stage = choices->stage;
        setup.single_stage = true;
    } else if (choices->mode == LS_MODE_TRIAL) {
        ls_route_name(game->courses[choices->slot], choices->route, setup.route);
    }
    return setup;
}

void ls_pick_course(ls_choices *choices, int slot)
{
    choices->slot = slot;
    choices->stage = LS_WHOLE_COURSE;
    choices->route = 0;
}

void ls_garage_take_trip(ls_game *game, uint32_t seed)
{
    ls_error error;
    ls_course *course = ls_trip_course(game, seed, &error);
    if (!course) {
        ls_game_report(game, &error);
        return;
    }
    ls_game_put_course(game, LS_SLOT_TRIP, course);
    game->state.has_trip = true;
    game->state.trip_seed = seed;
    if (game->state.choices.slot == LS_SLOT_TRIP) {
        ls_pick_course(&game->state.choices, LS_SLOT_TRIP);
    }
}

void ls_garage_drive(ls_game *game)
{
    ls_state *state = &game->state;
    ls_setup setup = ls_garage_setup(game);
    const bool same_for_all = state->choices.slot == LS_SLOT_TRIP || setup.mode == LS_MODE_TRIAL;
    if (!same_for_all) {
        setup.seed = ls_random_next(&state->random);
    }
    ls_run_start(game, LS_RUN_PLAYED, state->choices.slot, &setup);
    state->run.keeps_seed = same_for_all;
    state->tuned_at = state->clock;
    ls_run_choose_ghost(game, !state->choices.no_ghost);
    ls_show(game, LS_SCREEN_RUN);
}
