/* The menu before a run. The cursor starts on "Drive", so its choices cost no press. */
#include "modes/modes.h"

#include "screens/chrome.h"
#include "screens/garage_road.h"
#include "screens/online/online.h"
#include "screens/screens.h"
#include "screens/showroom.h"

#include <inttypes.h>

typedef struct garage_screen {
    int car_chosen_at;
} garage_screen;

static bool fits(const void *state, int clock)
{
    return ls_is_below(((const garage_screen *)state)->car_chosen_at, clock + 1);
}

ls_move ls_open_garage(const ls_screen_context *context, int slot, ls_mode mode, bool mode_is_fixed)
{
    ls_choices *choices = &context->outing->state.choices;
    const bool again = choices->mode_is_fixed == mode_is_fixed &&
                       (mode_is_fixed ? choices->mode == mode : choices->slot == slot);
    if (!again) {
        if (!ls_outing_choose_course(context->outing, slot)) {
            return ls_stay();
        }
        const char *own_mode = ls_outing_chosen_course(context->outing)->billing.mode;
        ls_choices_pick_course(choices, slot);
        choices->mode = mode;
        choices->mode_is_fixed = mode_is_fixed;
        choices->mirror = false;
        choices->stage = ls_mode_def_of(mode)->has_ghost ? 0 : LS_WHOLE_COURSE;
        if (!mode_is_fixed) {
            ls_mode_named(own_mode, &choices->mode);
        }
    }
    return ls_push(&ls_garage_screen, 0);
}

ls_move ls_open_trip(const ls_screen_context *context, ls_trip trip)
{
    return ls_outing_take_trip(context->outing, trip)
               ? ls_open_garage(context, LS_SLOT_TRIP, LS_MODE_ARCADE, false)
               : ls_stay();
}

ls_move ls_start_driving(const ls_screen_context *context)
{
    ls_outing_drive(context->outing);
    ls_suggest_song(context, context->outing->run.course->billing.song);
    return ls_open_run(context);
}

/* The car on the road behind is the chosen one too. */
static void repaint(const ls_screen_context *context)
{
    const ls_entrant car = ls_first_car(context->profile);
    ls_car *driven = &context->outing->run.state.race.cars[0];
    ls_copy_text(driven->model, sizeof driven->model, car.car.name);
    driven->colour = car.colour;
}

static void show(void *state, const ls_screen_context *context)
{
    garage_screen *screen = state;
    screen->car_chosen_at = context->clock;
    ls_controls_seat(context->controls, 1);
    ls_preview_road(context->outing);
    repaint(context);
}

static void add_car_rows(const ls_screen_context *context, ls_menu *menu)
{
    const ls_entrant car = ls_first_car(context->profile);
    ls_menu_add_choice(menu, LS_ROW_CAR, LS_SAY(context, "Car"),
                       LS_CONTENT(context, car.car.title));
    ls_menu_add_choice(menu, LS_ROW_COLOUR, LS_SAY(context, "Colour"),
                       LS_MARKED(context, ls_colour_title(car.colour)));
    if (!ls_mode_def_of(context->outing->state.choices.mode)->simple) {
        ls_menu_add_choice(menu, LS_ROW_GEARS, LS_SAY(context, "Gears"),
                           LS_MARKED(context, ls_gears_title(car.manual_gears)));
        ls_menu_explain(menu, car.manual_gears
                                  ? LS_MARK("Change up when the rev counter turns red.")
                                  : LS_MARK("The car changes gear by itself."));
    }
}

static void add_handling_row(const ls_screen_context *context, ls_menu *menu)
{
    const ls_outing *outing = context->outing;
    const int handling = context->settings->handling;
    if (ls_choices_pick_handling(&outing->state.choices, ls_outing_chosen_course(outing))) {
        ls_menu_add_choice(menu, LS_ROW_HANDLING, LS_SAY(context, "Handling"),
                           LS_MARKED(context, ls_handling_title(handling)));
        ls_menu_explain(menu, handling == LS_MODERN
                                  ? LS_MARK("Weight, a racing line, and drifts that earn boost. "
                                            "Easy to finish, and hard to master.")
                                  : LS_MARK("Two gears and no boost: light, quick and forgiving. "
                                            "It has records of its own."));
    }
}

