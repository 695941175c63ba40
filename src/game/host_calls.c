/* What a host may tell the game, or bring to it, between frames. */
#include "art/vehicle.h"
#include "coach/car_file.h"
#include "game/inside.h"
#include "screens/replay_doors.h"
#include "screens/screens.h"

void ls_game_press_row(ls_game *game, int row, int step)
{
    ls_stack *stack = &game->state.stack;
    const ls_screen_context context = ls_game_context(game);
    ls_menu menu;
    ls_stack_menu(stack, &context, &menu);
    if (ls_menu_row_at(&menu, row)) {
        ls_top_layer(stack)->cursor = ls_cursor_at(row);
    }
    const ls_menu_action side = step < 0 ? LS_MENU_LEFT : LS_MENU_RIGHT;
    ls_controls_queue(&game->state.controls,
                      (ls_press){step == 0 ? LS_MENU_ACCEPT : side, LS_ACTION_NONE});
    ls_game_advance(game, 0);
}

void ls_game_press_back(ls_game *game)
{
    const ls_action action =
        ls_stack_top(&game->state.stack)->drives ? LS_ACTION_PAUSE : LS_ACTION_NONE;
    ls_controls_queue(&game->state.controls, (ls_press){LS_MENU_BACK, action});
    ls_game_advance(game, 0);
}

void ls_game_set_full_screen(ls_game *game, bool full_screen)
{
    game->profile.settings.full_screen = full_screen;
}

void ls_game_reload_profile(ls_game *game)
{
    ls_profile_reload(&game->profile);
}

void ls_game_set_screen(ls_game *game, const ls_screen_shape *screen)
{
    const ls_screen_shape old = game->screen;
    const bool turned =
        old.width > 0 && (old.height > old.width) != (screen->height > screen->width);
    game->screen = *screen;
    if (turned && ls_stack_top(&game->state.stack)->drives &&
        ls_run_has_local_seat(&game->outing.run)) {
        ls_game_move(game, ls_push(&ls_pause_screen, 0));
    }
}

void ls_game_warn(ls_game *game, const char *message)
{
    ls_notices_warn(&game->notices, message);
}

void ls_game_inform(ls_game *game, const char *message)
{
    ls_notices_inform(&game->notices, message);
}

/* What a host brings in may come in the middle of anything, and must not pile up. */
void ls_game_make_way(ls_game *game, const ls_screen *screen)
{
    const ls_stack *stack = &game->state.stack;
    const int layer = ls_stack_find(stack, screen);
    if (layer >= 0) {
        ls_game_move(game, (ls_move){.pops = stack->depth - layer});
    }
    if (ls_stack_top(stack)->drives) {
        const bool live = game->state.shown == LS_SHOWS_LIVE;
        ls_game_move(game, ls_push(live ? &ls_live_menu_screen : &ls_pause_screen, 0));
    }
}

static void leave_for(ls_game *game, ls_intent intent, uint32_t value)
{
    ls_game_make_way(game, &ls_leave_screen);
    const ls_screen_context context = ls_game_context(game);
    ls_game_move(game, ls_leave_for(&context, intent, value));
}

bool ls_game_start_run(ls_game *game, const ls_run_desc *run, ls_error *error)
{
    if (!ls_setup_check(run->setup, run->course, error)) {
        ls_course_destroy(run->course);
        return false;
    }

    /* A run that a host sets up still has the player's own gears and assists. */
    const ls_run_options *options = &game->profile.settings.run;
    ls_setup setup = *run->setup;
    if (!run->demo) {
        ls_setup_take_options(&setup, options, &(ls_run_options){options->difficulty});
    }
    ls_controls_seat(&game->state.controls, setup.player_count);
    ls_outing_visit(&game->outing, run->course, &setup, run->editing ? LS_TO_EDIT : LS_TO_PLAY,
                    run->demo ? LS_SEAT_COMPUTER : LS_SEAT_LOCAL);
    if (run->driver) {
        game->outing.run.state.driver = *run->driver;
    }
    const ls_screen_context context = ls_game_context(game);
    ls_game_move(game, ls_open_run(&context));
    return true;
}

bool ls_game_start_replay(ls_game *game, const char *name, ls_bytes bytes, ls_error *error)
{
    const ls_screen_context context = ls_game_context(game);
    if (!ls_take_replay(&context, name, bytes, true, error)) {
        return false;
    }
    ls_game_make_way(game, &ls_viewer_screen);
    const bool on_title = game->state.stack.depth == 1;
    ls_game_move(game, on_title ? ls_home(&ls_viewer_screen, 0) : ls_push(&ls_viewer_screen, 0));
    return true;
}

