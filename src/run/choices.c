#include "run/choices.h"

#include "base/maths.h"
#include "modes/modes.h"
#include "modes/routes.h"

static const ls_difficulty difficulties[LS_DIFFICULTY_COUNT] = {LS_EASY, LS_NORMAL, LS_HARD,
                                                                LS_EXTREME};

void ls_choices_pick_course(ls_choices *choices, int slot)
{
    choices->slot = slot;
    choices->stage = LS_WHOLE_COURSE;
    choices->route = 0;
}

bool ls_choices_pick_stage(const ls_choices *choices, const ls_course *course)
{
    return ls_mode_def_of(choices->mode)->picks_road && course->stage_count > 1;
}

bool ls_needs_modern(const ls_course *course)
{
    return course->modern_only.line > 0;
}

bool ls_choices_pick_handling(const ls_choices *choices, const ls_course *course)
{
    return !ls_mode_def_of(choices->mode)->simple && !ls_needs_modern(course);
}

ls_entrant ls_chosen_car(const ls_profile *profile, ls_car_choice choice)
{
    const ls_roster *roster = &profile->roster;
    const ls_run_options *options = &profile->settings.run;
    return (ls_entrant){roster->cars[choice.car % roster->car_count],
                        choice.colour,
                        choice.manual_gears,
                        options->auto_throttle,
                        options->steering_assist,
                        options->drift_assist};
}

ls_entrant ls_first_car(const ls_profile *profile)
{
    const ls_settings *settings = &profile->settings;
    const int colour = ls_profile_has_colour(profile, settings->colour) ? settings->colour : 0;
    return ls_chosen_car(
        profile, (ls_car_choice){ls_profile_car(profile), colour, settings->run.manual_gears});
}

void ls_setup_take_options(ls_setup *setup, const ls_run_options *options,
                           const ls_run_options *before)
{
    if (options->difficulty != before->difficulty && ls_mode_def_of(setup->mode)->harder) {
        setup->difficulty = difficulties[options->difficulty];
    }
    if (options->no_clock != before->no_clock) {
        setup->no_clock = options->no_clock && ls_rules_row(ls_setup_rules(setup))->clock;
    }
    for (ls_entrant *car = setup->players; car < setup->players + setup->player_count; car++) {
        if (options->manual_gears != before->manual_gears) {
            car->manual_gears = options->manual_gears;
        }
        if (options->auto_throttle != before->auto_throttle) {
            car->auto_throttle = options->auto_throttle;
        }
        if (options->steering_assist != before->steering_assist) {
            car->steering_assist = options->steering_assist;
        }
        if (options->drift_assist != before->drift_assist) {
            car->drift_assist = options->drift_assist;
        }
    }
}

ls_setup ls_choices_setup(const ls_choices *choices, const ls_course *course,
                          const ls_profile *profile)
{
    const ls_mode_def *mode = ls_mode_def_of(choices->mode);
    const ls_run_options none = {.difficulty = -1};
    const bool modern =
        ls_needs_modern(course) || (!mode->simple && profile->settings.handling == LS_MODERN);

    /* Such a course may have been edited, or its mode chosen, since the garage was opened. */
    const ls_mode driven = modern && mode->simple ? LS_MODE_ARCADE : choices->mode;
    ls_setup setup =
        ls_setup_for_course(course, (int)driven, modern ? LS_MODERN : LS_VINTAGE, driven);
    ls_setup_take_options(&setup, &profile->settings.run, &none);
    setup.player_count = mode->has_ghost ? 1 : choices->players;
    for (int player = 0; player < setup.player_count; player++) {
        setup.players[player] = setup.player_count > 1
                                    ? ls_chosen_car(profile, choices->cars[player])
                                    : ls_first_car(profile);
    }
    if (modern && choices->rivals > 0 && ls_rules_row(ls_setup_rules(&setup))->rivals > 0) {
        setup.rival_count = ls_least(choices->rivals, LS_MAX_RACERS - setup.player_count);
    }
    ls_roster_enter_rivals(&profile->roster, &setup);
    if (ls_choices_pick_stage(choices, course) && choices->stage != LS_WHOLE_COURSE) {
        setup.start_stage = choices->stage;
        setup.single_stage = true;
    } else if (mode->has_ghost) {
        ls_route_name(course, choices->route, setup.route);
    }
    return setup;
}