static void add_rivals_row(const ls_screen_context *context, ls_menu *menu)
{
    const ls_setup setup = ls_outing_chosen_setup(context->outing);
    const int rivals = ls_setup_rivals(&setup, ls_setup_rules(&setup));
    if (rivals > 0 && setup.handling == LS_MODERN) {
        ls_menu_add_choice(menu, LS_ROW_RIVALS, LS_SAY(context, "Rivals"),
                           ls_figure_score(rivals).text);
        ls_menu_explain(menu, LS_MARK("Each size of field has its own records."));
    }
}

static int next_field(int rivals, int step)
{
    static const int fields[] = {0, LS_MAX_RIVALS, 1, 7};
    int index = LS_COUNT(fields) - 1;
    while (index > 0 && fields[index] != rivals) {
        index--;
    }
    return fields[ls_cycled(index, step, LS_COUNT(fields))];
}

/* A long list scrolls, so what is seldom changed comes last. */
static void rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    const ls_choices *choices = &context->outing->state.choices;
    const ls_mode_def *mode = ls_mode_def_of(choices->mode);
    ls_menu_add(menu, LS_ROW_DRIVE, LS_SAY(context, "Drive"), "");
    if (context->club->member.address[0]) {
        ls_menu_add(menu, LS_ROW_BOARDS, LS_SAY(context, "Online board"), "");
        ls_menu_explain(
            menu, LS_MARK("The club's best on this road, in this mode. Race any of their ghosts."));
    }
    ls_add_road_rows(context, menu);
    add_car_rows(context, menu);
    if (!mode->has_ghost && (choices->players > 1 || !ls_has_only_fingers(context))) {
        ls_menu_add_choice(menu, LS_ROW_PLAYERS, LS_SAY(context, "Players"),
                           ls_figure_score(choices->players).text);
        ls_menu_explain(
            menu,
            LS_MARK("Up to four share the screen, each with a pad or a part of the keyboard."));
    }
    if (mode->harder) {
        const ls_difficulty difficulty = ls_outing_chosen_setup(context->outing).difficulty;
        ls_menu_add_choice(menu, LS_ROW_DIFFICULTY, LS_SAY(context, "Difficulty"),
                           LS_MARKED(context, ls_difficulty_title(difficulty)));
        ls_menu_explain(menu, mode->harder);
    }
    add_rivals_row(context, menu);
    add_handling_row(context, menu);
    ls_menu_add_choice(menu, LS_ROW_RADIO, LS_SAY(context, "Radio"), ls_station_title(context));
    ls_add_mirror_row(context, menu);
    if (choices->slot == LS_SLOT_TRIP) {
        ls_add_errand(context, menu, LS_ERRAND_COPY_LINK);
    }
}

static void choose_for_car(garage_screen *screen, const ls_screen_context *context, int id,
                           int step)
{
    ls_settings *settings = context->settings;
    const ls_roster *roster = &context->profile->roster;
    if (id == LS_ROW_CAR) {
        const int next = ls_profile_next_car(context->profile, ls_profile_car(context->profile),
                                             step, LS_ANY_CLASS);
        ls_copy_text(settings->car, sizeof settings->car, roster->cars[next].name);
        screen->car_chosen_at = context->clock;
    } else if (id == LS_ROW_COLOUR) {
        settings->colour =
            ls_profile_next_colour(context->profile, ls_first_car(context->profile).colour, step);
    } else {
        settings->run.manual_gears = !settings->run.manual_gears;
    }
    repaint(context);
}

