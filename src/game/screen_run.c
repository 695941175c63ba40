/* Driving, and the pause. */
#include "game/run.h"
#include "game/screen.h"
#include "game/sound.h"

#include <stdio.h>

#define HINT_DISTANCE (40 * LS_SEGMENT_LENGTH)

enum { RESUME, RETRY, END_RUN, RADIO, OPTIONS, LEAVE, QUIT };

static void run_enter(ls_game *game)
{
    ls_controls_forget_taps(&game->state.controls);
}

static bool run_press(ls_game *game, const ls_press *press)
{
    const ls_run *run = &game->state.run;
    if (run->kind == LS_RUN_EDITED && ls_editing_press(game, press)) {
        return true;
    }
    /* Escape pauses whatever the bindings say, so that there is always a way out. */
    const bool away = press->menu == LS_MENU_UNFOCUSED || press->menu == LS_MENU_UNPLUGGED;
    if (press->action == LS_ACTION_PAUSE || press->key == LS_KEY_ESCAPE ||
        (away && !run->computer)) {
        ls_show(game, LS_SCREEN_PAUSE);
        ls_sound_menu(game, LS_MENU_BACK);
        return true;
    }
    return false;
}

static void run_tick(ls_game *game)
{
    if (game->state.run.kind == LS_RUN_EDITED) {
        ls_editing_tick(game);
        return;
    }
    ls_run_tick(game);
    if (ls_race_over(&game->state.run.race)) {
        ls_run_close(game);
        ls_show(game, LS_SCREEN_FINISH);
    }
}

static void draw_rewinding(const ls_run *run, const ls_ui *ui)
{
    const ls_ui middle = ls_ui_moved(ui, ui->width / 2, ui->height * 0.3);
    ls_ui_cover(ui, 0x302ee0d0U);
    ls_ui_panel(&middle, (ls_box){-220, -54, 440, 120}, LS_GLASS);
    ls_ui_arrow(&middle, -158, -6, 26, 0.75, LS_TURQUOISE);
    ls_ui_arrow(&middle, -120, -6, 26, 0.75, LS_TURQUOISE);
    ls_ui_text(&middle, -80, -6, (ls_type){.size = LS_TEXT_LARGE}, "Rewind");
    ls_ui_gauge(&middle, (ls_box){-190, 38, 360, 10},
                (double)(run->race.tick - run->rewind.earliest) / LS_REWIND_TICKS, LS_TURQUOISE);
}

/* Draws at the origin, and moves it down for the next. */
static void draw_hint(ls_ui *ui, const char *what, const char *how)
{
    ls_ui_panel(ui, (ls_box){50, 0, 500, 44}, LS_GLASS);
    ls_ui_text(ui, 70, 22, (ls_type){LS_TEXT_SMALL, LS_TURQUOISE, .width = 160}, "%s", what);
    ls_ui_text(ui, 530, 22,
               (ls_type){LS_TEXT_SMALL, LS_CREAM, LS_ALIGN_RIGHT, 300, .as_typed = true}, "%s",
               how);
    *ui = ls_ui_moved(ui, -50 * LS_SLANT, 50);
}

/* A newcomer is told the controls until the car is under way. */
static void draw_controls(const ls_game *game, const ls_ui *ui)
{
    const ls_state *state = &game->state;
    const ls_race *race = &state->run.race;
    const ls_scheme scheme =
        ls_controls_scheme_of(&state->controls, ls_controls_source_of(&state->controls, 0));
    char labels[LS_ACTION_COUNT][LS_LABEL_SIZE];
    for (ls_action action = 0; action < LS_ACTION_COUNT; action++) {
        ls_binding_label(&state->settings.bindings, scheme, action, &game->host.keys,
                         labels[action]);
    }
    char steering[LS_TEXT_BYTES];
    snprintf(steering, sizeof steering, "%s, %s", labels[LS_ACTION_LEFT], labels[LS_ACTION_RIGHT]);

    ls_ui line = ls_ui_moved(ui, LS_MARGIN, ui->height * 0.45);
    line = ls_ui_arriving(
        &line, ls_share(race->cars[0].distance, HINT_DISTANCE, HINT_DISTANCE * 0.8), -80, 0);
    draw_hint(&line, "Throttle", labels[LS_ACTION_THROTTLE]);
    draw_hint(&line, "Brake", labels[LS_ACTION_BRAKE]);
    draw_hint(&line, "Steer",
              scheme < LS_SCHEME_PAD    ? steering
              : scheme == LS_SCHEME_PAD ? "Stick or d-pad"
                                        : "Wheel");
    if (race->setup.mode != LS_MODE_CLASSIC) {
        draw_hint(&line, "Drift", "Steer, and tap brake");
    }
}

