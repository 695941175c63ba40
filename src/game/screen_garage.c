/* The menu before a run. The cursor starts on "Drive", so its choices cost no press. */
#include "art/vehicle.h"
#include "game/garage.h"
#include "game/route.h"
#include "game/run.h"
#include "game/screen.h"
#include "game/showroom.h"
#include "game/sound.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    DRIVE,
    SEED,
    MODE,
    COURSE,
    STAGE,
    ROUTE,
    GHOST,
    CAR,
    COLOUR,
    GEARS,
    RADIO,
    DIFFICULTY,
    PLAYERS
};
enum { SURPRISE_SEEDS = 1000000 }; /* six digits are easy to tell a friend */

static const char *const mode_aims[LS_MODE_COUNT] = {
    [LS_MODE_CLASSIC] = "Simple handling in traffic, with no clock to beat.",
    [LS_MODE_ARCADE] = "Reach each checkpoint before the clock runs out.",
    [LS_MODE_TRIAL] = "An empty road, with medals to win and your best run beside you.",
    [LS_MODE_RACE] = "Beat seven rivals to the goal.",
};

/* The road behind the menu is the one that is chosen. */
static void preview(ls_game *game)
{
    const ls_state *state = &game->state;
    const int stage = ls_garage_setup(game).start_stage;
    if (state->run.kind != LS_RUN_ATTRACT || state->run.slot != state->choices.slot ||
        state->run.race.setup.start_stage != stage) {
        ls_run_attract(game, state->choices.slot, stage);
    }
}

void ls_garage_show(ls_game *game, int slot, ls_mode mode, bool mode_is_fixed)
{
    ls_choices *choices = &game->state.choices;
    const bool again = choices->mode_is_fixed == mode_is_fixed &&
                       (mode_is_fixed ? choices->mode == mode : choices->slot == slot);
    if (!again || (mode_is_fixed && choices->slot == LS_SLOT_TRIP)) {
        ls_pick_course(choices, slot);
        choices->mode = mode;
        choices->mode_is_fixed = mode_is_fixed;
        choices->stage = mode == LS_MODE_TRIAL ? 0 : LS_WHOLE_COURSE;
    }
    ls_show(game, LS_SCREEN_GARAGE);
}

static void enter(ls_game *game)
{
    ls_controls_seat(&game->state.controls, 1);
    game->state.changed_at = game->state.clock;
    preview(game);
}

static void add_road_rows(const ls_game *game, ls_menu *menu)
{
    const ls_choices *choices = &game->state.choices;
    const ls_course *course = game->courses[choices->slot];
    const ls_setup setup = ls_garage_setup(game);
    if (choices->slot == LS_SLOT_TRIP) {
        char seed[LS_LABEL_SIZE];
        snprintf(seed, sizeof seed, "%" PRIu32, game->state.trip_seed);
        const bool today = game->state.trip_seed == ls_todays_seed(game);
        ls_menu_add_choice(menu, SEED, today ? "Today's trip" : "Trip", seed);
    }
    if (!choices->mode_is_fixed) {
        ls_menu_add_choice(menu, MODE, "Mode", ls_mode_title(choices->mode));
        ls_menu_explain(menu, mode_aims[choices->mode]);
    } else if (choices->mode == LS_MODE_TRIAL || choices->mode == LS_MODE_RACE) {
        ls_menu_add_choice(menu, COURSE, "Course", course->title);
    }
    if (ls_picks_stage(game)) {
        ls_menu_add_choice(menu, STAGE, "Stage",
                           setup.single_stage ? course->stages[setup.start_stage].title
                                              : "All the way");
    }
    if (setup.route[0]) {
        ls_menu_add_choice(menu, ROUTE, "Route", setup.route);
    }
    if (choices->mode == LS_MODE_TRIAL) {
        ls_menu_add_choice(menu, GHOST, "Ghost", choices->no_ghost ? "None" : "Your best");
    }
}

static void rows(const ls_game *game, ls_menu *menu)
{
    static const char *const levels[LS_DIFFICULTY_COUNT] = {"Easy", "Normal", "Hard"};
    static const char *const counts[LS_MAX_LOCAL_PLAYERS] = {"One", "Two", "Three", "Four"};
    const ls_choices *choices = &game->state.choices;
    const ls_entrant car = ls_first_car(game);
    ls_menu_add(menu, DRIVE, "Drive", "");
    add_road_rows(game, menu);
    ls_menu_add_choice(menu, CAR, "Car", car.car.title);
    ls_menu_add_choice(menu, COLOUR, "Colour", ls_colour_title(car.colour));
    if (choices->mode != LS_MODE_CLASSIC) {
        ls_menu_add_choice(menu, GEARS, "Gears", car.manual_gears ? "Manual" : "Automatic");
        ls_menu_explain(menu, car.manual_gears ? "Change up when the rev counter turns red."
                                               : "The car changes gear by itself.");
    }
    ls_menu_add_choice(menu, RADIO, "Radio", ls_station_name(game, ls_station(game)));
    if (ls_has_difficulty(choices->mode)) {
        ls_menu_add_choice(menu, DIFFICULTY, "Difficulty", levels[game->state.settings.difficulty]);
        ls_menu_explain(menu, choices->mode == LS_MODE_RACE
                                  ? "Harder has faster rivals."
                                  : "Harder has less time and more traffic.");
    }
    if (choices->mode != LS_MODE_TRIAL) {
        ls_menu_add_choice(menu, PLAYERS, "Players", counts[choices->players - 1]);
        ls_menu_explain(menu,
                        "Up to four share the screen, each with a pad or a part of the keyboard.");
    }
}