static ls_move choose(void *state, const ls_screen_context *context, int id, int step)
{
    ls_choices *choices = &context->outing->state.choices;
    ls_run_options *options = &context->settings->run;
    if (id == LS_ROW_DRIVE) {
        const bool shared = ls_outing_chosen_setup(context->outing).player_count > 1;
        return shared ? ls_push(&ls_join_screen, 0) : ls_start_driving(context);
    }
    if (id == LS_ROW_BOARDS) {
        return ls_open_chosen_board(context);
    }
    if (id == LS_ROW_COURSE && step == 0) {
        return ls_push(&ls_tracks_screen, true);
    }
    if (id == LS_ROW_SEED && step == 0) {
        return ls_push(&ls_seed_screen, 0);
    }
    if (id == LS_ROW_CAR && step == 0) {
        return ls_push(&ls_cars_screen, 0);
    }
    if (ls_is_errand(id)) {
        const ls_trip trip = context->profile->shelf.trip;
        return ls_run_errand(context, id,
                             ls_say(NULL, "%s%" PRIu32, ls_trip_key(trip.kind), trip.seed).text);
    }
    if (id < LS_ROW_CAR) {
        ls_choose_road(context->outing, id, step);
    } else if (id < LS_ROW_RADIO) {
        choose_for_car(state, context, id, step);
    } else if (id == LS_ROW_RADIO) {
        ls_tune_radio(context, step);
    } else if (id == LS_ROW_RIVALS) {
        choices->rivals = next_field(choices->rivals, step);
    } else if (id == LS_ROW_DIFFICULTY) {
        options->difficulty = ls_cycled(options->difficulty, step, LS_DIFFICULTY_COUNT);
    } else {
        choices->players = ls_cycled(choices->players - 1, step, LS_MAX_LOCAL_PLAYERS) + 1;
    }
    return ls_stay();
}

/* A tap on one of the colours of the car's card. */
static ls_move press(void *state, const ls_screen_context *context, const ls_press *pressed)
{
    (void)state;
    if (pressed->menu != LS_MENU_PICK) {
        return ls_ignore();
    }
    context->settings->colour = pressed->value % LS_RACER_COLOURS;
    repaint(context);
    return ls_sounding(ls_stay(), LS_MENU_RIGHT);
}

static const char *heading_of(const ls_screen_context *context)
{
    const ls_choices *choices = &context->outing->state.choices;
    if (choices->mode_is_fixed) {
        return LS_MARKED(context, ls_mode_def_of(choices->mode)->title);
    }
    return choices->slot == LS_SLOT_TRIP
               ? LS_MARKED(context, ls_trip_title(context->profile->shelf.trip.kind))
               : LS_CONTENT(context, ls_outing_chosen_course(context->outing)->title);
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    const garage_screen *screen = state;
    const ls_ui pane = ls_draw_page(context, ui, heading_of(context));
    if (ls_draw_help(context, &pane)) {
        return;
    }
    const int id = ls_chosen_row(context);
    if (id == LS_ROW_SEED) {
        ls_draw_note(context, &pane,
                     LS_CONTENT(context, ls_outing_chosen_course(context->outing)->title),
                     LS_SAY(ui, "Left is today's trip, and right a surprise. Select to enter a "
                                "friend's number."));
    } else if (id == LS_ROW_RADIO) {
        ls_show_radio(context, &pane);
    } else if (id < LS_ROW_CAR &&
               (id > LS_ROW_DRIVE || ls_outing_chosen_course(context->outing)->billing.about[0])) {
        ls_show_road(context, &pane);
    } else {
        ls_show_chosen_car(context, &pane, ls_age(context, screen->car_chosen_at));
    }
}

const ls_screen ls_garage_screen = {
    "garage",     sizeof(garage_screen), fits,         .show = show,    .press = press,
    .rows = rows, .choose = choose,      .draw = draw, .curtain = true,
};