void ls_game_show_trip(ls_game *game, uint32_t seed)
{
    leave_for(game, LS_INTENT_TRIP, seed);
}

void ls_game_show_journey(ls_game *game, uint32_t seed)
{
    leave_for(game, LS_INTENT_JOURNEY, seed);
}

/* The garage needs its course loaded, and its stage and route to be among that course's. */
static void after_shelving(ls_game *game, int slot, const ls_error *error)
{
    ls_choices *choices = &game->outing.state.choices;
    if (slot == LS_NO_SLOT) {
        ls_notices_report(&game->notices, error);
    } else if (slot == choices->slot) {
        const bool in_garage = ls_stack_find(&game->state.stack, &ls_garage_screen) >= 0;
        const bool kept = in_garage && ls_outing_choose_course(&game->outing, slot);
        ls_choices_pick_course(choices, kept ? slot : LS_SLOT_TOUR);
        if (in_garage && !kept) {
            ls_game_move(game, ls_home(NULL, 0));
        }
    }
}

void ls_game_add_course(ls_game *game, ls_course *course, bool show)
{
    ls_error error;
    const int slot = ls_shelf_add(&game->profile.shelf, course, &error);
    after_shelving(game, slot, &error);
    if (show && slot != LS_NO_SLOT) {
        leave_for(game, LS_INTENT_COURSE, (uint32_t)slot);
    }
}

void ls_game_offer_course(ls_game *game, const char *path, const char *title)
{
    ls_error error;
    after_shelving(game, ls_shelf_offer(&game->profile.shelf, path, title, &error), &error);
}

void ls_game_withdraw_course(ls_game *game, const char *path)
{
    ls_choices *choices = &game->outing.state.choices;
    const int slot = ls_shelf_withdraw(&game->profile.shelf, path);
    if (slot == choices->slot) {
        ls_choices_pick_course(choices, LS_SLOT_TOUR);
        if (ls_stack_find(&game->state.stack, &ls_garage_screen) >= 0) {
            ls_game_move(game, ls_home(NULL, 0));
        }
    } else if (slot != LS_NO_SLOT && slot < choices->slot) {
        choices->slot--;
    }
}

void ls_game_reload_course(ls_game *game, ls_course *course, const ls_error *error)
{
    ls_outing *outing = &game->outing;
    if (!course) {
        ls_error_text(error, outing->course_fault);
        if (game->host.log) {
            game->host.log(game->host.context, outing->course_fault);
        }
        return;
    }
    outing->course_fault[0] = '\0';
    if (outing->state.purpose != LS_TO_EDIT) {
        ls_game_add_course(game, course, false);
        return;
    }
    ls_run_swap_course(&outing->run, course);
    game->profile.shelf.in_use = course;
    ls_shelf_take_guest(&game->profile.shelf, course);
    ls_game_note_cut(game);
}

static void show_car(ls_game *game, const ls_car_spec *car)
{
    ls_settings *settings = &game->profile.settings;
    const ls_stack *stack = &game->state.stack;
    const ls_screen_context context = ls_game_context(game);
    ls_copy_text(settings->car, sizeof settings->car, car->name);
    if (ls_stack_top(stack) == &ls_turntable_screen) {
        return;
    }
    if (ls_stack_top(stack)->drives || ls_outing_at_stake(&game->outing) || game->live.client) {
        ls_game_inform(game, LS_SAY(&context, "%s is in the garage.", car->title));
    } else {
        ls_game_move(game, ls_home(&ls_turntable_screen, 0));
    }
}

bool ls_game_add_car(ls_game *game, const char *path, ls_bytes text, bool show, ls_error *error)
{
    ls_roster *roster = &game->profile.roster;
    ls_car_spec car;
    if (!ls_car_file_read(game->host.content, path, text, &car, error)) {
        return false;
    }
    if (roster->car_count == LS_MAX_ROSTER_CARS && !ls_roster_find_car(roster, car.name, NULL)) {
        return ls_fail(error, path, 0, 0, "the garage holds %d cars; remove one",
                       LS_MAX_ROSTER_CARS);
    }
    if (!ls_vehicle_add(game->painter->art, car.name, text, error)) {
        return false;
    }
    ls_roster_put_car(roster, &car);
    if (show) {
        show_car(game, &car);
    }
    return true;
}