static void choose_road(ls_game *game, int id, int step)
{
    ls_choices *choices = &game->state.choices;
    const ls_course *course = game->courses[choices->slot];
    int slot = choices->slot;
    switch (id) {
    case SEED:
        ls_garage_take_trip(
            game, step < 0 ? ls_todays_seed(game)
                           : (uint32_t)ls_random_below(&game->state.random, SURPRISE_SEEDS));
        break;
    case MODE:
        choices->mode = (ls_mode)ls_cycled((int)choices->mode, step, LS_MODE_COUNT);
        break;
    case COURSE:
        do {
            slot = ls_cycled(slot, step, LS_SLOT_COUNT);
        } while (!game->courses[slot] || slot == LS_SLOT_TRIP || slot == LS_SLOT_GUEST);
        ls_pick_course(choices, slot);
        break;
    case STAGE:
        choices->stage = ls_cycled(choices->stage + 1, step, course->stage_count + 1) - 1;
        break;
    case ROUTE:
        choices->route = ls_cycled(choices->route, step, ls_route_count(course));
        break;
    default:
        choices->no_ghost = !choices->no_ghost;
    }
    preview(game);
}

/* The car on the road behind is the chosen one too. */
static void repaint(ls_game *game)
{
    const ls_entrant car = ls_first_car(game);
    ls_car *driven = &game->state.run.race.cars[0];
    ls_copy_text(driven->model, sizeof driven->model, car.car.name);
    driven->colour = car.colour;
}

static void choose(ls_game *game, int id, int step)
{
    ls_state *state = &game->state;
    ls_settings *settings = &state->settings;
    if (id == DRIVE && ls_garage_setup(game).player_count > 1) {
        ls_show(game, LS_SCREEN_JOIN);
    } else if (id == DRIVE) {
        ls_garage_drive(game);
    } else if (id == SEED && step == 0) {
        ls_show(game, LS_SCREEN_SEED);
    } else if (id < CAR) {
        choose_road(game, id, step);
    } else if (id == CAR) {
        settings->car = ls_cycled(settings->car, step, LS_PLAYER_MODELS);
        state->changed_at = state->clock;
        repaint(game);
    } else if (id == COLOUR) {
        settings->colour = ls_cycled(settings->colour, step, LS_CAR_COLOURS);
        repaint(game);
    } else if (id == GEARS) {
        settings->manual_gears = !settings->manual_gears;
    } else if (id == RADIO) {
        ls_tune_radio(game, step);
    } else if (id == DIFFICULTY) {
        settings->difficulty = ls_cycled(settings->difficulty, step, LS_HARD + 1);
    } else {
        state->choices.players =
            ls_cycled(state->choices.players - 1, step, LS_MAX_LOCAL_PLAYERS) + 1;
    }
}

static const char *heading_of(const ls_game *game)
{
    const ls_choices *choices = &game->state.choices;
    if (choices->mode_is_fixed) {
        return ls_mode_title(choices->mode);
    }
    return choices->slot == LS_SLOT_TRIP ? "Road trip" : game->courses[choices->slot]->title;
}

static void draw(ls_game *game, const ls_ui *ui)
{
    const ls_ui pane = ls_draw_page(game, ui, heading_of(game));
    for (int model = 0; model < LS_PLAYER_MODELS; model++) {
        ls_vehicle_expect(ui->art, ls_model_names[model], LS_FRAMES_LEVEL);
    }
    if (ls_draw_help(game, &pane)) {
        return;
    }
    const int id = ls_screen_chosen(game);
    if (id == SEED) {
        ls_draw_note(
            game, &pane, game->courses[LS_SLOT_TRIP]->title,
            "Left is today's trip, and right a surprise. Select to enter a friend's number.");
    } else if (id == RADIO) {
        ls_show_radio(game, &pane);
    } else if (id > DRIVE && id < CAR) {
        ls_show_road(game, &pane);
    } else {
        ls_show_chosen_car(game, &pane);
    }
}

const ls_screen ls_garage_screen = {
    "garage",     .enter = enter,  .rows = rows, .choose = choose, .back = ls_modes_show,
    .draw = draw, .curtain = true,
};
