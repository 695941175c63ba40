#include "screens/garage_road.h"

#include "modes/modes.h"
#include "modes/routes.h"

#include <inttypes.h>

enum { SURPRISE_SEEDS = 1000000 }; /* six digits are easy to tell a friend */

const char *ls_trip_title(ls_trip_kind kind)
{
    return kind == LS_JOURNEY ? LS_MARK("Journey") : LS_MARK("Road trip");
}

int ls_trip_row(ls_trip_kind kind)
{
    return kind == LS_JOURNEY ? LS_ROW_JOURNEY : LS_ROW_TRIP;
}

void ls_preview_road(ls_outing *outing)
{
    const ls_course *course = ls_outing_chosen_course(outing);
    const ls_setup wanted = ls_outing_chosen_setup(outing);
    const ls_setup *shown = &outing->run.state.race.setup;
    if (outing->state.purpose != LS_TO_ATTRACT || outing->run.course != course ||
        shown->start_stage != wanted.start_stage) {
        ls_outing_attract(outing, course, wanted.start_stage);
    }
}

static void add_trip_rows(const ls_screen_context *context, ls_menu *menu)
{
    const ls_trip trip = context->profile->shelf.trip;
    const bool today = trip.seed == (uint32_t)ls_profile_today(context->profile);
    ls_menu_add_choice(menu, LS_ROW_SEED,
                       today ? LS_SAY(context, "Today's trip") : LS_SAY(context, "Trip"),
                       ls_say(NULL, "%" PRIu32, trip.seed).text);
    ls_menu_add_choice(menu, LS_ROW_JOURNEY, LS_SAY(context, "Journey"),
                       trip.kind == LS_JOURNEY ? LS_SAY(context, "On") : LS_SAY(context, "Off"));
    ls_menu_explain(menu, LS_MARK("A road trip with hairpins, cliffs, jumps and two-way traffic."));
}

void ls_add_road_rows(const ls_screen_context *context, ls_menu *menu)
{
    const ls_choices *choices = &context->outing->state.choices;
    const ls_mode_def *mode = ls_mode_def_of(choices->mode);
    const ls_course *course = ls_outing_chosen_course(context->outing);
    const ls_setup setup = ls_outing_chosen_setup(context->outing);
    if (choices->slot == LS_SLOT_TRIP) {
        add_trip_rows(context, menu);
    }
    if (!choices->mode_is_fixed) {
        ls_menu_add_choice(menu, LS_ROW_MODE, LS_SAY(context, "Mode"),
                           LS_MARKED(context, mode->title));
        ls_menu_explain(menu, mode->aim);
    } else if (mode->picks_road) {
        ls_menu_add_choice(menu, LS_ROW_COURSE, LS_SAY(context, "Course"),
                           LS_CONTENT(context, course->title));
    }
    if (ls_choices_pick_stage(choices, course)) {
        ls_menu_add_choice(menu, LS_ROW_STAGE, LS_SAY(context, "Stage"),
                           setup.single_stage
                               ? LS_CONTENT(context, course->stages[setup.start_stage].title)
                               : LS_MARKED(context, LS_MARK("All the way")));
    }
    if (setup.route[0]) {
        ls_menu_add_choice(menu, LS_ROW_ROUTE, LS_SAY(context, "Route"), setup.route);
    }
    if (mode->has_ghost) {
        static const char *const ghosts[LS_GHOST_CHOICES] = {LS_MARK("Friends"), LS_MARK("Medals"),
                                                             LS_MARK("Your best"), LS_MARK("None")};
        ls_menu_add_choice(menu, LS_ROW_GHOST, LS_SAY(context, "Ghosts"),
                           LS_MARKED(context, ghosts[choices->ghosts]));
        ls_menu_explain(menu, LS_MARK("Your best drives beside you, with the author and your "
                                      "fastest friends, or with the three medal drivers."));
    }
}

void ls_add_mirror_row(const ls_screen_context *context, ls_menu *menu)
{
    const char *state = context->outing->state.choices.mirror ? LS_MARK("On") : LS_MARK("Off");
    ls_menu_add_choice(menu, LS_ROW_MIRROR, LS_SAY(context, "Mirror"), LS_MARKED(context, state));
    ls_menu_explain(menu, LS_MARK("Left is right, and right is left. It has records of its own."));
}

static void choose_trip(ls_outing *outing, int step)
{
    const int seed = step < 0 ? ls_profile_today(outing->profile)
                              : ls_random_below(&outing->state.random, SURPRISE_SEEDS);
    ls_outing_take_trip(outing, (ls_trip){outing->profile->shelf.trip.kind, (uint32_t)seed});
}

/* The number stays. A journey needs Modern, so it cannot be driven in a simple mode. */
static void change_trip_kind(ls_outing *outing)
{
    ls_choices *choices = &outing->state.choices;
    ls_trip trip = outing->profile->shelf.trip;
    trip.kind = trip.kind == LS_JOURNEY ? LS_ROAD_TRIP : LS_JOURNEY;
    if (!ls_outing_take_trip(outing, trip)) {
        return;
    }
    outing->profile->settings.mode = ls_trip_row(trip.kind);
    if (ls_mode_def_of(choices->mode)->simple && trip.kind == LS_JOURNEY) {
        choices->mode = LS_MODE_ARCADE;
    }
}

/* One that cannot be loaded is passed over, with a notice. */
static void choose_next_course(ls_outing *outing, int step)
{
    int slot = outing->state.choices.slot;
    do {
        slot = ls_cycled(slot, step, outing->profile->shelf.count);
    } while (!ls_shelf_offers(&outing->profile->shelf, slot) ||
             !ls_outing_choose_course(outing, slot));
}

void ls_choose_road(ls_outing *outing, int id, int step)
{
    ls_choices *choices = &outing->state.choices;
    const ls_course *course = ls_outing_chosen_course(outing);
    switch (id) {
    case LS_ROW_SEED:
        choose_trip(outing, step);
        break;
    case LS_ROW_JOURNEY:
        change_trip_kind(outing);
        break;
    case LS_ROW_MODE:
        do {
            choices->mode = (ls_mode)ls_cycled((int)choices->mode, step, LS_MODE_COUNT);
        } while (ls_mode_def_of(choices->mode)->simple && ls_needs_modern(course));
        break;
    case LS_ROW_MIRROR:
        choices->mirror = !choices->mirror;
        break;
    case LS_ROW_HANDLING:
        outing->profile->settings.handling = !outing->profile->settings.handling;
        break;
    case LS_ROW_COURSE:
        choose_next_course(outing, step);
        break;
    case LS_ROW_STAGE:
        choices->stage = ls_cycled(choices->stage + 1, step, course->stage_count + 1) - 1;
        break;
    case LS_ROW_ROUTE:
        choices->route = ls_cycled(choices->route, step, ls_route_count(course));
        break;
    default:
        choices->ghosts = (ls_ghost_choice)ls_cycled((int)choices->ghosts, step, LS_GHOST_CHOICES);
    }
    ls_preview_road(outing);
}