static void run_draw(ls_game *game, const ls_ui *ui)
{
    const ls_state *state = &game->state;
    const ls_run *run = &state->run;
    const int player = ls_touching_player(game);
    if (player >= 0) {
        ls_touch_draw(ui, &state->controls, run->race.setup.players[player].manual_gears,
                      state->settings.rewind);
    } else if (game->records.count == 0 && run->race.cars[0].distance < HINT_DISTANCE &&
               run->kind == LS_RUN_PLAYED && run->race.setup.player_count == 1 && !run->computer) {
        draw_controls(game, ui);
    }
    if (run->rewinding) {
        draw_rewinding(run, ui);
    }
    if (run->kind == LS_RUN_EDITED) {
        ls_editing_draw(game, ui);
    }
    ls_draw_radio(game, ui);
}

const ls_screen ls_run_screen = {
    "run",
    .enter = run_enter,
    .press = run_press,
    .tick = run_tick,
    .draw = run_draw,
    .shows_hud = ls_always,
    .retries = true,
};

static void resume(ls_game *game)
{
    ls_show(game, LS_SCREEN_RUN);
}

static bool pause_press(ls_game *game, const ls_press *press)
{
    /* A pad's Start also accepts, and a tap may fall where the pause button was. */
    if (press->action == LS_ACTION_PAUSE && press->menu != LS_MENU_POINT) {
        resume(game);
        return true;
    }
    return false;
}

static void pause_rows(const ls_game *game, ls_menu *menu)
{
    ls_menu_add(menu, RESUME, "Resume", "");
    ls_menu_add(menu, RETRY, "Retry", "");
    if (game->state.run.kind == LS_RUN_PLAYED) {
        ls_menu_add(menu, END_RUN, "End the run", "");
    }
    ls_menu_add_choice(menu, RADIO, "Radio", ls_station_name(game, ls_station(game)));
    ls_menu_add(menu, OPTIONS, "Options", "");
    ls_menu_add(menu, LEAVE, "Main menu", "");
    if (game->host.can_quit) {
        ls_menu_add(menu, QUIT, "Quit", "");
    }
}

static void pause_choose(ls_game *game, int id, int step)
{
    switch (id) {
    case RESUME:
        resume(game);
        break;
    case RETRY:
        ls_run_retry(game);
        break;
    case END_RUN:
        ls_run_close(game);
        ls_finish_go_on(game);
        break;
    case RADIO:
        ls_tune_radio(game, step);
        break;
    case OPTIONS:
        ls_show(game, LS_SCREEN_OPTIONS);
        break;
    case LEAVE:
        ls_modes_show(game);
        break;
    default:
        game->quitting = true;
    }
}

static void pause_draw(ls_game *game, const ls_ui *ui)
{
    const ls_ui pane = ls_draw_page(game, ui, "Paused");
    const ls_state *state = &game->state;
    for (int player = 0; player < state->run.race.setup.player_count; player++) {
        if (ls_controls_unplugged(&state->controls, player)) {
            char title[LS_LABEL_SIZE];
            snprintf(title, sizeof title, "Player %d is unplugged", player + 1);
            ls_draw_note(game, &pane, title, "Plug the controller in again to go on with it.");
            return;
        }
    }
}

const ls_screen ls_pause_screen = {
    "pause",        .press = pause_press, .rows = pause_rows, .choose = pause_choose,
    .back = resume, .draw = pause_draw,   .curtain = true,    .retries = true,
};
